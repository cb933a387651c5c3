"""The fair coach's move for a goal other than the win, from seen cards alone."""

from collections.abc import Generator

from pyramid.coach.odds import Advice, find_advice
from pyramid.coach.orders import orders
from pyramid.rules import Move
from pyramid.rules.goals import Goal
from pyramid.rules.sight import Sight
from pyramid.solver.goals import search_goal
from pyramid.solver.slices import reported

ORDERS = 8
LIMIT = 5_000  # positions for each search. Its best so far will do for an estimate
# A cleared board, as a share of what a board yields. In a challenge it brings the next one free.
CLEARED = {"alone": 0.25, "challenge": 1.0}


def find_goal_advice(sight: Sight, goal: Goal, need: int = 0) -> Generator[None, None, Advice]:
    """The move with the best mean value over sampled orders, plus its odds of a cleared board.

    Value past the need counts for nothing. The advice has no odds, since they do not order it.
    """
    for_a_win = yield from find_advice(sight)
    moves = list(for_a_win.odds) or sight.position.legal_moves()
    moves.sort(key=lambda move: move != for_a_win.move)
    if len(moves) < 2:
        return Advice(for_a_win.move, {}, exact=False)
    values: dict[Move, list[int]] = {move: [] for move in moves}
    so_far = goal.value(sight.position, 0)
    for order in orders(sight, ORDERS)[0]:
        if len(values[moves[0]]) == ORDERS:
            break
        if need and goal.value(order, 0) != so_far:  # another guess at which cards have gone
            yield
            continue
        for move, reached in values.items():
            best = yield from reported(search_goal(order.play(move), goal, LIMIT))
            reached.append(min(best.value or 0, need) if need else best.value or 0)
    most = max(values.values(), key=sum)
    unmet = 1 - most.count(need) / len(most)
    cleared = sum(most) * (CLEARED["challenge"] * unmet if need else CLEARED["alone"])

    def worth(move: Move) -> float:
        return sum(values[move]) + cleared * for_a_win.odds.get(move, 0)

    return Advice(max(moves, key=worth), {}, exact=False)
