"""A quick look at one order of the unseen cards: how many of a pool of plans win after each move.

It is several times faster than solving, and it tells a win with room to spare from a narrow one
that only a player who saw the stock would find. It can miss a win, so it proves no loss.
It needs single draws. docs/solver.md explains plans and lanes.
"""

from collections.abc import Generator
from functools import cache
from itertools import compress

from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import KING, VALUE
from pyramid.rules.shuffle import SplitMix64
from pyramid.solver.batch import Batch, bits
from pyramid.solver.explore import tightest_first
from pyramid.solver.groups import Group, complete_groups
from pyramid.solver.playout import Playout
from pyramid.solver.table import Table

PLANS = 4096
FEWER_PLANS = 1024  # with three passes so many plans win that these miss hardly any order
_FLAGS = bytes.maketrans(b"01", b"\0\1")


def make_scout(position: Position, moves: list[Move]) -> Generator[None, None, "Scout | None"]:
    """None if no plan is found that could win in any order."""
    table = Table.of(position)
    if not (groups := tightest_first(table, complete_groups(table))):
        return None
    size = FEWER_PLANS if table.passes is None or table.passes > 2 else PLANS
    # Plans grow a group at a time. Those that lose even with the whole stock at hand make room.
    columns: list[bytes] = []
    for count, group in enumerate(groups, 1):
        columns.append(_scatter(group, count)[:size])
        if count < 3:
            continue
        yield
        game = Playout(table.with_pile_at_hand(), Batch.of(size, groups[:count], columns))
        for depth in game.turns(None):
            game.turn(depth)
        if not (lanes := game.won()):
            return None
        yield
        flags = f"{lanes:b}"[::-1].encode().translate(_FLAGS)
        copies = size // lanes.bit_count() + 1
        columns = [(bytes(compress(column, flags)) * copies)[:size] for column in columns]
    yield
    return Scout(table, Batch.of(size, groups, columns), moves)


class Scout(Playout):
    """Holds each plan twice: in the upper lanes the game begins with a draw, whatever could go."""

    def __init__(self, table: Table, batch: Batch, moves: list[Move]) -> None:
        self.places = {card: place for place, card in enumerate(table.cards) if card}
        self.passes, self.size = table.passes, batch.size
        self.lower = (1 << batch.size) - 1
        self.lanes = {move: self._lanes_of(move, batch) for move in moves}
        doubled = {pair: lanes | lanes << self.size for pair, lanes in batch.pairs.items()}
        # With no waste yet, only the pairs in the layout are played. `shares` does the rest.
        super().__init__(
            table._replace(border=table.laid), batch._replace(size=2 * self.size, pairs=doubled)
        )
        for (first, second), lanes in doubled.items():
            if first >= table.laid:  # either may turn out to come first
                self.in_pile[first].append((second, lanes))
        self.waste = [place for place in self.pile if place < table.border]
        self.this_pass = range(len(self.waste), len(self.pile))
        self._dig(len(self.waste), self.lower)
        self.start = self.gone, self.freed, self.wanted

    def shares(self, order: Position) -> dict[Move, float]:
        """For each move that some plan wins with, the share of the plans that allow it that do."""
        self.gone, self.freed, self.wanted = (part.copy() for part in self.start)
        self.pile = self.waste + [self.places[card] for card in order.stock if VALUE[card] != KING]
        turns = iter(self.turns(self.passes))
        if VALUE[order.stock[0]] == KING:  # it leaves at once, and the draw has buried nothing
            self._dig(len(self.waste), self.every)
        else:
            self._draw(next(turns))
        for depth in turns:
            self.turn(depth)
        won = self.won()
        return {
            move: (won & lanes).bit_count() / lanes.bit_count()
            for move, lanes in self.lanes.items()
            if won & lanes
        }

    def _draw(self, depth: int) -> None:
        """The first turn, where the upper lanes give up pairing the stock with the waste."""
        place = self.pile[depth]
        partners = self.in_pile[place]
        self.in_pile[place] = [(other, lanes & self.lower) for other, lanes in partners]
        self.turn(depth)
        self.in_pile[place] = partners

    def _lanes_of(self, move: Move, batch: Batch) -> int:
        places = sorted(self.places[card] for card in cards_of(move))
        if len(places) == 2:
            return batch.pairs.get((places[0], places[1]), 0)
        return self.lower if places else self.lower << self.size


def _scatter(group: Group, seed: int) -> bytes:
    """A pairing of the group for each lane."""
    return _noise(seed).translate((bytes(bits(group.pairings)) * 256)[:256])


@cache
def _noise(seed: int) -> bytes:
    generator = SplitMix64(seed)
    return b"".join([generator.word().to_bytes(8) for _ in range(PLANS // 8)])
