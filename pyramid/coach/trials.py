"""Tries moves against orders of the unseen cards, solving each with its cards known."""

from collections.abc import Generator, Iterable, Iterator, Sequence

from pyramid.coach.orders import orders, usable_spares
from pyramid.coach.partners import is_harmless
from pyramid.rules import Move, Position
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT, search_verdict

EVERY_ORDER = 24  # up to so many orders are all tried, in place of a sample
SAMPLE_LIMIT = 4_000  # positions in the search of one order; past that it counts as a win
CLEAR_GAP = 0.05  # odds that differ by less are as good as each other

Known = dict[Position, str]  # verdicts, which trials of one game can share


class Trials:
    """All moves meet the same orders, so that luck cancels out when two are compared."""

    def __init__(
        self, sight: Sight, known: Known | None = None, limit: int | None = MEMORY_LIMIT
    ) -> None:
        self.sight, self.known = sight, {} if known is None else known
        self.limit = SAMPLE_LIMIT if sight.unseen and sight.position.rules.draw > 1 else limit
        self.moves = moves_in_sight(sight)
        fullest = sight.position._replace(stock=sight.position.stock + usable_spares(sight))
        self.harmless = [
            move for move in self.moves if len(self.moves) == 1 or is_harmless(fullest, move)
        ]
        self._source, self.all_orders = orders(sight, EVERY_ORDER)
        self._orders: list[Position] = []
        self._found: set[tuple[Position, Move]] = set()
        self.settled = True  # no search has stopped at its limit
        self.work = 0  # slices of search

    def take(self, count: int) -> Iterator[Position]:
        """The first so many orders, which are the same each time. Where they are few, all."""
        for index in range(self.all_orders or count):
            if index == len(self._orders):
                self._orders.append(next(self._source))
            yield self._orders[index]

    def note_wins(self, order: Position, moves: Iterable[Move]) -> None:
        """Wins that were found some other way need no search."""
        self._found.update((order, move) for move in moves)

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
        if (order, move) in self._found:
            self.known[after] = "winnable"
        safe = move in self.harmless
        if self.known.get(order) == "unwinnable":
            self.known[after] = "unwinnable"
        elif safe and self.known.get(order) == "winnable":
            self.known[after] = self.known[order]
        won = yield from self.can_win(after)
        if self.known[after] == "winnable" or (safe and self.known[after] == "unwinnable"):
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


def moves_in_sight(sight: Sight) -> list[Move]:
    """The legal moves. An endless stock may be turned while it has cards not yet seen."""
    position = sight.position
    if sight.unseen and not position.won:
        return [*position.removals(), str(position.stock_move())]
    return position.legal_moves()
