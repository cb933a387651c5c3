"""Moves as text, and the errors that refuse one."""

from pyramid.rules.cards import VALUE, Card
from pyramid.text import InputError, Message, quoted, say

Move = str  # "draw", "redeal", a King ("Kh") or a pair ("Qs+Ad")
DRAW = "draw"
REDEAL = "redeal"


class UnreadableMoveError(InputError):
    """The text is no move at all."""


class IllegalMoveError(InputError):
    """The rules do not allow the move in this position."""


def removal(*cards: Card) -> Move:
    """The move that removes a King or a pair, spelled with the higher card first."""
    return "+".join(sorted(cards, key=VALUE.__getitem__, reverse=True))


def cards_of(move: Move) -> list[Card]:
    """The cards that a move removes."""
    return [] if move in (DRAW, REDEAL) else move.split("+")


def say_move(form: str, move: Move) -> Message:
    """A move in words. The catalogue has each form, such as `toDo`, for each kind of move."""
    cards = cards_of(move)
    kind = (move, "king", "pair")[len(cards)]
    return say(f"{form}.{kind}", **dict(zip(("first", "second"), cards, strict=False)))


def read_move(text: str) -> Move:
    """A move in its one spelling, from any letter case, pair order or way to write ten."""
    if isinstance(text, str):
        if text.lower() in (DRAW, REDEAL):
            return text.lower()
        cards = [part.replace("10", "T").capitalize() for part in text.split("+")]
        if len(cards) <= 2 and all(card in VALUE for card in cards):
            return removal(*cards)
    raise UnreadableMoveError("move.unreadable", move=quoted(text))
