"""Ways to run work that comes in slices, and to stop it."""

from collections.abc import Callable, Generator
from typing import TypeVar

_Result = TypeVar("_Result")
_News = TypeVar("_News")
_Report = TypeVar("_Report")


class LimitError(Exception):
    """A search would have to hold more positions than it may."""


def finish(slices: Generator[object, None, _Result]) -> _Result:
    """Run a search, or any other sliced work, to its end."""
    try:
        while True:
            next(slices)
    except StopIteration as stop:
        result: _Result = stop.value
        return result


def reported(
    slices: Generator[_News | None, None, _Result],
    report: Callable[[_News], _Report | None] = lambda _: None,
) -> Generator[_Report | None, None, _Result]:
    """The same search, with its news in another form. By default it has none."""
    try:
        while True:
            news = next(slices)
            yield None if news is None else report(news)
    except StopIteration as stop:
        result: _Result = stop.value
        return result


def at_most(
    count: int, slices: Generator[object, None, _Result]
) -> Generator[None, None, _Result | None]:
    """The result if so many more slices reach it. Otherwise None, and the work can go on."""
    try:
        for _ in range(count):
            next(slices)
            yield
    except StopIteration as stop:
        result: _Result | None = stop.value
        return result
    return None
