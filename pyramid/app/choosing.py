"""Requests that put another game on the table."""

from datetime import date

from pyramid.app import dealer
from pyramid.app.session import Session
from pyramid.coach.deals import Deal
from pyramid.formats.links import GameLink
from pyramid.play.activity import Paused, Playing
from pyramid.play.game import JOURNEY, PRACTICE, Game, daily_slot
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.fields import Data
from pyramid.record.profile import SHOWN
from pyramid.record.save import is_slot, slot_date
from pyramid.rules import MODES, Mode, mode_named
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import numbered_deck, read_date, read_deal_number
from pyramid.text import InputError, say
from pyramid.view import events
from pyramid.view.shapes import Question


class NeedsConsentError(Exception):
    """The request would replace a started game. The page asks, then sends it again."""

    def __init__(self, key: str, game: Game) -> None:
        self.question: Question = {"question": say(key, mode=game.mode.title), "replacing": game.id}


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


def open_mode(session: Session, request: Data) -> None:
    if request["mode"] == PRACTICE:
        _switch(session, PRACTICE if session.book.game(PRACTICE) else dealer.FIRST_MODE.name)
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
    _carry_on_or_start(session, practice_game(session, request["mode"], deal), request)


def play_level(session: Session, request: Data) -> None:
    open_level(session, request["number"], afresh=request.get("afresh", False))


def open_level(session: Session, number: int, afresh: bool = False) -> None:
    """Carry on with a level, or begin a new try at it. A try is free, so nothing is asked."""
    from pyramid.play.journey import level_numbered

    level, old = level_numbered(number), session.book.game(JOURNEY)
    if old and old.level == number and not (old.finished or afresh):
        _switch(session, JOURNEY)
        return
    game = Game(session.new_id(), level.deck, level.mode, level=number)
    game.begin_with(level.start)
    _replace(session, game)


def new_game(session: Session, request: Data) -> None:
    game = session.game
    mode = mode_named(request.get("mode", game.mode.name))
    if "mode" not in request and game.level:
        session.emit("open", screen="journey")
    elif mode.name == "daily":
        session.emit("open", screen="play")
    elif (old := session.book.game(mode.name)) is None or not old.under_way:
        _deal(session, mode, None)
    elif game.practice and "mode" not in request:
        # Leaving practice must not cost the player a real game.
        _switch(session, mode.name)
        if isinstance(session.activity, Playing):
            session.activity.message = say("table.backToGame")
    else:
        _require_consent("ask.newGame", old, request)
        _deal(session, mode, None, replacing=old.id)


def choose_difficulty(session: Session, request: Data) -> None:
    """For a mode's later deals, and for the one on the table if that has not begun."""
    mode, game = mode_named(request["mode"]), session.game
    session.book.choose_difficulty(mode.name, request["level"])
    if (
        game.slot == mode.name
        and not game.began
        and request["level"] not in ("any", game.difficulty)
    ):
        _deal(session, mode, None)


def run_again(session: Session, request: Data) -> None:
    """A second run of the finished deal: a new try at a level or a Daily, else practice."""
    game = session.game
    if game.level:
        open_level(session, game.level, afresh=True)
        return
    again = game.as_practice(session.new_id())
    if game.day:
        again.day, again.practice = game.day, False
        _replace(session, again)
    else:
        start_practice(session, again, request)


def practice_game(session: Session, mode: str, deal: int | Deck) -> Game:
    if isinstance(deal, int):
        return Game(session.new_id(), numbered_deck(deal), mode, deal, practice=True)
    return Game(session.new_id(), deal, mode, practice=True)


def start_practice(session: Session, game: Game, request: Data) -> None:
    if (old := session.book.game(PRACTICE)) and old.under_way:
        _require_consent("ask.newPractice", old, request)
    _replace(session, game)


def _standing(game: Game) -> tuple[object, ...]:
    return game.position, game.finished, game.paused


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


def _deal(session: Session, mode: Mode, day: date | None, replacing: int | None = None) -> None:
    """A game under way is lost only once its successor is there, and only if that was agreed."""

    def arrive(game: Game) -> None:
        old = session.book.game(game.slot)
        if old and old.under_way:
            if old.id != replacing:  # another tab began it during the wait
                _replace(session, old)
                return
            old.given_up, old.paused = True, False
            session.book.save(old, session.now)
            session.ungraded.append(old)
        _replace(session, game)

    dealer.deal(session, mode, day, arrive)


def _rules_of(slot: str) -> tuple[Mode, date | None]:
    return mode_named(slot.partition(":")[0]), slot_date(slot)


def _reopen(session: Session, slot: str) -> None:
    """Show a slot's game when the table has none to keep meanwhile."""
    game = session.book.game(slot)
    if game:
        session.show(game)
        return
    mode, day = _rules_of(dealer.FIRST_MODE.name if slot in (PRACTICE, JOURNEY) else slot)
    is_open = day is None or min(FIRST_DAILY, session.today) <= day <= session.today
    if not is_open or mode.name not in MODES:  # some house rules are slow to deal
        mode, day = dealer.FIRST_MODE, None
    saved = None if day else session.book.game(mode.name)
    session.show(saved or dealer.deal_now(session, mode, day))
    session.save()


def _switch(session: Session, slot: str) -> None:
    if slot == session.game.slot:
        if not isinstance(session.activity, Playing | Paused):
            session.return_to_game()
        session.save()
    elif game := session.book.game(slot):
        _replace(session, game)
    else:
        _deal(session, *_rules_of(slot))


def _replace(session: Session, game: Game) -> None:
    old = session.game
    if old.day and not (old.began or old.assisted):
        session.book.forget(old)  # a glance at a date takes up no room
    else:
        session.save()
    session.show(game)
    session.save()
    session.events.append(events.dealt(game))
