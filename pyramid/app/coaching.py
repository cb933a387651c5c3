"""The solver's help in play: hints, the way back, shown lines, the light and the odds.

A request only states a wish. `advance` runs after every request, and either meets the wish from a
finished search or keeps that search going.
"""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from pyramid.app import background, game_requests
from pyramid.app.after_move import moved
from pyramid.app.session import Session
from pyramid.play.activity import Playing, Wish
from pyramid.play.playback import Playback
from pyramid.record.fields import Data
from pyramid.rules import Position
from pyramid.rules.moves import say_move
from pyramid.solver import Solution, search, search_verdict
from pyramid.text import say

if TYPE_CHECKING:  # the coach and the goals' searches are no part of start-up
    from pyramid.coach.hints import Hint
    from pyramid.play.journey import Level
    from pyramid.solver.goals import Best


def ask(session: Session, request: Data) -> None:
    wish: Wish = request["type"]
    game = session.game
    fits = game.finished == (wish == "perfect") and (wish != "show" or not game.level)
    # A level's review leads on to its solution.
    free = isinstance(session.activity, Playing) or (game.level and wish == "perfect")
    if free and fits:
        if wish in ("show", "perfect"):
            game_requests.ask_before_a_line(session, game, request)
        game_requests.ask_before_help(session, game, request)
        session.enter(live := Playing())
        live.wish = wish
        session.emit("asked")


def advance(session: Session) -> None:
    if session.game.chosen:
        background.find_todays_deck(session)
    if isinstance(live := session.activity, Playing) and live.wish:
        live.verdict = "searching"
        _WISHES[live.wish](session, live)
    if isinstance(live := session.activity, Playing) and not session.game.finished:
        _give_standing_help(session, live)


def _hint(session: Session, live: Playing) -> None:
    game = session.game
    position, sight, made = game.position, game.sight(), game.own_moves

    def find() -> "Generator[None, None, Hint]":
        from pyramid.coach.hints import find_hint

        if game.level:
            from pyramid.play.level_coach import find_level_hint

            return background.quietly(find_level_hint(game.level, sight, position, made))
        return background.quietly(find_hint(position, sight))

    hint = session.jobs.want(("hint", position, sight, game.slot, made), find).value
    if hint and _tell(session, live, hint.verdict):
        if hint.move and live.hint is None:
            session.emit("hinted", say("hint.move", move=say_move("toDo", hint.move)))
            if game.whole:
                session.book.note_hint(game, hint.move)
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
            session.book.note_recovery(game)
        news = say("coach.rewound", count=before - len(game.moves))
        moved(session, {"kind": "rewind", "words": [], "sound": "undo", "moves": []}, news)
        session.note_help()


def _show_perfect(session: Session, live: Playing) -> None:
    """A whole game's best score, or the solution of a level or a puzzle."""
    game = session.game
    opening = [] if game.whole else game.turns[0]
    start = game.positions[len(opening)]
    found: Best | Level | Solution | None
    if game.whole:
        found = background.best_game(session, start).value
    else:
        found = game.level or session.jobs.want(("line", start), lambda: search(start)).value
    if found:
        session.note_help(whole_line=True)
        session.enter(Playback("perfect", game, [*opening, *found.moves], first=len(opening)))


_WISHES: dict[Wish, Callable[[Session, Playing], None]] = {
    "hint": _hint,
    "show": _show,
    "rewind": _rewind,
    "perfect": _show_perfect,
}


def _tell(session: Session, live: Playing, verdict: str) -> bool:
    """Give a verdict, unless it must wait to learn whether the deal could ever be won."""
    game = session.game
    if verdict == "unwinnable" and game.whole and (game.chosen or not game.mode.proven):
        if (from_start := _verdict(session, game.positions[0])) == "searching":
            return False
        live.hopeless = from_start == "unwinnable"
    live.verdict = verdict
    # That a dead game cannot be won is what the table says already.
    if verdict != "unknown" and (verdict == "winnable" or live.hopeless or not game.lost):
        session.note_help()
    return True


def _give_standing_help(session: Session, live: Playing) -> None:
    """What the solver says unasked. None of it may mark a game before the player is told."""
    game, settings, scene = session.game, session.book.settings, session.scene
    chosen = game.chosen and not scene.help_spills_on and session.todays_deck
    if chosen and _verdict(session, game.positions[0]) == "unwinnable":
        live.hopeless = True
        session.note_help()
    live.light = live.advice = None
    if (
        not game.whole
        or not (settings["light"] or settings["showOdds"])
        or scene.standing_help_waits
    ):
        return
    if settings["light"]:
        live.light = _verdict(session, game.position)
    if settings["showOdds"] and not game.lost:
        from pyramid.coach.odds import find_advice

        sight = game.sight()
        live.advice = session.jobs.want(("odds", sight), lambda: find_advice(sight)).value
    if (live.advice and live.advice.odds) or (
        live.light in ("winnable", "unwinnable") and not game.lost
    ):
        session.note_help()


def _verdict(session: Session, position: Position) -> str:
    verdict = session.jobs.want(("verdict", position), lambda: search_verdict(position)).value
    return verdict or "searching"
