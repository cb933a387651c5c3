"""Odds from seen cards alone: those of every move as advice, and those of one as its grade."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from pyramid.coach.reasons import Reason, find_shortage
from pyramid.coach.trials import Searches, UnfinishedError
from pyramid.coach.weighing import Weighing
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT, finish

ADVICE_SLICES = 20_000  # under draws of three; past that, no odds are given


class Advice(NamedTuple):
    move: Move | None  # None once the game is won or stuck
    odds: dict[Move, float]  # for each legal move, from the best: the share of orders still won
    exact: bool  # otherwise the odds are upper estimates

    @property
    def percents(self) -> dict[Move, int]:
        return {move: percent(share, self.exact) for move, share in self.odds.items()}


class Grade(NamedTuple):
    """A move that was played, against the others."""

    odds: float
    rivals: dict[Move, float]  # the moves with higher odds, from the best
    clearly_better: tuple[Move, ...]  # by more than the noise, which makes the move a mistake
    fatal: Reason | None = None  # it is proven to lose in every order, so rivals need no figures

    @property
    def loss(self) -> float:
        """The share of the best odds that a mistake gave away. A gap within the noise is small."""
        best = max(self.rivals.values(), default=self.odds)
        return 1 if self.fatal else (best - self.odds) / (best if self.clearly_better else 1)


def percent(share: float, exact: bool) -> int:
    """Odds as they are shown. A sample cannot rule a win or a loss out."""
    return round(100 * share) if exact else min(max(round(100 * share), 1), 99)


def advise(position: Position) -> Advice:
    """The coach's move. On the first pass the stock is unseen, but for a face-up top card."""
    if not position.legal_moves():
        return Advice(None, {}, exact=True)
    return finish(find_advice(Sight.of(position), limit=None))


def find_advice(sight: Sight, limit: int | None = MEMORY_LIMIT) -> Generator[None, None, Advice]:
    """Under a limit, a search may not finish. Then there is a move, but there are no odds."""
    weighing = Weighing(sight, Searches(ADVICE_SLICES, limit))
    if not weighing.moves:
        return Advice(None, {}, exact=True)
    choice = yield from weighing.choice()
    try:
        odds = yield from weighing.odds()
    except UnfinishedError:
        return Advice(choice, {}, exact=False)
    moves = sorted(odds, key=lambda move: (-odds[move], move != choice))
    return Advice(choice, {move: odds[move] for move in moves}, exact=not sight.unseen)


def find_grade(weighing: Weighing, move: Move) -> Generator[None, None, Grade]:
    """It has the figures of the advice, but solves no more of the other moves than it must."""
    sight, risky = weighing.sight, move not in weighing.harmless
    # What a draw buries for good depends on the cards that it turns, so those must be known.
    foreseen = sight.unseen and (cards_of(move) or sight.unseen[0] >= sight.position.rules.draw)
    if risky and foreseen and (shortage := (yield from find_shortage(sight.position, move))):
        for index in range(weighing.more_orders):
            if winners := (yield from weighing.winners(index)):
                return Grade(0, {}, kings_last(winners), shortage.reason)
        return Grade(0, {}, ())
    size = yield from weighing.size()
    kept = yield from weighing.won(move, size)
    rescuers: set[Move] = set()
    for index in range(size if risky else 0):
        if index not in kept:
            rescuers.update((yield from weighing.winners(index)))
    won = {}
    for other in filter(rescuers.__contains__, weighing.moves):
        won[other] = yield from weighing.won(other, size)
    ahead = [other for other in won if len(won[other]) > len(kept)]
    ahead.sort(key=lambda other: -len(won[other]))
    hopeless = weighing.all_orders and not kept  # then even the smallest chance is clearly better
    clear = [other for other in ahead if hopeless or weighing.is_clear(won[other], kept, size)]
    rivals = {other: len(won[other]) / size for other in ahead}
    return Grade(len(kept) / size, rivals, kings_last(clear))


def kings_last(moves: Iterable[Move]) -> tuple[Move, ...]:
    """A King only puts a choice off, so another move shows better what was right."""
    return tuple(sorted(moves, key=lambda move: len(cards_of(move)) == 1))
