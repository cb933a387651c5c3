"""Tries moves against orders of the unseen cards, solving each with its cards known."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from math import inf

from pyramid.coach.orders import orders, usable_spares
from pyramid.coach.partners import is_harmless
from pyramid.coach.scout import Scout, make_scout
from pyramid.rules import Move, Position
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT, search_verdict

ORDERS = 24  # the smallest sample; where there are no more orders than this, all are tried


class UnfinishedError(Exception):
    """A search stopped short. Those are mostly losses, so leaving one out would raise the odds."""


class Searches:
    """The verdicts so far, which the trials of one game share, and the work that is left.

    Only a sample under draws of three can cost so much that its `slices` are counted.
    """

    def __init__(self, slices: float = inf, limit: int | None = MEMORY_LIMIT) -> None:
        self.slices, self.limit = inf if limit is None else slices, limit
        self.known: dict[Position, bool] = {}
        self.unfinished: set[Position] = set()

    def can_win(self, position: Position, counted: bool) -> Generator[None, None, bool]:
        if position not in self.known and position not in self.unfinished:
            search = search_verdict(position, self.limit)
            try:
                while self.slices > 0 or not counted:
                    self.slices -= counted
                    yield
                    next(search)
            except StopIteration as stop:
                if stop.value != "unknown":
                    self.known[position] = stop.value == "winnable"
        if position not in self.known:
            self.unfinished.add(position)
            raise UnfinishedError
        return self.known[position]


class Trials:
    """All moves meet the same orders, so that luck cancels out when two are compared."""

    def __init__(self, sight: Sight, searches: Searches | None = None) -> None:
        self.sight, self.searches = sight, searches or Searches()
        position, spares = sight.position, usable_spares(sight)
        self.moves = position.legal_moves()
        if sight.unseen and not position.won:  # then even an endless stock is worth turning
            self.moves = [*position.removals(), str(position.stock_move())]
        fullest = position._replace(stock=position.stock + spares)
        self.harmless = [
            move for move in self.moves if len(self.moves) == 1 or is_harmless(fullest, move)
        ]
        self.costly = bool(sight.unseen) and position.rules.draw > 1
        self._source, self.all_orders = orders(sight, ORDERS)
        self._orders: list[Position] = []
        self._can_scout = not (self.all_orders or self.costly or spares)
        self._scout: Scout | None = None
        self._shares: dict[int, dict[Move, float]] = {}

    def order(self, index: int) -> Position:
        while index >= len(self._orders):
            self._orders.append(next(self._source))
        return self._orders[index]

    def scouted(self, index: int) -> Generator[None, None, dict[Move, float]]:
        """The moves that the scout sees winning in one order, each with its share of the plans."""
        if self._can_scout:
            self._can_scout = False
            self._scout = yield from make_scout(self.sight.position, self.moves)
        if self._scout and index not in self._shares:
            yield
            self._shares[index] = self._scout.shares(self.order(index))
        return self._shares.get(index, {})

    def wins(self, move: Move, index: int = 0) -> Generator[None, None, bool]:
        """Whether one order can still be won after a move."""
        order, known = self.order(index), self.searches.known
        after = order.play(move)
        harmless = move in self.harmless
        if after not in known:
            # One proof that the order is lost does for every move, so that is asked first.
            open_ = order not in known or (known[order] and not harmless)
            if open_ and (seen := (yield from self.scouted(index))):
                known[order] = True
                if move in seen:
                    known[after] = True
            if not (yield from self.searches.can_win(order, self.costly)) or harmless:
                known[after] = known[order]
        if won := (yield from self.searches.can_win(after, self.costly)):
            known[order] = True
        return won

    def winners(self, index: int) -> Generator[None, None, list[Move]]:
        """The moves after which one order can still be won."""
        found = []
        for move in self.moves:
            if (yield from self.wins(move, index)):
                found.append(move)
        return found

    def first_winner(self, moves: Iterable[Move]) -> Generator[None, None, Move | None]:
        """With every card known, the first of these moves that is proven to keep the win."""
        for move in moves:
            with suppress(UnfinishedError):
                if (yield from self.wins(move)):
                    return move
        return None

    def won(self, move: Move, size: int) -> Generator[None, None, set[int]]:
        """Those of the first so many orders that can still be won after a move."""
        won = set()
        for index in range(size):
            if (yield from self.wins(move, index)):
                won.add(index)
        return won
