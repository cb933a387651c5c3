"""What levels and puzzles share: a set position, and another try that is free."""

from abc import abstractmethod
from typing import Self

from pyramid.record.book import Book
from pyramid.table import switching
from pyramid.table.game import Game
from pyramid.table.session import Session


class Exercise(Game):
    @abstractmethod
    def next_try(self, game_id: int) -> Self:
        """It starts without the mark of any help."""

    def save(self, book: Book, now: int) -> None:
        book.saves.put(self)
        book.saves.note_latest(self.family, self)

    def open(self, session: Session) -> None:
        if not switching.carries_on(session, self):
            switching.start(session, self)

    @property
    def restarts_afresh(self) -> bool:
        return self.finished or self.assisted

    def run_again(self, session: Session) -> None:
        was_under_way = self.under_way
        switching.start(session, self.next_try(session.new_id()))
        if was_under_way:
            session.book.saves.note_ended(self, won=False)
