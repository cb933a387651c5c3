"""Each month's Daily stars, wins and streak days, noted to spare reading years of tries.

A note counts only while its month's text is the one that it was made from.
"""

from binascii import crc32
from datetime import date
from typing import Any, NamedTuple

from pyramid.record.daily.storage import DAILY, TRIES, month_labels, read_month
from pyramid.record.fields import Fields, typed, whole
from pyramid.record.store import Kind, Store


class Tally(NamedTuple):
    checksum: int
    stars: int
    first: int  # the ordinal of the month's first day
    kept: int  # a bit for each day that keeps the streak
    won: int  # dates, by any try
    wins: int  # first tries, which the statistics count

    def kept_ordinals(self) -> list[int]:
        return [self.first + day for day in range(31) if self.kept >> day & 1]


def tallies(store: Store) -> dict[str, Tally]:
    def gather() -> dict[str, Tally]:
        noted = store.get(TALLY) or {}
        return {label: _tally(store, label, noted.get(label)) for label in month_labels(store)}

    return store.derived("tallies", (DAILY, TRIES), gather)


def note_tallies(store: Store) -> None:
    store.put(TALLY, "", tallies(store) or None)


def _tally(store: Store, label: str, noted: Tally | None) -> Tally:
    texts = (store.raw(kind.part(label)) or "" for kind in (DAILY, TRIES))
    checksum = crc32("".join(texts).encode(errors="replace"))
    if noted and noted.checksum == checksum:
        return noted
    month = read_month(store, label)
    kept = sum(1 << when.day - 1 for when, day in month.items() if day.keeps_streak)
    first = next(iter(month), date.min).replace(day=1).toordinal()
    stars = [day.stars for day in month.values()]
    wins = sum(day.first.run.won for day in month.values() if day.first)
    return Tally(checksum, sum(map(sum, stars)), first, kept, sum(map(any, stars)), wins)


def _load(_: str, data: Fields) -> dict[str, Tally]:
    def read(months: Any) -> dict[str, Tally]:
        rows = typed(months, dict).items()
        return {label: Tally(*(whole(each, 2**32) for each in row)) for label, row in rows}

    return data.optional("months", read, {})


TALLY = Kind("tally", _load, lambda months: {"months": months}, local=True)
