"""The fair coach: each move's odds, and the move to play, from seen cards alone."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.coach.trials import Trials
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT, finish

ORDERS = 24


class Advice(NamedTuple):
    move: Move | None  # None once the game is won or stuck
    odds: dict[Move, float]  # for each legal move, from the best: the share of orders still won
    exact: bool  # otherwise the odds are upper estimates


def advise(position: Position) -> Advice:
    """The coach's move. On the first pass the stock is unseen, but for a face-up top card."""
    if not position.legal_moves():
        return Advice(None, {}, exact=True)
    return finish(find_advice(Sight.of(position), limit=None))


def find_advice(sight: Sight, limit: int | None = MEMORY_LIMIT) -> Generator[None, None, Advice]:
    trials = Trials(sight, limit=limit)
    wins = dict.fromkeys(trials.moves, 0)
    for order in trials.add_orders(ORDERS):
        for move in (yield from trials.winning(order, trials.moves)):
            wins[move] += 1

    def merit(move: Move) -> tuple[int, bool, bool]:
        safe = move in trials.harmless and bool(sight.unseen or cards_of(move))
        return wins[move], safe, bool(cards_of(move))

    ranked = sorted(wins, key=merit, reverse=True)
    odds = {move: wins[move] / len(trials.orders) for move in ranked}
    return Advice(next(iter(odds), None), odds, exact=trials.settled and not sight.unseen)
