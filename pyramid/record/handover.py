"""As much of a record as fits in a link: the game on the table, then what changed most lately."""

from __future__ import annotations

from bisect import bisect_left
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from pyramid.formats.handover import write_handover
from pyramid.record.accuracy import ACCURACY
from pyramid.record.backup import write_backup
from pyramid.record.book import Book
from pyramid.record.marks import COACHED, HELPED
from pyramid.record.profile import PLAYER
from pyramid.record.saves import ENDED
from pyramid.record.settings import OPTIONS, SETTINGS
from pyramid.record.sources import SOURCES, sources_since
from pyramid.record.stats import BESTS
from pyramid.record.store import Store

if TYPE_CHECKING:
    from pyramid.table.game import Game

_HOUR, _DAY = 60 * 60, 24 * 60 * 60
_MONTH = 31 * _DAY
# The lengths of time that are tried, in seconds. Past a fortnight each is a tenth longer.
_REACHES = (
    *(hours * _HOUR for hours in (0, 1, 2, 4, 8, 16)),
    *(days * _DAY for days in range(1, 14)),
    *(round(14 * 1.1**step) * _DAY for step in range(52)),
    2**48,  # every result, though not the finished games that were left on other tables
)
_GUESSES = 5  # by proportion, before halving takes over
_BEST_PACKING = 4  # no long record's text shrinks to less than one part in so many


class Lately(NamedTuple):
    at: int  # seconds since 1970, from which it runs
    day: date  # the same, for what has only a date
    entries: int  # how many to take from the end of a list that has neither
    extras: bool  # what no streak, star or rank needs, which gives way to a month of results


class Handover(NamedTuple):
    code: str
    days: int | None  # that it reaches back, or None for the whole record


def hand_over(book: Book, game: Game, now: int, today: date, *rooms: int) -> list[Handover | None]:
    """For each room, in characters, the fullest that fits, if any does."""

    @cache
    def whole() -> Handover:
        book.read_all()
        return Handover(write_handover(write_backup(book.store, table=game.save_name)), None)

    @cache
    def recent(reach: int) -> Handover:
        at, days = max(now // 1000 - reach, 0), reach // _DAY
        day = date.fromordinal(max(today.toordinal() - days, 1))
        copy = _recent(book, game, Lately(at, day, days // 2 + 2, reach > _MONTH))
        told = days if at else None
        return Handover(write_handover(write_backup(copy, table=game.save_name, days=told)), told)

    def fullest(room: int) -> Handover | None:
        if size < max(rooms) * _BEST_PACKING and len(whole().code) <= room:
            return whole()
        # Halving alone would copy years that cannot fit, so it narrows in by proportion first.
        low, high, guess = 0, len(_REACHES), _MONTH
        for _ in range(_GUESSES):
            if low < high:
                place = bisect_left(_REACHES, guess, low, high - 1)
                length = len(recent(_REACHES[place]).code)
                low, high = (place + 1, high) if length <= room else (low, place)
                guess = _REACHES[place] * room // length
        fitting = bisect_left(
            _REACHES, True, low, high, key=lambda reach: len(recent(reach).code) > room
        )
        return recent(_REACHES[fitting - 1]) if fitting else None

    size = sum(len(book.store.raw(name) or "") for name in book.store.names())
    return [fullest(room) for room in rooms]


def _recent(book: Book, shown: Game, lately: Lately) -> Store:
    store, copy, most = book.store, Book(Store(), book.kinds), lately.entries
    store.copy_to(copy.store, PLAYER)
    for part in (SETTINGS, OPTIONS):
        store.copy_to(copy.store, part)
    for marks in (HELPED, COACHED):
        store.copy_to(copy.store, marks, lambda noted: noted[-most:])
    copy.store.put(ENDED, "", dict([*book.saves.ended.items()][-most:]) or None)
    copy.store.put(SOURCES, "", sources_since(book, lately.at))
    if lately.extras:
        store.copy_to(
            copy.store,
            ACCURACY,
            lambda grades: {game: each for game, each in grades.items() if each[0] >= lately.at},
        )
    for mode in book.modes_with_results():  # or a win over there could pass for a best
        copy.store.put(BESTS, mode, book.bests(mode))
    for kind in book.kinds:
        kind.copy_recent(book, copy.store, lately)
    for game in book.games():
        name = game.save_name
        is_recent = game.under_way and game.began and game.began >= lately.day
        # Without its result, a finished game would be entered again, as if it had just ended.
        is_shown = name == shown.save_name and game.result_in(copy) == game.result_in(book)
        if is_recent or is_shown:
            for shelf in book.saves.shelves_of(name):
                copy.store.put_raw(shelf.key(name), store.raw(shelf.key(name)))
    return copy.store
