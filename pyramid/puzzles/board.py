"""A position as bits, with its moves and the two kinds of loss that can be seen at a glance.

Frozen, like all that picks a number's cards, which is why it leans on neither solver nor coach.

A *place* is one bit: the laid cards come first, then the waste from its bottom, then the stock from
its top. A *state* is the places still in play, those of them in the waste, and the redeals left.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from pyramid.rules import DRAW, REDEAL, Move, Position, removal
from pyramid.rules.cards import KING, VALUE, Card

State = tuple[int, int, int]
Step = tuple[int, State]  # the places that a move removes, none to turn the stock, and its result


@lru_cache(maxsize=4096)
def each(places: int) -> tuple[int, ...]:
    """The places among some, one by one."""
    lowest = places & -places
    return (lowest, *each(places ^ lowest)) if places else ()


class Shape:
    """All of a position but which card lies where."""

    def __init__(self, position: Position) -> None:
        self.position, self.rules = position, position.rules
        layout = self.rules.layout
        slots = [slot for slot, card in enumerate(position.laid) if card]
        place_of = {slot: 1 << index for index, slot in enumerate(slots)}
        self.covers: dict[int, int] = {}  # for each laid place, those directly on it
        self.over: dict[int, int] = {}  # and all that must leave before it is free
        for slot in reversed(slots):
            lowers = [place_of[lower] for lower in layout.covers[slot] if lower in place_of]
            self.covers[place_of[slot]] = over = sum(lowers)
            for lower in lowers:
                over |= self.over[lower]
            self.over[place_of[slot]] = over
        everything = (1 << len(position.cards())) - 1
        self.laid = (1 << len(slots)) - 1
        self.pile = everything - self.laid
        self.pyramid = (1 << sum(map(bool, position.pyramid))) - 1
        self.needed = everything if self.rules.clear_all else self.pyramid
        waste = (1 << len(position.waste)) - 1 << len(slots)
        redeals = position.passes_left
        self.start: State = everything, waste, 1 if redeals is None else redeals
        # For each place, those with which it can never pair, whatever their ranks.
        self.apart = dict.fromkeys(each(self.pile), 0 if self.rules.open_stock else self.pile)
        self.apart |= dict.fromkeys(self.over, 0)
        for place, over in self.over.items():
            touching = self.covers[place] if self.rules.overlap and place & self.pyramid else 0
            for lower in each(over - touching):
                self.apart[place] |= lower
                self.apart[lower] |= place
        self.free = cache(self._free)

    def _free(self, laid: int) -> int:
        """Those among some laid places that no other of them covers."""
        return sum(place for place in each(laid) if not self.covers[place] & laid)

    def filled(self, cards: Sequence[Card]) -> Position:
        position, rest = self.position, iter(cards)
        return position._replace(
            pyramid=tuple(card and next(rest) for card in position.pyramid),
            reserve=tuple(card and next(rest) for card in position.reserve),
            waste=tuple(next(rest) for _ in position.waste),
            stock=tuple(rest),
        )


def cards_by_place(position: Position) -> list[Card]:
    return [card for card in (*position.laid, *position.waste, *position.stock) if card]


class Board:
    """A shape with its cards."""

    def __init__(self, shape: Shape, cards: Sequence[Card]) -> None:
        self.shape, self.cards = shape, cards
        worth = [0] * (KING + 1)
        for index, card in enumerate(cards):
            worth[VALUE[card]] |= 1 << index
        self.kings, self.lows = worth[KING], sum(worth[: KING // 2 + 1])
        self.partners: dict[int, int] = {}  # for each place, those that could ever take it
        self.family: dict[int, int] = {}  # and those of its rank and its partners' rank
        for index, card in enumerate(cards):
            place, own, others = 1 << index, worth[VALUE[card]], worth[KING - VALUE[card]]
            self.partners[place] = others & ~shape.apart[place]
            self.family[place] = own | others
        self.covering = [
            (upper, lower)
            for upper in each(shape.pyramid if shape.rules.overlap else 0)
            for lower in each(shape.covers[upper] & self.partners[upper])
        ]
        self._short: dict[int, int] = {}

    @classmethod
    def of(cls, position: Position) -> "Board":
        return cls(Shape(position), cards_by_place(position))

    def named(self, places: int) -> tuple[Card, ...]:
        return tuple(self.cards[place.bit_length() - 1] for place in each(places))

    def spelled(self, state: State, taken: int) -> Move:
        in_stock = state[0] & self.shape.pile & ~state[1]
        return removal(*self.named(taken)) or (DRAW if in_stock else REDEAL)

    def steps(self, state: State) -> list[Step]:
        """The moves to choose among. A harmless one, a King or a last pair, comes alone."""
        left, waste, redeals = state
        shape = self.shape
        rules = shape.rules
        stock = left & shape.pile ^ waste
        ready = shape.free(left & shape.laid) | 1 << waste.bit_length() >> 1
        if rules.open_stock:
            ready |= stock & -stock
        shifting = shape.pile if rules.draw > 1 else 0  # taking these changes what later draws show
        takes = list(each(kings := ready & self.kings))
        for low in each(ready & self.lows):
            if highs := self.partners[low] & ready:
                takes += [low | high for high in each(highs)]
        for upper, lower in self.covering:
            if lower & ready and shape.covers[upper] & left == lower:
                takes.append(upper | lower)
        steps = []
        for taken in takes:
            step = taken, (left ^ taken, waste & ~taken, redeals)
            if not taken & shifting and (
                taken & kings or self.family[taken & -taken] & left == taken
            ):
                return [step]
            steps.append(step)
        if stock:
            rest = stock
            for _ in range(rules.draw):
                rest &= rest - 1
            steps.append((0, (left, waste | stock ^ rest, redeals)))
        elif waste and redeals:
            steps.append((0, (left, 0, redeals - 1)))
        return steps

    def is_choice(self, state: State, taken: int) -> bool:
        """Whether a move is a pair, and not the last of its family."""
        return bool(taken & self.lows) and self.family[taken & -taken] & state[0] != taken

    def stranded(self, left: int, family: int) -> int:
        """The fewest cards of one rank in a family that must go and have too few partners left."""
        left &= family
        if (short := self._short.get(left)) is None:
            short, needed = 0, left & self.shape.needed & ~self.kings
            for side in (needed & self.lows, needed & ~self.lows):
                groups = [(0, 0)]
                for place in each(side):
                    partners = self.partners[place] & left
                    groups += [(group | place, shared | partners) for group, shared in groups]
                for group, shared in groups:
                    size = group.bit_count()
                    if shared.bit_count() < size and not 0 < short.bit_count() <= size:
                        short = group
            self._short[left] = short
        return short

    def may_bury(self, state: State) -> bool:
        """Whether the draw that led here may have locked cards in, which `locked` then tells."""
        left, waste, redeals = state
        top = 1 << waste.bit_length() >> 1
        if redeals or waste == top:
            return False
        in_reach = self.shape.free(left & self.shape.laid) | left & self.shape.pile ^ waste
        return self.shape.rules.draw > 1 or not (top & self.kings or self.partners[top] & in_reach)

    def locked(self, state: State) -> int:
        """The cards that a win can never get past, even if no partner were ever used up."""
        left, waste, redeals = state
        shape, partners = self.shape, self.partners
        if redeals:
            waste = 0
        staying, reached = left, left & shape.pile ^ waste
        while staying & shape.needed:
            reached |= shape.free(staying & shape.laid) | 1 << (waste & staying).bit_length() >> 1
            gone = staying & reached & self.kings
            for place in each(staying & reached):
                if partners[place] & reached:
                    gone |= place
            for upper, lower in self.covering:
                if lower & reached and upper & left and not shape.covers[upper] & staying & ~lower:
                    gone |= lower & staying
            if not gone:
                return staying & reached
            staying ^= gone
        return 0
