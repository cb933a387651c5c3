"""The search through plans."""

from collections.abc import Callable, Generator
from itertools import islice

from pyramid.cards import KING
from pyramid.solver.pairings import Pairing, pairings
from pyramid.solver.plans import Batch, each_lane
from pyramid.solver.table import Pair, Table

WIDTH = 4096
FIRST = 16
MEMORY_LIMIT = 6 * WIDTH
Judge = Callable[[Table, Batch, set[int], bool], Generator[None, None, int]]


class LimitError(Exception):
    """The search would hold more positions than it may."""


def find_plan(
    table: Table, judge: Judge, limit: int | None
) -> Generator[None, None, list[Pair] | None]:
    groups = []
    for value in range(1, 7):
        options = pairings(table, value)
        if not options:
            return None
        groups.append((options, table.by_value[value] + table.by_value[KING - value]))
    groups.sort(key=lambda group: len(group[0]))
    return (
        yield from _extend(
            table, judge, Batch(), set(), groups, MEMORY_LIMIT if limit is None else limit
        )
    )


def _extend(
    table: Table,
    judge: Judge,
    batch: Batch,
    places: set[int],
    groups: list[tuple[list[Pairing], list[int]]],
    room: int,
) -> Generator[None, None, list[Pair] | None]:
    while groups and batch.size * len(groups[0][0]) <= WIDTH:
        (options, more), *groups = groups
        batch, places = batch.times(options), places.union(more)
    if batch.size > room:
        raise LimitError
    yield
    lanes = each_lane((yield from judge(table, batch, places, not groups)))
    if not groups:
        return next((batch.plan(lane) for lane in lanes), None)
    most = WIDTH // len(groups[0][0])
    while kept := list(islice(lanes, most)):
        plan = yield from _extend(table, judge, batch.only(kept), places, groups, room - batch.size)
        if plan is not None:
            return plan
    return None
