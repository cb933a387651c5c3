"""Numbers and moves as short runs of letters and digits, which chat apps leave alone.

Frozen: links and stored Daily runs depend on it.
"""

import string
from collections.abc import Sequence

from pyramid.rules import IllegalMoveError, Move, Position

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase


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
        choices = sorted(positions[index].legal_moves())
        packed = packed * len(choices) + choices.index(moves[index]) + 1
    return packed


def unpack_moves(position: Position, packed: int) -> list[Move]:
    moves: list[Move] = []
    while packed:
        choices = sorted(position.legal_moves())
        if not choices:
            raise IllegalMoveError("link.illegalMove", place=len(moves) + 1)
        packed, choice = divmod(packed - 1, len(choices))
        moves.append(choices[choice])
        position = position.play(choices[choice])
    return moves
