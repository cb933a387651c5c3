"""Results of games, 24 characters each, stored by mode and by the month of the first move.

Every result is kept, so two devices' records merge exactly and streaks follow from the dates.
"""

import struct
from base64 import b64decode, b64encode
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from pyramid.formats.share import FIRST_MODES
from pyramid.record.fields import Fields, typed
from pyramid.record.store import Part
from pyramid.rules.shuffle import read_date

_OUTCOMES = (None, "bronze", "silver", "gold")
# Game id, time of the result, milliseconds played, then score, outcome and assistance in 16 bits.
_ROW = struct.Struct(">6s6sIH")


class Result(NamedTuple):
    at: int  # milliseconds since 1970, or just after the latest result known when it was entered
    game: int
    elapsed: int
    score: int
    medal: str | None  # None for a loss
    assisted: bool


class Results(NamedTuple):
    """One part's rows, oldest first. They stay packed, so that adding one costs little."""

    rows: bytes = b""

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Results":
        """Where a game has two results, as after play on two devices, the win stands."""
        ranked = sorted(results, key=precedence, reverse=True)
        standing = {result.game: result for result in ranked}
        return cls(b"".join(map(_pack, sorted(standing.values(), key=order))))

    def unpacked(self) -> list[Result]:
        return [
            Result(
                int.from_bytes(at),
                int.from_bytes(game),
                elapsed,
                bits >> 3,
                _OUTCOMES[bits >> 1 & 3],
                bool(bits & 1),
            )
            for game, at, elapsed, bits in _ROW.iter_unpack(self.rows)
        ]

    @property
    def latest(self) -> int:
        return max((last.at for last in Results(self.rows[-_ROW.size :]).unpacked()), default=0)

    @property
    def wins(self) -> int:
        return sum(last >> 1 & 3 > 0 for last in self.rows[_ROW.size - 1 :: _ROW.size])

    def find(self, game_id: int) -> Result | None:
        place = self._place(game_id)
        return None if place < 0 else Results(self.rows[place:][: _ROW.size]).unpacked()[0]

    def since(self, moment: int) -> "Results":
        def time_at(place: int) -> int:
            return int.from_bytes(_ROW.unpack_from(self.rows, place)[1])

        first = bisect_left(range(0, len(self.rows), _ROW.size), moment, key=time_at)
        return Results(self.rows[first * _ROW.size :])

    def without(self, game_id: int) -> "Results":
        place = self._place(game_id)
        return self if place < 0 else Results(self.rows[:place] + self.rows[place + _ROW.size :])

    def plus(self, latest: Result) -> "Results":
        return Results(self.without(latest.game).rows + _pack(latest))

    def merged(self, other: "Results") -> "Results":
        return self if self == other else Results.of(self.unpacked() + other.unpacked())

    def _place(self, game_id: int) -> int:
        wanted, place = game_id.to_bytes(6), -1
        while (place := self.rows.find(wanted, place + 1)) >= 0 and place % _ROW.size:
            pass
        return place


def order(result: Result) -> tuple[int, int]:
    return result.at, result.game


def precedence(result: Result) -> tuple[bool, int, int, int, bool]:
    return result.medal is None, result.at, -result.score, result.elapsed, result.assisted


def _pack(result: Result) -> bytes:
    bits = result.score << 3 | _OUTCOMES.index(result.medal) << 1 | result.assisted
    at = min(result.at, 2**48 - 1)
    return _ROW.pack(result.game.to_bytes(6), at.to_bytes(6), result.elapsed, bits)


def _load(label: str, data: Fields) -> Results:
    rows = b64decode(typed(data["rows"], str), validate=True)
    mode, _, month = label.partition(":")
    if len(rows) % _ROW.size or not (mode and read_date(f"{month}-01")):
        raise ValueError("not whole results")
    return Results(rows)


RESULTS = Part(
    "results",
    _load,
    lambda results: {"rows": b64encode(results.rows).decode()},
    Results.merged,
    version=2,
    version_for=lambda label, _: 1 if label.partition(":")[0] in FIRST_MODES else 2,
    damage="results",
)
