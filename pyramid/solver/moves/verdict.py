"""The search for a win, depth first from removal to removal.

The draws and redeals between two removals are left out: a position offers every removal at each
*stop* that turning the stock can reach. Plans are its *guide*. Every real win follows a plan that
would win if the pile were at hand, so a move that fits none need not be tried.
"""

from collections.abc import Generator, Iterator
from functools import cache
from typing import NamedTuple

from pyramid.rules.cards import KING, RANKS, SUITS, VALUE
from pyramid.solver.places import Pair, Places, Removal, bits, places_by_value
from pyramid.solver.plans.batch import NO_PLANS, Batch, tightest_first, widen
from pyramid.solver.plans.pairings import Group, by_slots, distinct
from pyramid.solver.plans.playout import Playout
from pyramid.solver.plans.verdict import LONG_SEARCH, hopeful_groups, winning_plan
from pyramid.solver.slices import LimitError, at_most

GUIDE_WIDTH = 16384
STEPS_A_SLICE = 100
PATIENCE = 6  # slices spent below a position before the plan search is asked about it

# A bit for each full slot; a code for each card of the pile; the border; the redeals left, or -1
# for no limit; the guide's lanes that still fit; and the pairs that were removed within the pile,
# in a hex digit for each value. A plain tuple, since a search makes very many.
Node = tuple[int, bytes, int, int, int, int]
Option = tuple[int, int, int]  # the slots that a removal leaves full, and its Fit
# A card's index in the pile, the redeals left, its stop's bit, and whether the next card shows too.
Top = tuple[int, int, int, bool]

_FRONT = KING + 1  # a card's code is its value, but the guide tells those of the front apart
_STRIDE = 64  # more than the borders of any pile


def winning_removals(
    places: Places, groups: list[Group], limit: int | None
) -> Generator[None, None, list[Removal] | None]:
    """Those of a win, or None if there is no win."""
    # Where plans decide, their own search is already running. With the pile at hand, the guide
    # starts with the very plans that would be searched.
    bounded = not places.plans_decide
    if bounded and not places.pile_at_hand and (yield from _lost_by_plans(places, groups)):
        return None
    guide = yield from guide_for(places, groups)
    if guide is None:
        return None
    moves = Moves(places, guide)
    needed, clear_all = (1 << places.needed) - 1, places.needed > places.laid
    # Each position on the way, its untried removals, and the slice in which it was reached.
    path = [(moves.start, moves.after(moves.start), 0)]
    hopeful = 1  # so many of them have passed the plan search
    slices = 0
    while True:
        yield
        if limit is not None and len(moves.reached) > limit:
            raise LimitError
        slices += 1
        for _ in range(STEPS_A_SLICE):
            node, untried, _ = path[-1]
            if not (node[0] & needed or (clear_all and node[1])):
                return _removals_along(places, [node for node, _, _ in path])
            while (after := next(untried, None)) is None:
                path.pop()
                if not path:
                    return None
                untried = path[-1][1]
            hopeful = min(hopeful, len(path))
            path.append((after, moves.after(after), slices))

        depth = sum(reached <= slices - PATIENCE for _, _, reached in path)
        while bounded and depth > hopeful:
            yield
            later = moves.places_at(path[depth - 1][0])
            if (yield from _lost_by_plans(later, hopeful_groups(later))):
                depth -= 1
                del path[depth:]
            else:
                hopeful = depth


def _lost_by_plans(places: Places, groups: list[Group]) -> Generator[None, None, bool]:
    """Whether the plan search soon shows that even an easier game is lost."""

    def lost() -> Generator[None, None, bool]:
        return not groups or (yield from winning_plan(places, groups, None)) is None

    return bool((yield from at_most(LONG_SEARCH, lost())))


def _removals_along(places: Places, path: list[Node]) -> list[Removal]:
    removals: list[Removal] = []
    full, values, pile = places.board, places.values, list(range(places.laid, len(places.cards)))
    for left, rest, border, *_ in path:
        taken = pile[border : border + len(pile) - len(rest)]
        del pile[border : border + len(taken)]
        # The removal's own cards, and the Kings that it frees, each after those that lie on it.
        cards, full = taken + list(bits(full ^ left))[::-1], left
        if pair := tuple(place for place in cards if values[place] != KING):
            removals.append(pair)
        removals += [(place,) for place in cards if values[place] == KING]
    return removals


class Fit(NamedTuple):
    """The lanes that a move leaves. It is hopeless if none of its `own` is among them."""

    own: int  # those of its group's batch that have the move
    others: int  # all those of other batches


class Guide(NamedTuple):
    """Groups that do not fit one batch get another, whose lanes follow in the same integers."""

    lanes: int
    pairs: dict[Pair, Fit]  # by slots
    spare: dict[int, list[Fit]]  # by low value, for the first pair within the pile, the second...


def guide_for(places: Places, groups: list[Group]) -> Generator[None, None, Guide | None]:
    """None if the game is lost even with the pile at hand."""
    easier = places.with_pile_at_hand()._replace(draw=places.draw)  # the front stays as it is
    rest = tightest_first(places, distinct(places, groups))
    won_in: list[tuple[Batch, int]] = []
    while rest:
        yield
        batch, rest = widen(NO_PLANS, rest, GUIDE_WIDTH)
        yield
        if not (won := (yield from Playout(easier, batch).winners())):
            return None
        won_in.append((batch, won))
    every = (1 << sum(batch.size for batch, _ in won_in)) - 1
    lanes, pairs, spare, offset = 0, {}, {}, 0
    for batch, won in won_in:
        others = every ^ (1 << batch.size) - 1 << offset
        lanes |= won << offset
        for pair, these in by_slots(places, batch.pairs).items():
            if these & won:
                pairs[pair] = Fit((these & won) << offset, others)
        for value, counts in _pairs_within_pile(places, batch).items():
            spare[value] = [Fit((these & won) << offset, others) for these in counts]
        offset += batch.size
    return Guide(lanes, pairs, spare)


def _pairs_within_pile(places: Places, batch: Batch) -> dict[int, list[int]]:
    """By low value, the lanes that plan at least one such pair, at least two, and so on."""
    at_least: dict[int, list[int]] = {}
    for (first, _), these in batch.pairs.items():
        if first >= places.laid and (card := places.cards[first]):
            value = min(VALUE[card], KING - VALUE[card])
            counts = at_least.get(value, [])
            at_least[value] = [
                enough | one_short & these
                for enough, one_short in zip([*counts, 0], [these, *counts], strict=True)
            ]
    return at_least


class Moves:
    def __init__(self, places: Places, guide: Guide) -> None:
        self.places, self.guide = places, guide
        self.values, self.covers = places.values, places.shape.cover_bits
        kings = [slot for slot in reversed(places.by_value[KING]) if slot < places.laid]
        self.kings = [(1 << slot, 1 << slot | self.covers[slot]) for slot in kings]
        # The guide has a card with its cover only where the rules allow that pair.
        self.removals = [self._removal(pair, fit) for pair, fit in guide.pairs.items()]
        self.reached: dict[tuple[int, bytes], int] = {}  # the stops that have been tried
        self.options: dict[int, dict[int, list[Option]]] = {}

        pile = bytearray(self.values[places.laid :])
        for index in range(places.rear - places.laid):
            if pile[index] != KING:
                pile[index] = _FRONT + index
        full = self._without_kings(places.board)
        redeals = -1 if places.passes is None else places.passes - 1
        self.start: Node = full, bytes(pile), places.border - places.laid, redeals, guide.lanes, 0

    def after(self, node: Node) -> Iterator[Node]:
        """The positions after each removal that is worth trying, the soonest first.

        To ask for the next is to say that the last one loses.
        """
        full, pile, border, redeals, lanes, paired = node
        tops, reach = _tops(len(pile), border, redeals, self.places.draw, self.places.open_stock)
        tried = self.reached.get((full, pile), 0)
        if not reach & ~tried:
            return
        self.reached[full, pile] = tried | reach
        if (by_code := self.options.get(full)) is None:
            by_code = self._options(full)

        for left, own, others in by_code.get(0, ()):
            if fits := lanes & own:
                yield left, pile, border, redeals, lanes & others | fits, paired
                # This pair leaves the pile alone, so if it loses now it loses later.
                lanes ^= fits
                if lanes & others == lanes:
                    return

        for top, redeals, stop, with_next in tops:
            code = pile[top]
            if code in by_code:
                for left, own, others in () if tried & stop else by_code[code]:
                    if fits := lanes & own:
                        rest = pile[:top] + pile[top + 1 :]
                        yield left, rest, top, redeals, lanes & others | fits, paired
            elif code == KING and not tried & stop:
                yield full, pile[:top] + pile[top + 1 :], top, redeals, lanes, paired
            if with_next and code + pile[top + 1] == KING and not tried & stop:
                low = min(code, KING - code)
                spare, made = self.guide.spare.get(low, ()), paired >> 4 * low & 15
                if made < len(spare) and (fits := lanes & spare[made].own):
                    fits |= lanes & spare[made].others
                    rest = pile[:top] + pile[top + 2 :]
                    yield full, rest, top, redeals, fits, paired + (1 << 4 * low)

    def places_at(self, node: Node) -> Places:
        """The position for the plan search. Its suits are made up."""
        full, pile, border, redeals, _, _ = node
        laid = self.places.laid
        values = [value * (full >> slot & 1) for slot, value in enumerate(self.values[:laid])]
        values += [code if code < _FRONT else self.values[laid + code - _FRONT] for code in pile]
        cards = tuple(RANKS[value - 1] + SUITS[0] if value else None for value in values)
        return self.places._replace(
            cards=cards,
            by_value=places_by_value(cards),
            border=laid + border,
            needed=min(self.places.needed, len(cards)),
            passes=None if redeals < 0 else redeals + 1,
        )

    def _options(self, full: int) -> dict[int, list[Option]]:
        """The removals from the layout, by the code of the pile's card that they take, or 0."""
        by_code: dict[int, list[Option]] = {}
        for slots, in_the_way, code, own, others in self.removals:
            if full & in_the_way == slots:
                option = self._without_kings(full ^ slots), own, others
                by_code.setdefault(code, []).append(option)
        self.options[full] = by_code
        return by_code

    def _removal(self, pair: Pair, fit: Fit) -> tuple[int, int, int, int, int]:
        """A pair's slots, the same with their covers, its pile card's code, and its fit."""
        (first, second), places = pair, self.places
        slots, covers, code = 1 << first, self.covers[first], 0
        if second < places.laid:
            slots, covers = slots | 1 << second, covers | self.covers[second]
        elif second == places.rear:
            code = KING - self.values[first]
        else:
            code = _FRONT + second - places.laid
        return slots, slots | covers, code, *fit

    def _without_kings(self, full: int) -> int:
        for king, with_covers in self.kings:
            if full & with_covers == king:
                full ^= king
        return full


@cache
def _tops(
    size: int, border: int, redeals: int, draw: int, open_stock: bool
) -> tuple[list[Top], int]:
    """The cards that turning the stock brings up, and the bits of the stops that are no better.

    A stop is at least as good as the same border with fewer redeals left.
    """
    stops = dict.fromkeys([*range(border, size, draw), size], redeals)
    if redeals:
        for later in range(0, size, draw):
            stops.setdefault(later, max(redeals - 1, -1))
    tops, reach = [], 0
    for drawn, left in stops.items():
        bits = [1 << fewer * _STRIDE + drawn for fewer in range(max(left, 0) + 1)]
        reach |= sum(bits)
        stock_shows = open_stock and drawn < size
        if drawn:
            tops.append((drawn - 1, left, bits[-1], stock_shows))
        if stock_shows:
            tops.append((drawn, left, bits[-1], False))
    return tops, reach
