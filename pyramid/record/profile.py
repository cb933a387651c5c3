"""Who the player is."""

from typing import NamedTuple

from pyramid.record.fields import LARGEST_ID, Fields, typed, whole
from pyramid.record.store import Part
from pyramid.text.names import read_name


class Player(NamedTuple):
    # Each id with the time at which it was made, oldest first. An import can bring more: links go
    # out under the oldest, and all of them are recognised as the player's own.
    ids: tuple[tuple[int, int], ...]
    name: str = ""

    @property
    def id(self) -> int:
        return self.ids[0][1]

    @property
    def known_as(self) -> set[int]:
        return {player for _, player in self.ids}

    def merged(self, other: "Player") -> "Player":
        return Player(tuple(sorted({*self.ids, *other.ids})), self.name or other.name)


def _load_player(_: str, data: Fields) -> Player:
    def read(made: object, player: object) -> tuple[int, int]:
        return whole(made, LARGEST_ID), whole(player, LARGEST_ID)

    if not (ids := data.each(typed(data["ids"], list), read)):
        raise ValueError("no id")
    return Player(tuple(ids), data.optional("name", lambda name: read_name(typed(name, str)), ""))


PLAYER = Part("player", _load_player, Player._asdict, Player.merged, damage="player")
