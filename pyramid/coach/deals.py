"""Deals that the solver has proven winnable: for New Game, and for each date."""

from collections.abc import Generator
from datetime import date

from pyramid.rules import MODES, Mode, Position
from pyramid.rules.shuffle import date_seed, deal_numbers, numbered_deck
from pyramid.solver import MEMORY_LIMIT, search


def find_deal(
    mode: Mode, seed: int, limit: int | None = MEMORY_LIMIT
) -> Generator[None, None, int]:
    """The number of the seed's first deal that the mode accepts, found in slices."""
    numbers = deal_numbers(seed)
    while True:
        number = next(numbers)
        if not mode.proven:
            return number
        solution = yield from search(Position.start(numbered_deck(number), mode.name), limit)
        if solution.verdict == "winnable":
            return number
        yield


def find_daily(day: date) -> Generator[None, None, int]:
    """The number of a date's deal. No limit applies, since one could skip a candidate."""
    return find_deal(MODES["daily"], date_seed(day), limit=None)
