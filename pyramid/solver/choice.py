"""Lets the rules choose the search: over plans where they decide, and otherwise over moves."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from pyramid.rules import Move, Position
from pyramid.solver.explore import LONG_SEARCH, MEMORY_LIMIT, LimitError, winning_plan
from pyramid.solver.groups import Group, complete_groups
from pyramid.solver.line import greedy_steps, natural_line, spelled
from pyramid.solver.path import find_path, line_along
from pyramid.solver.slices import at_most
from pyramid.solver.table import Table

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()


Search = Generator[None, None, Solution]
_LOST, _UNKNOWN = Solution("unwinnable"), Solution("unknown")


def decide(position: Position, limit: int | None, with_line: bool) -> Search:
    if position.won:
        return Solution("winnable")
    table = Table.of(position)
    if not (groups := complete_groups(table)):
        return _LOST
    if not table.long_odds and (steps := greedy_steps(table, groups)):
        return Solution("winnable", spelled(table, steps) if with_line else ())
    yield
    if not table.plans_decide:
        return (yield from _by_moves(position, table, groups, limit, with_line))

    by_plans = _by_plans(table, groups, limit, with_line)
    if answer := (yield from at_most(LONG_SEARCH, by_plans)):
        return answer
    # Runs of one rank, as in a sorted deck, make many plans that play alike but few positions.
    room = MEMORY_LIMIT if limit is None else limit
    by_moves = _by_moves(position, table, groups, room, with_line)
    while not answer:
        if (sooner := (yield from at_most(1, by_moves))) and sooner != _UNKNOWN:
            return sooner
        answer = yield from at_most(1, by_plans)
    return answer


def _by_plans(table: Table, groups: list[Group], limit: int | None, with_line: bool) -> Search:
    try:
        plan = yield from winning_plan(table, groups, limit)
    except LimitError:
        return _UNKNOWN
    if plan is None:
        return _LOST
    return Solution("winnable", (yield from natural_line(table, plan, groups)) if with_line else ())


def _by_moves(
    position: Position, table: Table, groups: list[Group], limit: int | None, with_line: bool
) -> Search:
    try:
        path = yield from find_path(table, groups, limit)
    except LimitError:
        return _UNKNOWN
    if path is None:
        return _LOST
    return Solution("winnable", (yield from line_along(position, table, path)) if with_line else ())
