"""Who the player is, what they last saw, and the decks on which the solver helped in practice."""

from binascii import crc32
from typing import NamedTuple

from pyramid.play.game import PRACTICE
from pyramid.record.fields import LARGEST_ID, Data, typed, whole
from pyramid.record.store import Kind
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import read_date
from pyramid.text import InputError
from pyramid.text.names import read_name

MOST_HELPED = 1000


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


def fingerprint(deck: Deck) -> int:
    """Suits play no part, so a deck that is typed again with other suits is the same deck."""
    return crc32("".join(card[0] for card in deck).encode())


def merge_helped(older: list[int], newer: list[int]) -> list[int]:
    return list(dict.fromkeys(older + newer))[-MOST_HELPED:]


def _load_player(_: str, data: Data) -> Player:
    pairs = typed(data["ids"], list)
    ids = tuple((whole(made, LARGEST_ID), whole(player, LARGEST_ID)) for made, player in pairs)
    if not ids:
        raise ValueError("no id")
    return Player(ids, read_name(typed(data["name"], str)))


def _load_helped(_: str, data: Data) -> list[int]:
    return [whole(deck, 2**32 - 1) for deck in typed(data["decks"], list)]


def is_slot(text: str) -> bool:
    try:
        if text.startswith("daily:"):
            return bool(read_date(text.removeprefix("daily:")))
    except InputError:
        return False
    return text in ("easy", "normal", "hard", "classic", PRACTICE)


def _load_shown(_: str, data: Data) -> str:
    if not is_slot(slot := typed(data["game"], str)):
        raise ValueError("not a game's name")
    return slot


PLAYER = Kind("player", _load_player, Player._asdict)
HELPED = Kind("helped", _load_helped, lambda decks: {"decks": decks})
SHOWN = Kind("shown", _load_shown, lambda slot: {"game": slot})
