"""The solver's help in play: hints, the way back, shown lines, the light and the odds.

A request only states a wish. `advance` runs after every request, and either meets the wish from a
finished search or keeps that search going.
"""

from collections.abc import Callable
from typing import TypedDict

from pyramid.rules import Position
from pyramid.rules.moves import say_move
from pyramid.solver import search, search_verdict
from pyramid.solver.slices import reported
from pyramid.table.activity import Playback, Playing, Wish
from pyramid.table.session import Session
from pyramid.table.taps import moved
from pyramid.text import say


class WishRequest(TypedDict):
    type: Wish


def ask(session: Session, request: WishRequest) -> None:
    wish, game = request["type"], session.game
    # A review leads on to the best line.
    free = session.live or (wish == "perfect" and isinstance(session.activity, Playback))
    is_due = game.finished if wish == "perfect" else not (game.finished or game.position.won)
    if free and is_due and wish in game.helps:
        session.ask_before_help(game, whole_line=wish in ("show", "perfect"))
        session.enter(live := Playing())
        live.wish = wish
        session.emit("asked")


def advance(session: Session) -> None:
    if (live := session.live) and live.wish:
        live.verdict = "searching"
        _WISHES[live.wish](session, live)
    if (live := session.live) and session.game.whole and not session.game.finished:
        _give_standing_help(session, live)


def _hint(session: Session, live: Playing) -> None:
    game = session.game
    key = "hint", game.position, game.sight(), game.save_name, game.own_moves
    hint = session.jobs.want(key, lambda: reported(game.find_hint())).value
    if hint and _tell(session, live, hint.verdict, with_move=bool(hint.move)):
        if hint.move and live.hint is None:
            session.emit("hinted", say("hint.move", move=say_move("toDo", hint.move)))
            if game.whole:
                session.book.marks.note_hint(game, hint.move)
        live.hint = hint


def _show(session: Session, live: Playing) -> None:
    game = session.game
    position = game.position
    solution = session.jobs.want(("line", position), lambda: search(position)).value
    if solution and _tell(session, live, solution.verdict) and solution.moves:
        session.note_help(whole_line=True)
        line = [*game.moves, *solution.moves]
        session.enter(Playback("show", game, line, first=len(game.moves)))


def _rewind(session: Session, live: Playing) -> None:
    from pyramid.coach.review import find_turning_point

    positions = tuple(session.game.positions)
    turning = session.jobs.want(("turning", positions), lambda: find_turning_point(positions)).value
    if turning and turning.verdict in ("unknown", "never"):
        _tell(session, live, "unknown" if turning.verdict == "unknown" else "unwinnable")
    elif turning:
        game = session.game
        before = len(game.moves)
        game.rewind(turning.index)
        if game.whole and len(game.moves) < before:
            session.book.marks.note_recovery(game)
        news = say("coach.rewound", count=before - len(game.moves))
        moved(session, {"kind": "rewind", "words": [], "sound": "undo", "moves": []}, news)
        session.note_help()


def _show_perfect(session: Session, live: Playing) -> None:
    game = session.game
    if (line := game.solution(session)) is not None:
        session.note_help(whole_line=True)
        session.enter(Playback("perfect", game, [*game.opening, *line], first=len(game.opening)))


_WISHES: dict[Wish, Callable[[Session, Playing], None]] = {
    "hint": _hint,
    "show": _show,
    "rewind": _rewind,
    "perfect": _show_perfect,
}


def _tell(session: Session, live: Playing, verdict: str, with_move: bool = False) -> bool:
    """Give a verdict, unless it must wait to learn whether the deal could ever be won."""
    game = session.game
    if verdict == "unwinnable" and not game.proven:
        if (from_start := verdict_of(session, game.positions[0])) == "searching":
            return False
        live.hopeless = from_start == "unwinnable"
    live.verdict = verdict
    # That a dead game cannot be won is what the table says already.
    is_news = with_move or verdict == "winnable" or live.hopeless or not game.lost
    if verdict != "unknown" and is_news:
        session.note_help()
    return True


def _give_standing_help(session: Session, live: Playing) -> None:
    """What the solver says unasked. None of it may mark a game before the player is told."""
    game, settings = session.game, session.book.settings
    live.light = live.advice = None
    if not (settings["light"] or settings["showOdds"]) or session.scene.standing_help_waits:
        return
    if settings["light"]:
        live.light = verdict_of(session, game.position)
    if settings["showOdds"] and not game.lost:
        from pyramid.coach.odds import find_advice

        sight = game.sight()
        live.advice = session.jobs.want(("odds", sight), lambda: find_advice(sight)).value
    if (live.advice and live.advice.odds) or (
        live.light in ("winnable", "unwinnable") and not game.lost
    ):
        session.note_help()


def verdict_of(session: Session, position: Position) -> str:
    verdict = session.jobs.want(("verdict", position), lambda: search_verdict(position)).value
    return verdict or "searching"
