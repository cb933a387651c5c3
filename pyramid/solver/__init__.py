"""An exact solver that works in slices. docs/solver.md explains the method.

Each search is a generator: `next` does a millisecond or two of work, and dropping it cancels.
"""

from collections.abc import Generator

from pyramid.rules import Position
from pyramid.solver.decide import Solution, Verdict, decide
from pyramid.solver.plans.batch import MEMORY_LIMIT
from pyramid.solver.slices import finish

__all__ = [
    "MEMORY_LIMIT",
    "Solution",
    "Verdict",
    "finish",
    "search",
    "search_verdict",
    "solve",
]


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


def solve(position: Position) -> Solution:
    """An exact verdict, in one call."""
    return finish(search(position, limit=None))
