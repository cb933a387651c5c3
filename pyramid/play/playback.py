"""A line of moves to step through on the table, while the game itself stays as it is."""

from collections.abc import Iterable

from pyramid.coach.turning import TurningPoint
from pyramid.play.game import Game
from pyramid.rules import Move


class Playback:
    """`show` plays a winning line, `review` the player's finished game, `watch` a friend's run."""

    def __init__(self, kind: str, source: Game, first: int = 0, line: Iterable[Move] = ()) -> None:
        self.kind = kind
        self.game = source.as_practice(source.id)  # a scratch copy, with one move a turn
        self.game.play_all([*source.moves, *line])
        self.moves = self.game.moves
        self.positions = list(self.game.positions)
        self.first = first  # the moves before this one are not part of the playback
        self.name = ""  # whose run is watched
        self.turning: TurningPoint | None = None  # where a reviewed game was lost, once known
        self.seek(first)

    @property
    def index(self) -> int:
        return len(self.game.positions) - 1

    @property
    def better_move(self) -> Move | None:
        """At the moment before the losing move, one that would have kept the game."""
        turning = self.turning
        if turning and turning.verdict != "never" and turning.line and self.index == turning.index:
            return turning.line[0]
        return None

    def seek(self, index: int) -> None:
        index = min(max(index, self.first), len(self.moves))
        self.game.rewind(index)
        while self.index < index:
            self.game.redo()
