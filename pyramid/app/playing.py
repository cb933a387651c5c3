"""Requests that play the game on the table."""

from collections.abc import Callable
from functools import wraps

from pyramid.app import choosing
from pyramid.app.session import Session
from pyramid.record.fields import Data
from pyramid.rules import DRAW, REDEAL, IllegalMoveError, Move, removal
from pyramid.rules.cards import KING, VALUE, Card, partner_rank
from pyramid.text import Message, say

Handler = Callable[[Session, Data], None]


def _in_play(handler: Handler) -> Handler:
    """For requests that need the table to be live. Otherwise they say why it is not."""

    @wraps(handler)
    def guarded(session: Session, request: Data) -> None:
        if session.playback:
            session.emit("refused", card=request.get("card"), why=say("table.inPlayback"))
        elif session.game.finished:
            _refuse(session, say("table.finished"), request.get("card"))
        elif session.paused:
            session.paused = False
        else:
            handler(session, request)

    return guarded


@_in_play
def tap(session: Session, request: Data) -> None:
    card: Card = request["card"]
    held, position = session.selected, session.game.position
    if card == held:
        put_down(session, request)
    elif card in position.stock and not position.mode.rules.open_stock:
        draw(session, request)
    elif not _can_move(session, card, held):
        return
    elif VALUE[card] == KING:
        _play(session, card)
    elif held and VALUE[held] + VALUE[card] == KING:
        _play(session, removal(held, card))
    else:
        _pick_up(session, card)


@_in_play
def lift(session: Session, request: Data) -> None:
    """A drag begins."""
    if _can_move(session, request["card"], None):
        _pick_up(session, request["card"])


@_in_play
def drop(session: Session, request: Data) -> None:
    """A drag ends over `targets`, the most overlapped first."""
    card: Card = request["card"]
    targets: list[Card] = request["targets"]
    if not _can_move(session, card, None):
        return
    if VALUE[card] == KING:
        _play(session, card)
        return
    put_down(session, request)
    legal = session.game.position.legal_moves()
    moves = [removal(card, target) for target in targets]
    if moves:
        _play(session, next((move for move in moves if move in legal), moves[0]), card)


def put_down(session: Session, _: Data) -> None:
    if session.selected:
        session.emit("putDown", card=session.selected)
        session.selected = session.message = None


@_in_play
def draw(session: Session, _: Data) -> None:
    _play(session, DRAW if session.game.position.stock else REDEAL)


@_in_play
def undo(session: Session, _: Data) -> None:
    if session.game.can_undo:
        _moved(session, "undo", session.game.undo())
    else:
        _refuse(session, say("table.nothingToUndo"))


@_in_play
def redo(session: Session, _: Data) -> None:
    if session.game.can_redo:
        _moved(session, "move", session.game.redo())
    else:
        _refuse(session, say("table.nothingToRedo"))


def restart(session: Session, request: Data) -> None:
    if session.game.finished:
        choosing.start_practice(session, session.game.as_practice(session.new_id()), request)
    else:
        session.game.rewind(0)
        _moved(session, "restart", [])


def give_up(session: Session, _: Data) -> None:
    if session.game.under_way:
        session.game.given_up = True
        _moved(session, "giveUp", [])
    elif not session.game.finished:
        _refuse(session, say("table.notStarted"))


def pause(session: Session, request: Data) -> None:
    if session.game.under_way and not session.playback:
        put_down(session, request)
        session.paused = request["on"]
        session.emit("pause" if session.paused else "resume")
        session.save()


def choose_setting(session: Session, request: Data) -> None:
    session.book.choose(request["name"], request["value"])
    if (
        request["name"] == "autoKings"
        and request["value"]
        and (kings := session.game.sweep_kings())
    ):
        _moved(session, "move", kings)


def _can_move(session: Session, card: Card, partner: Card | None) -> bool:
    try:
        session.game.position.require_playable(card, partner)
    except IllegalMoveError as refusal:
        _refuse(session, refusal.message, card)
        return False
    return True


def _pick_up(session: Session, card: Card) -> None:
    session.selected = card
    if VALUE[card] == KING:
        session.message = say("table.kingAlone")
    else:
        session.message = say("table.needs", rank=card[0], partner=partner_rank(card))
    session.emit("pickUp", card=card)


def _refuse(session: Session, why: Message, card: Card | None = None) -> None:
    session.message = why
    session.emit("refused", card=card, why=why)


def _play(session: Session, move: Move, card: Card | None = None) -> None:
    game = session.game
    try:
        game.play(move)
    except IllegalMoveError as refusal:
        _refuse(session, refusal.message, card)
        return
    game.began = game.began or session.today
    if session.book.settings["autoKings"]:
        game.sweep_kings()
    _moved(session, "move", game.turns[-1])


def _moved(session: Session, kind: str, moves: list[Move]) -> None:
    session.settle()
    session.new_day = False
    session.emit(kind, moves=moves)
    session.save()
    if session.game.finished:
        session.emit("finished")
