"""What expeditions leave in the record. Each figure only rises, so a merge keeps the higher."""

from __future__ import annotations

import re
import struct
from base64 import b64decode, b64encode
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from pyramid.kinds.expedition.routes import ENDLESS, GRADES
from pyramid.record.fields import LARGEST_ID, Data, Fields, typed, whole
from pyramid.record.store import Part, Store

if TYPE_CHECKING:
    from pyramid.kinds.expedition import ExpeditionGame

UNTRIED, MISSED, HELPED, MET = range(4)  # a dated one's best outcome
MOST_BOARDS = 2**16 - 1
_YEAR = "0" * (366 * len(GRADES))  # a digit for each outcome
DRAWERS = 64  # open runs are filed by id, so that a cleared board rewrites few of them
_RUN = struct.Struct(">6sH")

Runs = dict[int, int]  # by id, the boards cleared


class HighMark(NamedTuple):
    figure: int = 0
    game: int = -1  # the id of the run that set it


class HighMarks(NamedTuple):
    points: HighMark = HighMark()
    boards: HighMark = HighMark()


class Totals(NamedTuple):
    runs: int  # open ones
    boards: int  # cleared in those
    met: tuple[int, ...]  # dated ones, by grade


def enter(store: Store, game: ExpeditionGame) -> None:
    if day := game.route.day:
        reached = (HELPED if game.assisted else MET) if game.won else int(game.finished)
        if reached > outcome(store, day, game.route.grade):
            year, at = _year(store, day), _place(day, game.route.grade)
            store.put(DATED, str(day.year), f"{year[:at]}{reached}{year[at + 1 :]}")
        return
    drawer, boards = str(game.id % DRAWERS), min(game.cleared, MOST_BOARDS)
    runs = store.get(RUNS, drawer) or {}
    if boards > runs.get(game.id, -1):
        store.put(RUNS, drawer, runs | {game.id: boards})
    if game.finished and not game.assisted:
        figures = zip((game.standing.total, boards), bests(store), strict=True)
        kept = (HighMark(own, game.id) if own > old.figure else old for own, old in figures)
        store.put(BESTS, "", HighMarks(*kept))


def outcome(store: Store, day: date, grade: str) -> int:
    return int(_year(store, day)[_place(day, grade)])


def bests(store: Store) -> HighMarks:
    return store.get(BESTS) or HighMarks()


def tally(store: Store) -> Totals:
    def count() -> Totals:
        drawers = [store.get(RUNS, label) or {} for label in store.labels(RUNS)]
        years = "".join(store.get(DATED, label) or "" for label in store.labels(DATED))
        by_grade = (years[at :: len(GRADES)] for at in range(len(GRADES)))
        met = tuple(each.count(str(HELPED)) + each.count(str(MET)) for each in by_grade)
        return Totals(sum(map(len, drawers)), sum(sum(runs.values()) for runs in drawers), met)

    return store.derived("expeditions", (RUNS, DATED), count)


def copy_since(store: Store, copy: Store, day: date, ended: list[int], most: int) -> None:
    """An open run has no date, so the order in which games ended tells the latest."""
    store.copy_to(copy, BESTS)
    for year in store.labels(DATED):
        if int(year) >= day.year:
            first = _place(day, GRADES[0]) if int(year) == day.year else 0
            copy.put(DATED, year, _YEAR[:first] + (store.get(DATED, year) or _YEAR)[first:])
    runs = [game for game in ended if game in (store.get(RUNS, str(game % DRAWERS)) or {})][-most:]
    store.copy_to(
        copy, RUNS, lambda drawer: {game: drawer[game] for game in runs if game in drawer}
    )


def _year(store: Store, day: date) -> str:
    return store.get(DATED, str(day.year)) or _YEAR


def _place(day: date, grade: str) -> int:
    return (day - date(day.year, 1, 1)).days * len(GRADES) + GRADES.index(grade)


def _load_year(label: str, data: Fields) -> str:
    digits = typed(data["outcomes"], str)
    if not (label.isdecimal() and len(digits) <= len(_YEAR) and re.fullmatch("[0-3]*", digits)):
        raise ValueError("not a year's outcomes")
    return digits + _YEAR[len(digits) :]


def _load_runs(_: str, data: Fields) -> Runs:
    rows = b64decode(typed(data["rows"], str), validate=True)
    if len(rows) % _RUN.size:
        raise ValueError("not whole runs")
    return {int.from_bytes(game): boards for game, boards in _RUN.iter_unpack(rows)}


def _dump_runs(runs: Runs) -> Data:
    rows = (_RUN.pack(game.to_bytes(6), boards) for game, boards in sorted(runs.items()))
    return {"rows": b64encode(b"".join(rows)).decode()}


def _merge_runs(ours: Runs, theirs: Runs) -> Runs:
    return ours | {game: max(boards, ours.get(game, 0)) for game, boards in theirs.items()}


def _load_bests(_: str, data: Fields) -> HighMarks:
    rows = (typed(data[name], list) for name in HighMarks._fields)
    return HighMarks(
        *(HighMark(whole(most, ENDLESS), whole(game, LARGEST_ID, -1)) for most, game in rows)
    )


DATED = Part(
    "expeditionDates",
    _load_year,
    lambda digits: {"outcomes": digits.rstrip("0")},
    lambda ours, theirs: "".join(map(max, ours, theirs)),
    damage="results",
)
RUNS = Part("expeditionRuns", _load_runs, _dump_runs, _merge_runs, damage="results")
BESTS = Part(
    "expeditionBests",
    _load_bests,
    HighMarks._asdict,
    lambda ours, theirs: HighMarks(*map(max, ours, theirs)),
    damage="results",
)
