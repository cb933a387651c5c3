"""What every request at the table shares: when it may act, and what follows a change."""

from collections.abc import Callable
from functools import wraps

from pyramid.app.session import Session
from pyramid.play.activity import Dealing, Paused, Playing
from pyramid.play.playback import Playback
from pyramid.record.fields import Data
from pyramid.rules.cards import Card
from pyramid.text import Message, say
from pyramid.view import events
from pyramid.view.shapes import GameEvent

LiveHandler = Callable[[Session, Playing, Data], None]


def when_live(handler: LiveHandler, after_result: bool = False) -> Callable[[Session, Data], None]:
    """For requests that need the table to be live. Otherwise they say why it is not."""

    @wraps(handler)
    def guarded(session: Session, request: Data) -> None:
        activity, card = session.activity, request.get("card")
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
        won, best = game.won, session.book.is_new_best(game)
        session.emit("finished", won=won, newBest=best, sound="won" if won else "")
        # A game that was given up with hope left may yet be taken up again.
        if won or game.lost:
            session.book.await_accuracy(game)


def sweep_kings(session: Session) -> None:
    """With automatic Kings, none stays playable on a live table, whatever has freed it."""
    game, live = session.game, session.activity
    if isinstance(live, Playing) and sweeps(session):
        before = game.position
        if kings := game.sweep_kings():
            # Kings that the deal leaves free start neither the game nor its clock.
            game.began = game.began or (session.today if game.finished else None)
            moved(session, events.played(before, game.position, kings), live.message)


def sweeps(session: Session) -> bool:
    """In a level or a puzzle, when to take a King can be the puzzle."""
    return bool(session.book.settings["autoKings"]) and session.game.whole
