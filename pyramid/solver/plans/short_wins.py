"""Among the wins that gain enough, a short one: the search for the shortest win, with a sieve.

Its bound lets a game go on after the pyramid is empty, so a whole plan is then played for real.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from pyramid.rules import REDEAL
from pyramid.rules.cards import KING
from pyramid.solver.gain import Gains
from pyramid.solver.lines import Line
from pyramid.solver.places import Places
from pyramid.solver.plans import pairings
from pyramid.solver.plans.batch import Batch
from pyramid.solver.plans.best import GoalGame, PlanSearch, Stage, script_of
from pyramid.solver.plans.bounds import Quota, Ranking, fewest_moves, most_points
from pyramid.solver.plans.pairings import Group
from pyramid.solver.slices import LimitError

WORK = 2500
PLAYED = 6  # plans of each batch


def short_win(places: Places, gains: Gains, gain: int, line: Line) -> Generator[None, None, Line]:
    """`line` is one such win."""
    with suppress(LimitError):
        for shorter in _ShortWins(places, gains, gain, line).better_lines():
            line = shorter or line
            yield
    return line


class _ShortWins(PlanSearch):
    def __init__(self, places: Places, gains: Gains, gain: int, line: Line) -> None:
        sooner, self.bonus = places, gains.win
        if places.passes and gains.unused_pass:  # a further pass would cost more than cards give
            passes = line.count(REDEAL) + 1
            sooner = places._replace(passes=passes)
            self.bonus += gains.unused_pass * (places.passes - passes)
        super().__init__(sooner, places, gains._replace(counts_moves=True), -len(line), WORK)
        self.gain = gain
        sure = self.bonus + gains.of_rows(0) + sum(gains.points[: places.needed])
        self.quota = Quota(gains.points, gain - sure)

    def stages(self) -> Iterator[Stage]:
        # Where every card is worth points, none is shy.
        every_card_counts = self.gains.rows or self.gains.win
        groups = (pairings.to_win if every_card_counts else pairings.to_win_soon)(self.places)
        for held in self.peaks():
            yield Stage(partial(self._rank, held), groups, held, 0)

    def _rank(
        self, held: int | None, batch: Batch, loose: list[Group], best: int
    ) -> Generator[None, None, Ranking]:
        places, enough = self.places, 0
        paired = [group for group in loose if not {*group.places} & {*places.by_value[KING]}]
        for gain, lanes in (
            yield from most_points(places, self.gains, held, self.bonus, batch, paired, best)
        ):
            if gain < self.gain:
                break
            enough |= lanes
        if not enough:
            return iter(())
        ranking = yield from fewest_moves(places, batch, loose, best, self.quota)
        return ((moves, lanes & enough) for moves, lanes in ranking)

    def _write_best(
        self, batch: Batch, held: int | None, lanes: Iterator[tuple[int, int]]
    ) -> Generator[Line | None, None, None]:
        for _, lane in islice(lanes, PLAYED):
            yield None
            script = script_of(self.places, batch.plan(lane))
            game = GoalGame(self.actual, self.gains, script, held)
            if game.play_to(self.gain) and -len(game.steps) > self.best:
                self.best = -len(game.steps)
                yield game.line()
