"""How good a move was, judged only by what the player knew when making it."""

from collections.abc import Generator, Sequence
from itertools import product
from math import sqrt
from typing import NamedTuple

from pyramid.coach.trials import Known, Trials
from pyramid.rules import Move, cards_of
from pyramid.rules.sight import Sight

ORDERS = 24  # at a time
MOST_ORDERS = 96


class Grade(NamedTuple):
    """One move against the others, in shares of the orders that were tried."""

    odds: float
    rivals: dict[Move, float]  # the moves with higher odds, from the best
    clearly_better: tuple[Move, ...]  # those of them that are ahead by more than the noise

    @property
    def loss(self) -> float:
        """The share of the best move's odds that was given away."""
        return 1 - self.odds / max(self.rivals.values()) if self.rivals else 0


def find_grade(sight: Sight, move: Move, known: Known) -> Generator[None, None, Grade | None]:
    """None for a move that was no test: the only one, a harmless one, or one in a lost game."""
    trials = Trials(sight, known)
    others = [other for other in trials.moves if other != move]
    if move in trials.harmless:
        return None
    kept = []  # the orders that the move wins
    ahead = dict.fromkeys(others, 0)  # for each other move, the orders that it alone wins
    for start in range(0, MOST_ORDERS, ORDERS):
        for order in trials.take(start, start + ORDERS):
            if (yield from trials.wins(order, move)):
                kept.append(order)
            else:
                for other in (yield from trials.winning(order, others)):
                    ahead[other] += 1
        tried = trials.all_orders or start + ORDERS
        behind = {other: 0 for other in others if ahead[other]}
        for order, other in product(kept, behind):
            behind[other] += not (yield from trials.wins(order, other))
        lead = {other: ahead[other] - behind[other] for other in behind}
        rivals = sorted(
            (other for other in lead if lead[other] > 0),
            key=lambda other: (-lead[other], not cards_of(other)),
        )
        clear = [other for other in rivals if trials.is_clear(ahead[other], behind[other], tried)]
        # Go on only while a rival's lead, were it to hold, would be clear by the last order.
        scale = MOST_ORDERS / tried
        if (
            clear
            or trials.all_orders
            or not any(
                trials.is_clear(scale * ahead[other], scale * behind[other], MOST_ORDERS)
                for other in rivals
            )
        ):
            break
    if not kept and not rivals:
        return None
    odds = {other: (len(kept) + lead[other]) / tried for other in rivals}
    return Grade(len(kept) / tried, odds, tuple(clear))


def accuracy(grades: Sequence[Grade | None]) -> int | None:
    """100, less the root mean square of the odds given away, so that one blunder shows."""
    losses = [grade.loss for grade in grades if grade]
    if not losses:
        return None
    return round(100 * (1 - sqrt(sum(loss * loss for loss in losses) / len(losses))))
