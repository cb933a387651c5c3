"""Where a game was lost."""

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple

from pyramid.rules import Move, Position
from pyramid.solver import MEMORY_LIMIT, search


class TurningPoint(NamedTuple):
    """`winnable`: still, or won. `lost`: by the move after `index`. `never`: from the deal on."""

    verdict: Literal["winnable", "lost", "never", "unknown"]
    index: int = 0  # type: ignore[assignment]  # of the last winnable position; hides tuple.index
    line: tuple[Move, ...] = ()  # wins from there


def find_turning_point(
    positions: Sequence[Position], limit: int | None = MEMORY_LIMIT
) -> Generator[None, None, TurningPoint]:
    """The last winnable one of a game's positions, which begin with its deal."""
    # No move makes a lost game winnable, so the winnable positions come first and we can bisect.
    last = len(positions) - 1
    winnable, lost, probe = -1, last + 1, last
    line: tuple[Move, ...] = ()
    while lost - winnable > 1:
        solution = yield from search(positions[probe], limit)
        if solution.verdict == "unknown":
            return TurningPoint("unknown")
        if solution.verdict == "winnable":
            winnable, line = probe, solution.moves
        else:
            lost = probe
        probe = (winnable + lost) // 2
        yield
    if winnable < 0:
        return TurningPoint("never")
    return TurningPoint("winnable" if winnable == last else "lost", winnable, line)
