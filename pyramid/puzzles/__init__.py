"""Rated puzzles, made on the device, and why a move loses. docs/puzzles.md explains the method."""

from pyramid.puzzles.finding import (
    RATINGS,
    Puzzle,
    dated_number,
    find_dated,
    find_puzzle,
    find_rated,
    rated_number,
    read_puzzle_number,
)
from pyramid.puzzles.ideas import IDEAS, Refutation, refute
from pyramid.puzzles.rating import FIRST_RATING, rating_after

__all__ = [
    "FIRST_RATING",
    "IDEAS",
    "RATINGS",
    "Puzzle",
    "Refutation",
    "dated_number",
    "find_dated",
    "find_puzzle",
    "find_rated",
    "rated_number",
    "rating_after",
    "read_puzzle_number",
    "refute",
]
