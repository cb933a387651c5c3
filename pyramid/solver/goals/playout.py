"""Plays every plan of a batch at once, each planned pair at its first chance.

The groups that a batch has no plan for are *loose*: such a card leaves as soon as any of its
partners could be had, even one that is already gone. Whatever pairings those groups are later
given, no card leaves sooner than it does here. This is slower to play than the verdict's wild
cards, and gives much closer bounds.
"""

from collections.abc import Generator

from pyramid.rules.cards import KING
from pyramid.solver.batch import Batch
from pyramid.solver.groups import Group
from pyramid.solver.table import Pair, Table

TURNS_A_SLICE = 8  # about half a millisecond for a wide batch
SLOTS_A_SLICE = 150
Partners = list[list[tuple[int, int]]]  # by place, each partner with the lanes that plan that pair


class Playout:
    """One game in each lane. All lanes go through the pile in step, skipping what they removed."""

    def __init__(self, table: Table, batch: Batch, loose: list[Group], held: int | None) -> None:
        """The `held` slot's removal is never played."""
        self.every = every = (1 << batch.size) - 1
        self.laid, self.lies_on = table.laid, table.shape.lies_on
        count = len(table.cards)
        self.loose = [False] * count
        self.pairs = dict(batch.pairs)
        for group in loose:
            self.pairs |= {pair: every for pair in group.pairs if pair[0] != pair[1]}
            for place in group.places:
                self.loose[place] = True
        self.alone = [not card for card in table.cards]  # leaves as soon as it is free
        # The game is won once these are gone, since all else that it needs lies on them.
        self.last = [
            place for place in range(table.needed) if place >= table.laid or not self.lies_on[place]
        ]

        # By place, the lanes in which a card...
        self.gone = [0] * count  # has been removed
        self.freed = [0] * table.laid  # has nothing on it in the layout, or is gone
        self.wanted = [0] * count  # is in the pile, and leaves when it is next on top
        self.shy = [0] * count  # does not leave from the waste
        self.dug = [0] * count  # left from the waste with no other card of the pile, before a win
        self.met: dict[Pair, int] = {}  # and the lanes in which two loose cards of the pile met
        self.unsettled = 0  # the lanes in which a loose card may be wanted again
        self.any_loose, self.open_stock = bool(loose), table.open_stock

        for king in table.by_value[KING]:
            if king >= table.laid:
                self.wanted[king] = every
            self.alone[king] = king != held
        self._index(table, held)
        # By slot, the lanes in which its last cover has just gone.
        self.opening = {slot: every for slot, covers in enumerate(table.shape.covers) if not covers}

    def begin(self, border: int) -> Generator[None, None, None]:
        """Play all that needs no draw. With no stock, that is the whole game."""
        while self.opening:
            for _ in range(SLOTS_A_SLICE):
                if self.opening:
                    self._free()
            yield
        self.unsettled = self._dig(border, self.every)

    def _index(self, table: Table, held: int | None) -> None:
        self.in_layout: Partners = [[] for _ in table.cards]
        self.in_pile: Partners = [[] for _ in table.cards]
        # By slot, the covering pairs that wait for it: card, cover, other cover and lanes.
        self.covering: dict[int, list[tuple[int, int, int, int]]] = {}
        for pair, lanes in self.pairs.items():
            first, second = pair
            if held in pair or not lanes:
                continue
            if first == second:
                self.shy[first] = lanes
            elif first >= table.laid:
                self.in_pile[second].append((first, lanes))
            elif second >= table.laid:
                self.in_layout[second].append((first, lanes))
                self.in_pile[first].append((second, lanes))
            elif pair in table.shape.overlaps:
                other = dict(self.lies_on[second])[first]
                for slot in {second, other}:
                    self.covering.setdefault(slot, []).append((first, second, other, lanes))
            else:
                self.in_layout[first].append((second, lanes))
                self.in_layout[second].append((first, lanes))
        for partners in self.in_pile[table.laid :]:
            partners.sort(reverse=True)

    def won(self) -> int:
        lanes = self.gone[self.last[0]]
        for place in self.last[1:]:
            if not (lanes := lanes and lanes & self.gone[place]):
                break
        return lanes

    def turn(self, place: int) -> None:
        """Play the stock's next card, and whatever its removal sets off."""
        gone = self.gone
        removed = self.wanted[place]
        if self.shy[place] and not self.open_stock:
            removed ^= removed & self.shy[place]
        if removed:
            if not self.open_stock:
                self.dug[place] |= removed ^ (removed & self.won())
            self._take(place, removed)
        if self.in_pile[place]:
            removed |= self._pair_with_waste(place)
        if not self.any_loose:
            self._dig(place, removed)  # nothing has changed in the other lanes
            return
        self.unsettled = removed | self._dig(place, removed | self.unsettled & gone[place])

    def _pair_with_waste(self, place: int) -> int:
        gone, loose = self.gone, self.loose[place]
        lanes = self.every if loose else self.every ^ gone[place]
        above, removed = place, 0
        for earlier, planned in self.in_pile[place]:
            while lanes and above > earlier + 1:
                above -= 1
                lanes &= gone[above]
            if not lanes:
                break
            if loose:
                met = self.met.get((earlier, place), 0)
                paired = lanes ^ met  # lanes only ever join
                self.met[earlier, place] = lanes
            else:
                paired = lanes & planned
            if paired:
                gone[earlier] |= paired
                removed |= paired
        gone[place] |= removed
        return removed

    def _dig(self, place: int, lanes: int) -> int:
        """Play from the top of the waste for as long as its cards are wanted. Gives those lanes."""
        gone, wanted, laid = self.gone, self.wanted, self.laid
        changed = 0
        while lanes and place > laid:
            place -= 1
            if taken := lanes & wanted[place]:
                if self.shy[place]:
                    taken ^= taken & self.shy[place]
                self.dug[place] |= taken ^ (taken & self.won())
                self._take(place, taken)
                changed |= taken
            lanes &= gone[place]
        return changed

    def _take(self, place: int, lanes: int) -> None:
        """Remove a card of the pile with its partner in the layout."""
        self.gone[place] |= lanes
        self.wanted[place] ^= lanes
        loose = self.loose[place]
        for slot, planned in self.in_layout[place]:
            if paired := lanes & (self.freed[slot] if loose else planned):
                self._remove(slot, paired)
        while self.opening:
            self._free()

    def _remove(self, slot: int, lanes: int) -> None:
        gone, opening = self.gone, self.opening
        if self.loose[slot] and not (lanes := lanes ^ (lanes & gone[slot])):
            return
        gone[slot] |= lanes
        for upper, neighbour in self.lies_on[slot]:
            if freed := lanes & gone[neighbour]:
                opening[upper] = opening[upper] | freed if upper in opening else freed
        if slot in self.covering:
            self._uncover(slot, lanes)

    def _free(self) -> None:
        """Free the lowest slot that waits, so that those above gather more lanes for one visit."""
        freed, wanted, slot = self.freed, self.wanted, max(self.opening)
        lanes = self.opening.pop(slot)
        freed[slot] |= lanes
        if self.alone[slot]:
            self._remove(slot, lanes)
            return
        loose = self.loose[slot]
        for place, planned in self.in_pile[slot]:
            wanted[place] |= lanes if loose else lanes & planned
        for other, planned in self.in_layout[slot]:
            if (paired := lanes & freed[other]) and (loose or (paired := paired & planned)):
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
            if paired := paired if self.loose[card] else paired ^ (paired & gone[cover]):
                self._remove(cover, paired)
                self._remove(card, paired)
