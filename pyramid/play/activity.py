"""What the table is doing. It does exactly one of these at a time."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pyramid.play.game import Game
from pyramid.play.playback import Playback
from pyramid.rules.cards import Card
from pyramid.text import Message

if TYPE_CHECKING:  # the coach is no part of start-up
    from pyramid.coach.hints import Hint
    from pyramid.coach.odds import Advice
    from pyramid.coach.review import Review
    from pyramid.puzzles import Refutation
    from pyramid.solver.goals import Best

Wish = Literal["hint", "show", "rewind", "perfect"]


class Loss(NamedTuple):
    """The move that lost a puzzle."""

    after: int  # so many moves
    why: "Refutation"


class Playing:
    """The game is live. All of this belongs to one position, and the next move starts afresh."""

    def __init__(self, message: Message | None = None) -> None:
        self.selected: Card | None = None
        self.message = message
        self.wish: Wish | None = None  # what the solver was asked for
        self.verdict: str | None = None  # of that search
        self.hint: Hint | None = None
        self.price: str | None = None  # of help that has just marked the game
        self.loss: Loss | None = None
        self.hopeless = False  # the deal is proven lost from its start
        self.light: str | None = None  # the verdict, for the setting that always shows it
        self.advice: Advice | None = None  # for the setting that shows each move's odds
        # After a result, as much as is known.
        self.review: Review | None = None
        self.idea: Message | None = None  # of a puzzle level that was solved
        self.best: Best | None = None
        self.offered: list[Any] = []  # the result's buttons, which stay as they were first shown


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


Activity = Playing | Paused | Dealing | Playback


def resting(game: Game) -> Activity:
    """What a game's table does when nothing else is going on."""
    return Paused() if game.paused else Playing()
