"""A level's three star values: round figures that stand for something, then the best."""

from math import ceil

from pyramid.rules import Position
from pyramid.rules.cards import KING, VALUE
from pyramid.rules.goals import CHALLENGE_ROWS, Goal
from pyramid.rules.scoring import score

Stars = tuple[int, int, int]


def star_values(position: Position, goal: Goal, best: int, lenient: bool) -> Stars | None:
    """None if there is no room for three. A lenient third star asks for less than the best."""
    if goal.kind == "shortest":
        third = _up(best + 3, 5) if lenient else best
        second = third + 2 if third < 20 else _up(third + 6, 5)
        return max(_up(_longest_win(position), 5), _up(second + 1, 5)), second, third
    start = goal.value(position, 0) or 0
    if goal.kind == "rank":
        marks = [best - 2, best - 1]
    elif goal.kind == "challenge":
        marks = _row_marks()
    else:
        marks = _score_marks(position, start, best, lenient)
    values = [mark for mark in marks if start < mark < best]
    if not (lenient and goal.kind != "rank"):
        values.append(best)
    if goal.kind == "challenge" and len(values) > 3 and best > sum(CHALLENGE_ROWS):
        values.remove(sum(CHALLENGE_ROWS[1:]))  # all but the apex is hardly less than a win
    return (values[-3], values[-2], values[-1]) if len(values) >= 3 else None


def _longest_win(position: Position) -> int:
    """No win takes more moves, so any win earns the first star."""
    assert position.passes_left is not None, "endless passes have no longest win"
    cards = position.cards()
    removals = (len(cards) + sum(VALUE[card] == KING for card in cards)) // 2
    piles = len(position.stock) + len(position.waste)
    return removals + len(position.stock) + (position.passes_left * (piles + 1) if piles else 0)


def _row_marks() -> list[int]:
    """What the rows alone pay, up to each of them."""
    return [sum(CHALLENGE_ROWS[row:]) for row in reversed(range(len(CHALLENGE_ROWS)))]


def _score_marks(position: Position, start: int, best: int, lenient: bool) -> list[int]:
    """Two marks on the way, then a win, then a win with as many passes to spare as the best has."""
    rates, rules = position.mode.scoring, position.rules
    cleared = position._replace(pyramid=(None,) * len(position.pyramid))
    if rules.clear_all:
        cleared = cleared._replace(stock=(), waste=(), reserve=(None,) * len(position.reserve))
    plain_win = score(cleared._replace(pass_number=rules.passes or 1))
    spare = min((best - plain_win) // rates.unused_pass, position.passes_left or 0)
    way = plain_win - rates.win - rates.row - start
    step = 50 if way >= 150 else 10
    marks = [_down(start + way * share // 10, step) for share in (5, 8)]
    # Scored by rows, a pass is worth no more than a few pairs, so it makes no mark.
    tiers = {0, spare if not (rates.row or lenient) else 0}
    wins = [plain_win + passes * rates.unused_pass for passes in tiers]
    return sorted({*marks, *(_down(win, 50) for win in wins if win < best)})


def _up(value: int, step: int) -> int:
    return ceil(value / step) * step


def _down(value: int, step: int) -> int:
    return value // step * step
