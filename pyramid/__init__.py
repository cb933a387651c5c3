"""Pyramid Solitaire: the rules, numbered deals and an exact solver.

The names listed here are public and keep working in every later release. All else is internal.
docs/python.md describes them.
"""

from pyramid.rules import IllegalMoveError, Position, UnreadableMoveError
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import Solution, solve
from pyramid.text import InputError

__all__ = [
    "IllegalMoveError",
    "InputError",
    "Position",
    "Solution",
    "UnreadableMoveError",
    "numbered_deck",
    "score",
    "solve",
]
