"""The coach's one judgement: how many orders a position's odds rest on, and the move to play.

It follows from the sight alone, so advice, hints and reviews all get the same figures.
"""

from collections.abc import Generator
from contextlib import suppress
from math import erfc, exp, pi, sqrt

from pyramid.coach.trials import ORDERS, Trials, UnfinishedError
from pyramid.rules import Move, cards_of

MORE_ORDERS = 48  # to tell a mistake from noise, or where wins are rare
MOST_ORDERS = 96  # before the odds overrule the scout
CLEAR_GAP = 0.05  # odds that differ by less are as good as each other
CLEAR_ERRORS = 2  # standard errors

MOST_SCOUTED = 240
MOST_IN_ONE_PASS = 120  # wins are so rare there that a close choice seldom settles
FEWEST_WINS = 4
# A solved order counts as won however narrow the win, but a player who cannot see the stock finds
# a narrow win less often. So to the scout, it is worth this power of the share of plans that win.
ROOM = 0.07
REGRET = 0.002  # the share of its odds that the choice may expect to lose by stopping

Worth = dict[Move, list[float]]  # in each order so far: 0 where the move loses, and at most 1


class Weighing(Trials):
    _favourites: list[Move] | None = None

    @property
    def sure_move(self) -> Move | None:
        """One that needs no weighing. A harmless draw is one while it shows a card for nothing."""
        worthwhile = self.sight.unseen or len(self.moves) == 1
        return next((move for move in self.harmless if worthwhile or cards_of(move)), None)

    @property
    def more_orders(self) -> int:
        return self.all_orders or (ORDERS if self.costly else MORE_ORDERS)

    def choice(self) -> Generator[None, None, Move]:
        """The move with the highest odds, and among equals the favourite."""
        if self.sure_move:
            return self.sure_move
        best = self.moves
        with suppress(UnfinishedError):
            odds = yield from self.odds()
            best = [move for move in odds if odds[move] == max(odds.values())]
        if len(best) == 1:
            return best[0]
        return min(best, key=(yield from self.favourites()).index)

    def odds(self) -> Generator[None, None, dict[Move, float]]:
        size = yield from self.size()
        return {move: len(won) / size for move, won in (yield from self._won_by_all(size)).items()}

    def size(self) -> Generator[None, None, int]:
        """The sample grows while that could show a move to be a mistake, or clear the favourite."""
        if self.all_orders or self.costly:
            return self.more_orders
        for size in range(ORDERS, MOST_ORDERS, ORDERS):
            won = yield from self._won_by_all(size)
            best = max(won.values(), key=len)
            close = [
                move
                for move in won
                if len(won[move]) < len(best) and not self.is_clear(best, won[move], size)
            ]
            if any(self.is_clear(best, won[move], size, MORE_ORDERS / size) for move in close):
                continue
            if not close or (self.sure_move or (yield from self.favourites())[0]) not in close:
                return size
        return MOST_ORDERS

    def is_clear(self, better: set[int], worse: set[int], size: int, growth: float = 1) -> bool:
        """Whether one move's lead in orders won is beyond the noise, were the sample to grow so."""
        noise = 0 if self.all_orders else CLEAR_ERRORS * sqrt(len(better ^ worse) / growth)
        lead = len(better) - len(worse)
        return lead > noise and lead >= CLEAR_GAP * size

    def favourites(self) -> Generator[None, None, list[Move]]:
        """The moves from the best: by the scout if it sees enough wins, and else by solving."""
        if self._favourites is None:
            one_pass = self.sight.position.rules.passes == 1
            worth = yield from self._worth(MOST_IN_ONE_PASS if one_pass else MOST_SCOUTED, False)
            if sum(map(bool, worth[_ranked(worth)[0]])) < FEWEST_WINS:
                worth = yield from self._worth(self.more_orders, solved=True)
            self._favourites = _ranked(worth)
        return self._favourites

    def _won_by_all(self, size: int) -> Generator[None, None, dict[Move, set[int]]]:
        won: dict[Move, set[int]] = {move: set() for move in self.moves}
        for index in range(size):  # order by order, so that work cut short is still of use
            for move in (yield from self.winners(index)):
                won[move].add(index)
        return won

    def _worth(self, most: int, solved: bool) -> Generator[None, None, Worth]:
        worth: Worth = {move: [] for move in self.moves}
        with suppress(UnfinishedError):
            for index in range(most):
                shares = (
                    dict.fromkeys((yield from self.winners(index)), 1.0)
                    if solved
                    else (yield from self.scouted(index))
                )
                for move, values in worth.items():
                    values.append(shares.get(move, 0) ** ROOM)
                tried = index + 1
                if tried >= ORDERS and tried % (ORDERS // 2) == 0 and _is_settled(worth):
                    break
        return worth


def _ranked(worth: Worth) -> list[Move]:
    """A removal goes first on a tie, which brings every game to an end."""
    return sorted(worth, key=lambda move: (-sum(worth[move]), not cards_of(move)))


def _is_settled(worth: Worth) -> bool:
    best, *others = (worth[move] for move in _ranked(worth))
    mean = sum(best) / len(best)
    return mean > 0 and all(_regret(best, other, mean) <= REGRET * mean for other in others)


def _regret(best: list[float], other: list[float], mean: float) -> float:
    """What choosing the one over the other may be expected to cost, given the sample's noise."""
    gaps = [first - second for first, second in zip(best, other, strict=True)]
    count, gap = len(gaps), sum(gaps) / len(gaps)
    # The last term stands for a rare order, not yet met, in which only one of the moves wins.
    error = sqrt(sum((each - gap) ** 2 for each in gaps) + 0.3 * mean**2) / count
    errors = gap / error
    return error * exp(-(errors**2) / 2) / sqrt(2 * pi) - gap * erfc(errors / sqrt(2)) / 2
