"""Plays every plan of a batch at once.

A plan needs no search. Removing a card only ever frees others, so to remove each planned pair
at its first chance, and to draw when there is none, wins if any order of those moves does.

Cards that the batch does not plan for are *wild*: they leave alone as soon as they can, like
Kings. That only makes the game easier, so a partial plan that loses cannot be part of a win.
"""

from collections.abc import Generator

from pyramid.rules.cards import ROW_SLOTS, SLOTS
from pyramid.solver.batch import Batch
from pyramid.solver.groups import GROUPS
from pyramid.solver.table import APEX, LIES_ON, Table

TURNS_A_SLICE = 12  # about half a millisecond for a wide batch


def winners(table: Table, batch: Batch) -> Generator[None, None, int]:
    """The lanes whose plan wins. Where the plans are whole, only the quickest of them."""
    game = Playout(table, batch)
    for turns, depth in enumerate(game.turns(table.passes), 1):
        if game.gone[APEX] and len(batch.groups) == GROUPS:
            break
        game.turn(depth)
        if turns % TURNS_A_SLICE == 0:
            yield
    return game.gone[APEX]


class Playout:
    """One game in each lane. All lanes go through the pile in step, skipping what they removed."""

    def __init__(self, table: Table, batch: Batch, loners: list[int] | None = None) -> None:
        """Wild cards are left out of the pile, but for the `loners`, which wait for their turn."""
        every = (1 << batch.size) - 1
        planned = {place for group in batch.groups for place in group.places}
        self.pile = sorted(place for place in planned.union(loners or ()) if place >= SLOTS)
        self.drawn = sum(place < table.border for place in self.pile)
        self.wild = [slot not in planned for slot in range(SLOTS)]  # empty slots too

        # By place, the lanes in which a card...
        self.gone = [0] * len(table.cards)  # has been removed
        self.freed = [0] * SLOTS  # has nothing on it in the pyramid, or is gone
        self.wanted = [0] * len(table.cards)  # is in the pile, and leaves when it is next on top
        for place in loners or ():
            self.wanted[place] = every

        # By place, a card's partners, each with the lanes that plan that pair.
        self.in_pyramid: list[list[tuple[int, int]]] = [[] for _ in table.cards]
        self.in_pile: list[list[tuple[int, int]]] = [[] for _ in table.cards]
        for (first, second), lanes in batch.pairs.items():
            (self.in_pyramid if first < SLOTS else self.in_pile)[second].append((first, lanes))
            if first < SLOTS:
                (self.in_pyramid if second < SLOTS else self.in_pile)[first].append((second, lanes))

        for slot in ROW_SLOTS[-1]:
            self._free(slot, every)
        self._dig(self.drawn, every)

    def turns(self, passes: int) -> list[int]:
        """The depth in the pile of each card that comes to the top of the stock, in order."""
        return (list(range(len(self.pile))) * passes)[self.drawn :]

    def turn(self, depth: int) -> None:
        """Play the stock's next card, and whatever its removal sets off."""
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
        """Remove a card of the pile with its partner in the pyramid."""
        self.gone[place] |= lanes
        self.wanted[place] ^= lanes
        for slot, planned in self.in_pyramid[place]:
            if paired := lanes & planned:
                self._remove(slot, paired)

    def _remove(self, slot: int, lanes: int) -> None:
        gone = self.gone
        gone[slot] |= lanes
        for upper, neighbour in LIES_ON[slot]:
            if freed := lanes & gone[neighbour]:
                self._free(upper, freed)

    def _free(self, slot: int, lanes: int) -> None:
        self.freed[slot] |= lanes
        if self.wild[slot]:
            self._remove(slot, lanes)
            return
        for place, planned in self.in_pile[slot]:
            self.wanted[place] |= lanes & planned
        for other, planned in self.in_pyramid[slot]:
            if paired := lanes & planned & self.freed[other]:
                self._remove(slot, paired)
                self._remove(other, paired)
