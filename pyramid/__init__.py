"""Pyramid Solitaire: the rules, numbered deals, an exact solver and a fair coach.

The names listed here are public and keep working in every later release. All else is internal.
docs/python.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pyramid.rules import IllegalMoveError, Position, UnreadableMoveError
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import Solution, solve
from pyramid.text import InputError

if TYPE_CHECKING:
    from pyramid.coach.odds import Advice, advise
    from pyramid.formats.deck_text.position import read_position
    from pyramid.solver.best_line import BestLine, WinningLine, best_line

__all__ = [
    "Advice",
    "BestLine",
    "IllegalMoveError",
    "InputError",
    "Position",
    "Solution",
    "UnreadableMoveError",
    "WinningLine",
    "advise",
    "best_line",
    "numbered_deck",
    "read_position",
    "score",
    "solve",
]


def __getattr__(name: str) -> Any:
    """These load on first use, so that the page starts without them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    homes = {
        "Advice": "coach.odds",
        "advise": "coach.odds",
        "read_position": "formats.deck_text.position",
    }
    module = homes.get(name, "solver.best_line")
    return getattr(import_module(f"{__name__}.{module}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
