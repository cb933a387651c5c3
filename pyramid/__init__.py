"""Pyramid Solitaire: the rules, numbered deals, an exact solver and a fair coach.

The names listed here are public and keep working in every later release. All else is internal.
docs/python.md describes them.
"""

from typing import TYPE_CHECKING, Any

from pyramid.rules import IllegalMoveError, Position, UnreadableMoveError
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import Solution, solve
from pyramid.text import InputError

if TYPE_CHECKING:
    from pyramid.coach.odds import Advice, advise

__all__ = [
    "Advice",
    "IllegalMoveError",
    "InputError",
    "Position",
    "Solution",
    "UnreadableMoveError",
    "advise",
    "numbered_deck",
    "score",
    "solve",
]


def __getattr__(name: str) -> Any:
    """The coach loads on first use, so that the page starts without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from pyramid.coach import odds

    return getattr(odds, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
