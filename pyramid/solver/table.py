"""A position as the solver sees it: cards are places, and only their order and rank matter.

Places 0 to 27 are the pyramid's slots. The rest are the *pile*: the waste from its bottom, then
the stock from its top. No move changes that order; a draw only moves the border between the two.
"""

from typing import NamedTuple

from pyramid.cards import COVERS, SLOTS, VALUE, Card
from pyramid.rules import Position

APEX = 0
Pair = tuple[int, int]


class Table(NamedTuple):
    cards: tuple[Card | None, ...]  # by place
    by_value: list[list[int]]  # the places of the Aces, the Twos and so on
    border: int  # the first place that is not drawn yet
    passes: int  # those that are left, with the present one
    open_stock: bool

    @classmethod
    def of(cls, position: Position) -> "Table":
        cards = position.pyramid + position.waste + position.stock
        by_value: list[list[int]] = [[] for _ in range(14)]
        for place, card in enumerate(cards):
            if card:
                by_value[VALUE[card]].append(place)
        passes = position.mode.passes - position.pass_number + 1
        return cls(cards, by_value, SLOTS + len(position.waste), passes, position.mode.open_stock)


def _blockers(slot: int) -> frozenset[int]:
    return frozenset(COVERS[slot]).union(*(BLOCKERS[cover] for cover in COVERS[slot]))


# Every slot that must be empty before a slot is free.
BLOCKERS: dict[int, frozenset[int]] = {}
for _slot in reversed(range(SLOTS)):
    BLOCKERS[_slot] = _blockers(_slot)

# The slots that each slot lies on, each with the other slot that lies on it.
UNCOVERS = tuple(
    tuple((upper, sum(covers) - slot) for upper, covers in enumerate(COVERS) if slot in covers)
    for slot in range(SLOTS)
)
