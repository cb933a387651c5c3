"""A line of moves to step through on the table, while the game itself stays as it is."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from pyramid.play.game import Game
from pyramid.rules import Move
from pyramid.text import Message

if TYPE_CHECKING:  # the coach is no part of start-up
    from pyramid.coach.review import Review
    from pyramid.puzzles import Refutation

# A winning line from here, the deal's best game, the player's own game, a friend's run, and how a
# puzzle is lost.
PlaybackKind = Literal["show", "perfect", "review", "watch", "why"]


class Playback:
    def __init__(
        self, kind: PlaybackKind, source: Game, moves: Iterable[Move], first: int = 0
    ) -> None:
        """The moves begin at the source's deal. Those before `first` are not part of the show."""
        self.kind = kind
        self.game = source.unplayed()  # with one move a turn
        self.game.assisted &= kind == "review"
        self.game.play_all(list(moves)[len(self.game.moves) :])
        self.moves = self.game.moves
        self.positions = list(self.game.positions)
        self.first = first
        self.running = kind != "review"
        self.name = ""  # whose run is watched
        self.elapsed = source.elapsed  # the time that the clock shows meanwhile
        self.message: Message | None = None  # the answer to a tap, until the next step
        self.review: Review | None = None  # as much of it as is known
        self.closing: Refutation | None = None  # for its end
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
    def can_be_taken_up(self) -> bool:
        return bool(self.review) and not (self.lost or self.game.finished)

    def seek(self, index: int) -> None:
        index = min(max(index, self.first), len(self.moves))
        self.game.rewind(index)
        while self.index < index:
            self.game.redo()
        self.running &= self.next_move is not None
