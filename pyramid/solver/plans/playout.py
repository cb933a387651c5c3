"""Plays every plan of a batch at once, each planned pair at its first chance.

A plan needs no search. Removing a card only ever frees others, so to remove each planned pair
at its first chance, and to draw when there is none, is as good as any order of those moves. That
needs draws of one card: where a draw takes more, a removal changes which ones come to the top.

A card whose group has no plan yet leaves no later than it could under any plan, so that a partial
plan gives a bound. A *wild* card leaves alone, like a King, which is quickest to play. A *loose*
card waits until some partner could be had, even one that is gone, which gives closer bounds.
"""

from collections.abc import Generator, Iterator, Sequence
from itertools import chain

from pyramid.rules.cards import KING
from pyramid.solver.places import Pair, Places
from pyramid.solver.plans.batch import Batch
from pyramid.solver.plans.pairings import Group

TURNS_A_SLICE = 12  # about half a millisecond for a wide batch
SLOTS_A_SLICE = 150


class Playout:
    """One game in each lane. All lanes go through the pile in step, skipping what they removed."""

    def __init__(
        self,
        places: Places,
        batch: Batch,
        loose: list[Group] | None = None,
        held: int | None = None,
    ) -> None:
        """Without `loose` groups, other cards are wild. The `held` slot is never removed."""
        self.places, self.every = places, (1 << batch.size) - 1
        self.lies_on, self.in_packets = places.shape.lies_on, places.in_packets
        laid, count = places.laid, len(places.cards)

        # By place, the lanes in which a card...
        self.gone = [0] * count  # has been removed
        self.freed = [0] * laid  # has nothing on it in the layout, or is gone
        self.wanted = [0] * count  # is in the pile, and leaves when it is next on top
        self.opening = dict.fromkeys(places.shape.bottom, self.every)  # has just lost its covers
        self.met: dict[Pair, int] = {}  # and the lanes in which two loose cards of the pile met
        self.unsettled = 0  # the lanes in which a loose card may be wanted again

        self.pairs, self.loose, self.any_loose = batch.pairs, [False] * count, bool(loose)
        tame = {place for group in batch.groups for place in group.places}
        if loose is not None:
            self.pairs = self.pairs | {pair: self.every for each in loose for pair in each.pairs}
            for place in chain.from_iterable(group.places for group in loose):
                self.loose[place] = True
                tame.add(place)
            for king in places.by_value[KING]:
                if king >= laid or king == held:
                    self.wanted[king] = self.every
                    tame.add(king)
        self.wild = [slot not in tame for slot in range(laid)]  # empty slots too
        self._index(held)
        self.stack(sorted([place for place in tame if place >= laid]))
        # The game is won once these are gone, since all else that it needs lies on them.
        self.last = [place for place in (*places.shape.peaks, *self.pile) if place < places.needed]

    def _index(self, held: int | None) -> None:
        laid, overlaps = self.places.laid, self.places.shape.overlaps
        # By place, a card's partners, each with the lanes that plan that pair.
        self.in_layout: list[list[tuple[int, int]]] = [[] for _ in self.gone]
        self.in_pile: list[list[tuple[int, int]]] = [[] for _ in self.freed]
        self.within_pile: dict[Pair, int] = {}
        # By slot, the covering pairs that wait for it: card, cover, other cover and lanes.
        self.covering: dict[int, list[tuple[int, int, int, int]]] = {}
        for pair, lanes in self.pairs.items():
            first, second = pair
            if not lanes or first == second or (held is not None and held in pair):
                continue
            if first >= laid:
                self.within_pile[pair] = lanes
            elif second >= laid:
                self.in_layout[second].append((first, lanes))
                self.in_pile[first].append((second, lanes))
            elif pair in overlaps:
                other = dict(self.lies_on[second])[first]
                for slot in {second, other}:
                    self.covering.setdefault(slot, []).append((first, second, other, lanes))
            else:
                self.in_layout[first].append((second, lanes))
                self.in_layout[second].append((first, lanes))

    def stack(self, pile: list[int]) -> None:
        """Put the pile in an order, without its wild cards. A card's index is its *depth*."""
        self.pile, border = pile, self.places.border
        self.drawn = len([place for place in pile if place < border])
        # By depth, the depths of a card's earlier partners, the nearest first, with their lanes.
        self.earlier: dict[int, list[tuple[int, int]]] = {}
        for (first, second), lanes in self.within_pile.items():
            one, other = pile.index(first), pile.index(second)
            if one > other:
                one, other = other, one
            self.earlier.setdefault(other, []).append((one, lanes))
        for partners in self.earlier.values():
            partners.sort(reverse=True)

    def winners(self, any_will_do: bool = False) -> Generator[None, None, int]:
        """Play the whole game, and give the lanes that win it, or only the quickest of them."""
        yield from self.begin()
        for turns, depth in enumerate(chain.from_iterable(self.passes()), 1):
            if any_will_do and self.won():
                break
            self.turn(depth)
            if turns % TURNS_A_SLICE == 0:
                yield
        return self.won()

    def begin(self) -> Generator[None, None, None]:
        """Play all that needs no draw. With no stock, that is the whole game."""
        while self._open(SLOTS_A_SLICE):
            yield
        self.unsettled = self._dig(self.drawn, self.every)

    def passes(self) -> Iterator[Sequence[int]]:
        """For each pass, the depths that come to the top of the stock. Play it before the next."""
        places, pile = self.places, self.pile
        this_pass: Sequence[int] = range(self.drawn, len(pile))
        front = 0
        if self.in_packets:
            # The present pass has its true packets. Later ones, but for the front, show every card.
            packets = {(pile[depth] - places.border) // places.draw: depth for depth in this_pass}
            this_pass, rear = list(packets.values()), places.rear
            front = max(sum(place < rear for place in pile) - 1, 0)
        yield this_pass
        if places.passes:
            yield from [range(front, len(pile))] * (places.passes - 1)
            return
        before = None
        while before != self.gone:
            before = self.gone.copy()
            yield range(front, len(pile))

    def won(self) -> int:
        lanes = self.every
        for place in self.last:
            if not (lanes := lanes & self.gone[place]):
                break
        return lanes

    def turn(self, depth: int) -> None:
        """Play the stock's next card, and whatever its removal sets off."""
        if self.in_packets:
            self._dig(depth + 1, self.every)
            return
        place = self.pile[depth]
        if removed := self.wanted[place]:
            removed = self._take(place, removed, not self.places.open_stock)
        if depth in self.earlier:
            removed |= self._pair_with_waste(depth)
        if self.any_loose:
            self.unsettled = removed | self._dig(depth, removed | self.unsettled & self.gone[place])
        elif removed:  # nothing has changed in the other lanes
            self._dig(depth, removed)

    def _pair_with_waste(self, depth: int) -> int:
        gone, pile, place = self.gone, self.pile, self.pile[depth]
        loose = self.loose[place]
        lanes = self.every if loose else self.every ^ gone[place]
        above, removed = depth - 1, 0
        for earlier, planned in self.earlier[depth]:
            while lanes and above > earlier:
                lanes &= gone[pile[above]]
                above -= 1
            if not lanes:
                break
            if loose:
                pair = pile[earlier], place
                paired = lanes ^ self.met.get(pair, 0)  # lanes only ever join
                self.met[pair] = lanes
            else:
                paired = lanes & planned
            if paired:
                gone[pile[earlier]] |= paired
                removed |= paired
        if removed:
            gone[place] |= removed
        return removed

    def _dig(self, depth: int, lanes: int) -> int:
        """Play from the top of the waste for as long as its cards are wanted. Gives those lanes."""
        gone, wanted, pile = self.gone, self.wanted, self.pile
        changed = 0
        while depth and lanes:
            depth -= 1
            place = pile[depth]
            if wanted[place] and (taken := lanes & wanted[place]):
                taken = self._take(place, taken, True)
                if self.any_loose:
                    changed |= taken
            lanes &= gone[place]
        return changed

    def _take(self, place: int, lanes: int, _from_waste: bool, /) -> int:
        """Remove a card of the pile with its partner in the layout. Gives the lanes that do."""
        self.gone[place] |= lanes
        self.wanted[place] ^= lanes
        loose = self.loose[place]
        for slot, planned in self.in_layout[place]:
            if paired := lanes & (self.freed[slot] if loose else planned):
                self._remove(slot, paired)
        if self.opening:
            self._open()
        return lanes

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

    def _open(self, most: int = -1) -> bool:
        """Free the slots that wait, or so many of them, and say whether more do.

        The lowest goes first, so that those above gather more lanes for one visit.
        """
        freed, wanted, opening = self.freed, self.wanted, self.opening
        while opening and most:
            most -= 1
            lanes = opening.pop(slot := max(opening))
            if self.wild[slot]:
                self._remove(slot, lanes)
                continue
            freed[slot] |= lanes
            loose = self.loose[slot]
            for place, planned in self.in_pile[slot]:
                wanted[place] |= lanes if loose else lanes & planned
            for other, planned in self.in_layout[slot]:
                if (paired := lanes & freed[other]) and (loose or (paired := paired & planned)):
                    self._remove(slot, paired)
                    self._remove(other, paired)
            if slot in self.covering:
                self._uncover(slot, lanes)
        return bool(opening)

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
