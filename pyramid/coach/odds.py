"""The fair coach: each move's odds, and the move to play, from seen cards alone."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.coach.choice import choose
from pyramid.coach.trials import Trials
from pyramid.rules import Move, Position
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT, finish

ORDERS = 24  # and as many again, while the chosen move is behind
MOST_ORDERS = 96


class Advice(NamedTuple):
    move: Move | None  # None once the game is won or stuck
    odds: dict[Move, float]  # for each legal move, from the best: the share of orders still won
    exact: bool  # otherwise the odds are upper estimates

    @property
    def percents(self) -> dict[Move, int]:
        return {move: percent(share, self.exact) for move, share in self.odds.items()}


def percent(share: float, exact: bool) -> int:
    """Odds as they are shown. A sample cannot rule a win or a loss out."""
    return round(100 * share) if exact else min(max(round(100 * share), 1), 99)


def advise(position: Position) -> Advice:
    """The coach's move. On the first pass the stock is unseen, but for a face-up top card."""
    if not position.legal_moves():
        return Advice(None, {}, exact=True)
    return finish(find_advice(Sight.of(position), limit=None))


def find_advice(sight: Sight, limit: int | None = MEMORY_LIMIT) -> Generator[None, None, Advice]:
    trials = Trials(sight, limit=limit)
    move = yield from choose(trials)
    if not move:
        return Advice(None, {}, exact=True)
    moves = sorted(trials.moves, key=lambda each: each != move)
    wins = dict.fromkeys(moves, 0.0)
    for tried, order in enumerate(trials.take(MOST_ORDERS), 1):
        for winner in (yield from trials.winning(order, moves)):
            wins[winner] += 1
        if tried % ORDERS == 0 and wins[move] == max(wins.values()):
            break
    # The choice rests on more than these counts. Where they put a move ahead of it, that is taken
    # for noise, and both get their average.
    tied = [move]
    for other in sorted(moves[1:], key=wins.__getitem__, reverse=True):
        if wins[other] > sum(wins[each] for each in tied) / len(tied):
            tied.append(other)
    wins |= dict.fromkeys(tied, sum(wins[each] for each in tied) / len(tied))
    odds = {each: wins[each] / tried for each in sorted(moves, key=lambda each: -wins[each])}
    return Advice(move, odds, exact=trials.settled and not sight.unseen)
