"""Requests that move cards: taps, drags and draws, and what follows any move."""

from collections.abc import Callable
from functools import wraps
from typing import NotRequired, TypedDict, TypeVar, cast

from pyramid.record.fields import Data
from pyramid.rules import DRAW, REDEAL, IllegalMoveError, Move, cards_of, removal
from pyramid.rules.cards import KING, VALUE, Card, partner_rank
from pyramid.table import events
from pyramid.table.activity import Dealing, Paused, Playback, Playing
from pyramid.table.session import Session
from pyramid.table.shapes import GameEvent
from pyramid.text import Message, say

Details = TypeVar("Details")


class CardRequest(TypedDict):
    card: Card


class DropRequest(CardRequest):
    targets: list[Card]  # the most overlapped first
    onWaste: NotRequired[bool]


def when_live(
    handler: Callable[[Session, Playing, Details], None], after_result: bool = False
) -> Callable[[Session, Details], None]:
    """For requests that need the table to be live. Otherwise they say why it is not."""

    @wraps(handler)
    def guarded(session: Session, request: Details) -> None:
        activity, card = session.activity, cast(Data, request).get("card")
        if isinstance(activity, Paused):
            resume(session)
        elif isinstance(activity, Dealing):
            session.emit("refused", activity.message, card=card)
        elif isinstance(activity, Playback):
            activity.running, activity.message = False, say("table.inPlayback")
            session.emit("refused", activity.message, card=card, sound="refused")
        elif session.game.finished and not after_result:
            refuse(session, activity, say("table.finished"), card)
        else:
            handler(session, activity, request)

    return guarded


@when_live
def tap(session: Session, live: Playing, request: CardRequest) -> None:
    card = request["card"]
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
def lift(session: Session, live: Playing, request: CardRequest) -> None:
    """A drag begins."""
    if _can_move(session, live, request["card"], None):
        _pick_up(session, live, request["card"])


@when_live
def drop(session: Session, live: Playing, request: DropRequest) -> None:
    """A drag ends away from its start."""
    card = request["card"]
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


def put_down(session: Session, _: object) -> None:
    if (live := session.live) and (card := live.selected):
        session.emit("putDown", say("table.putDown", card=card), card=card, sound="putDown")
        live.selected = live.message = None


@when_live
def draw(session: Session, live: Playing, _: object) -> None:
    position = session.game.position
    if position.stock_move() and position.status == "stuck":
        refuse(session, live, say("table.uselessDraw"))
    else:
        _play(session, live, DRAW if position.stock else REDEAL)


def resume(session: Session) -> None:
    session.enter(Playing())
    session.emit("resume", say("table.resumed"))


def refuse(session: Session, live: Playing, why: Message, card: Card | None = None) -> None:
    live.message = why
    session.emit("refused", why, card=card, sound="refused")


def moved(session: Session, event: GameEvent, news: Message | None = None) -> None:
    game = session.game
    session.enter(Playing(news))
    session.new_day = False
    session.events.append(event)
    if session.steps_before is None and game.won:
        session.steps_before = session.book.steps
    session.save()
    if game.finished:
        won, best = game.won, game.is_new_best(session.book)
        session.emit("finished", won=won, newBest=best, sound="won" if won else "")
        # A game that was given up with hope left may yet be taken up again.
        if won or game.lost:
            session.book.accuracies.wait_for(game)
    game.after_move(session)


def sweep_kings(session: Session) -> None:
    """With automatic Kings, none stays playable on a live table, whatever has freed it."""
    game, live = session.game, session.live
    if live and sweeps(session):
        before = game.position
        if kings := game.sweep_kings():
            # Kings that the deal leaves free start neither the game nor its clock.
            game.began = game.began or (session.today if game.finished else None)
            moved(session, events.played(game, before, kings), live.message)


def sweeps(session: Session) -> bool:
    """In a level or a puzzle, when to take a King can be the puzzle."""
    return bool(session.book.settings["autoKings"]) and session.game.whole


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
    moved(session, events.played(game, before, list(game.turns[-1])))
