"""The search through plans: add a group, play the batch, keep the lanes that still win."""

from collections.abc import Callable, Generator
from itertools import islice
from math import prod

from pyramid.solver.batch import Batch, bits
from pyramid.solver.groups import GROUPS, Group, alike, distinct
from pyramid.solver.playout import winners
from pyramid.solver.table import Table

# Lanes in a batch. A narrow batch is soon played, and a wide one costs less for each lane.
SAMPLE_WIDTH = 128
FIRST_WIDTH = 1024
FULL_WIDTH = 16384

# A search holds one position in each lane, and at most one batch for each group, so it never
# needs more than this. It comes to about 2.5 MB in Pyodide.
MEMORY_LIMIT = GROUPS * FULL_WIDTH

LONG_SEARCH = 400  # slices; hardly any shuffled deck takes more

# Gives lanes that reach the goal: for whole plans at least one if any does, and for partial
# plans every one that some whole plan could.
Judge = Callable[[Table, Batch], Generator[None, None, int]]
PlanSearch = Generator[None, None, list[Group] | None]


class LimitError(Exception):
    """The search would have to hold more positions than it may."""


def winning_plan(table: Table, groups: list[Group], limit: int | None) -> PlanSearch:
    """None proves the game lost under any rules. A plan proves it won where plans decide."""
    if not table.pile_at_hand:
        return (yield from find_plan(table, groups, winners, limit))
    plan = yield from find_plan(table, distinct(table, groups), winners, limit)
    whole = {tuple(group.places): group for group in groups}
    return plan and [alike(table, whole[tuple(each.places)], each) for each in plan]


def find_plan(table: Table, groups: list[Group], judge: Judge, limit: int | None) -> PlanSearch:
    """A plan that the judge accepts, or None if there is none. Each group must have a pairing."""
    room = MEMORY_LIMIT if limit is None else limit
    if not table.long_odds and prod(group.choices for group in groups) > FIRST_WIDTH:
        # Where any plan wins, many usually do.
        sample = Batch.sample(SAMPLE_WIDTH, groups)
        if plan := (yield from _explore(table, judge, sample, [], 0, room)):
            return plan
    batch, rest = widen(Batch.of(1, [], []), tightest_first(table, groups), FIRST_WIDTH)
    return (yield from _explore(table, judge, batch, rest, FIRST_WIDTH, room))


def _explore(
    table: Table, judge: Judge, batch: Batch, rest: list[Group], width: int, room: int
) -> PlanSearch:
    """Search the plans that add the rest of the groups to a lane of the batch."""
    room -= batch.size
    if room < 0:
        raise LimitError
    yield
    lanes = bits((yield from judge(table, batch)))
    if not rest:
        return next(map(batch.plan, lanes), None)
    # Take as many as will fill the width, but no more than one slice can move together.
    while kept := list(islice(lanes, width // max(rest[0].choices, 8))):
        yield
        survivors = batch.only(kept)
        yield
        plan = yield from _explore(table, judge, *widen(survivors, rest, width), width, room)
        if plan:
            return plan
        width = min(width * 4, FULL_WIDTH)
    return None


def widen(batch: Batch, groups: list[Group], width: int) -> tuple[Batch, list[Group]]:
    """The batch with as many of the groups as fit the width, and the groups that did not."""
    while groups and batch.size * groups[0].choices <= width:
        batch, groups = batch.times(groups[0]), groups[1:]
    return batch, groups


def tightest_first(table: Table, groups: list[Group]) -> list[Group]:
    """Groups with few pairings for many and deeply buried slots go first: they rule out most."""
    laid, blockers = table.laid, table.shape.blockers

    def looseness(group: Group) -> float:
        weight = sum([3 + len(blockers[place]) for place in group.places if place < laid])
        return group.choices / (3 + weight)

    return sorted(groups, key=looseness)
