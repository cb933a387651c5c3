"""The place that a playback has reached, so that a reload comes back to it."""

from typing import NamedTuple, get_args

from pyramid.play.game import LONGEST_CLOCK, Game
from pyramid.play.playback import Playback, PlaybackKind
from pyramid.record.fields import LARGEST_ID, Fields, matching, typed, whole
from pyramid.record.store import Kind
from pyramid.text.names import read_name

_COUNT = 10**6


class Bookmark(NamedTuple):
    game: int  # the id of the game on the table
    played: int  # and how many moves that has
    kind: PlaybackKind
    moves: str
    first: int
    at: int | None  # None while a review has yet to find its place
    name: str
    elapsed: int

    @classmethod
    def of(cls, game: Game, playback: Playback) -> "Bookmark":
        at = playback.index if playback.placed else None
        line = " ".join(playback.moves), playback.first, at
        return cls(game.id, len(game.moves), playback.kind, *line, playback.name, playback.elapsed)

    def playback(self, game: Game) -> Playback:
        """Standing still. Raises an InputError if the moves are not that game's."""
        playback = Playback(self.kind, game, self.moves.split(), self.first)
        playback.name, playback.elapsed = self.name, self.elapsed
        playback.running, playback.placed = False, self.at is not None
        playback.seek(self.at or 0)
        return playback


def _load(_: str, data: Fields) -> Bookmark:
    return Bookmark(
        whole(data["game"], LARGEST_ID),
        whole(data["played"], _COUNT),
        matching(data["kind"], get_args(PlaybackKind)),
        typed(data["moves"], str),
        whole(data["first"], _COUNT),
        None if data["at"] is None else whole(data["at"], _COUNT),
        read_name(typed(data["name"], str)),
        whole(data["elapsed"], LONGEST_CLOCK),
    )


WATCHING = Kind("watching", _load, Bookmark._asdict, local=True)
