"""The best line for a goal, in slices. docs/goals.md explains the method."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.rules import Move, Position, cards_of
from pyramid.rules.goals import Goal
from pyramid.solver import MEMORY_LIMIT, search
from pyramid.solver.explore import LimitError
from pyramid.solver.goals.plans import PlanSearch, plans_suffice
from pyramid.solver.goals.walk import Line, Lines, end_of, line_of, steps_of
from pyramid.solver.goals.worth import HOPELESS, Worth
from pyramid.solver.table import Table

__all__ = ["PAGE_LIMIT", "Best", "search_goal"]

PAGE_LIMIT = 500_000


class Best(NamedTuple):
    value: int | None  # None for `shortest` with no win
    moves: tuple[Move, ...]
    proven: bool  # no line is better


def search_goal(
    position: Position, goal: Goal, limit: int | None = PAGE_LIMIT
) -> Generator[Best | None, None, Best]:
    """Find the best line. Yields each better one as it is found, and None between other slices.

    `limit` bounds the work, and so the memory, as a count of positions. A search that needs more
    returns the best so far, unproven.
    """
    best = Best(goal.value(position, 0), (), proven=False)
    if position.won:
        return best._replace(proven=True)
    try:
        for line in _lines(position, goal, limit):
            value = _value(position, goal, line) if line else None
            if line and value is not None and not goal.reaches(best.value, value):
                best = Best(value, _trimmed(position, goal, line), proven=False)
                yield best
            else:
                yield None
    except LimitError:
        return best
    return best._replace(proven=True)


def _lines(position: Position, goal: Goal, limit: int | None) -> Lines:
    actual, start = Table.of(position), _rewound(position)
    worth = Worth.of(position, actual, goal)
    table = actual if worth.counts_moves else Table.of(start)
    by_plans = plans_suffice(table, worth)
    best = HOPELESS if worth.counts_moves else 0
    if worth.counts_moves or (not by_plans and goal.kind != "rank"):
        # Any win is soon found, and is worth having if the limit stops the rest.
        room = MEMORY_LIMIT if by_plans or limit is None else min(limit, MEMORY_LIMIT)
        solution = yield from search(start, room)
        if solution.moves:
            line = line_of(actual, steps_of(Table.of(start), solution.moves))
            yield line
            value = _value(position, goal, line) or 0
            best = -value if worth.counts_moves else value - (goal.value(position, 0) or 0)
        elif solution.verdict == "unwinnable" and worth.counts_moves:
            return
    if by_plans:
        yield from PlanSearch(table, actual, worth, best, limit).better_lines()
        return

    from pyramid.solver.goals.moves import MoveSearch

    ceiling = 0
    if not worth.counts_moves:
        # Single draws can do all that larger ones can, so no line beats the best with them.
        singly = table._replace(draw=1)
        plans = PlanSearch(singly, singly, worth, best, limit)
        yield from (None for _ in plans.better_lines())
        ceiling = plans.best
    if ceiling > best:
        moves = MoveSearch(table, actual, worth, len(position.pyramid))
        yield from moves.better_lines(best, ceiling, limit)


def _rewound(position: Position) -> Position:
    """One position for all those that endless turning leads round.

    They then share their removals, so that a line's first move never leads to one that goes past.
    """
    rules = position.rules
    if rules.passes or (position.stock and len(position.waste) % rules.draw):
        return position
    return position._replace(stock=position.waste + position.stock, waste=())


def _value(position: Position, goal: Goal, line: Line) -> int | None:
    return goal.value(end_of(position, line), len(line))


def _trimmed(position: Position, goal: Goal, line: Line) -> Line:
    """Without the last moves that add nothing."""
    value = _value(position, goal, line)
    while line and (not cards_of(line[-1]) or _value(position, goal, line[:-1]) == value):
        line = line[:-1]
    return line
