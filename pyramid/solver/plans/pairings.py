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
from pyramid.solver.places import Pair, Places, bits

GROUPS = 6
Pairing = frozenset[Pair]
_Rank = tuple[int, int, int]  # how many cards of a rank are left, lie in slots, and are needed


class Group(NamedTuple):
    places: list[int]
    pairs: dict[Pair, int]  # each pair that may be removed, with the pairings that have it
    pairings: int  # those that are worth trying

    @property
    def choices(self) -> int:
        return self.pairings.bit_count()


def groups_of(places: Places) -> list[Group]:
    """The groups, from Aces and Queens to Sixes and Sevens."""
    return [_group(places, value) for value in range(1, GROUPS + 1)]


def complete_groups(places: Places) -> list[Group]:
    """The groups if each has a pairing. Otherwise the game is lost, and there are none."""
    groups = []
    for value in range(1, GROUPS + 1):
        groups.append(_group(places, value))
        if not groups[-1].pairings:
            return []
    return groups


def _group(places: Places, value: int) -> Group:
    lows, highs = places.by_value[value], places.by_value[KING - value]
    laid, needed, shape = places.laid, places.needed, places.shape
    laid_lows, laid_highs = bisect_left(lows, laid), bisect_left(highs, laid)
    buried = []  # a card waits for all that lies on it
    for low in range(laid_lows):
        for high in range(laid_highs):
            one, other = lows[low], highs[high]
            upper, lower = pair = (one, other) if one < other else (other, one)
            if shape.blockers[upper] >> lower & 1 and pair not in shape.overlaps:
                buried.append((low, high))
    pairings, possible = _pattern(
        (len(lows), laid_lows, bisect_left(lows, needed)),
        (len(highs), laid_highs, bisect_left(highs, needed)),
        tuple(buried),
        places.open_stock,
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


def distinct(places: Places, groups: list[Group]) -> list[Group]:
    """For a pile at hand, where one card of the rear is as good as another of the same rank.

    Of the pairings that differ only in which is taken, this keeps one.
    """
    kept, rear = [], places.rear
    for value, group in enumerate(groups, 1):
        ranks = places.by_value[value], places.by_value[KING - value]
        lows, highs = (tuple(place >= rear for place in rank) for rank in ranks)
        kept.append(group._replace(pairings=group.pairings & _in_order(lows, highs)))
    return kept


def alike(places: Places, group: Group, planned: Group) -> Group:
    """The reverse of `distinct`: a group with every pairing that a planned one stood for."""
    pairings = group.pairings
    for these in by_slots(places, group.pairs).values():
        pairings &= these if these & planned.pairings else ~these
    return group._replace(pairings=pairings)


def by_slots(places: Places, pairs: dict[Pair, int]) -> dict[Pair, int]:
    """The pairs that take a card from a slot, with the whole rear as one place, its first."""
    merged: dict[Pair, int] = {}
    rear = places.rear
    for (first, second), these in pairs.items():
        if first < places.laid:
            pair = first, min(second, rear)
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


# The pairings that a goal has to try.


def to_win(places: Places) -> list[Group]:
    """Pairings that leave no needed card out. A group that has none rules out a win."""
    return [
        _numbered(group.places, _fullest(places, _listed(group))) for group in groups_of(places)
    ]


def to_leave(places: Places, kept: int | None) -> list[Group]:
    """Pairings for lines that need not win, and that keep one card on the table."""
    return [
        _numbered(group.places, _fullest(places, _listed(group, kept)))
        for group in groups_of(places._replace(needed=0))
    ]


def to_win_soon(places: Places) -> list[Group]:
    """Like `to_win`, with each choice of shy cards. Kings that can be shy are one more group.

    A *shy* card is one that the win does not need, and that is not worth a move of its own: it is
    left alone on the waste. A pairing names it as a pair with itself.
    """
    groups = []
    for group in groups_of(places):
        useful = [
            frozenset(pair for pair in pairing if pair[0] < places.needed or pair[1] >= places.laid)
            for pairing in _listed(group)
        ]
        pairings = [
            pairing | shy
            for pairing in _fullest(places, useful)
            for shy in _shy(places, [b for a, b in pairing if places.needed <= a < places.laid])
        ]
        groups.append(_numbered(group.places, pairings))
    kings = [king for king in places.by_value[KING] if king >= max(places.laid, places.needed)]
    shy_kings = _shy(places, kings)
    return [*groups, _numbered(kings, shy_kings)] if len(shy_kings) > 1 else groups


def _shy(places: Places, cards: list[int]) -> list[Pairing]:
    # To remove the top of a face-up stock takes the place of a draw, and so costs nothing.
    costly = [(at, at) for at in sorted(cards) if at < places.border or not places.open_stock]
    return [frozenset(some) for n in range(len(costly) + 1) for some in combinations(costly, n)]


def _listed(group: Group, without: int | None = None) -> list[Pairing]:
    pairs = [(pair, these) for pair, these in group.pairs.items() if without not in pair]
    return [
        frozenset([pair for pair, these in pairs if these >> number & 1])
        for number in bits(group.pairings)
    ]


def _fullest(places: Places, pairings: list[Pairing]) -> list[Pairing]:
    """Without those that are part of another, or that only swap two equal cards of a reserve."""
    if not pairings:
        return []
    shape, most = places.shape, max(map(len, pairings))
    equals = {
        slot: -ord(card[0])
        for slot, card in enumerate(places.cards[: places.laid])
        if card and slot >= places.needed and not shape.covers[slot] and not shape.lies_on[slot]
    }
    kept: dict[object, Pairing] = {}
    for pairing in pairings:
        if len(pairing) == most or not any(pairing < other for other in pairings):
            kept.setdefault(_renamed(pairing, equals) if equals else pairing, pairing)
    return list(kept.values())


def _renamed(pairing: Pairing, names: dict[int, int]) -> tuple[Pair, ...]:
    pairs = [(names.get(first, first), names.get(second, second)) for first, second in pairing]
    return tuple(sorted([(min(pair), max(pair)) for pair in pairs]))


def _numbered(places: list[int], pairings: list[Pairing]) -> Group:
    pairs: dict[Pair, int] = {}
    for number, pairing in enumerate(pairings):
        for pair in pairing:
            pairs[pair] = pairs.get(pair, 0) | 1 << number
    return Group(places, pairs, (1 << len(pairings)) - 1)
