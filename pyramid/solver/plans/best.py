"""Branch and bound over plans: add a group, play the batch, keep the lanes that could do better."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from pyramid.rules.cards import KING
from pyramid.solver.gain import Gains
from pyramid.solver.lines import Line, Lines
from pyramid.solver.places import Places, Removal, bits
from pyramid.solver.plans import pairings
from pyramid.solver.plans.batch import FULL_WIDTH, NO_PLANS, Batch, Plan, explore, tightest_first
from pyramid.solver.plans.bounds import Ranking, fewest_moves, most_points
from pyramid.solver.plans.one_plan import PlannedGame
from pyramid.solver.plans.pairings import Group
from pyramid.solver.slices import LimitError

SAMPLE_WIDTH = 256
FIRST_WIDTH = 4096
PATIENCE = 5000  # the work, about ten batches, after which another order of the groups is sought

# Given a batch, the groups that it has no plan for and the gain to beat, ranks its lanes.
Judge = Callable[[Batch, list[Group], int], Generator[None, None, Ranking]]


def plans_suffice(places: Places, gains: Gains) -> bool:
    """Whether a plan is best played by taking each of its pairs at the first chance."""
    # Digging into a reserve that the win does not need may or may not be worth the moves.
    buried = any(places.shape.covers[places.needed :])
    return places.draw == 1 and not (buried and gains.counts_moves)


class Stage(NamedTuple):
    """The lines that end in one way, such as a win in the second pass."""

    judge: Judge
    groups: list[Group]
    held: int | None  # the slot that goes last, or stays if these lines do not win
    ceiling: int  # none of them gains more


class PlanSearch:
    def __init__(
        self, places: Places, actual: Places, gains: Gains, best: int, limit: int | None
    ) -> None:
        """The lines start from `actual`, which turning the stock must lead to and from `places`."""
        self.places, self.actual, self.gains, self.limit = places, actual, gains, limit
        self.best, self.spent = best, 0

    def better_lines(self) -> Lines:
        """Yield each line that gains more than the one before. The last is the best there is."""
        for stage in self.stages():
            if stage.ceiling > self.best and all(group.pairings for group in stage.groups):
                yield from self._search(stage)

    def _search(self, stage: Stage) -> Lines:
        # Scattered plans soon give a good line, which the others then have to beat.
        yield from self._explore(stage, Batch.sample(SAMPLE_WIDTH, stage.groups), [])
        groups, patience = tightest_first(self.places, stage.groups), PATIENCE
        lines, until = self._explore(stage, NO_PLANS, groups), self.spent + patience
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
                groups, lines = better, self._explore(stage, NO_PLANS, better)
            patience *= 8
            until = self.spent + patience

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
        places, gains = self.places, self.gains
        if gains.counts_moves:
            yield Stage(partial(fewest_moves, places), pairings.to_win_soon(places), None, 0)
            return
        cards, groups, peaks = sum(gains.points), pairings.to_win(places), self.peaks()
        unused = range(places.passes) if places.passes and gains.unused_pass else [0]
        for spare in reversed(unused):
            sooner = places._replace(passes=places.passes and places.passes - spare)
            bonus = gains.win + gains.unused_pass * spare
            for held in peaks:
                judge = partial(most_points, sooner, gains, held, bonus)
                yield Stage(judge, groups, held, cards + gains.of_rows(0) + bonus)
        for held in peaks:
            ceiling = cards + gains.of_rows(0)
            if held is not None:
                ceiling = cards - gains.points[held] + gains.of_rows(1 << held)
            if ceiling > self.best:
                judge = partial(most_points, places, gains, held, None)
                yield Stage(judge, pairings.to_leave(places, held), held, ceiling)

    def peaks(self) -> list[int | None]:
        """A line leaves a slot that lies on no other, or takes it last."""
        places = self.places
        if places.needed == len(places.cards):  # a win that takes every card cannot come too soon
            return [None]
        return [at for at in places.shape.peaks if at < places.needed and places.cards[at]]

    def _explore(self, stage: Stage, batch: Batch, rest: list[Group]) -> Lines:
        room = FULL_WIDTH * len(stage.groups)  # all that it can use, since work is what is limited
        yield from explore(partial(self._judge, stage), batch, rest, FIRST_WIDTH, room)

    def _judge(
        self, stage: Stage, batch: Batch, rest: list[Group]
    ) -> Generator[Line | None, None, Iterator[int]]:
        """Of partial plans, gives the lanes to go on with. Of whole ones, yields the best line."""
        self._spend(batch)
        lanes = self._hopeful(stage, (yield from stage.judge(batch, rest, self.best)))
        if rest:
            return (lane for _, lane in lanes)
        yield from self._write_best(batch, stage.held, lanes)
        return iter(())

    def _write_best(
        self, batch: Batch, held: int | None, lanes: Iterator[tuple[int, int]]
    ) -> Lines:
        for gain, lane in islice(lanes, 1):
            yield from self._write(batch.plan(lane), held, gain)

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

    def _write(self, plan: Plan, held: int | None, gain: int) -> Lines:
        yield None
        gains, places = self.gains, self.places
        script = script_of(places, plan)
        if not (gains.counts_moves or gains.rows or gains.win):
            # Most removals are then only a means. Drop each that the line does as well without.
            game = GoalGame(places, gains, script, held)
            game.play_to(gain)
            steps, made = len(game.steps), {frozenset(step) for step in game.steps}
            script = sorted(cards for cards in script if frozenset(cards) in made)
            for spare in [each for each in script if not any(gains.points[at] for at in each)]:
                yield None
                leaner = [cards for cards in script if cards != spare]
                game = GoalGame(places, gains, leaner, held)
                if game.play_to(gain) and len(game.steps) <= steps:
                    script, steps = leaner, len(game.steps)
        game = GoalGame(self.actual, gains, script, held)
        if not game.play_to(gain):
            raise AssertionError("the plan falls short of the gain that its lane promised")
        self.best = gain
        yield game.line()


def script_of(places: Places, plan: Plan) -> list[Removal]:
    removals = [pair for _, pairs, one in plan for pair, these in pairs.items() if these & one]
    return [*removals, *[(king,) for king in places.by_value[KING]]]


class GoalGame(PlannedGame):
    """Makes only a script's removals, with the held slot's last, and counts what they gain."""

    def __init__(
        self, places: Places, gains: Gains, script: list[Removal], held: int | None
    ) -> None:
        self.gains, self.board, self.points = gains, places.board, 0
        self.last = next((cards for cards in script if held in cards), ())
        self.shy = {cards[0] for cards in script if cards[:1] == cards[1:]}
        script = [cards for cards in script if held not in cards and cards[:1] != cards[1:]]
        # Where moves count, what a win does not need is put off, and the waste goes first.
        needed = places.needed if gains.counts_moves else len(places.cards)
        self.put_off = sorted([cards for cards in script if cards[0] >= needed], key=max)
        script = [cards for cards in script if cards[0] < needed]
        pairs = {(cards[0], cards[1]): 1 for cards in script if cards[1:]}
        super().__init__(places, [Group([], pairs, 1)])
        self.kings = [cards[0] for cards in script if not cards[1:]]

    def play_to(self, gain: int) -> bool:
        """Play up to the first moment that has a gain, and say whether one has."""
        while not self._reaches(gain):
            if self.last and self.allows(self.last) and self._reaches(gain, self.last):
                self.remove(self.last[::-1])
                break
            while not (cards := self.next_removal() or self._put_off_removal()):
                if not self.turn_stock():
                    return False
                if self.last and self.last[-1] in self.tops():
                    break
            if cards:
                self.remove(cards)
                self.board, self.points = self._after(cards)
        return True

    def _put_off_removal(self) -> Removal:
        tops = self.tops()
        for cards in self.put_off:
            top = cards[-1]
            if top in tops and self.allows(cards) and not (top in self.shy and top in self.waste):
                return cards
        return ()

    def _after(self, cards: Removal) -> tuple[int, int]:
        board, points = self.board, self.points
        for place in cards:
            board &= ~(1 << place)
            points += self.gains.points[place]
        return board, points

    def _reaches(self, gain: int, cards: Removal = ()) -> bool:
        """Whether the game has gained so much, or would with one more removal."""
        gains, won = self.gains, self.needed.issubset(cards)
        if gains.counts_moves and not won:
            return False
        board, points = self._after(cards)
        bonus = gains.win + gains.unused_pass * ((self.passes or 1) - 1)
        return points + gains.of_rows(board) + won * bonus >= gain
