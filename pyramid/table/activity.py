"""What the table is doing. It does exactly one of these at a time."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from pyramid.rules import Move
from pyramid.rules.cards import Card
from pyramid.table.shapes import AdviceView, Choice, Purpose
from pyramid.text import Message

if TYPE_CHECKING:  # the coach is no part of start-up
    from pyramid.coach.hints import Hint
    from pyramid.coach.odds import Advice
    from pyramid.coach.reasons import Reason
    from pyramid.coach.review import Review
    from pyramid.table.game import Game

Wish = Literal["hint", "show", "rewind", "perfect"]


class Judgement(NamedTuple):
    """What a game itself has to say of its position, before any other message."""

    advice: AdviceView
    reason: Reason  # for its cards, which are marked


class Playing:
    """The game is live. All of this belongs to one position, and the next move starts afresh."""

    def __init__(self, message: Message | None = None) -> None:
        self.selected: Card | None = None
        self.message = message
        self.wish: Wish | None = None  # what the solver was asked for
        self.verdict: str | None = None  # of that search
        self.hint: Hint | None = None
        self.price: str | None = None  # of help that has just marked the game
        self.judgement: Judgement | None = None
        self.hopeless = False  # the deal is proven lost from its start
        self.light: str | None = None  # the verdict, for the setting that always shows it
        self.advice: Advice | None = None  # for the setting that shows each move's odds
        self.offered: list[Choice] = []  # the result's buttons, which stay as they were first shown


class Paused:
    """The cards are hidden and the clock stands. The game keeps this through a reload."""


class Dealing:
    """A deal or a puzzle is being found. The game on the table stays as it is meanwhile."""

    def __init__(
        self, message: Message, slices: Generator[None, None, None], then: Callable[[], None]
    ) -> None:
        self.message = message
        self.slices = slices
        self.then = then  # puts the deal on the table


class Playback:
    def __init__(
        self, purpose: Purpose, source: Game, moves: Iterable[Move], first: int = 0
    ) -> None:
        """The moves begin at the source's deal. Those before `first` are not part of the show."""
        self.purpose = purpose
        self.game = source.unplayed()  # with one move a turn
        self.game.assisted &= purpose == "review"
        self.game.play_all(list(moves)[len(self.game.moves) :])
        self.moves = self.game.moves
        self.positions = list(self.game.positions)
        self.first = first
        self.running = purpose != "review"
        self.name = ""  # whose run is watched
        self.elapsed = source.elapsed  # the time that the clock shows meanwhile
        self.message: Message | None = None  # the answer to a tap, until the next step
        self.review: Review | None = None  # as much of it as is known
        self.closing: Reason | None = None  # what to say at its end
        self.placed = False  # it stands where the player or the review's finding has put it
        self.seek(first)

    @property
    def index(self) -> int:
        return len(self.game.positions) - 1

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.index] if self.index < len(self.moves) else None

    @property
    def lost(self) -> bool:
        """Whether a review has proved that the game cannot be won from where it stands."""
        if not self.review:
            return False
        blame, losing = self.review.finding[:2]
        return blame == "never" or (losing is not None and self.index > losing)

    @property
    def at_mistake(self) -> bool:
        """Whether a review stands before the mistake that lost the game."""
        return bool(self.review and self.review.finding[:2] == ("mistake", self.index))

    @property
    def can_be_taken_up(self) -> bool:
        return bool(self.review) and not (self.lost or self.game.finished)

    def seek(self, index: int) -> None:
        index = min(max(index, self.first), len(self.moves))
        self.game.rewind(index)
        while self.index < index:
            self.game.redo()
        self.running &= self.next_move is not None


Activity = Playing | Paused | Dealing | Playback


def resting(game: Game) -> Activity:
    """What a game's table does when nothing else is going on."""
    return Paused() if game.paused else Playing()
