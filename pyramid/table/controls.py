"""Requests from the table's controls: undo, redo, restart, giving up, pause and settings."""

from typing import TypedDict

from pyramid.record import settings
from pyramid.rules.cards import VALUE
from pyramid.table import events
from pyramid.table.activity import Paused, Playback, Playing
from pyramid.table.session import Session
from pyramid.table.taps import moved, refuse, resume, sweeps, when_live
from pyramid.text import say


class PauseRequest(TypedDict):
    on: bool


class SettingRequest(TypedDict):
    name: str
    value: str | bool


def _undo(session: Session, live: Playing, _: object) -> None:
    game = session.game
    if not game.can_undo:
        refuse(session, live, say("table.finished" if game.finished else "table.nothingToUndo"))
        return
    if not game.given_up:
        _note_recovery(session)
    before, moves = game.position, game.undo()
    # Kings that were taken by hand would only leave again by themselves.
    while moves and sweeps(session) and game.can_undo and all(move in VALUE for move in moves):
        moves = game.undo() + moves
    moved(session, events.undone(before, game.position, moves))


undo = when_live(_undo, after_result=True)


@when_live
def redo(session: Session, live: Playing, _: object) -> None:
    game = session.game
    if game.can_redo:
        before, moves = game.position, game.redo()
        moved(session, events.played(game, before, list(moves)))
    else:
        refuse(session, live, say("table.nothingToRedo"))


def restart(session: Session, _: object) -> None:
    if session.game.restarts_afresh:
        session.game.run_again(session)
    else:
        _note_recovery(session)
        session.game.rewind(0)
        moved(session, {"kind": "restart", "words": [say("table.restarted")], "moves": []})


def _note_recovery(session: Session) -> None:
    """The moves that stand after a loss is taken back do not show how well the game was played."""
    game, live = session.game, session.live
    told = live and "unwinnable" in (live.verdict, live.light)
    if game.whole and (told or game.lost):
        session.book.marks.note_recovery(game)


def give_up(session: Session, _: object) -> None:
    if session.game.under_way:
        session.game.given_up = True
        moved(session, {"kind": "giveUp", "words": [], "moves": []})
    elif not session.game.finished and session.live:
        refuse(session, session.live, say("table.notStarted"))


def pause(session: Session, request: PauseRequest) -> None:
    activity = session.activity
    if isinstance(activity, Playback):
        if not request["on"] and activity.next_move is None:
            activity.seek(0)
        activity.running, activity.message = not request["on"], None
    elif request["on"] and isinstance(activity, Playing) and session.game.under_way:
        session.enter(Paused())
        session.emit("pause")
    elif not request["on"] and isinstance(activity, Paused):
        resume(session)


def choose_setting(session: Session, request: SettingRequest) -> None:
    book = session.book
    settings.choose(book.store, request["name"], request["value"], lambda: book.steps)
    if request["name"] in ("light", "showOdds") and request["value"]:
        # The setting itself says that it marks this game, but not that it would mark another.
        session.standing_help |= session.game.help_spills_on(session.scene) is None
