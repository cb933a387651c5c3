"""The climb: unrated puzzles that grow harder, until the first losing move or help."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Self

from pyramid.kinds.puzzle.tries import PuzzleTry
from pyramid.record.book import Book
from pyramid.record.fields import LARGEST_ID, Data, Fields, whole
from pyramid.record.profile import Player
from pyramid.record.saves import SavedDeal
from pyramid.record.store import Part
from pyramid.table.buttons import Tiles, advice, main, sends
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import AdviceView, Choice
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.table.result import EndingView, Share

_SCREENS = "kinds.climb.screens"


class Longest(NamedTuple):
    height: int = 0
    game: int = 0  # the id of the last puzzle that it solved
    before: int = 0  # the longest when that climb began


def _load(_: str, data: Fields) -> Longest:
    return Longest(*(whole(data[name], LARGEST_ID) for name in Longest._fields))


CLIMBS = Part("climbs", _load, Longest._asdict, max, damage="results")


def longest(book: Book) -> Longest:
    return book.store.get(CLIMBS) or Longest()


class ClimbGame(PuzzleTry):
    """One puzzle of a climb. Their ids count up, so that each device finds the same next one."""

    family = own_field = save_name = "climb"
    shelves = ("climb",)
    parts = (CLIMBS,)
    requests = {"climb": Late(_SCREENS, "play")}
    links = {"open=climb": Late(_SCREENS, "play")}

    below = 0  # how many were solved before it

    @property
    def height(self) -> int:
        return self.below + self.solved

    @property
    def is_over(self) -> bool:
        return self.assisted or self.given_up

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        return name == cls.family

    def own_fields(self) -> Data:
        return super().own_fields() | {"below": self.below}

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        game = super().from_save(deal, data)
        game.below = whole(data["below"], deal.id)
        return game

    def save(self, book: Book, now: int) -> None:
        if self.height > (old := longest(book)).height:
            before = old.before if self.holds(old) else old.height
            book.store.put(CLIMBS, "", Longest(self.height, self.id - (not self.solved), before))
        super().save(book, now)

    def holds(self, best: Longest) -> bool:
        """Whether that is this very climb."""
        return best.game - best.height + 1 == self.id - self.below

    def is_new_best(self, book: Book) -> bool:
        return self.is_over and self.holds(best := longest(book)) and best.before > 0

    def run_again(self, session: Session) -> None:
        from pyramid.kinds.climb.screens import begin

        if self.solved:
            session.require_consent("ask.newClimb", self)
        begin(session)

    def advance(self, session: Session) -> None:
        from pyramid.kinds.climb.screens import following

        super().advance(session)
        following(session, self)

    def stake(self, book: Book) -> str | None:
        return "climb"

    def question_before_help(self, book: Book, whole_line: bool) -> str | None:
        return "ask.climb" if self.below and book.help_price(self) else None

    @property
    def summary(self) -> Message:
        return say("climb.height", count=self.height)

    @property
    def title(self) -> Message:
        return say("climb.title")

    @property
    def tags(self) -> list[Message]:
        return [say("climb.over") if self.is_over else say("climb.step", number=self.below + 1)]

    def answer_to_loss(self, sentences: list[Message], back: str, why: list[Choice]) -> AdviceView:
        return advice(sentences, main(sends("finish", "result")), *why, sends(back))

    @property
    def onward(self) -> Choice:
        return sends("next-puzzle", "newClimb" if self.is_over else "nextPuzzle", type="climb")

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        return {}  # its tile is on the Puzzles screen

    def ending(self, session: Session) -> EndingView:
        from pyramid.kinds.climb.screens import ending

        return ending(session, self)

    @property
    def own_link(self) -> str:
        return "open=climb"

    def share(self, book: Book, player: Player) -> Share:
        from pyramid.kinds.climb.screens import share

        return share(self, player)


KIND = ClimbGame
