"""Requests that move cards: taps, drags and draws."""

from pyramid.app.after_move import moved, refuse, sweeps, when_live
from pyramid.app.session import Session
from pyramid.play.activity import Playing
from pyramid.record.fields import Data
from pyramid.rules import DRAW, REDEAL, IllegalMoveError, Move, cards_of, removal
from pyramid.rules.cards import KING, VALUE, Card, partner_rank
from pyramid.text import say
from pyramid.view import events


@when_live
def tap(session: Session, live: Playing, request: Data) -> None:
    card: Card = request["card"]
    held, position = live.selected, session.game.position
    pairs = [move for move in position.removals() if card in cards_of(move)]
    if card == held:
        put_down(session, request)
    elif card in position.stock and not position.rules.open_stock:
        draw(session, request)
    elif held and removal(held, card) in pairs:
        _play(session, live, removal(held, card))
    elif not _can_move(session, live, card, held):
        return
    elif VALUE[card] == KING or (len(pairs) == 1 and session.book.settings["oneTap"]):
        _play(session, live, pairs[0])
    else:
        _pick_up(session, live, card)


@when_live
def lift(session: Session, live: Playing, request: Data) -> None:
    """A drag begins."""
    if _can_move(session, live, request["card"], None):
        _pick_up(session, live, request["card"])


@when_live
def drop(session: Session, live: Playing, request: Data) -> None:
    """A drag ends away from its start, over `targets`, the most overlapped first."""
    card: Card = request["card"]
    position = session.game.position
    if not _can_move(session, live, card, None):
        return
    tried = [card] if VALUE[card] == KING else [removal(card, each) for each in request["targets"]]
    legal = [move for move in tried if move in position.removals()]
    if legal:
        _play(session, live, legal[0])
    elif request.get("onWaste") and card in position.stock:
        draw(session, request)
    else:
        put_down(session, request)
        if tried:
            _play(session, live, tried[0], card)  # for the reason why not


def put_down(session: Session, _: Data) -> None:
    if isinstance(live := session.activity, Playing) and (card := live.selected):
        session.emit("putDown", say("table.putDown", card=card), card=card, sound="putDown")
        live.selected = live.message = None


@when_live
def draw(session: Session, live: Playing, _: Data) -> None:
    position = session.game.position
    if position.stock_move() and position.status == "stuck":
        refuse(session, live, say("table.uselessDraw"))
    else:
        _play(session, live, DRAW if position.stock else REDEAL)


def _can_move(session: Session, live: Playing, card: Card, partner: Card | None) -> bool:
    position = session.game.position
    if card not in position.movable():
        try:
            position.require_playable(card, partner)
            position.require_playable(card)
        except IllegalMoveError as refusal:
            refuse(session, live, refusal.message, card)
            return False
    return True


def _pick_up(session: Session, live: Playing, card: Card) -> None:
    live.selected = card
    if VALUE[card] == KING:
        live.message = say("table.kingAlone")
    else:
        live.message = say("table.needs", rank=card[0], partner=partner_rank(card))
    session.emit("pickUp", say("table.pickedUp", card=card), card=card, sound="pickUp")


def _play(session: Session, live: Playing, move: Move, card: Card | None = None) -> None:
    game = session.game
    before = game.position
    try:
        game.play(move)
    except IllegalMoveError as refusal:
        refuse(session, live, refusal.message, card)
        return
    game.began = game.began or session.today
    session.standing_help = True
    if sweeps(session):
        game.sweep_kings()
    moved(session, events.played(before, game.position, list(game.turns[-1])))
