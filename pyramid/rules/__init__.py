"""The game itself: cards, layouts, rule sets, modes, positions, scores and the shuffle."""

from pyramid.rules.modes import BY_CARDS, BY_ROWS, MODES, Mode, Rules, mode_named
from pyramid.rules.moves import (
    DRAW,
    REDEAL,
    IllegalMoveError,
    Move,
    UnreadableMoveError,
    cards_of,
    read_move,
    removal,
)
from pyramid.rules.position import Position

__all__ = [
    "BY_CARDS",
    "BY_ROWS",
    "DRAW",
    "MODES",
    "REDEAL",
    "IllegalMoveError",
    "Mode",
    "Move",
    "Position",
    "Rules",
    "UnreadableMoveError",
    "cards_of",
    "mode_named",
    "read_move",
    "removal",
]
