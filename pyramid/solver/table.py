"""A position as the solver sees it: each card is a numbered *place*.

Places 0 to 27 are the pyramid's slots. The rest are the *pile*: the waste from its bottom, then
the stock from its top. No move changes that order: a draw only moves the border between the two.
"""

from typing import NamedTuple

from pyramid.rules import Position
from pyramid.rules.cards import COVERS, KING, SLOTS, VALUE, Card

APEX = 0
Pair = tuple[int, int]  # two places, in rising order

# The slots that each slot lies on, each with the other slot that lies on it.
LIES_ON = tuple(
    tuple((upper, sum(covers) - slot) for upper, covers in enumerate(COVERS) if slot in covers)
    for slot in range(SLOTS)
)


class Table(NamedTuple):
    cards: tuple[Card | None, ...]  # by place
    by_value: list[list[int]]  # the places of the Aces at 1, of the Twos at 2, and so on
    border: int  # the first place that is still in the stock
    passes: int  # those that are left, counting the present one
    open_stock: bool

    @classmethod
    def of(cls, position: Position) -> "Table":
        cards = position.pyramid + position.waste + position.stock
        by_value: list[list[int]] = [[] for _ in range(KING + 1)]
        for place, card in enumerate(cards):
            if card:
                by_value[VALUE[card]].append(place)
        passes = (position.passes_left or 0) + 1
        return cls(
            cards, by_value, SLOTS + len(position.waste), passes, position.mode.rules.open_stock
        )
