"""Requests from the screens around the table. Each only reads, and none is part of start-up."""

from pyramid.app.session import Session
from pyramid.record.fields import Data
from pyramid.rules import mode_named
from pyramid.view.ending import EndingView, ending_view
from pyramid.view.games import GamesView, HouseView, games_view, house_view
from pyramid.view.help import HelpView, help_view
from pyramid.view.journey import journey_view, looks_view


def games(session: Session, _: Data) -> GamesView:
    return games_view(session.scene)


def house(session: Session, request: Data) -> HouseView:
    return house_view(mode_named(request.get("mode") or session.game.mode.name).rules)


def ending(session: Session, _: Data) -> EndingView | None:
    return ending_view(session.scene)


def rules_help(session: Session, _: Data) -> HelpView:
    return help_view(session.game.mode)


def journey(session: Session, _: Data) -> object:
    return journey_view(session.book)


def looks(session: Session, _: Data) -> object:
    return looks_view(session.book)
