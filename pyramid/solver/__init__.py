"""An exact solver that works in slices."""

from collections.abc import Generator
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from pyramid.rules import Move, Position
from pyramid.scoring import score
from pyramid.solver.explore import MEMORY_LIMIT, LimitError, find_plan
from pyramid.solver.line import line
from pyramid.solver.playout import sweepers, winners
from pyramid.solver.table import Table

__all__ = ["MEMORY_LIMIT", "Best", "Solution", "finish", "search", "search_best", "solve"]

_Result = TypeVar("_Result")


class Solution(NamedTuple):
    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: tuple[Move, ...] = ()


class Best(NamedTuple):
    score: int
    moves: tuple[Move, ...]
    proven: bool


def search(position: Position, limit: int | None = MEMORY_LIMIT) -> Generator[None, None, Solution]:
    if position.won:
        return Solution("winnable")
    table = Table.of(position)
    try:
        plan = yield from find_plan(table, winners, limit)
    except LimitError:
        return Solution("unknown")
    return Solution("unwinnable") if plan is None else Solution("winnable", line(table, plan))


def search_best(
    position: Position, limit: int | None = MEMORY_LIMIT
) -> Generator[Best | None, None, Best | None]:
    whole = Table.of(position)
    best = None
    try:
        for passes in range(1, whole.passes + 1):
            table = whole._replace(passes=passes)
            plan = yield from find_plan(table, winners, limit)
            most_left = 24
            while plan is not None:
                moves, end = line(table, plan, most_left), position
                for move in moves:
                    end = end.play(move)
                best = Best(score(end), moves, False)
                yield best
                most_left = len(end.stock + end.waste) - 1
                if most_left < 0:
                    break
                plan = yield from find_plan(table, partial(sweepers, most_left), limit)
            if best:
                return best._replace(proven=True)
    except LimitError:
        pass
    return best


def finish(slices: Generator[object, None, _Result]) -> _Result:
    try:
        while True:
            next(slices)
    except StopIteration as stop:
        result: _Result = stop.value
        return result


def solve(position: Position) -> Solution:
    return finish(search(position, None))
