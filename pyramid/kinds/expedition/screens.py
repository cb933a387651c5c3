"""Expeditions' tiles and statistics, a run's result, and its shared message."""

from pyramid.kinds.expedition import OPEN, PRACTICE, ExpeditionGame, name_of, record
from pyramid.kinds.expedition.coach import fault_in
from pyramid.kinds.expedition.routes import GRADES, POINTS, Route
from pyramid.kinds.expedition.view import board_name, reached, target
from pyramid.record.book import Book
from pyramid.record.profile import Player
from pyramid.screens import under_way_tags
from pyramid.table.buttons import Tile, advice, main, opens, sends, tile
from pyramid.table.result import EndingView, Share, message, plain_ending, with_more
from pyramid.table.session import Scene, Session
from pyramid.table.shapes import AdviceView, Choice, FigureGroup, FigureView
from pyramid.text import Message, say

_OUTCOMES = {record.MISSED: "missed", record.HELPED: "helped", record.MET: "met"}


def open_tile(scene: Scene) -> Tile:
    book, best = scene.book, record.bests(scene.book.store).points.figure
    shown = tile(say("expedition.title"), say("expedition.line"), sends("expedition"), "expedition")
    shown["tags"] = under_way_tags(book, OPEN) or [say("expedition.best", count=best)] * bool(best)
    shown["current"] = scene.game.save_name == OPEN
    return shown


def practice_tiles(scene: Scene) -> list[Tile]:
    """A friend's boards, while they are under way."""
    resume = sends("practice-expedition", type="expedition", practice=True)
    shown = tile(say("name.practice", mode=say("expedition.title")), None, resume, "expedition")
    shown["tags"] = under_way_tags(scene.book, PRACTICE)
    shown["current"] = scene.game.save_name == PRACTICE
    return [shown] if shown["tags"] else []


def dated_tile(scene: Scene, route: Route) -> Tile:
    assert route.day
    outcome = _OUTCOMES.get(record.outcome(scene.book.store, route.day, route.grade))
    tags = [say(f"expedition.{outcome}")] * bool(outcome)
    under_way = under_way_tags(scene.book, name_of(route))
    return tile(
        say(f"expedition.{route.grade}"), target(route), _play(route), f"expedition-{route.grade}"
    ) | {
        "tags": under_way if under_way and outcome == "missed" else tags + under_way,
        "current": scene.game.save_name == name_of(route),
    }


def figures(book: Book) -> list[FigureGroup]:
    def figure(key: str, value: int) -> FigureView:
        return {"stat": None, "label": say(key), "value": value}

    (runs, boards, met), bests = record.tally(book.store), record.bests(book.store)
    own = {"runs": runs, "boards": boards, "points": bests[0].figure, "most": bests[1].figure}
    open_ones: FigureGroup = {
        "title": say("expedition.title"),
        "figures": [figure(f"expedition.stats.{name}", value) for name, value in own.items()],
    }
    dated: FigureGroup = {
        "title": say("expedition.stats.dated"),
        "figures": [figure(f"grade.{grade}", met[at]) for at, grade in enumerate(GRADES)],
    }
    return [open_ones] * bool(runs) + [dated] * any(met)


def last_word(scene: Scene, game: ExpeditionGame) -> AdviceView:
    said = say("expedition.said", title=_title(game), reached=reached(game))
    return advice([said], opens("ending", "result"), main(_next_step(scene, game)))


def ending(session: Session, game: ExpeditionGame) -> EndingView:
    route, total = game.route, game.standing.total
    view = plain_ending(session, _title(game))
    view["headline"] = reached(game)
    view["facts"] = _dated_facts(game) if route.day else _open_facts(session.book, game)
    view["finding"], view["score"] = _finding(session, game), total
    if not route.day:
        view["points"] = [
            {"text": board_name(index), "points": POINTS.value(end, 0) or 0}
            for index, end in enumerate(game.ends)
        ]
    review, share, onward = sends("review"), opens("share"), main(_next_step(session.scene, game))
    if game.won:
        view["choices"] = [onward, share, review]
        return view
    view["choices"] = [onward, review, sends("undo") if route.day else share]
    if not (game.practice or game.assisted or session.book.marks.was_told(game)):
        view["warning"] = say("ending.costs.undo")
    return with_more(view, sends("undo"), share)


def share(game: ExpeditionGame, player: Player) -> Share:
    route, total, helped = game.route, game.standing.total, [say("share.assisted")] * game.assisted
    if route.day:
        lines = [
            say("expedition.share.dated", name=game.name),
            target(route),
            reached(game),
            *helped,
        ]
        return message(player, "Target", lines, game.link)
    line = say("expedition.share.open", score=total)
    lines = [line, say("expedition.cleared", count=game.cleared), *helped]
    return message(player, "Expedition", lines, f"{game.link}&beat={total}")


def _play(route: Route) -> Choice:
    request = {"type": "expedition", "grade": route.grade, "date": str(route.day)}
    return sends(f"expedition-{route.grade}", "nextBoard", **request)


def _title(game: ExpeditionGame) -> Message:
    how = "met" if game.won else "ended" if game.standing.deals else "spent"
    return say(f"expedition.ending.{how}")


def _next_step(scene: Scene, game: ExpeditionGame) -> Choice:
    """After a target is met, the date's next grade that is not."""
    if not (day := game.route.day):
        return sends("restart", "tryAgain") if game.practice else sends("new", "newExpedition")
    if not game.won:
        return sends("restart", "tryAgain")
    met, at = game.met_on(scene.book, day), GRADES.index(game.route.grade)
    for step in (*range(at, len(GRADES)), *range(at)):
        if not met[step]:
            label = say(f"expedition.{GRADES[step]}")
            return _play(Route.dated(day, GRADES[step])) | {"label": label}
    return opens("daily") | {"day": str(day)}


def _dated_facts(game: ExpeditionGame) -> list[Message]:
    return [target(game.route), *[say("about.assisted")] * game.assisted]


def _open_facts(book: Book, game: ExpeditionGame) -> list[Message]:
    facts, total = [say("expedition.cleared", count=game.cleared)], game.standing.total
    if (rival := game.to_beat) is not None:
        outcome = "tied" if total == rival else "beat" if total > rival else "notBeat"
        facts.append(say(f"expedition.{outcome}", count=rival))
    if game.practice:
        return [*facts, say("ending.practiceAssisted" if game.assisted else "ending.practice")]
    points, boards = record.bests(book.store)
    facts += [say("ending.newBest")] * game.is_new_best(book)
    facts += [say("hint.cost.expedition")] * game.assisted
    key = "expedition.bests" if boards.figure else "expedition.bestPoints"
    best = say(key, score=points.figure, count=boards.figure)
    return facts + [best] * bool(points.figure)


def _finding(session: Session, game: ExpeditionGame) -> Message | None:
    """Only once the run can be seen to be over, and it names no move. So it is no help."""
    if game.won or game.standing.deals or not game.lost:
        return None
    if (fault := fault_in(session, game)) is None:
        return say("finding.searching")
    blame = fault.review.finding.blame
    if blame in ("mistake", None):
        return say(f"expedition.finding.{blame or 'left'}", number=len(fault.board.legs) + 1)
    return say(f"finding.{blame}")
