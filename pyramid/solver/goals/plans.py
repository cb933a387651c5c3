"""Branch and bound over plans: add a group, play the batch, keep the lanes that could do better."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from pyramid.solver.batch import Batch, bits
from pyramid.solver.explore import LimitError, tightest_first, widen
from pyramid.solver.goals import choices
from pyramid.solver.goals.costs import fewest_moves
from pyramid.solver.goals.greedy import Script, lean, line_for
from pyramid.solver.goals.points import most_points
from pyramid.solver.goals.tally import Ranking
from pyramid.solver.goals.walk import Lines
from pyramid.solver.goals.worth import Worth
from pyramid.solver.groups import Group
from pyramid.solver.table import Table

# Lanes in a batch. A narrow batch is soon played, and a wide one costs less for each lane.
SAMPLE_WIDTH = 256
FIRST_WIDTH = 4096
FULL_WIDTH = 16384
PATIENCE = 5000  # the work, about ten batches, after which another order of the groups is sought

# Given a batch, the groups that it has no plan for and the gain to beat, ranks its lanes.
Judge = Callable[[Batch, list[Group], int], Generator[None, None, Ranking]]


def plans_suffice(table: Table, worth: Worth) -> bool:
    """Whether a plan is best played by taking each of its pairs at the first chance."""
    # Digging into a reserve that the win does not need may or may not be worth the moves.
    buried = any(table.shape.covers[table.needed :])
    return table.draw == 1 and not (buried and worth.counts_moves)


class Stage(NamedTuple):
    """The lines that end in one way, such as a win in the second pass."""

    judge: Judge
    groups: list[Group]
    held: int | None  # the slot that goes last, or stays if these lines do not win
    ceiling: int  # none of them gains more


class PlanSearch:
    def __init__(
        self, table: Table, actual: Table, worth: Worth, best: int, limit: int | None
    ) -> None:
        """The lines start from `actual`, which turning the stock must lead to and from `table`."""
        self.table, self.actual, self.worth, self.limit = table, actual, worth, limit
        self.best, self.spent = best, 0

    def better_lines(self) -> Lines:
        """Yield each line that gains more than the one before. The last is the best there is."""
        for stage in self.stages():
            if stage.ceiling > self.best and all(group.pairings for group in stage.groups):
                yield from self._search(stage)

    def _search(self, stage: Stage) -> Lines:
        # Scattered plans soon give a good line, which the others then have to beat.
        yield from self._explore(stage, Batch.sample(SAMPLE_WIDTH, stage.groups), [], 0)
        groups, patience = tightest_first(self.table, stage.groups), PATIENCE
        lines, until = self._in_order(stage, groups), self.spent + patience
        while stage.ceiling > self.best:
            for line in lines:
                yield line
                if self.spent > until:
                    break
            else:
                return
            # A long search usually has the group that spoils most plans near its end.
            better = yield from self._reordered(stage, groups)
            if better != groups:
                groups, lines = better, self._in_order(stage, better)
            patience *= 8
            until = self.spent + patience

    def _in_order(self, stage: Stage, groups: list[Group]) -> Lines:
        return self._explore(stage, *widen(Batch.of(1, [], []), groups, FIRST_WIDTH), FIRST_WIDTH)

    def _reordered(self, stage: Stage, groups: list[Group]) -> Generator[None, None, list[Group]]:
        """Last comes the group without which the fewest scattered plans look good, and so on."""
        planned, loose = groups.copy(), list[Group]()
        while len(planned) > 2:
            hopes = []
            for group in reversed(planned):
                batch = Batch.sample(SAMPLE_WIDTH, [each for each in planned if each is not group])
                self._spend(batch)
                ranking = yield from stage.judge(batch, [group, *loose], self.best)
                hopes.append(sum(lanes.bit_count() for gain, lanes in ranking if gain > self.best))
            loose.insert(0, planned.pop(-1 - hopes.index(min(hopes))))
        return planned + loose

    def stages(self) -> Iterator[Stage]:
        """Between them, they hold a best line."""
        table, worth = self.table, self.worth
        if worth.counts_moves:
            yield Stage(partial(fewest_moves, table), choices.to_win_soon(table), None, 0)
            return
        # A line leaves a slot that lies on no other, or takes it last. Where a win takes every
        # card, it cannot come too soon.
        peaks: list[int | None] = [None]
        if table.needed < len(table.cards):
            peaks = [slot for slot in range(table.needed) if not table.shape.lies_on[slot]]
            peaks = [slot for slot in peaks if slot is not None and table.cards[slot]]
        cards, groups = sum(worth.points), choices.to_win(table)
        unused = range(table.passes) if table.passes and worth.unused_pass else [0]
        for spare in reversed(unused):
            sooner = table._replace(passes=table.passes and table.passes - spare)
            bonus = worth.win + worth.unused_pass * spare
            for held in peaks:
                judge = partial(most_points, sooner, worth, held, bonus)
                yield Stage(judge, groups, held, cards + worth.of_rows(0) + bonus)
        for held in peaks:
            ceiling = cards + worth.of_rows(0)
            if held is not None:
                ceiling = cards - worth.points[held] + worth.of_rows(1 << held)
            if ceiling > self.best:
                judge = partial(most_points, table, worth, held, None)
                yield Stage(judge, choices.to_leave(table, held), held, ceiling)

    def _explore(self, stage: Stage, batch: Batch, rest: list[Group], width: int) -> Lines:
        """Search the plans that add the rest of the groups to a lane of the batch."""
        self._spend(batch)
        yield None
        ranking = yield from stage.judge(batch, rest, self.best)
        lanes = self._hopeful(stage, ranking)
        if not rest:
            for gain, lane in islice(lanes, 1):
                yield from self._write(batch.plan(lane), stage.held, gain)
            return
        # Take as many as will fill the width, but no more than one slice can move together.
        while kept := [lane for _, lane in islice(lanes, width // max(rest[0].choices, 8))]:
            yield None
            survivors = batch.only(kept)
            yield None
            yield from self._explore(stage, *widen(survivors, rest, width), width)
            width = min(width * 4, FULL_WIDTH)

    def _write(self, plan: list[Group], held: int | None, gain: int) -> Lines:
        yield None
        worth = self.worth
        script = Script.of(self.table, worth, plan, held, gain)
        if not (worth.counts_moves or worth.rows or worth.win):  # most removals are only a means
            script = yield from lean(self.table, worth, script)
        if (line := line_for(self.actual, worth, script)) is None:
            raise AssertionError("the plan falls short of the gain that its lane promised")
        self.best = gain
        yield line

    def _hopeful(self, stage: Stage, ranking: Ranking) -> Iterator[tuple[int, int]]:
        """Each lane with its gain, the best first, while that beats the best line of the moment."""
        for gain, lanes in ranking:
            for lane in bits(lanes):
                if min(gain, stage.ceiling) <= self.best:
                    return
                yield gain, lane

    def _spend(self, batch: Batch) -> None:
        """Count a batch as the positions that a search over moves meets in the same time."""
        self.spent += 200 + batch.size // 32
        if self.limit is not None and self.spent > self.limit:
            raise LimitError
