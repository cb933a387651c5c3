"""The review of a game: where it was lost, whether that was a mistake, and how well it was played.

Each function takes a game's `positions` from its start, the `moves` between them, and `sights`,
what the player knew in each position. The moves whose indexes are `hinted` are not graded.
"""

from collections.abc import Container, Generator, Iterable, Sequence
from contextlib import suppress
from math import sqrt
from typing import Literal, NamedTuple

from pyramid.coach.dead import is_dead
from pyramid.coach.odds import ADVICE_SLICES, Grade, find_grade, kings_last, percent
from pyramid.coach.reasons import Reason, explain_loss
from pyramid.coach.trials import ORDERS, Searches, Trials, UnfinishedError
from pyramid.coach.weighing import Weighing
from pyramid.rules import Move, Position
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT, search
from pyramid.text import Message, say

REVIEW_SLICES = 5_000  # for all its samples, under draws of three
MOVES_A_REPORT = 10  # each costs the page a redraw


class TurningPoint(NamedTuple):
    """`winnable`: still, or won. `lost`: by the move after `index`. `never`: from the deal on."""

    verdict: Literal["winnable", "lost", "never", "unknown"]
    index: int = 0  # type: ignore[assignment]  # of the last winnable position; hides tuple.index
    line: tuple[Move, ...] = ()  # wins from there


class Finding(NamedTuple):
    # None if it is won, or can be. In a level, `star` is a move that put one out of reach.
    blame: Literal["mistake", "luck", "never", "unknown", "star"] | None
    move_index: int | None = None  # of the losing move, from 0. It may be known without its blame
    better: Move | None = None  # it keeps the win on this deck; for a forgiven mistake, the odds
    reason: Reason | None = None  # every mistake has one
    stars: int = 0  # how many it put out of reach
    better_loses: bool = False  # on this deck, for all its better odds


class Review(NamedTuple):
    finding: Finding
    percents: tuple[int | None, ...] = ()  # the odds of each move and of the end, where known
    mistakes: tuple[Finding, ...] = ()
    accuracy: int | None = None  # None until the end, and unless there were choices, all graded
    done: bool = False
    graded: bool = False  # every choice was, so there are no more mistakes than these
    where: Message | None = None  # the finding's place, in a game of several boards


class _Grader:
    """The grades of one game's moves, each worked out once."""

    def __init__(
        self,
        moves: Sequence[Move],
        sights: Sequence[Sight],
        searches: Searches,
        hinted: Container[int] = (),
    ) -> None:
        self.moves, self.sights, self.searches, self.hinted = moves, sights, searches, hinted
        self.better_loses: set[int] = set()
        self.grades: dict[int, Grade | None] = {}  # None where a search did not finish

    def choices(self) -> Generator[None, None, list[int]]:
        """The player's own moves that could have done harm."""
        found = []
        for index, move in enumerate(self.moves):
            yield
            if index not in self.hinted and move not in Trials(self.sights[index]).harmless:
                found.append(index)
        return found

    def in_turn(self, choices: list[int], others: Iterable[int] = ()) -> list[int]:
        """A proven loss carries forward. But if work may run out, the cheap late choices lead."""
        if self.sights[0].position.rules.draw == 1:
            return sorted([*choices, *others])
        return [*others, *choices][::-1]

    def grade(self, index: int) -> Generator[None, None, Grade | None]:
        if index not in self.grades:
            yield
            self.grades[index] = None
            with suppress(UnfinishedError):
                weighing = Weighing(self.sights[index], self.searches)
                self.grades[index] = yield from find_grade(weighing, self.moves[index])
        return self.grades[index]

    def accuracy(self, choices: list[int]) -> int | None:
        """100, less the root mean square of the odds given away, so that one blunder shows."""
        grades = [grade for index in choices if (grade := self.grades[index])]
        losses = [grade.loss for grade in grades if grade.odds or grade.loss]  # else all was lost
        if len(grades) < len(choices) or not losses:
            return None
        return round(100 * (1 - sqrt(sum(loss * loss for loss in losses) / len(losses))))

    def blame(self, positions: Sequence[Position]) -> Generator[None, None, Finding]:
        point = yield from find_turning_point(positions, self.searches.limit)
        if point.verdict == "unknown":
            return Finding("unknown")
        lost = 0 if point.verdict == "never" else point.index + 1
        self.searches.known |= {position: at < lost for at, position in enumerate(positions)}
        if point.verdict != "lost":
            return Finding("never" if point.verdict == "never" else None)
        index, before = point.index, positions[point.index]
        self.searches.known[before.play(point.line[0])] = True
        grade = yield from self.grade(index)
        better: Move | None = point.line[0]
        if grade:
            deck = Trials(Sight(before), self.searches)
            rest = kings_last([*grade.rivals, *deck.moves])
            better = yield from deck.first_winner([*grade.clearly_better, *rest])
        reason = yield from explain_loss(before, self.moves[index])
        if mistake := self.mistake(index):
            return Finding("mistake", index, better, reason or mistake.reason)
        return Finding("luck" if grade else "unknown", index, better, reason)

    def mistake(self, index: int) -> Finding | None:
        """All that it says holds for every order of the unseen cards."""
        grade = self.grades[index]
        if not (grade and grade.clearly_better) or index in self.hinted:
            return None
        better, reason = grade.clearly_better[0], grade.fatal or Reason(say("coach.lostInSight"))
        if self.sights[index].unseen and not grade.fatal:
            odds, best = (percent(each, False) for each in (grade.odds, grade.rivals[better]))
            reason = Reason(say("coach.lowerOdds", odds=odds, best=best))
        return Finding("mistake", index, better, reason, better_loses=index in self.better_loses)

    def try_better(self, index: int, position: Position) -> Generator[None, None, None]:
        """Play a mistake's better move on the real deck."""
        if (mistake := self.mistake(index)) and mistake.better:
            with suppress(UnfinishedError):
                if not (yield from self.searches.can_win(position.play(mistake.better), False)):
                    self.better_loses.add(index)

    def so_far(self, finding: Finding) -> Review:
        indexes = range(len(self.moves))
        percents = [
            percent(grade.odds, not self.sights[index].unseen) if grade else None
            for index, grade in enumerate(map(self.grades.get, indexes))
        ]
        mistakes = filter(None, map(self.mistake, sorted(self.grades)))
        return Review(finding, (*percents, None), tuple(mistakes))


def find_turning_point(
    positions: Sequence[Position], limit: int | None = MEMORY_LIMIT
) -> Generator[None, None, TurningPoint]:
    """The last winnable one of a game's positions, which begin with its deal."""
    # No move makes a lost game winnable, so the winnable positions come first and we can bisect.
    last = len(positions) - 1
    winnable, lost, probe = -1, last + 1, last
    line: tuple[Move, ...] = ()
    while lost - winnable > 1:
        solution = yield from search(positions[probe], limit)
        if solution.verdict == "unknown":
            return TurningPoint("unknown")
        if solution.verdict == "winnable":
            winnable, line = probe, solution.moves
        else:
            lost = probe
        probe = (winnable + lost) // 2
        yield
    if winnable < 0:
        return TurningPoint("never")
    return TurningPoint("winnable" if winnable == last else "lost", winnable, line)


def find_blame(
    positions: Sequence[Position],
    moves: Sequence[Move],
    sights: Sequence[Sight],
    limit: int | None = MEMORY_LIMIT,
) -> Generator[None, None, Finding]:
    return _Grader(moves, sights, Searches(REVIEW_SLICES, limit)).blame(positions)


def find_accuracy(
    moves: Sequence[Move], sights: Sequence[Sight], hinted: Container[int] = ()
) -> Generator[None, None, int | None]:
    """The review's figure, without the work of the rest. Nobody waits, so it tries for longer."""
    grader = _Grader(moves, sights, Searches(ADVICE_SLICES), hinted)
    choices = yield from grader.choices()
    for index in grader.in_turn(choices):
        if not (yield from grader.grade(index)):
            return None
    return grader.accuracy(choices)


def review_game(
    positions: Sequence[Position],
    moves: Sequence[Move],
    sights: Sequence[Sight],
    hinted: Container[int] = (),
) -> Generator[Review | None, None, Review]:
    """Yields the review as it grows, from the finding on, and None between times."""
    grader = _Grader(moves, sights, Searches(REVIEW_SLICES), hinted)
    finding = yield from grader.blame(positions)
    yield grader.so_far(finding)
    choices = yield from grader.choices()
    others = [index for index in range(len(moves)) if index not in choices]
    for count, index in enumerate(grader.in_turn(choices, others), 1):
        yield from grader.grade(index)
        yield from grader.try_better(index, positions[index])
        if count % MOVES_A_REPORT == 0:
            yield grader.so_far(finding)
    review, end = grader.so_far(finding), None
    with suppress(UnfinishedError):
        end = yield from _percent_at_end(Trials(sights[len(moves)], grader.searches))
    return review._replace(
        percents=(*review.percents[:-1], end),
        accuracy=grader.accuracy(choices),
        done=True,
        graded=all(grader.grades[index] for index in choices),
    )


def _percent_at_end(trials: Trials) -> Generator[None, None, int]:
    sight, size, wins = trials.sight, trials.all_orders or ORDERS, 0
    if sight.position.won or is_dead(sight):
        return 100 if sight.position.won else 0
    for index in range(size):
        wins += yield from trials.searches.can_win(trials.order(index), trials.costly)
    return percent(wins / size, not sight.unseen)
