"""The solver's help: hints, the way back, shown lines, reviews and the best score.

A request only states a goal. `advise` runs after every request, and either meets the goal from a
finished search or keeps that search going.
"""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.app import choosing
from pyramid.app.jobs import Job
from pyramid.app.session import Lines, Session
from pyramid.coach.turning import TurningPoint, explain_loss, find_turning_point
from pyramid.play.playback import Playback
from pyramid.record.fields import Data
from pyramid.rules import BY_CARDS, Move, Position
from pyramid.solver import search, search_best
from pyramid.text import Message, say


class Advice(NamedTuple):
    verdict: str | None = None  # of a search that the player asked for
    hint: Move | None = None
    light: str | None = None
    message: Message | None = None


def ask(session: Session, request: Data) -> None:
    if not session.game.finished and not session.playback:
        session.settle()
        session.goal = request["type"]
        session.emit("asked")


def review(session: Session, _: Data) -> None:
    if session.game.finished:
        session.settle()
        session.playback = Playback("review", session.game)


def step(session: Session, request: Data) -> None:
    if playback := session.playback:
        before = playback.index
        playback.seek(playback.first + request["to"] if "to" in request else before + request["by"])
        if playback.index == before + 1:
            session.emit("move", moves=[playback.moves[before]])
        elif playback.index == before - 1:
            session.emit("undo", moves=[playback.moves[playback.index]])


def stop_playback(session: Session, _: Data) -> None:
    session.playback = None


def retry(session: Session, request: Data) -> None:
    """Carry on from the reviewed position, as practice."""
    if (playback := session.playback) and playback.kind == "review":
        if playback.game.finished:
            return
        game = session.game.as_practice(session.new_id())
        game.play_all(playback.moves[: playback.index])
        if playback.index:  # moves that are taken over keep their time
            game.began, game.elapsed = session.today, session.game.elapsed
        game.assisted = playback.turning is not None
        choosing.start_practice(session, game, request)


def advise(session: Session) -> Advice:
    if session.playback:
        return _advise_playback(session, session.playback)
    game = session.game
    if game.finished:
        return Advice()
    advice = _GOALS[session.goal](session) if session.goal else Advice()
    if session.playback:
        return _advise_playback(session, session.playback)
    if session.book.settings["light"] and game.began:
        advice = advice._replace(light=_verdict(session, game.position, tell=True))
    if game.practice and _verdict(session, game.positions[0], tell=False) == "unwinnable":
        session.mark_assisted()
        advice = advice._replace(message=say("coach.never"))
    return advice


def best_so_far(session: Session) -> int | None:
    """Work out the best score in the background. Until it is proven, the best win yet found."""
    game = session.game
    if game.mode.scoring != BY_CARDS or game.best is not None:
        return None
    start = game.positions[0]
    job = session.jobs.want(("best", start), lambda: search_best(start))
    best = job.value or job.progress
    if best and best.proven:
        game.best = best.score
        session.save()
    return best.score if best else None


def _hint(session: Session) -> Advice:
    position = session.game.position
    verdict = _verdict(session, position, tell=True)
    if line := session.lines.get(position):
        return Advice(verdict, line[0], message=say("hint.move", move=line[0]))
    if verdict == "unwinnable" and not session.game.can_undo:
        return Advice(verdict, message=say("coach.never"))
    return Advice(verdict, message=say(f"hint.{verdict}"))


def _show(session: Session) -> Advice:
    game = session.game
    advice = _hint(session)
    if line := session.lines.get(game.position):
        session.settle()
        session.playback = Playback("show", game, len(game.moves), line)
    return advice


def _rewind(session: Session) -> Advice:
    game = session.game
    turning = _turning_point(session, game.positions)
    if turning is None or turning.verdict == "unknown":
        verdict = "unknown" if turning else "searching"
        return Advice(verdict, message=say(f"hint.{verdict}"))
    session.mark_assisted()
    if turning.verdict == "never":
        return Advice("unwinnable", message=say("coach.never"))
    moves = len(game.moves)
    game.rewind(turning.index)
    session.settle()
    session.message = say("coach.rewound", count=moves - len(game.moves))
    session.emit("rewind")
    session.save()
    return Advice()


_GOALS = {"hint": _hint, "show": _show, "rewind": _rewind}


def _advise_playback(session: Session, playback: Playback) -> Advice:
    if playback.kind == "review" and not playback.positions[-1].won:
        return _advise_review(session, playback)
    if playback.index == len(playback.moves):
        return Advice(message=say("playback.won" if playback.game.finished else "playback.end"))
    move = playback.moves[playback.index]
    return Advice(hint=move, message=say("playback.next", move=move))


def _advise_review(session: Session, playback: Playback) -> Advice:
    if playback.turning is None:
        playback.turning = _turning_point(session, playback.positions)
        if playback.turning is None:
            return Advice(message=say("review.searching"))
        if playback.turning.verdict != "unknown":
            session.mark_assisted()
        if playback.turning.verdict in ("lost", "winnable"):
            playback.seek(playback.turning.index)
    turning = playback.turning
    if turning.verdict in ("never", "unknown"):
        return Advice(message=say("coach.never" if turning.verdict == "never" else "hint.unknown"))
    if not (better := playback.better_move):
        when = "before" if playback.index < turning.index else "after"
        return Advice(message=say(f"review.{when}"))
    if turning.verdict == "winnable":
        return Advice(hint=better, message=say("review.stillWinnable", move=better))
    played = playback.moves[playback.index]
    return Advice(hint=better, message=say("review.lost", played=played, move=better))


def losing_move(playback: Playback) -> tuple[Move, Message | None] | None:
    """The move that lost the game and its cause, while the review stands just before it."""
    if playback.better_move and playback.index < len(playback.moves):
        move = playback.moves[playback.index]
        return move, explain_loss(playback.game.position, move)
    return None


def _turning_point(session: Session, positions: list[Position]) -> TurningPoint | None:
    fixed = tuple(positions)
    return session.jobs.want(("turning", fixed), lambda: find_turning_point(fixed)).value


def _verdict(session: Session, position: Position, tell: bool) -> str:
    if position not in session.lines:
        job: Job[None, Lines] = session.jobs.want(("line", position), lambda: _prove(position))
        if not job.done:
            return "searching"
        session.lines |= job.value or {}
    if position not in session.lines:
        return "unknown"
    if tell:
        session.mark_assisted()
    return "unwinnable" if session.lines[position] is None else "winnable"


def _prove(position: Position) -> Generator[None, None, Lines]:
    """The rest of the line from each position on it, so that following hints needs no search."""
    solution = yield from search(position)
    lines: Lines = {position: None} if solution.verdict == "unwinnable" else {}
    for index, move in enumerate(solution.moves):
        lines[position] = solution.moves[index:]
        position = position.play(move)
    return lines
