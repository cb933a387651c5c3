"""The coach on an expedition, where a move is good if it keeps the board or meets the target."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.coach.hints import Hint, find_hint
from pyramid.coach.lines import why_play
from pyramid.coach.odds import kings_last, percent
from pyramid.coach.reasons import Reason
from pyramid.coach.review import Finding, Review, find_blame
from pyramid.coach.trials import ORDERS
from pyramid.coach.weighing import Weighing
from pyramid.kinds.expedition import ExpeditionGame
from pyramid.kinds.expedition.routes import BOARDS
from pyramid.rules import Move, Position
from pyramid.rules.goals import Goal
from pyramid.rules.sight import Sight
from pyramid.solver import search_verdict
from pyramid.solver.best_line import search_answer
from pyramid.solver.goals import search_goal
from pyramid.solver.slices import LimitError, reported
from pyramid.table.session import Session
from pyramid.text import say


class Fault(NamedTuple):
    board: ExpeditionGame  # as it was left
    review: Review


def find_target_hint(
    goal: Goal, need: int, position: Position, sight: Sight
) -> Generator[object, None, Hint]:
    """It meets the need, or else clears the board with the most, or else takes the most."""
    if goal == BOARDS:
        return (yield from find_hint(position, sight))
    verdict, best, proven = yield from search_answer(position, goal, need)
    assert best
    if best.met or best.winning:
        line = best.winning.moves if best.winning and not best.met else best.moves
        return Hint("winnable", line[0], *why_play(goal, sight, position, line))
    if verdict != "unwinnable":  # the search for the best win met its limit
        return (yield from find_hint(position, sight))
    if best.moves:
        return Hint(verdict, best.moves[0], say("expedition.hint.gain"))
    return Hint(verdict, None, say("expedition.hint.spent" if proven else "hint.unwinnable"))


def fault_in(session: Session, game: ExpeditionGame) -> Fault | None:
    """None until it is found."""
    key = "fault", game.id, game.legs, tuple(game.moves), tuple(game.glimpses)
    return session.jobs.want(key, lambda: _find_fault(game)).value


def _find_fault(game: ExpeditionGame) -> Generator[None, None, Fault]:
    board, finding = yield from _board_to_blame(game)
    number, move = len(board.legs) + 1, (finding.move_index or 0) + 1
    where = say("expedition.review.at", board=number, move=move)
    return Fault(board, Review(finding, done=True, where=where))


def _board_to_blame(game: ExpeditionGame) -> Generator[None, None, tuple[ExpeditionGame, Finding]]:
    """The latest that the player threw away. If there is none, the latest that was lost."""
    lost = [] if game.won else [index for index, end in enumerate(game.ends) if not end.won]
    excused = []
    for board in map(game.board, reversed(lost)):
        finding = yield from find_board_blame(board, game.standing.target - game.standing.total)
        if finding.blame not in ("luck", "unknown"):
            return board, finding
        excused.append((board, finding))
    # One board that could not be judged is enough to rule out a verdict of luck.
    return min(excused, key=lambda each: each[1].blame == "luck", default=(game, Finding(None)))


def find_board_blame(board: ExpeditionGame, short: int) -> Generator[None, None, Finding]:
    """Where a board could neither be cleared any more, nor give what the run fell short by."""
    goal, positions, moves = board.route.goal, tuple(board.positions), board.moves
    need = (goal.value(board.position, 0) or 0) + short
    all_gone = Position(board.mode, (None,) * len(board.position.pyramid), stock=())
    if goal == BOARDS or not goal.reaches(goal.value(all_gone, 0), need):
        return (yield from find_blame(positions, moves, board.sights()))
    try:
        kept, lost = 0, len(positions)  # no move brings either back, so we can bisect
        while lost - kept > 1:
            middle = (kept + lost) // 2
            holds = yield from _holds(positions[middle], goal, need)
            kept, lost = (middle, lost) if holds else (kept, middle)
        if lost == len(positions):
            return Finding(None)
        return (yield from _judge(board, kept, need))
    except LimitError:
        return Finding("unknown")


def _judge(board: ExpeditionGame, index: int, need: int) -> Generator[None, None, Finding]:
    """A mistake, if a move that would have served had clearly better odds on the cards seen."""
    goal, position, played = board.route.goal, board.positions[index], board.moves[index]
    weighing, rivals = Weighing(board.sight(index)), []
    for move in kings_last(position.legal_moves()):
        if move != played and (yield from _holds(position.play(move), goal, need)):
            rivals.append(move)
    size = weighing.all_orders or ORDERS
    served: dict[Move, set[int]] = {move: set() for move in (played, *rivals)}
    for move, orders in served.items():
        for order in range(size):
            if (yield from _holds(weighing.order(order).play(move), goal, need)):
                orders.add(order)
    better = max(rivals, key=lambda move: len(served[move]))
    if not weighing.is_clear(served[better], served[played], size):
        return Finding("luck", index, better)
    odds, best = (percent(len(served[move]) / size, False) for move in (played, better))
    reason = say("coach.lowerOdds", odds=odds, best=best)
    reason = reason if weighing.sight.unseen else say("coach.lostInSight")
    return Finding("mistake", index, better, Reason(reason))


def _holds(position: Position, goal: Goal, need: int) -> Generator[None, None, bool]:
    if (verdict := (yield from search_verdict(position))) == "winnable":
        return True
    best = yield from reported(search_goal(position, goal))
    if not goal.reaches(best.value, need) and (verdict == "unknown" or not best.proven):
        raise LimitError
    return goal.reaches(best.value, need)
