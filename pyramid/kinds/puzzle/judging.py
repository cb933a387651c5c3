"""Answering a puzzle's losing move, and showing why a move loses."""

from collections.abc import Generator, Sequence
from functools import reduce
from typing import NamedTuple

from pyramid.coach.review import find_turning_point
from pyramid.kinds.puzzle.tries import PuzzleTry
from pyramid.puzzles import Refutation, refute
from pyramid.rules import Move, Position
from pyramid.table import coaching, switching
from pyramid.table.activity import Judgement, Playback
from pyramid.table.buttons import sends
from pyramid.table.jobs import Job
from pyramid.table.session import Session
from pyramid.table.taps import moved
from pyramid.text import say

SLICES_FOR_AN_ANSWER = 60  # a losing move is answered in its own reply, as a rule


class Loss(NamedTuple):
    """The move that lost a puzzle."""

    after: int  # so many moves
    why: Refutation


def judge(session: Session, game: PuzzleTry) -> None:
    """Answer the move that has lost it, if one has."""
    live = session.live
    if not (live and game.own_moves and not game.finished and (loss := _loss(session, game))):
        return
    if not live.judgement:
        why = [sends("why")] if loss.why.ending else []
        if loss.after == len(game.moves) - 1:
            said = game.answer_to_loss([say("puzzle.loses"), loss.why.message], "undo", why)
        else:
            said = game.answer_to_loss([say("puzzle.lostEarlier")], "rewind", why)
        live.judgement = Judgement(said, loss.why.reason)
        session.emit("hinted", sound="refused")  # the table's message is spoken by itself
        session.note_help()


def advance(session: Session, game: PuzzleTry) -> None:
    judge(session, game)  # a slow verdict, or one for a game that was loaded
    shown = session.activity
    if isinstance(shown, Playback) and shown.purpose == "why":
        job = _refuting(session, shown.positions[shown.first], shown.moves[shown.first])
        job.hurry(SLICES_FOR_AN_ANSWER)
        shown.closing = job.value and (job.value.ending or job.value).reason


def show_why(session: Session, _: object) -> None:
    if loss := _judged(session):
        _play_out(session, session.game.moves[: loss.after + 1], loss.why)


def show_right_move(session: Session, _: object) -> None:
    if loss := _judged(session):
        session.game.rewind(loss.after)
        moved(session, {"kind": "rewind", "words": [], "sound": "undo", "moves": []})
        coaching.ask(session, {"type": "hint"})


def show_trap(session: Session, _: object) -> None:
    game = session.game
    if isinstance(game, PuzzleTry) and game.won and game.trap:
        *before, trap = moves = [*game.opening, *game.trap]
        job = _refuting(session, reduce(Position.play, before, game.positions[0]), trap)
        switching.wait_for(
            session, job, say("hint.searching"), lambda why: _play_out(session, moves, why)
        )


def _play_out(session: Session, moves: list[Move], why: Refutation | None) -> None:
    """From before the last move, which loses, until the loss is plain to see."""
    if why:
        session.enter(Playback("why", session.game, [*moves, *why.line], first=len(moves) - 1))


def _refuting(session: Session, position: Position, move: Move) -> Job[None, Refutation | None]:
    return session.jobs.want(("why", position, move), lambda: refute(position, move))


def _judged(session: Session) -> Loss | None:
    game, live = session.game, session.live
    return _loss(session, game) if isinstance(game, PuzzleTry) and live and live.judgement else None


def _loss(session: Session, game: PuzzleTry) -> Loss | None:
    positions, moves = tuple(game.positions), game.moves
    job: Job[None, Loss | None] = session.jobs.want(
        ("loss", positions), lambda: _find_loss(positions, moves)
    )
    job.hurry(SLICES_FOR_AN_ANSWER)
    return job.value


def _find_loss(
    positions: Sequence[Position], moves: list[Move]
) -> Generator[None, None, Loss | None]:
    point = yield from find_turning_point(positions)
    if point.verdict != "lost":
        return None
    why = yield from refute(positions[point.index], moves[point.index])
    return why and Loss(point.index, why)
