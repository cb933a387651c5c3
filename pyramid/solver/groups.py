"""The ways in which two partner ranks can pair off.

A *group* is the cards of two partner ranks, such as the Fives and the Eights. A *pairing* gives
each of its low cards a high card of its own, so a group has at most 24. They are numbered, and a
set of them is the bits of an integer.
"""

from bisect import bisect_left
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from pyramid.rules.cards import KING
from pyramid.solver.table import Pair, Table

GROUPS = 6
_Rank = tuple[int, int, int]  # how many cards of a rank are left, lie in slots, and are needed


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


def complete_groups(table: Table) -> list[Group]:
    """The groups if each has a pairing. Otherwise the game is lost, and there are none."""
    groups = []
    for value in range(1, GROUPS + 1):
        groups.append(_group(table, value))
        if not groups[-1].pairings:
            return []
    return groups


def _group(table: Table, value: int) -> Group:
    lows, highs = table.by_value[value], table.by_value[KING - value]
    laid, needed, shape = table.laid, table.needed, table.shape
    laid_lows, laid_highs = bisect_left(lows, laid), bisect_left(highs, laid)
    buried = []  # a card waits for all that lies on it
    for low in range(laid_lows):
        for high in range(laid_highs):
            one, other = lows[low], highs[high]
            upper, lower = pair = (one, other) if one < other else (other, one)
            if lower in shape.blockers[upper] and pair not in shape.overlaps:
                buried.append((low, high))
    pairings, possible = _pattern(
        (len(lows), laid_lows, bisect_left(lows, needed)),
        (len(highs), laid_highs, bisect_left(highs, needed)),
        tuple(buried),
        table.open_stock,
    )
    pairs = {}
    for low, high, these in possible:
        one, other = lows[low], highs[high]
        pairs[(one, other) if one < other else (other, one)] = these
    return Group(lows + highs, pairs, pairings)


@lru_cache(maxsize=2048)
def _pattern(
    lows: _Rank, highs: _Rank, buried: tuple[tuple[int, int], ...], open_stock: bool
) -> tuple[int, list[tuple[int, int, int]]]:
    """The pairings worth trying, and each low and high that they may remove, with its pairings."""
    (all_lows, laid_lows, needed_lows), (all_highs, laid_highs, needed_highs) = lows, highs
    size = max(all_lows, all_highs)
    pairings, having = _pairings(size)
    possible, idle = [], []
    for (low, high), these in zip(product(range(size), repeat=2), having, strict=True):
        both_exist = low < all_lows and high < all_highs  # not so in part of a deck
        # A face-down stock shows one card of the pile at a time.
        can_meet = open_stock or low < laid_lows or high < laid_highs
        if both_exist and can_meet and (low, high) not in buried:
            # Two cards that the win does not need may as well leave together too.
            possible.append((low, high, these))
        elif low < needed_lows or high < needed_highs:
            pairings &= ~these
        else:
            idle.append((low, high, these))
    # Pairings that differ only in idle pairs play alike, so keep the one where they do not cross.
    for (low, high, these), (later_low, other_high, those) in combinations(idle, 2):
        if low < later_low and high > other_high:
            pairings &= ~(these & those)
    return pairings, [(low, high, these) for low, high, these in possible if these & pairings]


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
