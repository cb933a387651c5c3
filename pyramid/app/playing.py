"""Requests that play the game on the table."""

from collections.abc import Callable
from functools import wraps

from pyramid.app import choosing
from pyramid.app.session import Session
from pyramid.play.activity import Dealing, Paused, Playing
from pyramid.play.playback import Playback
from pyramid.record.fields import Data
from pyramid.rules import DRAW, REDEAL, IllegalMoveError, Move, cards_of, removal
from pyramid.rules.cards import KING, VALUE, Card, partner_rank
from pyramid.text import Message, say
from pyramid.view import events
from pyramid.view.shapes import GameEvent

LiveHandler = Callable[[Session, Playing, Data], None]


def _live(handler: LiveHandler, after_result: bool = False) -> Callable[[Session, Data], None]:
    """For requests that need the table to be live. Otherwise they say why it is not."""

    @wraps(handler)
    def guarded(session: Session, request: Data) -> None:
        activity, card = session.activity, request.get("card")
        if isinstance(activity, Paused):
            pause(session, {"on": False})
        elif isinstance(activity, Dealing):
            session.emit("refused", say("table.dealing", mode=activity.mode.title), card=card)
        elif isinstance(activity, Playback):
            activity.running, activity.message = False, say("table.inPlayback")
            session.emit("refused", activity.message, card=card, sound="refused")
        elif session.game.finished and not after_result:
            _refuse(session, activity, say("table.finished"), card)
        else:
            handler(session, activity, request)

    return guarded


@_live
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


@_live
def lift(session: Session, live: Playing, request: Data) -> None:
    """A drag begins."""
    if _can_move(session, live, request["card"], None):
        _pick_up(session, live, request["card"])


@_live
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


@_live
def draw(session: Session, live: Playing, _: Data) -> None:
    position = session.game.position
    if position.stock_move() and position.status == "stuck":
        _refuse(session, live, say("table.uselessDraw"))
    else:
        _play(session, live, DRAW if position.stock else REDEAL)


def _undo(session: Session, live: Playing, _: Data) -> None:
    game = session.game
    if not game.can_undo:
        _refuse(session, live, say("table.finished" if game.finished else "table.nothingToUndo"))
        return
    before, moves = game.position, game.undo()
    # Kings that were taken by hand would only leave again by themselves.
    while moves and _sweeps(session) and game.can_undo and all(move in VALUE for move in moves):
        moves = game.undo() + moves
    _moved(session, events.undone(before, game.position, moves))


undo = _live(_undo, after_result=True)


@_live
def redo(session: Session, live: Playing, _: Data) -> None:
    game = session.game
    if game.can_redo:
        before, moves = game.position, game.redo()
        _moved(session, events.played(before, game.position, list(moves)))
    else:
        _refuse(session, live, say("table.nothingToRedo"))


@_live
def go_back(session: Session, _: Playing, __: Data) -> None:
    """To the last choice. It follows from the cards in sight, so it is no help from the solver."""
    rewind(session, session.game.last_choice(), "table.wentBack")


def rewind(session: Session, moves: int, key: str) -> None:
    game = session.game
    before = len(game.moves)
    game.rewind(moves)
    news = say(key, count=before - len(game.moves))
    _moved(session, {"kind": "rewind", "words": [], "sound": "undo", "moves": []}, news)


def restart(session: Session, request: Data) -> None:
    if session.game.finished:
        choosing.run_again(session, request)
    else:
        session.game.rewind(0)
        _moved(session, {"kind": "restart", "words": [say("table.restarted")], "moves": []})


def give_up(session: Session, _: Data) -> None:
    if session.game.under_way:
        session.game.given_up = True
        _moved(session, {"kind": "giveUp", "words": [], "moves": []})
    elif not session.game.finished and isinstance(live := session.activity, Playing):
        _refuse(session, live, say("table.notStarted"))


def pause(session: Session, request: Data) -> None:
    activity = session.activity
    if isinstance(activity, Playback):
        if not request["on"] and activity.next_move is None:
            activity.seek(0)
        activity.running, activity.message = not request["on"], None
    elif request["on"] and isinstance(activity, Playing) and session.game.under_way:
        session.enter(Paused())
        session.emit("pause")
    elif not request["on"] and isinstance(activity, Paused):
        session.enter(Playing())
        session.emit("resume", say("table.resumed"))


def choose_setting(session: Session, request: Data) -> None:
    session.book.choose(request["name"], request["value"])
    if request["name"] in ("light", "showOdds") and request["value"]:
        # The setting itself says that it marks this game, but not that it would mark another.
        session.standing_help |= session.scene.help_spills_on is None


def sweep_kings(session: Session) -> None:
    """With automatic Kings, none stays playable on a live table, whatever has freed it."""
    game, live = session.game, session.activity
    if isinstance(live, Playing) and _sweeps(session):
        before = game.position
        if kings := game.sweep_kings():
            # Kings that the deal leaves free start neither the game nor its clock.
            game.began = game.began or (session.today if game.finished else None)
            _moved(session, events.played(before, game.position, kings), live.message)


def _sweeps(session: Session) -> bool:
    """In a level, when to take a King can be the puzzle."""
    return bool(session.book.settings["autoKings"]) and not session.game.level


def _can_move(session: Session, live: Playing, card: Card, partner: Card | None) -> bool:
    position = session.game.position
    if card not in position.movable():
        try:
            position.require_playable(card, partner)
            position.require_playable(card)
        except IllegalMoveError as refusal:
            _refuse(session, live, refusal.message, card)
            return False
    return True


def _pick_up(session: Session, live: Playing, card: Card) -> None:
    live.selected = card
    if VALUE[card] == KING:
        live.message = say("table.kingAlone")
    else:
        live.message = say("table.needs", rank=card[0], partner=partner_rank(card))
    session.emit("pickUp", say("table.pickedUp", card=card), card=card, sound="pickUp")


def _refuse(session: Session, live: Playing, why: Message, card: Card | None = None) -> None:
    live.message = why
    session.emit("refused", why, card=card, sound="refused")


def _play(session: Session, live: Playing, move: Move, card: Card | None = None) -> None:
    game = session.game
    before = game.position
    try:
        game.play(move)
    except IllegalMoveError as refusal:
        _refuse(session, live, refusal.message, card)
        return
    game.began = game.began or session.today
    session.standing_help = True
    if _sweeps(session):
        game.sweep_kings()
    _moved(session, events.played(before, game.position, list(game.turns[-1])))


def _moved(session: Session, event: GameEvent, news: Message | None = None) -> None:
    game = session.game
    session.enter(Playing(news))
    session.new_day = False
    session.events.append(event)
    session.save()
    if game.level and game.stars:
        session.book.note_level(game.level, game.stars)
    if game.finished:
        won = game.stars > 0 if game.level else game.position.won
        best = won and game.counts and session.book.is_new_best(game)
        session.emit("finished", won=won, newBest=best, sound="won" if won else "")
        # A game that was given up with hope left may yet be taken up again.
        if game.counts and (won or game.lost):
            session.ungraded.append(game)
