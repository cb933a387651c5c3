"""Deals that the solver has proven winnable: for New Game, and for each date."""

from collections.abc import Generator
from datetime import date
from typing import NamedTuple

from pyramid.deals.difficulty import rate
from pyramid.rules import MODES, Mode, Position
from pyramid.rules.shuffle import SplitMix64, date_seed, deal_numbers, numbered_deck
from pyramid.solver import MEMORY_LIMIT, search_verdict
from pyramid.solver.slices import at_most

MOST_RATED = 100  # ends the hunt for a difficulty that unmeasured rules never give
# Under draws of three a few verdicts take seconds. Another deal is far sooner found, so New Game
# passes over one that takes more slices than this.
PATIENCE = 400


class Deal(NamedTuple):
    number: int
    difficulty: str | None  # None where deals are not proven


def find_deal(
    mode: Mode, seed: int, limit: int | None = MEMORY_LIMIT, patience: int | None = None
) -> Generator[None, None, int]:
    """The number of the seed's first deal that the mode accepts, found in slices."""
    numbers = deal_numbers(seed)
    while True:
        number = next(numbers)
        if not mode.proven:
            return number
        search = search_verdict(Position.deal(numbered_deck(number), mode), limit)
        verdict = yield from (at_most(patience, search) if patience else search)
        if verdict == "winnable":
            return number
        yield


def find_daily(day: date) -> Generator[None, None, int]:
    """The number of a date's deal. No limit applies, since one could skip a candidate."""
    return find_deal(MODES["daily"], date_seed(day), limit=None)


def find_rated_deal(mode: Mode, difficulty: str, seed: int) -> Generator[None, None, Deal]:
    """The seed's first deal of a difficulty, or of "any". An unproven mode has none to choose."""
    seeds, patience = SplitMix64(seed), PATIENCE if mode.rules.draw > 1 else None
    for _ in range(MOST_RATED):
        number = yield from find_deal(mode, seeds.word(), patience=patience)
        deal = yield from rated(mode, number)
        if difficulty == "any" or deal.difficulty in (difficulty, None):
            break
    return deal


def rated(mode: Mode, number: int) -> Generator[None, None, Deal]:
    """A deal that the mode accepts, with its difficulty."""
    if not mode.proven:
        return Deal(number, None)
    return Deal(number, (yield from rate(Position.deal(numbered_deck(number), mode))))
