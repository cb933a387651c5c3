"""Numbers and moves as short runs of letters and digits, which chat apps leave alone.

Frozen: links and stored Daily runs depend on it.
"""

import string
from collections.abc import Sequence

from pyramid.rules import IllegalMoveError, Move, Position

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
# A draw that is the only move takes no digit, so with endless passes the text sets no bound.
MOST_MOVES = 2000


def to_text(number: int) -> str:
    text = ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        text = DIGITS[digit] + text
    return text


def to_number(text: str) -> int:
    number = 0
    for digit in text:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number


def pack_moves(positions: Sequence[Position], moves: Sequence[Move]) -> int:
    """Each move as one digit, counted from 1 among the sorted legal moves: about a bit a move."""
    packed = 0
    for index in reversed(range(len(moves))):
        choices = _choices(positions[index])
        packed = packed * len(choices) + choices.index(moves[index]) + 1
    return packed


def unpack_moves(position: Position, packed: int) -> list[Move]:
    moves: list[Move] = []
    while packed:
        choices = _choices(position)
        if not choices or len(moves) == MOST_MOVES:
            raise IllegalMoveError("link.illegalMove", place=len(moves) + 1)
        packed, choice = divmod(packed - 1, len(choices))
        moves.append(choices[choice])
        position = position.play(choices[choice])
    return moves


def without_idle_passes(
    positions: Sequence[Position], moves: Sequence[Move]
) -> tuple[list[Position], list[Move]]:
    """A line less each endless pass that came back to the same table. Any game then packs.

    At most two passes of 25 moves stand before each of 28 removals.
    """
    tables: dict[Position, tuple[Position, Move]] = {}
    for position, move in zip(positions, moves, strict=False):
        table = position._replace(pass_number=0) if position.rules.passes is None else position
        while table in tables:
            tables.popitem()
        tables[table] = position, move
    return [position for position, _ in tables.values()], [move for _, move in tables.values()]


def _choices(position: Position) -> list[Move]:
    """The legal moves, and a turn of an endless stock that can lead nowhere."""
    turn = position.stock_move()
    return [] if position.won else sorted(position.removals() + ([turn] if turn else []))
