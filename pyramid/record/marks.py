"""Where the solver has helped: fingerprints of decks, of games and of hinted moves."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from pyramid.record.fields import Fields, typed, whole
from pyramid.record.store import Part, Store
from pyramid.rules import Move
from pyramid.rules.cards import Deck

if TYPE_CHECKING:
    from pyramid.table.game import Game

MOST_MARKS = 1000


class Marks:
    def __init__(self, store: Store) -> None:
        self._store = store

    def note_help(self, deck: Deck) -> None:
        """Help on a deck counts for every real game on it, open now or begun later."""
        self._note(HELPED, fingerprint(deck))

    def was_helped(self, deck: Deck) -> bool:
        return fingerprint(deck) in self._noted(HELPED)

    def note_told(self, game: Game) -> None:
        """Help after a result counts for that game alone, if it is taken up again."""
        if not self.was_told(game):
            self._note(HELPED, fingerprint(game.deck, game.id))

    def was_told(self, game: Game) -> bool:
        own = fingerprint(game.deck, game.id) in self._noted(HELPED)
        return own or (game.marked_by_deck and self.was_helped(game.deck))

    def note_hint(self, game: Game, move: Move) -> None:
        self._note(COACHED, _line_marks(game, [*game.moves, move])[-1])

    def hinted(self, game: Game) -> frozenset[int]:
        """The indexes of its moves that a hint gave."""
        noted, marks = set(self._noted(COACHED)), _line_marks(game, game.moves)
        return frozenset(at for at, mark in enumerate(marks) if mark in noted)

    def note_recovery(self, game: Game) -> None:
        """It was lost, and the move that lost it is being taken back."""
        self._note(COACHED, fingerprint(game.deck, game.id))

    def was_recovered(self, game: Game) -> bool:
        return fingerprint(game.deck, game.id) in self._noted(COACHED)

    def _noted(self, part: Part[list[int]]) -> list[int]:
        return self._store.get(part) or []

    def _note(self, part: Part[list[int]], mark: int) -> None:
        if mark not in (noted := self._noted(part)):
            self._store.put(part, "", _merge(noted, [mark]))


def fingerprint(deck: Deck, game_id: int = 0) -> int:
    """Suits play no part, so a deck that is typed again with other suits is the same deck."""
    return crc32("".join(card[0] for card in deck).encode(), game_id % 2**32)


def _line_marks(game: Game, moves: list[Move]) -> list[int]:
    """For each move, a fingerprint of the deal and the line up to it."""
    marks = [crc32(game.mode.name.encode(), fingerprint(game.deck))]
    for move in moves:
        marks.append(crc32(move.encode(), marks[-1]))
    return marks[1:]


def _merge(older: list[int], newer: list[int]) -> list[int]:
    return list(dict.fromkeys(older + newer))[-MOST_MARKS:]


def _load(_: str, data: Fields) -> list[int]:
    return data.each(enumerate(typed(data["decks"], list)), lambda _, deck: whole(deck, 2**32 - 1))


HELPED = Part("helped", _load, lambda decks: {"decks": decks}, _merge, damage="helped")
# The moves that hints gave, and the games that were taken back from a loss. Neither is graded.
COACHED = HELPED._replace(name="coached")
