"""The orders in which a player's unseen cards may lie, as whole positions to solve."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import factorial, prod

from pyramid.rules import Position
from pyramid.rules.cards import KING, VALUE, Card
from pyramid.rules.shuffle import SplitMix64
from pyramid.rules.sight import Sight


def orders(sight: Sight, most: int) -> tuple[Iterator[Position], int]:
    """Every order and their number if there are at most so many; else an endless sample, and 0.

    Suits play no part, so orders that differ only in suits are one order.
    """
    cards = sight.unseen_cards
    alike = prod(map(factorial, Counter(VALUE[card] for card in cards).values()))
    total = factorial(len(cards)) // alike
    if total <= most and not usable_spares(sight):
        return (_dealt(sight, order) for order in _every_order(cards)), total
    return _sample(sight), 0


def usable_spares(sight: Sight) -> tuple[Card, ...]:
    """A spare card can be in the stock only in place of a King or a pair that is taken to be."""
    return sight.spare if sight.spare and removals_in(sight.unseen_cards) else ()


def _every_order(cards: list[Card]) -> Iterator[list[Card]]:
    if not cards:
        yield []
    for first in {VALUE[card]: card for card in cards}.values():
        for rest in _every_order([card for card in cards if card != first]):
            yield [first, *rest]


def _sample(sight: Sight) -> Iterator[Position]:
    """Shuffles that are each cut in several places, which spreads each card through the stock."""
    size = len(sight.unseen)
    for seed in count():
        generator = SplitMix64(seed)
        cards = sorted(_unseen_cards(sight, generator), key=lambda _: generator.word())
        for cut in sorted({size * quarter // 4 for quarter in range(4)}):
            yield _dealt(sight, cards[cut:] + cards[:cut])


def _unseen_cards(sight: Sight, generator: SplitMix64) -> list[Card]:
    """In a typed game, one guess at which Kings and pairs are gone and which are still to come."""
    if not usable_spares(sight):
        return sight.unseen_cards
    cards = sorted([*sight.unseen_cards, *sight.spare])
    while True:
        gone: list[Card] = []
        for removal in sorted(removals_in(cards), key=lambda _: generator.word()):
            if len(gone) + len(removal) <= len(sight.spare):
                gone += removal
        if len(gone) == len(sight.spare):
            return [card for card in cards if card not in gone]


def removals_in(cards: list[Card]) -> list[tuple[Card, ...]]:
    """As many Kings and pairs as some cards make."""
    having = [[card for card in cards if VALUE[card] == value] for value in range(KING + 1)]
    lows = range(1, KING // 2 + 1)
    pairs = [pair for low in lows for pair in zip(having[low], having[KING - low], strict=False)]
    return [*zip(having[KING]), *pairs]


def _dealt(sight: Sight, cards: list[Card]) -> Position:
    stock = list(sight.position.stock)
    for index, card in zip(sight.unseen, cards, strict=True):
        stock[index] = card
    return sight.position._replace(stock=tuple(stock))
