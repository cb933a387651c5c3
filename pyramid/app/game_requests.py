"""Requests that choose another game, and the question before one replaces a game under way."""

from datetime import date

from pyramid.app import dealer
from pyramid.app.session import Session
from pyramid.app.slots import deal_into, replace, switch
from pyramid.formats.links import GameLink
from pyramid.play.activity import Playing
from pyramid.play.game import Game
from pyramid.play.kinds import PRACTICE, LevelGame, PracticeGame, daily_slot
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.fields import Data
from pyramid.rules import mode_named
from pyramid.rules.shuffle import read_date, read_deal_number
from pyramid.text import InputError, say
from pyramid.view.shapes import Question


class NeedsConsentError(Exception):
    """The request would cost the player something. The page asks, then sends it again."""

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
        carry_on_or_start(session, PracticeGame.of(session.new_id(), link.mode, link.deal), request)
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
    carry_on_or_start(session, PracticeGame.of(session.new_id(), request["mode"], deal), request)


def play_level(session: Session, request: Data) -> None:
    game = LevelGame.start(session.new_id(), request["number"])
    carry_on_or_start(session, game, request)


def new_game(session: Session, request: Data) -> None:
    game = session.game
    mode = mode_named(request.get("mode", game.mode.name))
    if "mode" not in request and game.new_game_opens:
        session.emit("open", screen=game.new_game_opens)
    elif mode.name == "daily":
        session.emit("open", screen="play")
    elif (old := session.book.game(mode.name)) is None or not old.under_way:
        deal_into(session, mode, None)
    elif game.chosen and "mode" not in request:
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
    game, new_id = session.game, session.new_id()
    start(session, game.next_try(new_id) or PracticeGame.after(new_id, game), request)


def start(session: Session, game: Game, request: Data) -> None:
    """Put a game in its slot. A try at a level is free, so only practice is asked about."""
    if old := session.book.game(game.slot):
        if game.chosen and old.under_way:
            _require_consent("ask.newPractice", old, request)
        session.book.save(old, session.now)  # so that all that it has earned or lost is entered
    replace(session, game)
    if old and old.under_way and not game.chosen:
        session.book.note_ended(old, won=False)


def carry_on_or_start(session: Session, game: Game, request: Data) -> None:
    """Carry on with the slot's game if it is this deal, and any challenge is the same too."""
    old = session.book.game(game.slot)
    if (
        old
        and not old.finished
        and (old.deck, old.mode) == (game.deck, game.mode)
        and game.challenge in (None, old.challenge)
    ):
        switch(session, game.slot)
    else:
        start(session, game, request)


def ask_before_help(session: Session, game: Game, request: Data) -> None:
    """Help that would cost a rating waits for a yes."""
    if session.book.help_price(game) == "rating" and request.get("replacing") != game.id:
        raise NeedsConsentError("ask.rating", game)


def ask_before_a_line(session: Session, game: Game, request: Data, key: str = "ask.line") -> None:
    """A whole line marks a date's later tries too, so it waits for a yes while a star is open."""
    book = session.book
    ask_before_help(session, game, request)
    costs = game.day and not (all(book.daily_stars(game.day)) or book.was_helped(game.deck))
    if costs and request.get("replacing") != game.id:
        raise NeedsConsentError(key, game)


def _require_consent(question: str, old: Game, request: Data) -> None:
    # Consent names the game, so that it cannot apply to one that another tab has begun since.
    if old.position.status != "stuck" and request.get("replacing") != old.id:
        raise NeedsConsentError(question, old)
