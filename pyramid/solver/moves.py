"""The search over moves, for draws of several cards, where an early removal can lose the game.

It goes from removal to removal, depth first. The draws and redeals between two are left out: a
position offers every removal at each *stop* that turning the stock can reach.
"""

from collections.abc import Generator, Iterator
from functools import cache

from pyramid.rules import Move, Position, removal
from pyramid.rules.cards import KING, VALUE
from pyramid.solver.batch import bits
from pyramid.solver.explore import LimitError
from pyramid.solver.groups import Group
from pyramid.solver.guide import Guide, guide_for
from pyramid.solver.table import Table

STEPS_A_SLICE = 100
_STRIDE = 64  # more than the borders of any pile

# A bit for each full slot, the pile's values, its border, the redeals left (-1 for no limit), the
# guide's lanes that still fit, and the pairs removed within the pile, a hex digit for each value.
Node = tuple[int, bytes, int, int, int, int]
Option = tuple[int, int, int]  # the slots that a removal leaves full, and its Fit


def find_path(
    table: Table, groups: list[Group], limit: int | None
) -> Generator[None, None, list[Node] | None]:
    """The position after each removal of a win, or None if there is no win."""
    guide = yield from guide_for(table, groups)
    if guide is None:
        return None
    game = _Game(table, guide)
    path, onward = [game.start], [game.removals(game.start)]
    needed, clear_all = (1 << table.needed) - 1, table.needed > table.laid
    while True:
        yield
        if limit is not None and len(game.reached) > limit:
            raise LimitError
        for _ in range(STEPS_A_SLICE):
            node = path[-1]
            if not (node[0] & needed or (clear_all and node[1])):
                return path
            while (after := next(onward[-1], None)) is None:
                del path[-1], onward[-1]
                if not path:
                    return None
            path.append(after)
            onward.append(game.removals(after))


class _Game:
    def __init__(self, table: Table, guide: Guide) -> None:
        self.table, self.guide = table, guide
        self.values = [VALUE[card] if card else 0 for card in table.cards]
        self.covers = [sum(1 << cover for cover in covers) for covers in table.shape.covers]
        self.kings = [slot for slot in reversed(table.by_value[KING]) if slot < table.laid]
        self.reached: dict[tuple[int, bytes], int] = {}  # the stops that have been tried
        self.options: dict[int, tuple[list[Option], list[list[Option]]]] = {}
        full = sum(1 << slot for slot in range(table.laid) if table.cards[slot])
        pile = bytes(self.values[table.laid :])
        redeals = -1 if table.passes is None else table.passes - 1
        border = table.border - table.laid
        self.start: Node = self._without_kings(full), pile, border, redeals, guide.lanes, 0

    def removals(self, node: Node) -> Iterator[Node]:
        """The positions after each removal that is worth trying, the soonest first."""
        full, pile, border, redeals, lanes, spent = node
        stops, reach = _stops(len(pile), border, redeals, self.table.draw)
        tried = self.reached.get((full, pile), 0)
        if not reach & ~tried:
            return
        self.reached[full, pile] = tried | reach
        pairs, by_value = self.options.get(full) or self._options(full)

        for after, own, others in pairs:
            if fits := lanes & own:
                yield after, pile, border, redeals, lanes & others | fits, spent
                # This pair leaves the pile alone, so if it loses now it loses later.
                lanes ^= fits
                if not lanes & ~others:
                    return

        open_stock, size = self.table.open_stock, len(pile)
        for border, redeals, stop in stops:
            if tried & stop:
                continue
            tops = range(border - (border > 0), border + (open_stock and border < size))
            for top in tops:
                value = pile[top]
                if value == KING:
                    yield full, pile[:top] + pile[top + 1 :], top, redeals, lanes, spent
                for after, own, others in by_value[value]:
                    if fits := lanes & own:
                        rest = pile[:top] + pile[top + 1 :]
                        yield after, rest, top, redeals, lanes & others | fits, spent
            if len(tops) == 2 and pile[border - 1] + pile[border] == KING:
                low = min(pile[border - 1], pile[border])
                spare, made = self.guide.spare.get(low, ()), spent >> 4 * low & 15
                if made < len(spare) and (fits := lanes & spare[made].own):
                    fits |= lanes & spare[made].others
                    rest = pile[: border - 1] + pile[border + 1 :]
                    yield full, rest, border - 1, redeals, fits, spent + (1 << 4 * low)

    def _options(self, full: int) -> tuple[list[Option], list[list[Option]]]:
        """The pairs among the slots, and by a pile card's value, the slots that pair with it."""
        pairs: list[Option] = []
        by_value: list[list[Option]] = [[] for _ in range(KING + 1)]
        covers, laid, overlaps = self.covers, self.table.laid, self.table.shape.overlaps
        for (first, second), (own, others) in self.guide.pairs.items():
            if not (own and full >> first & 1):
                continue
            rest = full ^ 1 << first
            if second == laid:
                if not rest & covers[first]:
                    option = self._without_kings(rest), own, others
                    by_value[KING - self.values[first]].append(option)
            elif rest >> second & 1 and not rest & covers[second]:
                rest ^= 1 << second
                if not (rest if (first, second) in overlaps else full) & covers[first]:
                    pairs.append((self._without_kings(rest), own, others))
        self.options[full] = pairs, by_value
        return pairs, by_value

    def _without_kings(self, full: int) -> int:
        for slot in self.kings:
            if not full & self.covers[slot]:
                full &= ~(1 << slot)
        return full


@cache
def _stops(
    size: int, border: int, redeals: int, draw: int
) -> tuple[list[tuple[int, int, int]], int]:
    """Each stop that turning reaches, as border, redeals left and a bit; and the bits they outdo.

    A stop is at least as good as the same border with fewer redeals left.
    """
    stops = dict.fromkeys([*range(border, size, draw), size], redeals)
    if redeals:
        for later in range(0, size, draw):
            stops.setdefault(later, max(redeals - 1, -1))
    listed = [(at, left, 1 << max(left, 0) * _STRIDE + at) for at, left in stops.items()]
    outdone = [(at, fewer) for at, left in stops.items() for fewer in range(max(left, 0) + 1)]
    return listed, sum(1 << left * _STRIDE + at for at, left in outdone)


def line_along(
    position: Position, table: Table, path: list[Node]
) -> Generator[None, None, tuple[Move, ...]]:
    """The moves of a path, with the engine turning the stock between its removals."""
    moves: list[Move] = []
    pile = [card for card in table.cards[table.laid :] if card]
    full = sum(1 << slot for slot in range(table.laid) if table.cards[slot])
    for after, rest, border, *_ in path:
        yield
        taken = pile[border : border + len(pile) - len(rest)]
        del pile[border : border + len(taken)]
        while not set(taken).issubset(position.playable() if taken else ()):
            moves.append(position.stock_move() or "")
            position = position.play(moves[-1])
        cards = taken + [card for slot in bits(full ^ after) if (card := table.cards[slot])][::-1]
        full = after
        pair = [card for card in cards if VALUE[card] != KING]
        for move in [removal(*pair)] * bool(pair) + [card for card in cards if card not in pair]:
            if not position.won:
                moves.append(move)
                position = position.play(move)
    return tuple(moves)
