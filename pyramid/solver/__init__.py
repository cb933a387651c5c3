"""An exact solver that works in slices. docs/solver.md explains the method.

Each search is a generator: `next` does a millisecond or two of work, and dropping it cancels.
"""

from collections.abc import Generator
from functools import partial, reduce
from typing import NamedTuple

from pyramid.rules import BY_CARDS, Move, Position, Rules
from pyramid.rules.scoring import score
from pyramid.solver.choice import Solution, Verdict, decide
from pyramid.solver.explore import MEMORY_LIMIT, LimitError, find_plan
from pyramid.solver.groups import groups_of
from pyramid.solver.leftovers import tidy_winners
from pyramid.solver.line import WHOLE_PILE, greedy_line
from pyramid.solver.playout import winners
from pyramid.solver.slices import finish
from pyramid.solver.table import Table

__all__ = [
    "MEMORY_LIMIT",
    "Best",
    "Solution",
    "Verdict",
    "finish",
    "search",
    "search_best",
    "search_verdict",
    "solve",
]


class Best(NamedTuple):
    score: int
    moves: tuple[Move, ...]
    proven: bool  # otherwise the best score is at least this


def search(position: Position, limit: int | None = MEMORY_LIMIT) -> Generator[None, None, Solution]:
    """Find a winning line, or prove that there is none.

    The verdict is `unknown` if that would take more than `limit` positions in memory at once.
    """
    return decide(position, limit, with_line=True)


def search_verdict(
    position: Position, limit: int | None = MEMORY_LIMIT
) -> Generator[None, None, Verdict]:
    """The verdict of `search`, without the work of writing down a line."""
    return (yield from decide(position, limit, with_line=False)).verdict


def search_best(
    position: Position, limit: int | None = MEMORY_LIMIT
) -> Generator[Best | None, None, Best | None]:
    """Find the win with the highest score by cards, or None if there is no win.

    Yields each better win as it is found, and None between other slices. If the limit stops the
    search, it returns the best so far, unproven.
    """
    if position.mode.scoring != BY_CARDS:
        raise ValueError(f"the best score needs scoring by cards, which {position.mode.name} lacks")
    if position.rules != Rules():
        raise ValueError(f"the best score needs Classic's rules, which {position.mode.name} lacks")
    if position.won:
        return Best(score(position), (), proven=True)
    table = Table.of(position)
    groups = groups_of(table)
    if not all(group.pairings for group in groups):
        return None
    best = None
    try:
        # An unused pass scores more than the whole pile, so the fewest passes come first.
        for passes in range(1, (table.passes or 1) + 1):
            table = table._replace(passes=passes)
            most_left = WHOLE_PILE
            plan = yield from find_plan(table, groups, winners, limit)
            while plan:
                moves = greedy_line(table, plan, most_left)
                end = reduce(Position.play, moves, position)
                best = Best(score(end), moves, proven=False)
                yield best
                most_left = len(end.stock + end.waste) - 1
                if most_left < 0:
                    break
                plan = yield from find_plan(table, groups, partial(tidy_winners, most_left), limit)
            if best:
                return best._replace(proven=True)
    except LimitError:
        return best
    return None


def solve(position: Position) -> Solution:
    """An exact verdict, in one call."""
    return finish(search(position, limit=None))
