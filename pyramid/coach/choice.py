"""The fair coach's move. It weighs the moves over more orders the closer they are."""

from collections.abc import Generator
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from pyramid.coach.orders import usable_spares
from pyramid.coach.scout import Scout, make_scout
from pyramid.coach.trials import Trials
from pyramid.rules import Move, cards_of

FIRST_ORDERS = 24
MORE_ORDERS = 12
MOST_ORDERS = 240
MOST_IN_ONE_PASS = 120  # wins are so rare there that a close choice seldom settles
FEWEST_WINS = 4
MOST_WORK = 300  # slices of search, after which solving stops
FEWEST_SOLVED = 4
# A solved order counts as won however narrow the win, but a player who cannot see the stock finds
# a narrow win less often. So an order is worth this power of the share of plans that win it.
ROOM = 0.07
REGRET = 0.002  # the share of its odds that the choice may expect to lose by stopping


class Weighing(NamedTuple):
    """What each move is worth in each order so far: 0 where it loses, and at most 1."""

    worth: dict[Move, list[float]]

    @property
    def ranked(self) -> list[Move]:
        """From the best. A removal goes first on a tie, which brings every game to an end."""
        return sorted(self.worth, key=lambda move: (-sum(self.worth[move]), not cards_of(move)))

    def wins(self, move: Move) -> int:
        return sum(map(bool, self.worth[move]))

    def odds(self, move: Move) -> float:
        return self.wins(move) / len(self.worth[move])

    def is_settled(self) -> bool:
        best, *others = (self.worth[move] for move in self.ranked)
        mean = sum(best) / len(best)
        return mean > 0 and all(_regret(best, other, mean) <= REGRET * mean for other in others)


def choose(trials: Trials) -> Generator[None, None, Move | None]:
    """None once the game is won or stuck."""
    if not trials.moves:
        return None
    return sure_move(trials) or (yield from weigh(trials)).ranked[0]


def sure_move(trials: Trials) -> Move | None:
    """A move that needs no weighing. A harmless draw is one while it shows a card for nothing."""
    worthwhile = trials.sight.unseen or len(trials.moves) == 1
    return next((move for move in trials.harmless if worthwhile or cards_of(move)), None)


def weigh(trials: Trials, most: int = MOST_ORDERS) -> Generator[None, None, Weighing]:
    """By the scout where it can serve and sees enough wins to go by, and otherwise by solving."""
    sight = trials.sight
    if sight.position.rules.passes == 1:
        most = min(most, MOST_IN_ONE_PASS)
    if not (trials.all_orders or sight.position.rules.draw > 1 or usable_spares(sight)):
        scout = yield from make_scout(sight.position, trials.moves)
        weighing = scout and (yield from _weigh(trials, scout, most))
        if weighing and weighing.wins(weighing.ranked[0]) >= FEWEST_WINS:
            return weighing
    return (yield from _weigh(trials, None, most))


def _weigh(trials: Trials, scout: Scout | None, most: int) -> Generator[None, None, Weighing]:
    weighing = Weighing({move: [] for move in trials.moves})
    for tried, order in enumerate(trials.take(most), 1):
        yield
        if scout:
            worth = {move: share**ROOM for move, share in scout.shares(order).items()}
            trials.note_wins(order, worth)
        else:
            worth = dict.fromkeys((yield from trials.winning(order, trials.moves)), 1)
        for move, values in weighing.worth.items():
            values.append(worth.get(move, 0))
        if trials.all_orders:
            continue
        if tried >= FEWEST_SOLVED and not scout and trials.work > MOST_WORK:
            break
        if tried >= FIRST_ORDERS and tried % MORE_ORDERS == 0 and weighing.is_settled():
            break
    return weighing


def _regret(best: list[float], other: list[float], mean: float) -> float:
    """What choosing the one over the other may be expected to cost, given the sample's noise."""
    gaps = [first - second for first, second in zip(best, other, strict=True)]
    count, gap = len(gaps), sum(gaps) / len(gaps)
    # The last term stands for a rare order, not yet met, in which only one of the moves wins.
    error = sqrt(sum((each - gap) ** 2 for each in gaps) + 0.3 * mean**2) / count
    errors = gap / error
    return error * exp(-(errors**2) / 2) / sqrt(2 * pi) - gap * erfc(errors / sqrt(2)) / 2
