"""The review of a game: where it was lost, whether that was a mistake, and how well it was played.

Each function takes a game's `positions` from its start, the `moves` between them, and `sights`,
what the player knew before each move.
"""

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple

from pyramid.coach.grades import ORDERS, Grade, accuracy, find_grade, kings_last
from pyramid.coach.reasons import Reason, explain_loss, find_shortage
from pyramid.coach.trials import Known, Trials
from pyramid.coach.turning import find_turning_point
from pyramid.rules import Move, Position
from pyramid.rules.sight import Sight
from pyramid.solver import MEMORY_LIMIT
from pyramid.text import say

MOVES_A_REPORT = 10  # each costs the page a redraw


class Finding(NamedTuple):
    blame: Literal["mistake", "luck", "never", "unknown"] | None  # None if it is won, or can be
    move_index: int | None = None  # of the losing move, from 0
    better: Move | None = None  # it keeps the win on this deck
    reason: Reason | None = None  # every mistake has one


class Mistake(NamedTuple):
    move_index: int
    better: Move
    odds: float
    better_odds: float
    reason: Reason


class Review(NamedTuple):
    finding: Finding
    odds: tuple[float, ...] = ()  # after each number of moves, as far as they are worked out
    mistakes: tuple[Mistake, ...] = ()
    accuracy: int | None = None  # None until the end, and for a game without a choice
    done: bool = False


def find_blame(
    positions: Sequence[Position],
    moves: Sequence[Move],
    sights: Sequence[Sight],
    limit: int | None = MEMORY_LIMIT,
    known: Known | None = None,
) -> Generator[None, None, Finding]:
    point = yield from find_turning_point(positions, limit)
    known = {} if known is None else known
    if point.verdict != "unknown":
        lost = 0 if point.verdict == "never" else point.index + 1
        known |= dict.fromkeys(positions[:lost], "winnable")
        known |= dict.fromkeys(positions[lost:], "unwinnable")
    if point.verdict == "winnable":
        return Finding(None)
    if point.verdict != "lost":
        return Finding(point.verdict)
    before, move, sight = positions[point.index], moves[point.index], sights[point.index]
    known[before.play(point.line[0])] = "winnable"
    grade = yield from find_grade(sight, move, known)
    deck = Trials(Sight(before), known, limit)
    clear, rivals = (grade.clearly_better, grade.rivals) if grade else ((), {})
    for better in (*clear, *kings_last([*rivals, *deck.moves])):
        if (yield from deck.wins(before, better)):
            break
    reason = yield from explain_loss(before, move)
    if grade and grade.clearly_better:
        return Finding("mistake", point.index, better, reason or _by_odds(sight, grade))
    return Finding("luck", point.index, better, reason)


def find_accuracy(
    moves: Sequence[Move], sights: Sequence[Sight]
) -> Generator[None, None, int | None]:
    """The review's figure, without the work of the rest."""
    known: Known = {}
    grades = []
    for sight, move in zip(sights, moves, strict=False):
        grades.append((yield from find_grade(sight, move, known)))
        yield
    return accuracy(grades)


def review_game(
    positions: Sequence[Position], moves: Sequence[Move], sights: Sequence[Sight]
) -> Generator[Review | None, None, Review]:
    """Yields the review as it grows, from the finding on, and None between times."""
    known: Known = {}
    review = Review((yield from find_blame(positions, moves, sights, known=known)))
    yield review
    grades = []
    for index, move in enumerate(moves):
        odds = yield from _odds(sights[index], known)
        grades.append(grade := (yield from find_grade(sights[index], move, known)))
        review = review._replace(odds=(*review.odds, odds))
        if grade and grade.clearly_better:
            mistake = yield from _mistake(index, sights[index], move, grade)
            review = review._replace(mistakes=(*review.mistakes, mistake))
        yield review if index % MOVES_A_REPORT == MOVES_A_REPORT - 1 else None
    odds = yield from _odds(_last_sight(positions, sights), known)
    return review._replace(odds=(*review.odds, odds), accuracy=accuracy(grades), done=True)


def _odds(sight: Sight, known: Known) -> Generator[None, None, float]:
    """The share of the orders that are not proven lost."""
    trials, wins = Trials(sight, known), 0
    for order in trials.take(ORDERS):
        yield from trials.can_win(order)
        wins += known[order] != "unwinnable"
    return wins / (trials.all_orders or ORDERS)


def _last_sight(positions: Sequence[Position], sights: Sequence[Sight]) -> Sight:
    if len(sights) >= len(positions):
        return sights[len(positions) - 1]
    unseen = Sight.of(positions[-1]).unseen_cards
    return Sight.of(positions[-1], set(unseen).intersection(*(s.unseen_cards for s in sights[-1:])))


def _mistake(index: int, sight: Sight, move: Move, grade: Grade) -> Generator[None, None, Mistake]:
    """Its reason, too, holds for every order of the unseen cards."""
    reason = None
    if not sight.unseen:
        reason = yield from explain_loss(sight.position, move)
    elif not grade.odds and (shortage := (yield from find_shortage(sight.position, move))):
        reason = shortage.reason
    better = grade.clearly_better[0]
    return Mistake(
        index, better, grade.odds, grade.rivals[better], reason or _by_odds(sight, grade)
    )


def _by_odds(sight: Sight, grade: Grade) -> Reason:
    if not sight.unseen:
        return Reason(say("coach.lostInSight"))
    best = grade.rivals[grade.clearly_better[0]]
    return Reason(say("coach.cutOdds", best=round(100 * best), odds=round(100 * grade.odds)))
