"""The best line for a goal, in slices. docs/goals.md explains the method."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.rules import Move, Position
from pyramid.rules.goals import Goal
from pyramid.solver import search, search_verdict
from pyramid.solver.explore import LimitError
from pyramid.solver.goals.moves import better_steps
from pyramid.solver.goals.plans import PlanSearch, plans_suffice
from pyramid.solver.goals.walk import Line, end_of, line_of, steps_of
from pyramid.solver.goals.worth import HOPELESS, Worth
from pyramid.solver.table import Table

__all__ = ["PAGE_LIMIT", "Best", "search_goal"]

PAGE_LIMIT = 300_000


class Best(NamedTuple):
    value: int | None  # None for `shortest` with no win
    moves: tuple[Move, ...]
    proven: bool  # no line is better


def search_goal(
    position: Position, goal: Goal, limit: int | None = PAGE_LIMIT
) -> Generator[Best | None, None, Best]:
    """Find the best line. Yields each better one as it is found, and None between other slices.

    If that would take more than `limit` positions in memory, the best so far stays unproven.
    """
    best = Best(goal.value(position, 0), (), proven=False)
    if position.won:
        return best._replace(proven=True)
    try:
        for line in _lines(position, goal, limit):
            if line:
                value = goal.value(end_of(position, line), len(line))
                if value is not None and not goal.reaches(best.value, value):
                    best = Best(value, line, proven=False)
                    yield best
                    continue
            yield None
    except LimitError:
        return best
    return best._replace(proven=True)


def _lines(position: Position, goal: Goal, limit: int | None) -> Generator[Line | None, None, None]:
    table = Table.of(position)
    worth = Worth.of(position, table, goal)
    start = _rewound(position)
    if plans_suffice(table, worth):
        if worth.counts_moves and (yield from search_verdict(position)) == "unwinnable":
            return
        searched = table if worth.counts_moves else Table.of(start)
        yield from PlanSearch(searched, table, worth, limit).better_lines()
        return
    solution = yield from search(start, limit)
    if solution.verdict == "unwinnable" and worth.counts_moves:
        return
    best = HOPELESS if worth.counts_moves else 0
    if solution.moves and goal.kind != "rank":
        line = line_of(table, steps_of(Table.of(start), solution.moves))
        yield line
        value = goal.value(end_of(position, line), len(line)) or 0
        best = -value if worth.counts_moves else value - (goal.value(position, 0) or 0)
    searched = table if worth.counts_moves else Table.of(start)
    for steps in better_steps(searched, worth, len(position.pyramid), best, limit):
        yield line_of(table, steps) if steps else None


def _rewound(position: Position) -> Position:
    """One position for all those that endless turning leads round.

    They then share their removals, so that a line's first move never leads to one that goes past.
    """
    rules = position.rules
    if rules.passes or (position.stock and len(position.waste) % rules.draw):
        return position
    return position._replace(stock=position.waste + position.stock, waste=())
