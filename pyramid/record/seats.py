"""The players on one device. Each has a seat, which is how their keys in storage start.

The page hands Python one player's record as if it were the only one. The others are only ever read.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from pyramid.record.profile import PLAYER
from pyramid.record.store import Store
from pyramid.text import Message, say

MOST_PLAYERS = 8


class Seat(NamedTuple):
    key: str
    store: Store

    @classmethod
    def of(cls, key: str, stored: dict[str, str]) -> Seat:
        store = Store()
        store.load(stored)
        return cls(key, store)

    @property
    def number(self) -> int:
        """The first player's key has none."""
        return int(found[0]) if (found := re.search("[0-9]{1,9}", self.key)) else 1

    @property
    def name(self) -> str:
        return player.name if (player := self.store.get(PLAYER)) else ""

    @property
    def title(self) -> Message:
        if self.name:
            return say("player.named", name=self.name)
        return say("player.numbered", number=self.number)

    @property
    def known_as(self) -> set[int]:
        return player.known_as if (player := self.store.get(PLAYER)) else set()
