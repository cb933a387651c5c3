"""What every try at a puzzle shares, in a climb too."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Self

from pyramid.kinds.exercise import Exercise
from pyramid.kinds.puzzle.record import LARGEST_NUMBER, PuzzleFacts, Puzzles
from pyramid.record.book import Book
from pyramid.record.fields import Data, Fields, typed, whole
from pyramid.record.saves import SavedDeal
from pyramid.rules import Move, read_move
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import read_date
from pyramid.solver import search
from pyramid.table.activity import Playing
from pyramid.table.buttons import advice, main, opens, sends
from pyramid.table.session import Scene, Session
from pyramid.table.shapes import AdviceView, Choice
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.puzzles import Puzzle


class PuzzleTry(Exercise):
    """The answer to a losing move is help like any other."""

    helps = ("hint", "show", "rewind", "perfect")
    new_game_opens = "puzzles"
    shows_all = True

    trap: Sequence[Move] = ()  # the moves to its key, and then the trap itself

    def __init__(self, game_id: int, deck: Deck, mode: str, puzzle: PuzzleFacts) -> None:
        super().__init__(game_id, deck, mode)
        self.puzzle = puzzle
        # In seconds since 1970: when it was opened, and the time under which its try is entered.
        self.opened = self.entered = 0

    @classmethod
    def of(cls, game_id: int, puzzle: Puzzle, facts: PuzzleFacts) -> Self:
        game = cls(game_id, puzzle.deck, puzzle.mode, facts)
        game.begin_with(puzzle.start)
        game.trap = (*puzzle.moves[: puzzle.key], puzzle.trap)
        return game

    def next_try(self, game_id: int) -> Self:
        game = type(self)(game_id, self.deck, self.mode.name, self.puzzle)
        game.begin_with(self.opening)
        game.trap = self.trap
        return game

    @property
    def solved(self) -> bool:
        return self.won and not self.assisted

    def own_fields(self) -> Data:
        *figures, day = self.puzzle
        return {
            self.own_field: [*figures, day and str(day)],
            "puzzleTimes": [self.opened, self.entered],
            "trap": " ".join(self.trap),
        }

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        def read_times(row: Any) -> tuple[int, int]:
            opened, entered = (whole(seconds, LARGEST_NUMBER) for seconds in row)
            return opened, entered

        number, rating, idea, day = typed(data[cls.own_field], list)
        figures = whole(number, LARGEST_NUMBER), whole(rating, 2550), whole(idea, 127)
        day = None if day is None else read_date(typed(day, str))
        game = cls(*deal[:3], PuzzleFacts(*figures, day))
        game.opened, game.entered = data.optional("puzzleTimes", read_times, (0, 0))
        game.trap = data.optional("trap", lambda it: [*map(read_move, typed(it, str).split())], [])
        return game

    def save(self, book: Book, now: int) -> None:
        Puzzles(book.store).follow(self, now)
        super().save(book, now)

    def after_move(self, session: Session) -> None:
        from pyramid.kinds.puzzle.judging import judge

        judge(session, self)

    def advance(self, session: Session) -> None:
        from pyramid.kinds.puzzle.judging import advance

        advance(session, self)

    def solution(self, session: Session) -> Sequence[Move] | None:
        start = self.positions[len(self.opening)]
        found = session.jobs.want(("line", start), lambda: search(start)).value
        return found and found.moves

    def prompt(self, today: date) -> list[Message]:
        """The aim, and each rule that Easy does not have, so that none comes as a surprise."""
        rules = self.mode.rules
        lessons = {
            "open": rules.open_stock and rules.layout.size < len(self.deck),
            "draw3": rules.draw > 1,
            "overlap": rules.overlap,
            "reserve": rules.layout.size > rules.layout.pyramid_size,
        }
        aim = say("puzzle.clearAll" if rules.clear_all else "puzzle.clear")
        return [aim, *(say(f"puzzle.rule.{rule}") for rule, holds in lessons.items() if holds)]

    def answer_to_loss(self, sentences: list[Message], back: str, why: list[Choice]) -> AdviceView:
        """What the table says to a losing move, given the action that takes it back."""
        return advice(sentences, main(sends(back)), *why, sends("right-move", type="rightMove"))

    @property
    @abstractmethod
    def onward(self) -> Choice:
        """The main step once it is finished."""

    def last_word(self, scene: Scene, live: Playing) -> AdviceView:
        outcome = live.message or say("table.won" if self.won else "table.gaveUp")
        return advice([outcome], opens("ending", "result"), main(self.onward))
