"""Puzzles by number, date and rating. Each search is sliced, as the solver's are."""

from collections.abc import Container, Generator
from datetime import date
from functools import reduce
from typing import NamedTuple

from pyramid.puzzles.ideas import refute
from pyramid.puzzles.making import AIMS, make
from pyramid.rules import Move, Position
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import LAST_DEAL, SplitMix64, date_seed, read_deal_number
from pyramid.text import InputError, quoted

RATINGS = range(AIMS[0], AIMS[-1] + 1)
LISTED = 30  # the most of one idea and aim that the index holds
WEEK = (800, 1000, 1200, 1400, 1600, 1850, 2100)  # the aims from Monday to Sunday. Frozen


class Puzzle(NamedTuple):
    number: int
    mode: str
    deck: Deck
    start: tuple[Move, ...]  # already played when the puzzle begins
    moves: tuple[Move, ...]  # a win from there
    rating: int
    key: int  # how many of those moves come before the trap is on offer
    trap: Move
    idea: str  # why the trap loses: one of IDEAS

    def position(self) -> Position:
        """The table as the puzzle begins."""
        return reduce(Position.play, self.start, Position.start(self.deck, self.mode))


Search = Generator[None, None, Puzzle]


def find_puzzle(number: int) -> Search:
    made = yield from make(read_puzzle_number(quoted(number)))
    puzzle = Puzzle(number, *made, idea="")
    at_key = reduce(Position.play, puzzle.moves[: puzzle.key], puzzle.position())
    refutation = yield from refute(at_key, puzzle.trap)
    assert refutation
    assert refutation.idea
    return puzzle._replace(idea=refutation.idea)


def find_dated(day: date) -> Search:
    return find_puzzle(dated_number(day))


def find_rated(rating: int, seed: int, tried: Container[int] = ()) -> Search:
    return find_puzzle(rated_number(rating, seed, tried))


def dated_number(day: date) -> int:
    return rated_number(WEEK[day.weekday()], date_seed(day))


def rated_number(rating: int, seed: int, tried: Container[int] = ()) -> int:
    """An untried puzzle within 100 of a rating, or of the nearest in RATINGS. Frozen for dates."""
    first = 1 + min(range(len(AIMS)), key=lambda index: abs(AIMS[index] - rating))
    generator = SplitMix64(seed)
    while (number := first + len(AIMS) * generator.below(LAST_DEAL // len(AIMS))) in tried:
        pass
    return number


def number_at(aim: int, place: int) -> int:
    return 1 + AIMS.index(aim) + len(AIMS) * place


def read_puzzle_number(text: str) -> int:
    """Typed in the same ways as a deal number."""
    try:
        return read_deal_number(text)
    except InputError:
        raise InputError("puzzle.badNumber", number=quoted(text)) from None
