"""The ways to pair off the cards of two partner ranks."""

from itertools import permutations

from pyramid.cards import KING, SLOTS
from pyramid.solver.table import BLOCKERS, Pair, Table

Pairing = tuple[Pair, ...]


def pairings(table: Table, value: int) -> list[Pairing]:
    fewer, more = sorted((table.by_value[value], table.by_value[KING - value]), key=len)
    found = {}
    for order in permutations(more):
        if any(place < SLOTS for place in order[len(fewer) :]):
            continue
        pairs = []
        for a, b in zip(fewer, order):
            if a > b:
                a, b = b, a
            if b in BLOCKERS.get(a, ()):
                break
            if a < SLOTS or table.open_stock:
                pairs.append((a, b))
        else:
            found[tuple(pairs)] = None
    return list(found)
