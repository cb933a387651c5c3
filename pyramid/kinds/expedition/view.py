"""What an expedition's table says: the target, the standing, and the way to the next board."""

from pyramid.kinds.expedition import ExpeditionGame
from pyramid.kinds.expedition.routes import BOARDS, POINTS, Route
from pyramid.rules.goals import CHALLENGE_ROWS
from pyramid.rules.scoring import emptied_rows
from pyramid.table.buttons import advice, main, sends
from pyramid.table.shapes import AdviceView, Choice, GoalView
from pyramid.text import Message, say


def unit(route: Route) -> str:
    return {BOARDS: "boards", POINTS: "points"}.get(route.goal, "rank")


def target(route: Route) -> Message:
    count, _, deals = route.start
    return say(f"expedition.target.{unit(route)}", count=count, deals=deals, rank=_rank(route))


def reached(game: ExpeditionGame) -> Message:
    route, total = game.route, game.standing.total
    if not route.day:
        return say("ending.points", score=total)
    name = {"boards": "shortest", "points": "score"}.get(unit(route), "rank")
    return say(f"solver.progress.{name}", total=total, count=route.start.target, rank=_rank(route))


def summary(game: ExpeditionGame) -> Message:
    return say("expedition.summary", board=board_name(len(game.legs)), reached=reached(game))


def board_name(index: int) -> Message:
    return say("expedition.board", number=index + 1)


def goal_view(game: ExpeditionGame) -> GoalView:
    route, standing, board = game.route, game.standing, board_name(len(game.legs))
    if route.day:
        to_go = say("expedition.toGo", board=board, count=standing.target - standing.total)
        text, progress = target(route), board if game.won else to_go
    else:
        text, progress = board, say("expedition.cleared", count=game.cleared)
        if game.to_beat is not None:
            text = say("expedition.toBeat", board=board, count=game.to_beat)
    label = say(f"expedition.figure.{unit(route)}", rank=_rank(route))
    is_offered = game.finished or game.position.won or game.lost  # by the advice, if at all
    return {
        "text": text,
        "progress": progress,
        "stars": 0,
        "targets": [],
        "figures": [
            {"stat": "total", "label": label, "value": standing.total},
            {"stat": "deals", "label": say("expedition.figure.deals"), "value": standing.deals},
        ],
        "choice": None if is_offered else onward(game),
    }


def onward(game: ExpeditionGame) -> Choice:
    cleared = game.position.won
    label = "nextBoard" if cleared or game.before.deals > 1 else "endExpedition"
    return sends("next-board", label, type="nextBoard", board=len(game.legs), cleared=cleared)


def when_cleared(game: ExpeditionGame) -> AdviceView:
    return advice([say("expedition.boardCleared")], main(onward(game)))


def prompt(game: ExpeditionGame) -> list[Message]:
    if game.own_moves:
        before = game.positions[-1 - len(game.turns[-1])]
        rows = zip(CHALLENGE_ROWS, emptied_rows(before), emptied_rows(game.position), strict=True)
        earned = sum(points for points, was, now in rows if now and not was)
        return [say("expedition.row", count=earned)] * bool(earned and game.route.goal == POINTS)
    if not game.legs:
        return [say("expedition.rule.deals")]
    return [say("solver.lastDeal")] * (game.before.deals == 1)


def _rank(route: Route) -> str:
    """The wording of a target takes one, whether it counts cards or not."""
    return route.goal.rank or "A"
