"""A goal's whole answer: a short line of the best value, which wins if it can, and the best win."""

from collections.abc import Generator
from itertools import accumulate
from typing import NamedTuple

from pyramid.rules import Move, Position
from pyramid.rules.goals import Goal, goal_named
from pyramid.solver import MEMORY_LIMIT, Verdict, search_verdict
from pyramid.solver.gain import Gains
from pyramid.solver.goals import PAGE_LIMIT, Best, end_of, search_goal
from pyramid.solver.lines import Line
from pyramid.solver.moves.beam import Beam
from pyramid.solver.places import Places
from pyramid.solver.plans.best import plans_suffice
from pyramid.solver.plans.short_wins import short_win
from pyramid.solver.slices import finish, reported
from pyramid.text import InputError, quoted


class WinningLine(NamedTuple):
    value: int
    moves: tuple[Move, ...]


class BestLine(NamedTuple):
    value: int | None  # None for `shortest` with no win
    moves: tuple[Move, ...]
    winning: WinningLine | None = None  # the best line that wins
    met: bool | None = None  # None without a need


class Answer(NamedTuple):
    verdict: Verdict
    line: BestLine | None = None
    proven: bool = False  # its values are. Only `shortest` proves a length


def best_line(position: Position, goal: str, need: int | None = None) -> BestLine:
    """The proven best line for a goal. With a need that can be met, it stops there."""
    if need is not None and (type(need) is not int or need < 0):
        raise InputError("cli.badNeed", need=quoted(need))
    line = finish(search_answer(position, goal_named(goal), need, limit=None)).line
    assert line
    return line


def search_answer(
    position: Position, goal: Goal, need: int | None = None, limit: int | None = PAGE_LIMIT
) -> Generator[Answer | None, None, Answer]:
    """Yields what is known so far, as `search_goal` does. `limit` bounds each search in it."""
    verdict = yield from search_verdict(position, None if limit is None else MEMORY_LIMIT)
    if verdict == "unwinnable":
        yield Answer(verdict)

    def so_far(best: Best) -> Answer:
        return Answer(verdict, BestLine(best.value, best.moves))

    best = yield from reported(search_goal(position, goal, limit), so_far)
    moves, proven, winning = best.moves, best.proven, None
    if end_of(position, moves).won:
        winning = best
    elif verdict != "unwinnable" and goal.kind != "shortest":
        winning = yield from reported(search_goal(position, goal, limit, must_win=True))
        proven &= winning.proven

    win = None
    if winning and winning.value is not None:
        short = yield from _shortened(position, goal, winning.value, winning.moves, must_win=True)
        verdict, win = "winnable", WinningLine(_value(position, goal, short), short)
    met = None if need is None else goal.reaches(best.value, need)
    if goal.kind == "shortest" or best.value is None:
        return Answer(verdict, BestLine(best.value, moves, win, met), proven)

    if need is not None and met:
        lines = [moves, win.moves] if win and win.value >= need else [moves]
        moves = min((_up_to(position, goal, need, line) for line in lines), key=len)
        moves = yield from _shortened(position, goal, need, moves, must_win=False)
    elif win and win.value >= best.value:
        moves = win.moves
    else:
        moves = yield from _shortened(position, goal, best.value, moves, must_win=False)
    return Answer(verdict, BestLine(_value(position, goal, moves), moves, win, met), proven)


def _shortened(
    position: Position, goal: Goal, value: int, line: Line, must_win: bool
) -> Generator[None, None, Line]:
    """A line that reaches the value too, in as few moves as a fixed amount of work finds."""
    if not line or goal.kind == "shortest":
        return line
    places = Places.of(position)
    gains = Gains.of(position, places, goal)
    gain = value - _value(position, goal, ())
    if must_win and plans_suffice(places, gains._replace(counts_moves=True)):
        return (yield from short_win(places, gains, gain, line))
    return (yield from Beam(places, gains, gain, must_win).shortened(line))


def _up_to(position: Position, goal: Goal, need: int, line: Line) -> Line:
    reached = accumulate(line, Position.play, initial=position)
    return next(line[:at] for at, end in enumerate(reached) if _value(end, goal, ()) >= need)


def _value(position: Position, goal: Goal, line: Line) -> int:
    return goal.value(end_of(position, line), len(line)) or 0
