"""Requests that put another game on the table."""

from datetime import date

from pyramid.app import dealer
from pyramid.app.session import Session
from pyramid.formats.links import GameLink
from pyramid.play.game import PRACTICE, Game, daily_slot
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.fields import Data
from pyramid.record.profile import SHOWN, is_slot
from pyramid.record.save import GAME
from pyramid.rules import mode_named
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import numbered_deck, read_date, read_deal_number
from pyramid.text import InputError, say


class NeedsConsentError(Exception):
    """The request would replace a started game. The page asks, then sends it again."""

    def __init__(self, question: str, game: Game) -> None:
        self.question = say(question, mode=game.mode.name)
        self.game_id = game.id


def open_last(session: Session, slot: str | None, opening: Data | None) -> None:
    """Show this tab's last game, else any tab's, else the opening that the page has painted."""
    last = session.store.get(SHOWN)
    slot = slot if slot and is_slot(slot) else last
    if last is None and opening and session.book.game(dealer.FIRST_MODE) is None:
        deal = dealer.Deal(opening["number"], opening["difficulty"])
        session.show(dealer.game_of(session.new_id(), dealer.FIRST_MODE, deal))
        session.save()
    else:
        reopen(session, slot or dealer.FIRST_MODE)


def reopen(session: Session, slot: str) -> None:
    game = saved_game(session, slot)
    if game:
        session.show(game)
        return
    mode, _, text = slot.partition(":")
    day = read_date(text) if text else None
    if day and min(FIRST_DAILY, session.today) <= day <= session.today:
        session.show(_fresh(session, dealer.new_daily(session, day)))
    else:
        mode = dealer.FIRST_MODE if day or mode == PRACTICE else mode
        session.show(session.book.game(mode) or _fresh(session, dealer.new_game(session, mode)))
    session.save()


def saved_game(session: Session, slot: str) -> Game | None:
    _, _, day = slot.partition(":")
    return (session.book.finished_daily(read_date(day)) if day else None) or session.book.game(slot)


def open_mode(session: Session, request: Data) -> None:
    if request["mode"] == PRACTICE:
        _switch(session, PRACTICE)
    else:
        day = read_date(request["date"]) if request.get("date") else None
        follow(session, GameLink(mode_named(request["mode"]).name, day), request)


def follow(session: Session, link: GameLink, request: Data) -> None:
    if isinstance(link.deal, int | tuple):
        _carry_on_or_start(session, practice_game(session, link.mode, link.deal), request)
    elif link.mode == "daily":
        day = link.deal or session.today
        require_open(day, session.today)
        session.new_day = False
        _switch(session, daily_slot(day))
    else:
        _switch(session, link.mode)


def require_open(day: date, today: date) -> None:
    if day > today:
        raise InputError("daily.notYet", date=day.isoformat())
    if day < min(FIRST_DAILY, today):
        raise InputError("daily.tooEarly", date=FIRST_DAILY.isoformat())


def play_chosen(session: Session, request: Data) -> None:
    """A deal by its number, or by its cards."""
    from pyramid.formats.deck_text import read_deck  # seldom needed, so kept out of start-up

    deal = read_deck(request["deck"]) if "deck" in request else read_deal_number(request["number"])
    game = practice_game(session, request["mode"], deal)
    if request.get("solve"):
        start_practice(session, game, request)
        session.goal = "show"
    else:
        _carry_on_or_start(session, game, request)


def new_game(session: Session, request: Data) -> None:
    game = session.game
    mode = request.get("mode", game.mode.name)
    if mode == "daily":
        session.emit("offerModes")
        return
    old = session.book.game(mode)
    if old and old.under_way:
        if game.practice and "mode" not in request:
            # Leaving practice must not cost the player a real game.
            _switch(session, mode)
            session.message = say("table.backToGame")
            return
        _require_consent("ask.newGame", old, request)
        old.given_up = True
        session.book.save(old, session.now)
    if "difficulty" in request:
        session.book.choose("difficulty", request["difficulty"])
    _replace(session, _fresh(session, dealer.new_game(session, mode)))


def practice_game(session: Session, mode: str, deal: int | Deck) -> Game:
    if isinstance(deal, int):
        return Game(session.new_id(), numbered_deck(deal), mode, deal, practice=True)
    return Game(session.new_id(), deal, mode, practice=True)


def start_practice(session: Session, game: Game, request: Data) -> None:
    if (old := session.book.game(PRACTICE)) and old.under_way:
        _require_consent("ask.newPractice", old, request)
    _replace(session, _fresh(session, game))


def _carry_on_or_start(session: Session, game: Game, request: Data) -> None:
    old = session.book.game(PRACTICE)
    same = old and (old.deck, old.mode, old.number) == (game.deck, game.mode, game.number)
    if old and same and not old.finished:
        _switch(session, PRACTICE)
    else:
        start_practice(session, game, request)


def _require_consent(question: str, old: Game, request: Data) -> None:
    # Consent names the game, so that it cannot apply to one that another tab has begun since.
    if old.position.status != "stuck" and request.get("replacing") != old.id:
        raise NeedsConsentError(question, old)


def _fresh(session: Session, game: Game) -> Game:
    # Kings that the deal leaves free go at once, and start neither the game nor its clock.
    if session.book.settings["autoKings"]:
        game.sweep_kings()
    if game.finished:
        game.began = session.today
    return game


def _switch(session: Session, slot: str) -> None:
    if slot == session.game.slot:
        session.playback = None
        session.save()
        return
    _put_away(session)
    reopen(session, slot)
    _arrive(session)


def _replace(session: Session, game: Game) -> None:
    _put_away(session)
    session.show(game)
    _arrive(session)


def _put_away(session: Session) -> None:
    game = session.game
    if game.day and not (game.began or game.assisted):
        session.store.put(GAME, game.slot, None)  # a glance at a date takes up no room
    else:
        session.save()


def _arrive(session: Session) -> None:
    session.save()
    session.emit("deal")
