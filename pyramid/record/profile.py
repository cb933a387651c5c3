"""Who the player is, what they last saw, and the decks on which the solver has helped."""

from binascii import crc32
from typing import NamedTuple

from pyramid.formats.share import FIRST_MODES
from pyramid.play.game import Game
from pyramid.play.kinds import PRACTICE, is_slot
from pyramid.record.fields import LARGEST_ID, Data, Fields, typed, whole
from pyramid.record.store import Kind
from pyramid.rules import Move
from pyramid.rules.cards import Deck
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


def fingerprint(deck: Deck, game_id: int = 0) -> int:
    """Suits play no part, so a deck that is typed again with other suits is the same deck."""
    return crc32("".join(card[0] for card in deck).encode(), game_id % 2**32)


def line_marks(game: Game, moves: list[Move]) -> list[int]:
    """For each move, a fingerprint of the deal and the line up to it."""
    marks = [crc32(game.mode.name.encode(), fingerprint(game.deck))]
    for move in moves:
        marks.append(crc32(move.encode(), marks[-1]))
    return marks[1:]


def merge_helped(older: list[int], newer: list[int]) -> list[int]:
    return list(dict.fromkeys(older + newer))[-MOST_HELPED:]


def _load_player(_: str, data: Fields) -> Player:
    def read(made: object, player: object) -> tuple[int, int]:
        return whole(made, LARGEST_ID), whole(player, LARGEST_ID)

    if not (ids := data.each(typed(data["ids"], list), read)):
        raise ValueError("no id")
    return Player(tuple(ids), data.optional("name", lambda name: read_name(typed(name, str)), ""))


def _load_helped(_: str, data: Fields) -> list[int]:
    return data.each(enumerate(typed(data["decks"], list)), lambda _, deck: whole(deck, 2**32 - 1))


def _load_shown(_: str, data: Fields) -> str:
    for slot in (data.get("slot"), data["game"]):
        if isinstance(slot, str) and is_slot(slot):
            return slot
    raise ValueError("not a game's name")


def _dump_shown(slot: str) -> Data:
    """The first release reads `game`, and takes any slot that it does not know for damage."""
    known = slot.partition(":")[0] in (*FIRST_MODES, PRACTICE)
    return {"game": slot if known else FIRST_MODES[0], "slot": slot}


def _load_latest(_: str, data: Fields) -> dict[str, str]:
    slots = typed(data["slots"], dict)
    return {family: slot for family, slot in slots.items() if is_slot(typed(slot, str))}


PLAYER = Kind("player", _load_player, Player._asdict, damage="player")
HELPED = Kind("helped", _load_helped, lambda decks: {"decks": decks}, damage="helped")
# The moves that hints gave, and the games that were taken back from a loss. Neither is graded.
COACHED = HELPED._replace(name="coached")
SHOWN = Kind("shown", _load_shown, _dump_shown, local=True, damage="shown")
# What was played last, under `journey`, `house` and `puzzle`.
LATEST = Kind("latest", _load_latest, lambda slots: {"slots": slots}, local=True)
