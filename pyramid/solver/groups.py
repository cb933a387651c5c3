"""The ways in which two partner ranks can pair off.

A *group* is the cards of two partner ranks, such as the Fives and the Eights. A *pairing* gives
each of its low cards a high card of its own, so a group has at most 24. They are numbered, and a
set of them is the bits of an integer.
"""

from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from pyramid.rules.cards import COVERS, KING, SLOTS
from pyramid.solver.table import Pair, Table

GROUPS = 6
_NO_CARD = 52  # a place for the partner that a card lacks, on a table made from part of a deck


class Group(NamedTuple):
    places: list[int]
    pairs: dict[Pair, int]  # each pair that may be removed, with the pairings that have it
    pairings: int  # those that are worth trying

    @property
    def choices(self) -> int:
        return self.pairings.bit_count()


def groups_of(table: Table) -> list[Group]:
    """The groups, from Aces and Queens to Sixes and Sevens."""
    return [
        _group(table.by_value[value], table.by_value[KING - value], table.open_stock)
        for value in range(1, GROUPS + 1)
    ]


def _group(lows: list[int], highs: list[int], open_stock: bool) -> Group:
    size = max(len(lows), len(highs))
    padding = [_NO_CARD] * size
    pairings, having = _pairings(size)
    pairs, idle = {}, []
    for (low, high), these in zip(
        product((lows + padding)[:size], (highs + padding)[:size]), having, strict=True
    ):
        first, second = (low, high) if low < high else (high, low)
        if first < SLOTS and (second == _NO_CARD or second in _blockers(first)):
            # A card is not free until all that lies on it has gone, so none of that is its partner.
            pairings &= ~these
        elif first < SLOTS or (open_stock and second != _NO_CARD):
            # Two cards that the pyramid does not need may as well leave together when they meet.
            pairs[first, second] = these
        else:
            idle.append((low, high, these))
    # Beside a face-down stock, two cards of the pile are never playable together. Pairings that
    # differ only in such idle pairs play alike, so keep the one whose idle pairs do not cross.
    for (low, high, these), (later_low, other_high, those) in combinations(idle, 2):
        if low < later_low and high > other_high:
            pairings &= ~(these & those)
    possible = {pair: these for pair, these in pairs.items() if these & pairings}
    return Group(lows + highs, possible, pairings)


@cache
def _pairings(size: int) -> tuple[int, list[int]]:
    """All pairings of `size` low and high cards, and for each low and high those that join them."""
    orders = list(permutations(range(size)))
    having = [
        sum(1 << number for number, order in enumerate(orders) if order[low] == high)
        for low, high in product(range(size), repeat=2)
    ]
    return (1 << len(orders)) - 1, having


@cache
def _blockers(slot: int) -> frozenset[int]:
    """Every slot that must be empty before a slot is free."""
    return frozenset(COVERS[slot]).union(*map(_blockers, COVERS[slot]))
