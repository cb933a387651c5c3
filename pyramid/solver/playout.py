"""Plays every plan of a batch at once.

A plan needs no search. Removing a card only ever frees others, so to remove each planned pair
at its first chance, and to draw when there is none, wins if any order of those moves does. That
needs draws of one card: where a draw takes more, a removal changes which ones come to the top.

Cards that the batch does not plan for are *wild*: they leave alone as soon as they can, like
Kings. That only makes the game easier, so a partial plan that loses cannot be part of a win.
"""

from collections.abc import Generator, Iterable, Iterator

from pyramid.solver.batch import Batch
from pyramid.solver.groups import GROUPS
from pyramid.solver.slices import finish
from pyramid.solver.table import Table

TURNS_A_SLICE = 12  # about half a millisecond for a wide batch
_QUICK_WIDTH = 2048  # lanes whose whole game fits a slice


def winners(table: Table, batch: Batch) -> Generator[None, None, int]:
    """The lanes whose plan wins. Where the plans are whole, only the quickest of them."""
    game = Playout(table, batch, begin=False)
    yield from game.begin()
    whole = len(batch.groups) == GROUPS
    for turns, depth in enumerate(game.turns(table.passes), 1):
        if whole and game.won():
            break
        game.turn(depth)
        if turns % TURNS_A_SLICE == 0:
            yield
    return game.won()


class Playout:
    """One game in each lane. All lanes go through the pile in step, skipping what they removed."""

    def __init__(self, table: Table, batch: Batch, *, begin: bool = True) -> None:
        """Wild cards are left out of the pile. To begin in slices, call `begin` yourself."""
        self.every = (1 << batch.size) - 1
        laid, shape = table.laid, table.shape
        planned = {place for group in batch.groups for place in group.places}
        self.pile = sorted(place for place in planned if place >= laid)
        self.drawn = sum(place < table.border for place in self.pile)
        self.bottom = [slot for slot, covers in enumerate(shape.covers) if not covers]
        self.wild = [slot not in planned for slot in range(laid)]  # empty slots too
        self.lies_on = shape.lies_on
        # The game is won once these are gone, since all else that it needs lies on them.
        self.last = [slot for slot in range(min(laid, table.needed)) if not shape.lies_on[slot]]
        self.last += [place for place in self.pile if place < table.needed]

        self.in_packets = table.in_packets
        self.this_pass: Iterable[int] = range(self.drawn, len(self.pile))
        self.next_pass: Iterable[int] = range(len(self.pile))
        if self.in_packets:
            self._stop_after_packets(table)

        # By place, the lanes in which a card...
        self.gone = [0] * len(table.cards)  # has been removed
        self.freed = [0] * laid  # has nothing on it in the layout, or is gone
        self.wanted = [0] * len(table.cards)  # is in the pile, and leaves when it is next on top

        # By place, a card's partners, each with the lanes that plan that pair.
        self.in_layout: list[list[tuple[int, int]]] = [[] for _ in table.cards]
        self.in_pile: list[list[tuple[int, int]]] = [[] for _ in table.cards]
        # By slot, the covering pairs that wait for it: card, cover, other cover and lanes.
        self.covering: dict[int, list[tuple[int, int, int, int]]] = {}
        for pair, lanes in batch.pairs.items():
            first, second = pair
            if second >= laid:
                (self.in_layout if first < laid else self.in_pile)[second].append((first, lanes))
                if first < laid:
                    self.in_pile[first].append((second, lanes))
            elif pair in shape.overlaps:
                other = dict(shape.lies_on[second])[first]
                for slot in {second, other}:
                    self.covering.setdefault(slot, []).append((first, second, other, lanes))
            else:
                self.in_layout[first].append((second, lanes))
                self.in_layout[second].append((first, lanes))

        if begin:
            finish(self.begin())

    def begin(self) -> Generator[None, None, None]:
        """Play all that needs no draw. With no pile that is the whole game, so it takes slices."""
        pausing = not self.pile and self.every.bit_length() > _QUICK_WIDTH
        for slot in self.bottom:
            self._free(slot, self.every)
            if pausing:
                yield
        self._dig(self.drawn, self.every)

    def won(self) -> int:
        lanes = self.every
        for place in self.last:
            if not (lanes := lanes & self.gone[place]):
                break
        return lanes

    def turns(self, passes: int | None) -> Iterable[int]:
        """The depth in the pile of each card that comes to the top of the stock, in order."""
        if passes is None:
            return self._turns_while_cards_leave()
        return [*self.this_pass, *list(self.next_pass) * (passes - 1)] if passes else ()

    def _stop_after_packets(self, table: Table) -> None:
        """The present pass has its true packets. Later ones, but for the front, show every card."""
        pile, loose = self.pile, table.loose
        packets = {(pile[depth] - table.border) // table.draw: depth for depth in self.this_pass}
        self.this_pass = list(packets.values())
        self.next_pass = range(max(sum(place < loose for place in pile) - 1, 0), len(pile))

    def _turns_while_cards_leave(self) -> Iterator[int]:
        yield from self.this_pass
        before = None
        while before != self.gone:
            before = self.gone.copy()
            yield from self.next_pass

    def turn(self, depth: int) -> None:
        """Play the stock's next card, and whatever its removal sets off."""
        if self.in_packets:
            self._dig(depth + 1, self.every)
            return
        place, gone = self.pile[depth], self.gone
        if removed := self.wanted[place]:
            self._take(place, removed)
        for earlier, planned in self.in_pile[place]:
            if lanes := self.on_top(earlier, depth, planned):
                gone[place] |= lanes
                gone[earlier] |= lanes
                removed |= lanes
        self._dig(depth, removed)  # nothing has changed in the other lanes

    def on_top(self, place: int, depth: int, lanes: int) -> int:
        """Those of the lanes in which a card tops the waste, with `depth` of the pile drawn."""
        gone, pile = self.gone, self.pile
        while depth and lanes:
            depth -= 1
            if pile[depth] == place:
                return lanes ^ (lanes & gone[place])
            lanes &= gone[pile[depth]]
        return 0

    def _dig(self, depth: int, lanes: int) -> None:
        """Play from the top of the waste for as long as its cards are wanted."""
        gone, wanted, pile = self.gone, self.wanted, self.pile
        while depth and lanes:
            depth -= 1
            place = pile[depth]
            if taken := lanes & wanted[place]:
                self._take(place, taken)
            lanes &= gone[place]

    def _take(self, place: int, lanes: int) -> None:
        """Remove a card of the pile with its partner in the layout."""
        self.gone[place] |= lanes
        self.wanted[place] ^= lanes
        for slot, planned in self.in_layout[place]:
            if paired := lanes & planned:
                self._remove(slot, paired)

    def _remove(self, slot: int, lanes: int) -> None:
        gone = self.gone
        gone[slot] |= lanes
        for upper, neighbour in self.lies_on[slot]:
            if freed := lanes & gone[neighbour]:
                self._free(upper, freed)
        if slot in self.covering:
            self._uncover(slot, lanes)

    def _free(self, slot: int, lanes: int) -> None:
        self.freed[slot] |= lanes
        if self.wild[slot]:
            self._remove(slot, lanes)
            return
        for place, planned in self.in_pile[slot]:
            self.wanted[place] |= lanes & planned
        for other, planned in self.in_layout[slot]:
            if paired := lanes & planned & self.freed[other]:
                self._remove(slot, paired)
                self._remove(other, paired)
        if slot in self.covering:
            self._uncover(slot, lanes)

    def _uncover(self, slot: int, lanes: int) -> None:
        """Remove each covering pair whose cover is now free, and alone on its card."""
        gone = self.gone
        for card, cover, other, planned in self.covering[slot]:
            paired = lanes & planned & self.freed[cover]
            if other != cover:
                paired &= gone[other]
            if paired := paired ^ (paired & gone[cover]):
                self._remove(cover, paired)
                self._remove(card, paired)
