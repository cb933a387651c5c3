"""The game from removal to removal, in the compact form that the search over moves needs.

The draws and redeals between two removals are left out: a position offers every removal at each
*stop* that turning the stock can reach.
"""

from collections.abc import Iterator
from functools import cache

from pyramid.rules.cards import KING, RANKS, SUITS, VALUE
from pyramid.solver.guide import Guide
from pyramid.solver.table import Table, places_by_value

# A bit for each full slot; a code for each card of the pile; the border; the redeals left, or -1
# for no limit; the guide's lanes that still fit; and the pairs that were removed within the pile,
# in a hex digit for each value. A plain tuple, since a search makes very many.
Node = tuple[int, bytes, int, int, int, int]
Option = tuple[int, int, int]  # the slots that a removal leaves full, and its Fit
# A card's index in the pile, the redeals left, its stop's bit, and whether the next card shows too.
Top = tuple[int, int, int, bool]

_FRONT = KING + 1  # a card's code is its value, but the guide tells those of the front apart
_STRIDE = 64  # more than the borders of any pile


class Moves:
    def __init__(self, table: Table, guide: Guide) -> None:
        self.table, self.guide = table, guide
        self.values = [VALUE[card] if card else 0 for card in table.cards]
        self.covers = [sum(1 << cover for cover in covers) for covers in table.shape.covers]
        self.kings = [slot for slot in reversed(table.by_value[KING]) if slot < table.laid]
        self.reached: dict[tuple[int, bytes], int] = {}  # the stops that have been tried
        self.options: dict[int, tuple[list[Option], list[list[Option]]]] = {}

        pile = bytearray(self.values[table.laid :])
        for index in range(table.loose - table.laid):
            if pile[index] != KING:
                pile[index] = _FRONT + index
        full = self._without_kings(full_slots(table))
        redeals = -1 if table.passes is None else table.passes - 1
        self.start: Node = full, bytes(pile), table.border - table.laid, redeals, guide.lanes, 0

    def after(self, node: Node) -> Iterator[Node]:
        """The positions after each removal that is worth trying, the soonest first.

        To ask for the next is to say that the last one loses.
        """
        full, pile, border, redeals, lanes, paired = node
        tops, reach = _tops(len(pile), border, redeals, self.table.draw, self.table.open_stock)
        tried = self.reached.get((full, pile), 0)
        if not reach & ~tried:
            return
        self.reached[full, pile] = tried | reach
        pairs, by_code = self.options.get(full) or self._options(full)

        for left, own, others in pairs:
            if fits := lanes & own:
                yield left, pile, border, redeals, lanes & others | fits, paired
                # This pair leaves the pile alone, so if it loses now it loses later.
                lanes ^= fits
                if lanes & others == lanes:
                    return

        for top, redeals, stop, with_next in tops:
            if tried & stop:
                continue
            code = pile[top]
            if code == KING:
                yield full, pile[:top] + pile[top + 1 :], top, redeals, lanes, paired
            for left, own, others in by_code[code]:
                if fits := lanes & own:
                    rest = pile[:top] + pile[top + 1 :]
                    yield left, rest, top, redeals, lanes & others | fits, paired
            if with_next and code + pile[top + 1] == KING:
                low = min(code, KING - code)
                spare, made = self.guide.spare.get(low, ()), paired >> 4 * low & 15
                if made < len(spare) and (fits := lanes & spare[made].own):
                    fits |= lanes & spare[made].others
                    rest = pile[:top] + pile[top + 2 :]
                    yield full, rest, top, redeals, fits, paired + (1 << 4 * low)

    def table_at(self, node: Node) -> Table:
        """The position for the plan search. Its suits are made up."""
        full, pile, border, redeals, _, _ = node
        laid = self.table.laid
        values = [value * (full >> slot & 1) for slot, value in enumerate(self.values[:laid])]
        values += [code if code < _FRONT else self.values[laid + code - _FRONT] for code in pile]
        cards = tuple(RANKS[value - 1] + SUITS[0] if value else None for value in values)
        return self.table._replace(
            cards=cards,
            by_value=places_by_value(cards),
            border=laid + border,
            needed=min(self.table.needed, len(cards)),
            passes=None if redeals < 0 else redeals + 1,
        )

    def _options(self, full: int) -> tuple[list[Option], list[list[Option]]]:
        """The pairs among the slots, and by a pile card's code, the slots that pair with it."""
        table, covers = self.table, self.covers
        laid, loose = table.laid, table.loose
        pairs: list[Option] = []
        by_code: list[list[Option]] = [[] for _ in range(_FRONT + table.draw)]
        for (first, second), (own, others) in self.guide.pairs.items():
            if not full >> first & 1:
                continue
            left = full ^ 1 << first
            if second >= laid:
                if not left & covers[first]:
                    code = KING - self.values[first] if second == loose else _FRONT + second - laid
                    by_code[code].append((self._without_kings(left), own, others))
            elif left >> second & 1 and not left & covers[second]:
                left ^= 1 << second
                if not (left if (first, second) in table.shape.overlaps else full) & covers[first]:
                    pairs.append((self._without_kings(left), own, others))
        self.options[full] = pairs, by_code
        return pairs, by_code

    def _without_kings(self, full: int) -> int:
        for slot in self.kings:
            if not full & self.covers[slot]:
                full &= ~(1 << slot)
        return full


def full_slots(table: Table) -> int:
    return sum(1 << slot for slot in range(table.laid) if table.cards[slot])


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
