"""Requests that choose another game, and the question before one replaces a game under way."""

from datetime import date

from pyramid.app import dealer
from pyramid.app.session import Session
from pyramid.app.slots import deal_into, replace, switch
from pyramid.formats.links import GameLink
from pyramid.play.activity import Playing
from pyramid.play.game import JOURNEY, PRACTICE, Game, daily_slot
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.fields import Data
from pyramid.rules import mode_named
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import numbered_deck, read_date, read_deal_number
from pyramid.text import InputError, say
from pyramid.view.shapes import Question


class NeedsConsentError(Exception):
    """The request would replace a started game. The page asks, then sends it again."""

    def __init__(self, key: str, game: Game) -> None:
        self.question: Question = {"question": say(key, mode=game.mode.title), "replacing": game.id}


def open_mode(session: Session, request: Data) -> None:
    if request["mode"] == PRACTICE:
        switch(session, PRACTICE if session.book.game(PRACTICE) else dealer.FIRST_MODE.name)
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
        switch(session, daily_slot(day))
    else:
        switch(session, link.mode)


def require_open(day: date, today: date) -> None:
    if day > today:
        raise InputError("daily.notYet", date=day.isoformat())
    if day < min(FIRST_DAILY, today):
        raise InputError("daily.tooEarly", date=FIRST_DAILY.isoformat())


def play_chosen(session: Session, request: Data) -> None:
    """A deal by its number, or by its cards."""
    from pyramid.formats.deck_text import read_deck  # seldom needed, so kept out of start-up

    deal = read_deck(request["deck"]) if "deck" in request else read_deal_number(request["number"])
    _carry_on_or_start(session, practice_game(session, request["mode"], deal), request)


def play_level(session: Session, request: Data) -> None:
    open_level(session, request["number"], afresh=request.get("afresh", False))


def open_level(session: Session, number: int, afresh: bool = False) -> None:
    """Carry on with a level, or begin a new try at it. A try is free, so nothing is asked."""
    from pyramid.play.journey import level_numbered

    level, old = level_numbered(number), session.book.game(JOURNEY)
    if old and old.level_number == number and not (old.finished or afresh):
        switch(session, JOURNEY)
        return
    game = Game(session.new_id(), level.deck, level.mode, level=number)
    game.begin_with(level.start)
    replace(session, game)


def new_game(session: Session, request: Data) -> None:
    game = session.game
    mode = mode_named(request.get("mode", game.mode.name))
    if "mode" not in request and game.level_number:
        session.emit("open", screen="journey")
    elif mode.name == "daily":
        session.emit("open", screen="play")
    elif (old := session.book.game(mode.name)) is None or not old.under_way:
        deal_into(session, mode, None)
    elif game.practice and "mode" not in request:
        # Leaving practice must not cost the player a real game.
        switch(session, mode.name)
        if isinstance(session.activity, Playing):
            session.activity.message = say("table.backToGame")
    else:
        _require_consent("ask.newGame", old, request)
        deal_into(session, mode, None, replacing=old.id)


def choose_difficulty(session: Session, request: Data) -> None:
    """For a mode's later deals, and for the one on the table if that has not begun."""
    mode, game = mode_named(request["mode"]), session.game
    session.book.choose_difficulty(mode.name, request["level"])
    if (
        game.slot == mode.name
        and not game.began
        and request["level"] not in ("any", game.difficulty)
    ):
        deal_into(session, mode, None)


def run_again(session: Session, request: Data) -> None:
    """A second run of the finished deal: a new try at a level or a Daily, else practice."""
    game = session.game
    if game.level_number:
        open_level(session, game.level_number, afresh=True)
        return
    again = game.as_practice(session.new_id())
    if game.day:
        again.day, again.practice = game.day, False
        replace(session, again)
    else:
        start_practice(session, again, request)


def practice_game(session: Session, mode: str, deal: int | Deck) -> Game:
    if isinstance(deal, int):
        return Game(session.new_id(), numbered_deck(deal), mode, deal, practice=True)
    return Game(session.new_id(), deal, mode, practice=True)


def start_practice(session: Session, game: Game, request: Data) -> None:
    if (old := session.book.game(PRACTICE)) and old.under_way:
        _require_consent("ask.newPractice", old, request)
    replace(session, game)


def _carry_on_or_start(session: Session, game: Game, request: Data) -> None:
    old = session.book.game(PRACTICE)
    same = old and (old.deck, old.mode, old.number) == (game.deck, game.mode, game.number)
    if old and same and not old.finished:
        switch(session, PRACTICE)
    else:
        start_practice(session, game, request)


def _require_consent(question: str, old: Game, request: Data) -> None:
    # Consent names the game, so that it cannot apply to one that another tab has begun since.
    if old.position.status != "stuck" and request.get("replacing") != old.id:
        raise NeedsConsentError(question, old)
