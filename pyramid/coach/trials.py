"""Tries moves against orders of the unseen cards, solving each with its cards known."""

from collections.abc import Generator, Sequence
from itertools import islice
from math import sqrt

from pyramid.coach.orders import orders
from pyramid.coach.partners import is_harmless
from pyramid.rules import Move, Position
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT, search_verdict

EVERY_ORDER = 24  # up to so many orders are all tried, in place of a sample
SAMPLE_LIMIT = 20_000  # positions in the search of one order; past that it counts as a win
CLEAR_GAP = 0.05
CLEAR_ERRORS = 2  # standard errors

Known = dict[Position, str]  # verdicts, which trials of one game can share


class Trials:
    """All moves meet the same orders, so that luck cancels out when two are compared."""

    def __init__(
        self, sight: Sight, known: Known | None = None, limit: int | None = MEMORY_LIMIT
    ) -> None:
        self.sight, self.known = sight, {} if known is None else known
        self.limit = SAMPLE_LIMIT if sight.unseen and sight.position.rules.draw > 1 else limit
        self.moves = moves_in_sight(sight)
        self.harmless = [move for move in self.moves if keeps_every_win(sight.position, move)]
        self._source, self.all_orders = orders(sight, EVERY_ORDER)
        self.orders: list[Position] = []
        self.settled = True  # no search has stopped at its limit
        self.work = 0  # slices of search

    def add_orders(self, count: int) -> list[Position]:
        """So many more, or all at once where they are few."""
        added = list(islice(self._source, self.all_orders or count))
        self.orders += added
        return added

    def can_win(self, position: Position) -> Generator[None, None, bool]:
        if position not in self.known:
            search = search_verdict(position, self.limit)
            try:
                while True:
                    self.work += 1
                    yield
                    next(search)
            except StopIteration as stop:
                self.known[position] = stop.value
        if self.known[position] == "unknown":
            # An estimate may err upwards, but a player who sees all must not chase a doubt.
            self.settled = False
            return bool(self.sight.unseen)
        return self.known[position] == "winnable"

    def wins(self, order: Position, move: Move) -> Generator[None, None, bool]:
        """Whether one order can still be won after a move."""
        after = order.play(move)
        safe = move in self.harmless or len(self.moves) == 1
        if self.known.get(order) == "unwinnable":
            self.known[after] = "unwinnable"
        elif safe and order in self.known:
            self.known[after] = self.known[order]
        won = yield from self.can_win(after)
        if safe or self.known[after] == "winnable":
            self.known[order] = self.known[after]
        return won

    def winning(self, order: Position, moves: Sequence[Move]) -> Generator[None, None, list[Move]]:
        """Those of the moves that keep one order winnable. Give the likeliest first."""
        found: list[Move] = []
        for index, move in enumerate(moves):
            if (yield from self.wins(order, move)):
                found.append(move)
            elif not found and moves[index + 2 :]:
                yield from self.can_win(order)  # one proof of a loss then does for all the rest
        return found

    def is_clear(self, ahead: int, behind: int) -> bool:
        """Whether a move that alone wins `ahead` orders beats one that alone wins `behind`."""
        noise = 0 if self.all_orders else CLEAR_ERRORS * sqrt(ahead + behind)
        return ahead - behind > noise and ahead - behind >= CLEAR_GAP * len(self.orders)


def moves_in_sight(sight: Sight) -> list[Move]:
    """The legal moves. An endless stock may be turned while it has cards not yet seen."""
    position = sight.position
    if sight.unseen and not position.won:
        return [*position.removals(), str(position.stock_move())]
    return position.legal_moves()


def keeps_every_win(position: Position, move: Move) -> bool:
    if move != position.stock_move():
        return is_harmless(position, move)
    # An endless stock comes round to the same place, unless a removal has shifted its threes.
    in_step = not position.stock or len(position.waste) % position.rules.draw == 0
    return position.rules.passes is None and in_step
