"""Lets the rules choose the search: over plans where they decide, and otherwise over moves."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from pyramid.rules import Move, Position
from pyramid.solver.lines import line_of
from pyramid.solver.moves.verdict import winning_removals
from pyramid.solver.places import Places
from pyramid.solver.plans.batch import MEMORY_LIMIT
from pyramid.solver.plans.one_plan import greedy_win, natural_line
from pyramid.solver.plans.pairings import Group
from pyramid.solver.plans.verdict import LONG_SEARCH, hopeful_groups, winning_plan
from pyramid.solver.slices import LimitError, at_most

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()


Search = Generator[None, None, Solution]
_LOST, _UNKNOWN = Solution("unwinnable"), Solution("unknown")


def decide(position: Position, limit: int | None, with_line: bool) -> Search:
    if position.won:
        return Solution("winnable")
    places = Places.of(position)
    if not (groups := hopeful_groups(places)):
        return _LOST
    if not places.long_odds and (game := greedy_win(places, groups)):
        return Solution("winnable", game.line() if with_line else ())
    yield
    if not places.plans_decide:
        return (yield from _by_moves(places, groups, limit, with_line))

    by_plans = _by_plans(places, groups, limit, with_line)
    if answer := (yield from at_most(LONG_SEARCH, by_plans)):
        return answer
    # Runs of one rank, as in a sorted deck, make many plans that play alike but few positions.
    room = MEMORY_LIMIT if limit is None else limit
    by_moves = _by_moves(places, groups, room, with_line)
    while not answer:
        if (sooner := (yield from at_most(1, by_moves))) and sooner != _UNKNOWN:
            return sooner
        answer = yield from at_most(1, by_plans)
    return answer


def _by_plans(places: Places, groups: list[Group], limit: int | None, with_line: bool) -> Search:
    try:
        plan = yield from winning_plan(places, groups, limit)
    except LimitError:
        return _UNKNOWN
    if plan is None:
        return _LOST
    return Solution(
        "winnable", (yield from natural_line(places, plan, groups)) if with_line else ()
    )


def _by_moves(places: Places, groups: list[Group], limit: int | None, with_line: bool) -> Search:
    try:
        removals = yield from winning_removals(places, groups, limit)
    except LimitError:
        return _UNKNOWN
    if removals is None:
        return _LOST
    return Solution("winnable", line_of(places, removals) if with_line else ())
