"""The reply to a request: a whole view, what happened, and the strings to store."""

from pyramid.app import coaching, dealer
from pyramid.app.coaching import Advice
from pyramid.app.session import Session
from pyramid.play.game import daily_slot
from pyramid.record.fields import Data, compact_json
from pyramid.rules.cards import KING, VALUE
from pyramid.text import Message, say
from pyramid.view.table import table_view

COACHED_MOVES = 6  # how long a player who has never finished a game is told what to do


def make_reply(session: Session) -> Data:
    advice = coaching.advise(session)
    game, playback = session.game, session.playback
    if game.slot == game.mode.name:
        dealer.prepare_next(session, game.mode.name)
    at_least = coaching.best_so_far(session)
    session.jobs.drop_unwanted()

    settings = session.book.settings
    table = resting = table_view(game, settings)
    if playback or session.paused:
        table = table_view(game, settings, playback.game if playback else None, session.paused)
    reply: Data = {
        "table": table,
        "selected": session.selected,
        "partners": _partners(session) if settings["markPartners"] else [],
        "verdict": advice.verdict,
        "hint": advice.hint,
        "light": advice.light,
        "message": session.message or advice.message or _prompt(session),
        "canRewind": _can_rewind(session, advice),
        "bestAtLeast": at_least,
        "playback": _playback_view(session),
        "events": session.events,
    }
    writes = session.store.take_changes()
    notices = {message.key: message for message in session.store.notices}
    session.events, session.store.notices = [], []
    reply |= {"notices": list(notices.values()), "writes": writes}
    return reply | {"lastTable": compact_json(resting) if writes else None}


def _partners(session: Session) -> list[str]:
    """Covered partners too: seeing where they lie is the point of the setting."""
    if not (held := session.selected):
        return []
    position = session.game.position
    in_sight = {*position.pyramid, *position.playable()}
    return sorted(card for card in in_sight if card and VALUE[card] + VALUE[held] == KING)


def _prompt(session: Session) -> Message | None:
    """What the table says when it has nothing else to say."""
    game = session.game
    if session.paused:
        return None
    if _offers_new_daily(session) and not game.challenge:
        return say("daily.ready")
    if game.finished or game.position.status == "stuck":
        return None
    if rival := game.challenge:
        return say("table.challenge", name=rival.name, score=rival.score, time=rival.elapsed)
    if not game.began:
        if game.practice:
            return say("table.practice")
        first = game.mode.name == dealer.FIRST_MODE and session.book.is_new
        return say("table.first" if first else f"mode.{game.mode.name}.line")
    if len(game.turns) <= COACHED_MOVES and session.book.is_new:
        return say("table.drawButton" if game.mode.rules.open_stock else "table.drawStock")
    return None


def _can_rewind(session: Session, advice: Advice) -> bool:
    game = session.game
    hopeless = advice.message is not None and advice.message.key == "coach.never"
    lost = "unwinnable" in (advice.verdict, advice.light) or game.position.status == "stuck"
    return lost and game.can_undo and not hopeless


def _playback_view(session: Session) -> Data | None:
    if not (playback := session.playback):
        return None
    played, cause = coaching.losing_move(playback) or (None, None)
    turning = playback.turning
    return {
        "kind": playback.kind,
        "name": playback.name,
        "index": playback.index - playback.first,
        "count": len(playback.moves) - playback.first,
        "turning": turning.index if turning and turning.verdict == "lost" else None,
        "losingMove": played,
        "cause": cause,
        "canRetry": playback.kind == "review" and not playback.game.finished,
    }


def _offers_new_daily(session: Session) -> bool:
    shown = session.game.day
    if shown == session.today or not (session.new_day or (shown and session.game.finished)):
        return False
    todays = session.book.game(daily_slot(session.today))
    return not (todays and todays.began) and session.book.own_run(session.today) is None
