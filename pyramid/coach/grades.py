"""How good a move was, judged only by what the player knew when making it."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from pyramid.coach.reasons import find_shortage
from pyramid.coach.trials import CLEAR_GAP, Known, Trials
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.sight import Sight

ORDERS = 24  # at a time
MOST_ORDERS = 96
CLEAR_ERRORS = 2  # standard errors


class Duel(NamedTuple):
    """The orders that only a rival move wins, and those that only the played move does."""

    won: float
    lost: float

    @property
    def lead(self) -> float:
        return self.won - self.lost

    def is_clear(self, tried: int, noisy: bool) -> bool:
        noise = CLEAR_ERRORS * sqrt(self.won + self.lost) if noisy else 0
        return self.lead > noise and self.lead >= CLEAR_GAP * tried


Duels = dict[Move, Duel]


class Grade(NamedTuple):
    """One move against the others, in shares of the orders that were tried."""

    odds: float
    rivals: dict[Move, float]  # the moves with higher odds, from the best
    clearly_better: tuple[Move, ...]  # those of them that are ahead by more than the noise

    @property
    def loss(self) -> float:
        """The share of the best odds that a mistake gave away. A gap within the noise is small."""
        best = max(self.rivals.values(), default=self.odds)
        return (best - self.odds) / (best if self.clearly_better else 1)


def find_grade(sight: Sight, move: Move, known: Known) -> Generator[None, None, Grade | None]:
    """None for a move that was no test: the only one, a harmless one, or one in a lost game."""
    trials = Trials(sight, known)
    if move in trials.harmless:
        return None
    samples = range(ORDERS, MOST_ORDERS + 1, ORDERS)
    for tried in [trials.all_orders] if trials.all_orders else samples:
        wins, duels = yield from _duels(trials, move, tried)
        rivals = sorted(duels, key=lambda other: (-duels[other].lead, not cards_of(other)))
        # There is no noise in the odds of a move that is proven to lose in every order.
        fatal = not wins and (trials.all_orders or (yield from find_shortage(sight.position, move)))
        noisy = not (fatal or trials.all_orders)
        clear = [other for other in rivals if fatal or duels[other].is_clear(tried, noisy)]
        # Go on only while a lead, were it to hold, would be clear by the last order.
        scale = MOST_ORDERS / tried
        ahead = [Duel(scale * won, scale * lost) for won, lost in duels.values()]
        hopeful = fatal or any(duel.is_clear(MOST_ORDERS, noisy) for duel in ahead)
        if clear or not hopeful:
            break
    unproven = not sight.unseen and known[sight.position.play(move)] == "unknown"
    if unproven or not (wins or rivals):
        return None
    odds = {other: (wins + duels[other].lead) / tried for other in rivals}
    return Grade(wins / tried, odds, kings_last(clear))


def kings_last(moves: Iterable[Move]) -> tuple[Move, ...]:
    """A King only puts a choice off, so another move shows better what was right."""
    return tuple(sorted(moves, key=lambda move: len(cards_of(move)) == 1))


def _duels(trials: Trials, move: Move, count: int) -> Generator[None, None, tuple[int, Duels]]:
    """The orders that a move wins, and each move that wins more. Most others need no solving."""
    others = [other for other in trials.moves if other != move]
    kept: list[Position] = []
    rescues = Counter[Move]()
    for tried, order in enumerate(trials.take(count)):
        if len(kept) + rescues.total() < tried / 2:
            # Wins are rare here, and one proof that an order is lost does for every move.
            yield from trials.can_win(order)
        if (yield from trials.wins(order, move)):
            kept.append(order)
        else:
            rescues.update((yield from trials.winning(order, others)))
    duels = {}
    for other in filter(rescues.get, others):
        lost = 0
        for order in kept:
            lost += not (yield from trials.wins(order, other))
            if lost == rescues[other]:
                break
        else:
            duels[other] = Duel(rescues[other], lost)
    return len(kept), duels


def accuracy(grades: Sequence[Grade | None]) -> int | None:
    """100, less the root mean square of the odds given away, so that one blunder shows."""
    losses = [grade.loss for grade in grades if grade]
    if not losses:
        return None
    return round(100 * (1 - sqrt(sum(loss * loss for loss in losses) / len(losses))))
