"""The ways in which two partner ranks can pair off.

A *group* is the cards of two partner ranks, such as the Fives and the Eights. A *pairing* gives
each of its low cards a high card of its own, so a group has at most 24. They are numbered, and a
set of them is the bits of an integer.
"""

from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from pyramid.rules.cards import KING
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
    return [_group(table, value) for value in range(1, GROUPS + 1)]


def _group(table: Table, value: int) -> Group:
    lows, highs = table.by_value[value], table.by_value[KING - value]
    laid, needed, shape = table.laid, table.needed, table.shape
    size = max(len(lows), len(highs))
    padding = [_NO_CARD] * size
    pairings, having = _pairings(size)
    pairs, idle = {}, []
    for (low, high), these in zip(
        product((lows + padding)[:size], (highs + padding)[:size]), having, strict=True
    ):
        first, second = pair = (low, high) if low < high else (high, low)
        # A card waits for all that lies on it, and a face-down stock shows one card at a time.
        meet = (
            second not in shape.blockers[first] or pair in shape.overlaps
            if first < laid
            else table.open_stock
        )
        if meet and second != _NO_CARD:
            # Two cards that the win does not need may as well leave together too.
            pairs[pair] = these
        elif first < needed:
            pairings &= ~these
        else:
            idle.append((low, high, these))
    # Pairings that differ only in idle pairs play alike, so keep the one where they do not cross.
    for (low, high, these), (later_low, other_high, those) in combinations(idle, 2):
        if low < later_low and high > other_high:
            pairings &= ~(these & those)
    possible = {pair: these for pair, these in pairs.items() if these & pairings}
    return Group(lows + highs, possible, pairings)


def distinct(table: Table, groups: list[Group]) -> list[Group]:
    """For a pile at hand, where one loose card is as good as another of the same rank.

    Of the pairings that differ only in which is taken, this keeps one.
    """
    kept, loose = [], table.loose
    for value, group in enumerate(groups, 1):
        ranks = table.by_value[value], table.by_value[KING - value]
        lows, highs = (tuple(place >= loose for place in rank) for rank in ranks)
        kept.append(group._replace(pairings=group.pairings & _in_order(lows, highs)))
    return kept


def alike(table: Table, group: Group, planned: Group) -> Group:
    """The reverse of `distinct`: a group with every pairing that a planned one stood for."""
    pairings = group.pairings
    for these in by_slots(table, group.pairs).values():
        pairings &= these if these & planned.pairings else ~these
    return group._replace(pairings=pairings)


def by_slots(table: Table, pairs: dict[Pair, int]) -> dict[Pair, int]:
    """The pairs that take a card from a slot, with all loose cards as one place, their first."""
    merged: dict[Pair, int] = {}
    loose = table.loose
    for (first, second), these in pairs.items():
        if first < table.laid:
            pair = first, min(second, loose)
            merged[pair] = merged.get(pair, 0) | these
    return merged


@cache
def _in_order(low_in_pile: tuple[bool, ...], high_in_pile: tuple[bool, ...]) -> int:
    """The pairings in which the pile's cards of a rank have their partners in rising order."""
    size = max(len(low_in_pile), len(high_in_pile))
    lows = [low for low, in_pile in enumerate(low_in_pile) if in_pile]
    highs = [high for high, in_pile in enumerate(high_in_pile) if in_pile]
    return sum(
        1 << number
        for number, order in enumerate(permutations(range(size)))
        if sorted(lows, key=order.__getitem__) == lows and sorted(highs, key=order.index) == highs
    )


@cache
def _pairings(size: int) -> tuple[int, list[int]]:
    """All pairings of `size` low and high cards, and for each low and high those that join them."""
    orders = list(permutations(range(size)))
    having = [
        sum(1 << number for number, order in enumerate(orders) if order[low] == high)
        for low, high in product(range(size), repeat=2)
    ]
    return (1 << len(orders)) - 1, having
