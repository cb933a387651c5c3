"""A quick look at one order of the unseen cards: how many of a pool of plans win after each move.

It is several times faster than solving, and it tells a win with room to spare from a narrow one
that only a player who saw the stock would find. It can miss a win, so it proves no loss.
It needs single draws. docs/solver.md explains plans and lanes.
"""

from collections.abc import Generator
from itertools import chain, compress

from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import KING, VALUE
from pyramid.solver import finish
from pyramid.solver.places import Places, flags
from pyramid.solver.plans.batch import Batch, noise, scattered, tightest_first
from pyramid.solver.plans.pairings import complete_groups
from pyramid.solver.plans.playout import Playout

PLANS = 4096
FEWER_PLANS = 1024  # with three passes so many plans win that these miss hardly any order


def make_scout(position: Position, moves: list[Move]) -> Generator[None, None, "Scout | None"]:
    """None if no plan is found that could win in any order."""
    places = Places.of(position)
    if not (groups := tightest_first(places, complete_groups(places))):
        return None
    size = FEWER_PLANS if places.passes is None or places.passes > 2 else PLANS
    # Plans grow a group at a time. Those that lose even with the whole stock at hand make room.
    columns: list[bytes] = []
    for count, group in enumerate(groups, 1):
        columns.append(scattered(group, noise(PLANS // 8, count)[:size]))
        if count < 3:
            continue
        yield
        game = Playout(places.with_pile_at_hand(), Batch.of(size, groups[:count], columns))
        if not (lanes := finish(game.winners())):
            return None
        yield
        kept, copies = flags(lanes), size // lanes.bit_count() + 1
        columns = [(bytes(compress(column, kept)) * copies)[:size] for column in columns]
    yield
    return Scout(places, Batch.of(size, groups, columns), moves)


class Scout(Playout):
    """Holds each plan twice: in the upper lanes the game begins with a draw, whatever could go."""

    def __init__(self, places: Places, batch: Batch, moves: list[Move]) -> None:
        self.place_of = {card: place for place, card in enumerate(places.cards) if card}
        self.size = batch.size
        self.lower = (1 << batch.size) - 1
        self.lanes = {move: self._lanes_of(move, batch) for move in moves}
        doubled = {pair: lanes | lanes << self.size for pair, lanes in batch.pairs.items()}
        super().__init__(places, batch._replace(size=2 * self.size, pairs=doubled))
        self.waste = self.pile[: self.drawn]
        self._open()
        self._dig(self.drawn, self.lower)
        self.start = self.gone, self.freed, self.wanted

    def shares(self, order: Position) -> dict[Move, float]:
        """For each move that some plan wins with, the share of the plans that allow it that do."""
        self.gone, self.freed, self.wanted = (part.copy() for part in self.start)
        stock = [self.place_of[card] for card in order.stock if VALUE[card] != KING]
        self.stack(self.waste + stock)
        turns = chain.from_iterable(self.passes())
        if VALUE[order.stock[0]] == KING:  # it leaves at once, and the draw has buried nothing
            self._dig(self.drawn, self.every)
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
        partners = self.earlier.get(depth, [])
        self.earlier[depth] = [(other, lanes & self.lower) for other, lanes in partners]
        self.turn(depth)
        self.earlier[depth] = partners

    def _lanes_of(self, move: Move, batch: Batch) -> int:
        places = sorted(self.place_of[card] for card in cards_of(move))
        if len(places) == 2:
            return batch.pairs.get((places[0], places[1]), 0)
        return self.lower if places else self.lower << self.size
