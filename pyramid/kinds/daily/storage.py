"""Dailies in storage, by month. `daily` holds each date's first run, and `tries` all the rest."""

from datetime import date
from typing import NamedTuple

from pyramid.formats.packing import to_number, to_text
from pyramid.kinds.daily.tries import Day, Run, Try
from pyramid.record.fields import (
    LARGEST_ID,
    LARGEST_SCORE,
    Data,
    Fields,
    flag,
    packed_text,
    typed,
    whole,
)
from pyramid.record.store import Part, Store
from pyramid.rules.shuffle import LAST_DEAL, read_date

Month = dict[date, Day]
_MARKS = 1000


class Rest(NamedTuple):
    """What a date has beside its first run."""

    game: int  # the first run's id
    mark: int  # from the first run's time, in case an older release has replaced that run
    day: Day


def month_label(day: date) -> str:
    return day.isoformat()[:7]


def month_labels(store: Store) -> list[str]:
    return sorted({*store.labels(DAILY), *store.labels(TRIES)})


def months_with_unproven_days(store: Store) -> list[str]:
    """A sieve on the text, where a row ends with its best score, so that start-up reads no more."""
    return [label for label in store.labels(DAILY) if ",0]" in (store.raw(DAILY.key(label)) or "")]


def read_month(store: Store, label: str) -> Month:
    month = dict(store.get(DAILY, label) or {})
    for when, (game, mark, rest) in (store.get(TRIES, label) or {}).items():
        first, _, best = month.get(when, rest)
        if first and game and first.at % _MARKS == mark:
            first = Try(first.at, first.run, first.number, first.on_time, game)
        month[when] = Day(first, rest.later, max(best, rest.best))
    return month


def write_month(store: Store, label: str, month: Month, source: Store | None = None) -> None:
    """The parts also take the unknown keys of their namesakes in `source`."""
    firsts = {when: Day(day.first, best=day.best) for when, day in month.items() if day.first}
    rests = {when: rest for when, day in month.items() if (rest := _rest_of(when, day))}
    source = source or Store()
    store.put(DAILY, label, firsts or None, source.data(DAILY.key(label)))
    store.put(TRIES, label, rests or None, source.data(TRIES.key(label)))


def _rest_of(when: date, day: Day) -> Rest | None:
    rest = Day(None, day.later, 0 if day.first else day.best)
    if day.first and day.first.game != when.toordinal():
        return Rest(day.first.game, day.first.at % _MARKS, rest)
    return Rest(0, 0, rest) if any(rest) else None


def _read_try(row: list[object], game: int) -> Try:
    *run, number, at, on_time = row
    deal = whole(number, LAST_DEAL, least=1)
    return Try(whole(at, LARGEST_ID), Run.load(run), deal, flag(on_time), game)


def _write_try(each: Try) -> list[str | int]:
    return [*each.run.dump(), each.number, each.at, int(each.on_time)]


def _read_id(code: object) -> int:
    return whole(to_number(packed_text(code)), LARGEST_ID)


def _load_firsts(label: str, data: Fields) -> Month:
    def read(day: str, row: object) -> tuple[date, Day]:
        when, (*first, best) = read_date(f"{label}-{day}"), typed(row, list)
        return when, Day(_read_try(first, when.toordinal()), (), whole(best, LARGEST_SCORE))

    return dict(data.each(typed(data["runs"], dict).items(), read))


def _dump_firsts(month: Month) -> Data:
    days = sorted(month.items())
    return {
        "runs": {f"{when.day:02}": [*_write_try(d.first), d.best] for when, d in days if d.first}
    }


def _load_rests(label: str, data: Fields) -> dict[date, Rest]:
    def read(day: str, row: object) -> tuple[date, Rest]:
        game, mark, best, *rows = typed(row, list)
        later = data.each(rows, lambda code, *rest: _read_try(list(rest), _read_id(code)))
        rest = Day(None, tuple(later), whole(best, LARGEST_SCORE))
        return read_date(f"{label}-{day}"), Rest(_read_id(game), whole(mark, _MARKS), rest)

    return dict(data.each(typed(data["days"], dict).items(), read))


def _dump_rests(rests: dict[date, Rest]) -> Data:
    def row(game: int, mark: int, day: Day) -> list[object]:
        later = [[to_text(each.game), *_write_try(each)] for each in day.later]
        return [to_text(game), mark, day.best, *later]

    return {"days": {f"{when.day:02}": row(*rest) for when, rest in sorted(rests.items())}}


DAILY = Part("daily", _load_firsts, _dump_firsts, damage="daily")
TRIES = Part("tries", _load_rests, _dump_rests, damage="daily")
