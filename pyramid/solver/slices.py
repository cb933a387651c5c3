"""Ways to run work that comes in slices, and to stop it."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")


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
