"""Every date's tries, and a note of each month's stars and streak that spares reading them."""

from binascii import crc32
from datetime import date
from typing import Any, NamedTuple

from pyramid.kinds.daily.storage import (
    DAILY,
    TRIES,
    Month,
    month_label,
    month_labels,
    months_with_unproven_days,
    read_month,
    write_month,
)
from pyramid.kinds.daily.tries import Day, daily_streaks
from pyramid.record.fields import Fields, typed, whole
from pyramid.record.stats import Streaks
from pyramid.record.store import Part, Store

_PARTS = (DAILY, TRIES)


class MonthTally(NamedTuple):
    """It counts only while its month's text is the one that it was made from."""

    checksum: int
    stars: int
    first: int  # the ordinal of the month's first day
    kept: int  # a bit for each day that keeps the streak
    won: int  # dates, by any try
    wins: int  # first tries, which the statistics count

    def kept_ordinals(self) -> list[int]:
        return [self.first + day for day in range(31) if self.kept >> day & 1]


class Dailies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def month(self, label: str) -> Month:
        return self._store.derived(label, _PARTS, lambda: read_month(self._store, label))

    def on(self, day: date) -> Day:
        return self.month(month_label(day)).get(day) or Day()

    def all(self) -> Month:
        def gather() -> Month:
            months = [read_month(self._store, label) for label in month_labels(self._store)]
            return {when: day for month in months for when, day in month.items()}

        return self._store.derived("dailies", _PARTS, gather)

    @property
    def steps(self) -> int:
        return sum(month.stars + month.wins for month in self._tallies().values())

    def won_by_month(self) -> dict[date, int]:
        """How many dates were won, by each month's first date."""
        months = self._tallies().values()
        return {date.fromordinal(month.first): month.won for month in months if month.won}

    def streaks(self, today: date) -> Streaks:
        months = self._tallies().values()
        return daily_streaks({day for month in months for day in month.kept_ordinals()}, today)

    def enter(self, when: date, day: Day) -> None:
        if day != self.on(when):
            label = month_label(when)
            write_month(self._store, label, self.month(label) | {when: day})
            self.note_tallies()

    def unproven(self) -> list[tuple[date, int]]:
        """Each date, latest first and with its deal, that its best score's proof may give stars."""

        def gather() -> list[tuple[date, int]]:
            months = map(self.month, months_with_unproven_days(self._store))
            days = [item for month in months for item in month.items() if not item[1].best]
            found = [(when, day.tries[0].number) for when, day in days if day.unassisted_best]
            return sorted(found, reverse=True)

        return self._store.derived("unproven", _PARTS, gather)

    def merge(self, other: Store) -> None:
        for label in month_labels(other):
            month = read_month(self._store, label)
            for when, theirs in read_month(other, label).items():
                month[when] = month.get(when, Day()).merged(theirs)
            write_month(self._store, label, month, source=other)
        self.note_tallies()

    def copy_since(self, copy: Store, moment: int) -> None:
        """A date goes with all its tries, or a later one could pass for its first."""
        days = self.all()

        def gather() -> dict[date, int]:
            return {
                when: max(each.at for each in day.tries) for when, day in days.items() if day.tries
            }

        months: dict[str, Month] = {}
        for when, latest in self._store.derived("latest tries", _PARTS, gather).items():
            if latest >= moment:
                months.setdefault(month_label(when), {})[when] = days[when]
        for label, month in months.items():
            write_month(copy, label, month)

    def note_tallies(self) -> None:
        self._store.put(TALLY, "", self._tallies() or None)

    def _tallies(self) -> dict[str, MonthTally]:
        def gather() -> dict[str, MonthTally]:
            store, noted = self._store, self._store.get(TALLY) or {}
            return {label: _tally(store, label, noted.get(label)) for label in month_labels(store)}

        return self._store.derived("tallies", _PARTS, gather)


def _tally(store: Store, label: str, noted: MonthTally | None) -> MonthTally:
    texts = (store.raw(part.key(label)) or "" for part in _PARTS)
    checksum = crc32("".join(texts).encode(errors="replace"))
    if noted and noted.checksum == checksum:
        return noted
    month = read_month(store, label)
    kept = sum(1 << when.day - 1 for when, day in month.items() if day.keeps_streak)
    first = next(iter(month), date.min).replace(day=1).toordinal()
    stars = [day.stars for day in month.values()]
    wins = sum(day.first.run.won for day in month.values() if day.first)
    return MonthTally(checksum, sum(map(sum, stars)), first, kept, sum(map(any, stars)), wins)


def _load(_: str, data: Fields) -> dict[str, MonthTally]:
    def read(months: Any) -> dict[str, MonthTally]:
        rows = typed(months, dict).items()
        return {label: MonthTally(*(whole(each, 2**32) for each in row)) for label, row in rows}

    return data.optional("months", read, {})


TALLY = Part("tally", _load, lambda months: {"months": months}, local=True)
