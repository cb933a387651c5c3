"""The best line for a goal, in slices. docs/solver.md explains the method."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.rules import REDEAL, Move, Position, cards_of
from pyramid.rules.goals import Goal
from pyramid.solver import MEMORY_LIMIT, search
from pyramid.solver.gain import HOPELESS, Gains
from pyramid.solver.lines import Line, Lines, line_of
from pyramid.solver.places import Places
from pyramid.solver.plans.best import PlanSearch, plans_suffice
from pyramid.solver.slices import LimitError

__all__ = ["PAGE_LIMIT", "Best", "end_of", "search_goal"]

PAGE_LIMIT = 500_000


class Best(NamedTuple):
    value: int | None  # None for `shortest` with no win
    moves: tuple[Move, ...]
    proven: bool  # no line is better


def search_goal(
    position: Position, goal: Goal, limit: int | None = PAGE_LIMIT, must_win: bool = False
) -> Generator[Best | None, None, Best]:
    """Find the best line. Yields each better one as it is found, and None between other slices.

    `limit` bounds the work, and so the memory, as a count of positions. A search that needs more
    returns the best so far, unproven. With `must_win`, other lines have no value.
    """
    if position.won:
        return Best(goal.value(position, 0), (), proven=True)
    best = Best(None if must_win else goal.value(position, 0), (), proven=False)
    try:
        for line in _lines(position, goal, limit, must_win):
            value = _value(position, goal, line) if line else None
            if line and value is not None and not goal.reaches(best.value, value):
                best = Best(value, line if must_win else _trimmed(position, goal, line), False)
                yield best
            else:
                yield None
    except LimitError:
        return best
    return best._replace(proven=True)


def _lines(position: Position, goal: Goal, limit: int | None, must_win: bool) -> Lines:
    actual, start = Places.of(position), _rewound(position)
    gains = Gains.of(position, actual, goal)
    places = actual if gains.counts_moves else Places.of(start)
    by_plans = plans_suffice(places, gains)
    best = HOPELESS if gains.counts_moves else 0
    prize = 0
    if must_win and not gains.counts_moves:  # more than any line that does not win can gain
        prize = sum(gains.points) + gains.of_rows(0) + 1
        gains, best = gains._replace(win=gains.win + prize), prize - 1
    if gains.counts_moves or (not by_plans and (must_win or goal.kind != "rank")):
        # Any win is soon found, and is worth having if the limit stops the rest.
        room = MEMORY_LIMIT if by_plans or limit is None else min(limit, MEMORY_LIMIT)
        solution = yield from search(start, room)
        if solution.moves:
            removals = filter(None, map(cards_of, solution.moves))
            line = line_of(actual, [tuple(map(actual.cards.index, cards)) for cards in removals])
            yield line
            value = _value(position, goal, line) or 0
            best = -value if gains.counts_moves else prize + value - (goal.value(position, 0) or 0)
        elif solution.verdict == "unwinnable" and gains.counts_moves:
            return
    if by_plans:
        yield from PlanSearch(places, actual, gains, best, limit).better_lines()
        return

    from pyramid.solver.moves.best import MoveSearch

    ceiling = 0
    if not gains.counts_moves:
        # Single draws can do all that larger ones can, so no line beats the best with them.
        singly = places._replace(draw=1)
        plans = PlanSearch(singly, singly, gains, best, limit)
        yield from (None for _ in plans.better_lines())
        ceiling = plans.best
    if ceiling > best:
        moves = MoveSearch(places, actual, gains)
        yield from moves.better_lines(best, ceiling, limit)


def _rewound(position: Position) -> Position:
    """One position for all those that endless turning leads round.

    They then share their removals, so that a line's first move never leads to one that goes past.
    """
    rules = position.rules
    if rules.passes or (position.stock and len(position.waste) % rules.draw):
        return position
    return position._replace(stock=position.waste + position.stock, waste=())


def end_of(position: Position, line: Line) -> Position:
    """Quicker than play, since no goal asks which of the pile's cards are drawn."""
    gone = {card for move in line for card in cards_of(move)}
    return position._replace(
        pyramid=tuple([None if card in gone else card for card in position.pyramid]),
        reserve=tuple([None if card in gone else card for card in position.reserve]),
        stock=tuple([card for card in position.waste + position.stock if card not in gone]),
        waste=(),
        pass_number=position.pass_number + line.count(REDEAL),
    )


def _value(position: Position, goal: Goal, line: Line) -> int | None:
    return goal.value(end_of(position, line), len(line))


def _trimmed(position: Position, goal: Goal, line: Line) -> Line:
    """Without the last moves that add nothing."""
    value = _value(position, goal, line)
    while line and (not cards_of(line[-1]) or _value(position, goal, line[:-1]) == value):
        line = line[:-1]
    return line
