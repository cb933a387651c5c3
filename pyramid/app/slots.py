"""Putting a saved or a new game on the table. A slot is the name under which a game is saved."""

from contextlib import suppress
from datetime import date

from pyramid.app import dealer
from pyramid.app.session import Session
from pyramid.coach.deals import Deal
from pyramid.play.activity import Paused, Playing
from pyramid.play.game import Game
from pyramid.play.kinds import JOURNEY, PRACTICE, PUZZLE, LevelGame, is_slot, slot_date, slot_level
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.fields import Data
from pyramid.record.profile import SHOWN
from pyramid.rules import MODES, Mode, mode_named
from pyramid.text import InputError
from pyramid.view import events


def open_last(session: Session, slot: str | None, opening: Data | None) -> None:
    """Show this tab's last game, else any tab's, else the opening that the page has painted."""
    last, first = session.store.get(SHOWN), dealer.FIRST_MODE
    if last is None and opening and session.book.game(first.name) is None:
        painted = Deal(opening["number"], opening["difficulty"])
        session.show(dealer.game_of(session.new_id(), first, painted))
        session.save()
    else:
        _reopen(session, slot if slot and is_slot(slot) else last or first.name)


def follow_record(session: Session) -> None:
    """The record has changed under the game on the table: show what it holds now."""
    shown = session.game
    saved = session.book.game(shown.slot)
    if saved and saved.id == shown.id:
        saved.advance_clock_to(shown.elapsed)
        session.game = saved
        session.read_clock_note()
        if _standing(saved) != _standing(shown):
            session.return_to_game()
    elif saved is None and not shown.finished and not session.book.has_result(shown):
        session.save()  # storage lost it, but it is still here
    else:
        _reopen(session, shown.slot)


def switch(session: Session, slot: str) -> None:
    if slot == session.game.slot:
        if not isinstance(session.activity, Playing | Paused):
            session.return_to_game()
        session.save()
    elif game := session.book.game(slot):
        replace(session, game)
    else:
        deal_into(session, *_rules_of(slot))


def replace(session: Session, game: Game) -> None:
    old = session.game
    session.save()
    session.book.leave(old)
    session.show(game)
    session.save()
    session.events.append(events.dealt(game))


def deal_into(session: Session, mode: Mode, day: date | None, replacing: int | None = None) -> None:
    """A game under way is lost only once its successor is there, and only if that was agreed."""

    def arrive(game: Game) -> None:
        old = session.book.game(game.slot)
        if old and old.under_way:
            if old.id != replacing:  # another tab began it during the wait
                replace(session, old)
                return
            old.given_up, old.paused = True, False
            session.book.save(old, session.now)
        if old:
            session.book.await_accuracy(old)
        replace(session, game)

    dealer.deal(session, mode, day, arrive)


def _reopen(session: Session, slot: str) -> None:
    """Show a slot's game when the table has none to keep meanwhile."""
    game = session.book.game(slot)
    if game is None and (number := slot_level(slot)):
        with suppress(InputError):  # a later release may have more levels
            game = LevelGame.start(session.new_id(), number)
    if game:
        session.show(game)
        return
    mode, day = _rules_of(
        dealer.FIRST_MODE.name if slot.startswith((PRACTICE, JOURNEY, PUZZLE)) else slot
    )
    is_open = day is None or min(FIRST_DAILY, session.today) <= day <= session.today
    if not is_open or mode.name not in MODES:  # some house rules are slow to deal
        mode, day = dealer.FIRST_MODE, None
    saved = None if day else session.book.game(mode.name)
    session.show(saved or dealer.deal_now(session, mode, day))
    session.save()


def _rules_of(slot: str) -> tuple[Mode, date | None]:
    return mode_named(slot.partition(":")[0]), slot_date(slot)


def _standing(game: Game) -> tuple[object, ...]:
    return game.position, game.finished, game.paused
