"""Requests from the screens around the table. None is part of start-up."""

from pyramid.app import background
from pyramid.app.session import Session
from pyramid.play.activity import Playing
from pyramid.record.fields import Data
from pyramid.rules import MODES, mode_named
from pyramid.view.ending import EndingView, ending_view
from pyramid.view.games import GamesView, HouseView, games_view, house_view, own_rules
from pyramid.view.help import HelpView, help_view
from pyramid.view.journey import JourneyView, journey_view
from pyramid.view.progress import LooksView, looks_view

SLICES_FOR_A_RESULT = 120


def games(session: Session, _: Data) -> GamesView:
    return games_view(session.scene)


def house(session: Session, request: Data) -> HouseView:
    """The sheet opens on the house rules of the table, else on those that were played last."""
    shown = session.scene.mode.name
    own = shown if shown not in MODES else next(iter(own_rules(session.book)), shown)
    return house_view(mode_named(request.get("mode") or own).rules)


def ending(session: Session, _: Data) -> EndingView | None:
    game, live = session.game, session.activity
    if not isinstance(live, Playing):
        return ending_view(session.scene)
    if game.position.won and game.whole and not live.offered:
        # The best score decides which buttons are offered.
        background.best_game(session, game.positions[0]).hurry(SLICES_FOR_A_RESULT)
        background.advance(session)
    view = ending_view(session.scene)
    live.offered = view["choices"] if view else []
    return view


def rules_help(session: Session, _: Data) -> HelpView:
    return help_view(session.game.mode, session.game.whole)


def journey(session: Session, _: Data) -> JourneyView:
    return journey_view(session.book)


def looks(session: Session, _: Data) -> LooksView:
    return looks_view(session.book)
