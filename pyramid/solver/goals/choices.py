"""The pairings of each group that a goal has to try.

Beside pairs, a pairing for the shortest win may name *shy* cards, each as a pair with itself. A
shy card is one that the win does not need, and that is not worth a move of its own: it is left
alone on the waste.
"""

from itertools import combinations

from pyramid.rules.cards import KING
from pyramid.solver.batch import bits
from pyramid.solver.groups import Group, groups_of
from pyramid.solver.table import Pair, Table

Pairing = frozenset[Pair]


def to_win(table: Table) -> list[Group]:
    """Pairings that leave no needed card out. A group that has none rules out a win."""
    return [_numbered(group.places, _fullest(table, _listed(group))) for group in groups_of(table)]


def to_leave(table: Table, kept: int | None) -> list[Group]:
    """Pairings for lines that need not win, and that keep one card on the table."""
    return [
        _numbered(group.places, _fullest(table, _listed(group, kept)))
        for group in groups_of(table._replace(needed=0))
    ]


def to_win_soon(table: Table) -> list[Group]:
    """Like `to_win`, with each choice of shy cards. Kings that can be shy are one more group."""
    groups = []
    for group in groups_of(table):
        useful = [
            frozenset(pair for pair in pairing if pair[0] < table.needed or pair[1] >= table.laid)
            for pairing in _listed(group)
        ]
        pairings = [
            pairing | shy
            for pairing in _fullest(table, useful)
            for shy in _shy(table, [b for a, b in pairing if table.needed <= a < table.laid])
        ]
        groups.append(_numbered(group.places, pairings))
    kings = [king for king in table.by_value[KING] if king >= max(table.laid, table.needed)]
    shy_kings = _shy(table, kings)
    return [*groups, _numbered(kings, shy_kings)] if len(shy_kings) > 1 else groups


def _shy(table: Table, places: list[int]) -> list[Pairing]:
    # To remove the top of a face-up stock takes the place of a draw, and so costs nothing.
    costly = [(place, place) for place in places if place < table.border or not table.open_stock]
    costly.sort()
    return [frozenset(some) for n in range(len(costly) + 1) for some in combinations(costly, n)]


def _listed(group: Group, without: int | None = None) -> list[Pairing]:
    pairs = [(pair, these) for pair, these in group.pairs.items() if without not in pair]
    return [
        frozenset([pair for pair, these in pairs if these >> number & 1])
        for number in bits(group.pairings)
    ]


def _fullest(table: Table, pairings: list[Pairing]) -> list[Pairing]:
    """Without those that are part of another, or that only swap two equal cards of a reserve."""
    if not pairings:
        return []
    shape, most = table.shape, max(map(len, pairings))
    alike = {
        slot: -ord(card[0])
        for slot, card in enumerate(table.cards[: table.laid])
        if card and slot >= table.needed and not shape.covers[slot] and not shape.lies_on[slot]
    }
    kept: dict[object, Pairing] = {}
    for pairing in pairings:
        if len(pairing) == most or not any(pairing < other for other in pairings):
            kept.setdefault(_renamed(pairing, alike) if alike else pairing, pairing)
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
