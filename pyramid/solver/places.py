"""A position as the solver sees it: each card is a numbered *place*.

The first places are the layout's slots. The rest are the *pile*: the waste from its bottom, then
the stock from its top. No move changes that order: a draw only moves the border between the two.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pyramid.rules import Position
from pyramid.rules.cards import KING, VALUE, Card
from pyramid.rules.layouts import Layout

Pair = tuple[int, int]  # two places, in rising order
Removal = tuple[int, ...]  # a King, or a pair
_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Coverage(NamedTuple):
    """What the searches ask of a layout's slots. A set of them is the bits of an integer."""

    covers: tuple[tuple[int, ...], ...]
    cover_bits: tuple[int, ...]  # the same, as a set
    # The slots that it lies on, each with its other cover. A sole cover is its own neighbour.
    lies_on: tuple[tuple[tuple[int, int], ...], ...]
    blockers: tuple[int, ...]  # the set of slots that must be empty before it can leave
    bottom: tuple[int, ...]  # those with no cover
    peaks: tuple[int, ...]  # those that lie on none
    overlaps: frozenset[Pair]  # each slot and cover that the rules let leave together


class Places(NamedTuple):
    cards: tuple[Card | None, ...]  # by place
    by_value: list[list[int]]  # the places of the Aces at 1, of the Twos at 2, and so on
    shape: Coverage
    pyramid_size: int  # the first place that is not in the pyramid
    laid: int  # the first place of the pile
    border: int  # the first place that is still in the stock
    needed: int  # a win empties the places before this one
    passes: int | None  # those that are left, counting the present one; None for no limit
    open_stock: bool
    draw: int

    @classmethod
    def of(cls, position: Position) -> "Places":
        rules, passes_left = position.rules, position.passes_left
        layout = rules.layout
        cards = position.laid + position.waste + position.stock
        return cls(
            cards,
            places_by_value(cards),
            _shape(layout, rules.overlap),
            pyramid_size=layout.pyramid_size,
            laid=layout.size,
            border=layout.size + len(position.waste),
            needed=len(cards) if rules.clear_all else layout.pyramid_size,
            passes=None if passes_left is None else passes_left + 1,
            open_stock=rules.open_stock,
            draw=rules.draw,
        )

    @property
    def values(self) -> list[int]:
        return [VALUE[card] if card else 0 for card in self.cards]

    @property
    def slots_by_value(self) -> list[int]:
        slots = [0] * (KING + 1)
        for slot, card in enumerate(self.cards[: self.laid]):
            if card:
                slots[VALUE[card]] |= 1 << slot
        return slots

    @property
    def board(self) -> int:
        """A bit for each slot that is full."""
        return sum([1 << slot for slot, card in enumerate(self.cards[: self.laid]) if card])

    @property
    def in_packets(self) -> bool:
        """Whether a draw shows only the last of several cards."""
        return self.draw > 1 and not self.open_stock

    @property
    def plans_decide(self) -> bool:
        """Whether no removal changes what later draws bring, so that an early one never hurts."""
        return self.draw == 1 or (self.in_packets and self.passes == 1)

    @property
    def long_odds(self) -> bool:
        """Whether so few games are won that a lucky guess is not worth its time."""
        return self.in_packets and self.passes == 1

    @property
    def rear(self) -> int:
        """The first place after the pile's *front*, which is the packet that starts every pass.

        No removal can shift the front, so each card waits for the next, as if covered by it.
        """
        if not self.in_packets:
            return self.laid
        front = self.laid + self.draw
        return min(front, len(self.cards) if self.border == self.laid else self.border)

    @property
    def pile_at_hand(self) -> bool:
        """Whether a plan can have any card of the rear at any time, and need not clear the pile."""
        return self.passes is None and self.needed <= self.laid

    def with_pile_at_hand(self) -> "Places":
        """An easier game: whatever wins this one wins that one too."""
        return self._replace(passes=None, draw=1, needed=min(self.needed, self.laid))


def bits(number: int) -> Iterator[int]:
    """The offset of each bit that is set, from the lowest."""
    digits = f"{number:b}"[::-1]
    offset = -1
    while (offset := digits.find("1", offset + 1)) >= 0:
        yield offset


def flags(number: int) -> bytes:
    """Each bit as a byte, from the lowest, for `itertools.compress`."""
    return f"{number:b}"[::-1].encode().translate(_FLAGS)


def places_by_value(cards: tuple[Card | None, ...]) -> list[list[int]]:
    by_value: list[list[int]] = [[] for _ in range(KING + 1)]
    for place, card in enumerate(cards):
        if card:
            by_value[VALUE[card]].append(place)
    return by_value


@cache
def _shape(layout: Layout, overlap: bool) -> Coverage:
    covers = layout.covers
    lies_on = tuple(
        tuple((upper, _neighbour(slot, covers[upper])) for upper in uppers)
        for slot, uppers in enumerate(layout.lies_on)
    )
    cover_bits = tuple(sum(1 << lower for lower in lowers) for lowers in covers)
    blockers = list(cover_bits)
    for slot in reversed(range(layout.size)):  # a cover comes later in the deal than its card
        for lower in covers[slot]:
            blockers[slot] |= blockers[lower]
    overlapping = range(layout.pyramid_size if overlap else 0)
    overlaps = frozenset((slot, lower) for slot in overlapping for lower in covers[slot])
    bottom = tuple(slot for slot, lowers in enumerate(covers) if not lowers)
    peaks = tuple(slot for slot, uppers in enumerate(lies_on) if not uppers)
    return Coverage(covers, cover_bits, lies_on, tuple(blockers), bottom, peaks, overlaps)


def _neighbour(slot: int, covers: tuple[int, ...]) -> int:
    # The cards of a row do not overlap, so no card has a third cover.
    (neighbour,) = [cover for cover in covers if cover != slot] or [slot]
    return neighbour
