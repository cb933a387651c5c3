"""Plays every plan of a batch at once."""

from collections.abc import Generator

from pyramid.cards import COVERS, KING, SLOTS
from pyramid.solver.plans import Batch
from pyramid.solver.table import APEX, UNCOVERS, Table


class Playout:
    def __init__(self, table: Table, batch: Batch, places: set[int], hold: bool = False) -> None:
        self.table = table
        self.every = every = (1 << batch.size) - 1
        count = len(table.cards)
        self.pile = [place for place in range(SLOTS, count) if place in places]
        self.gone = [0] * count
        self.free = [0] * SLOTS
        self.ready = [0] * count
        self.wild = [place not in places for place in range(SLOTS)]
        self.in_pyramid: list[list[tuple[int, int]]] = [[] for _ in range(count)]
        self.in_pile: list[list[tuple[int, int]]] = [[] for _ in range(count)]
        self.last: list[tuple[int, int]] = []
        for (a, b), lanes in batch.lanes.items():
            if hold and a == APEX:
                self.last.append((b, lanes))
            elif b < SLOTS:
                self.in_pyramid[a].append((b, lanes))
                self.in_pyramid[b].append((a, lanes))
            elif a < SLOTS:
                self.in_pile[a].append((b, lanes))
                self.in_pyramid[b].append((a, lanes))
            else:
                self.in_pile[b].append((a, lanes))
        for place in table.by_value[KING]:
            self.ready[place] = every
        for slot in range(SLOTS):
            if not COVERS[slot]:
                self.uncover(slot, every)
        self.dig(sum(place < table.border for place in self.pile), every)

    def uncover(self, slot: int, lanes: int) -> None:
        self.free[slot] |= lanes
        if self.wild[slot]:
            self.remove(slot, lanes)
            return
        for place, paired in self.in_pile[slot]:
            self.ready[place] |= lanes & paired
        for other, paired in self.in_pyramid[slot]:
            if both := lanes & paired & self.free[other]:
                self.remove(slot, both)
                self.remove(other, both)

    def remove(self, slot: int, lanes: int) -> None:
        gone = self.gone
        gone[slot] |= lanes
        for upper, other in UNCOVERS[slot]:
            if freed := lanes & gone[other]:
                self.uncover(upper, freed)

    def take(self, place: int, lanes: int) -> None:
        self.gone[place] |= lanes
        self.ready[place] ^= lanes
        for slot, paired in self.in_pyramid[place]:
            if both := lanes & paired:
                self.remove(slot, both)

    def dig(self, depth: int, lanes: int) -> None:
        gone, ready, pile = self.gone, self.ready, self.pile
        while depth and lanes:
            depth -= 1
            place = pile[depth]
            if taken := lanes & ready[place]:
                self.take(place, taken)
            lanes &= gone[place]

    def turn(self, depth: int) -> None:
        place, gone = self.pile[depth], self.gone
        if taken := self.ready[place]:
            self.take(place, taken)
        for other, lanes in self.in_pile[place]:
            lanes = self.on_top(other, depth, lanes)
            if lanes:
                gone[place] |= lanes
                gone[other] |= lanes
                taken |= lanes
        if taken:
            self.dig(depth, taken)

    def on_top(self, place: int, depth: int, lanes: int) -> int:
        gone, pile = self.gone, self.pile
        while lanes:
            depth -= 1
            if pile[depth] == place:
                return lanes ^ lanes & gone[place]
            lanes &= gone[pile[depth]]
        return 0


def winners(
    table: Table, batch: Batch, places: set[int], final: bool
) -> Generator[None, None, int]:
    game = Playout(table, batch, places)
    start = sum(place < table.border for place in game.pile)
    for _ in range(table.passes):
        for depth in range(start, len(game.pile)):
            game.turn(depth)
        if final and game.gone[APEX]:
            break
        start = 0
        yield
    return game.gone[APEX]


def sweepers(
    most_left: int, table: Table, batch: Batch, places: set[int], final: bool
) -> Generator[None, None, int]:
    game = Playout(table, batch, places | {p for p in table.by_value[KING] if p >= SLOTS}, True)
    start = sum(place < table.border for place in game.pile)
    found = 0
    for number in range(table.passes):
        for depth in range(start, len(game.pile)):
            game.turn(depth)
            if number == table.passes - 1 and (lanes := game.free[APEX]):
                if APEX in places:
                    ends = 0
                    for place, paired in game.last:
                        if place == game.pile[depth]:
                            ends |= lanes & paired
                        elif place < game.pile[depth]:
                            ends |= game.on_top(place, depth, lanes & paired)
                    lanes = ends
                within = [lanes] * (most_left + 1 + (APEX in places))
                for place in reversed(game.pile):
                    if not within[-1]:
                        break
                    gone = game.gone[place]
                    within = [a | b & gone for a, b in zip([0, *within], within)]
                found |= within[-1]
                yield
        start = 0
        yield
    return found if game.pile else game.free[APEX]
