"""New games. The next deal is proven while the player is busy with this one."""

from collections.abc import Generator
from datetime import date
from typing import NamedTuple

from pyramid.app.jobs import Job
from pyramid.app.session import Session
from pyramid.coach.deals import find_daily, find_deal
from pyramid.coach.difficulty import rate
from pyramid.play.game import Game
from pyramid.record.fields import Data
from pyramid.record.settings import DEFAULTS
from pyramid.rules import MODES, Mode, Position
from pyramid.rules.shuffle import SplitMix64, numbered_deck
from pyramid.solver import finish
from pyramid.view.table import table_view

FIRST_MODE = "easy"
OPENINGS = 12


class Deal(NamedTuple):
    number: int
    difficulty: str | None


def prepare_next(session: Session, mode: str) -> Job[None, Deal]:
    level, seed = _level(session, mode), session.random.word()
    return session.jobs.want(("deal", mode, level), lambda: _find(MODES[mode], level, seed))


def new_game(session: Session, mode: str) -> Game:
    deal = prepare_next(session, mode).finish()
    session.jobs.forget(("deal", mode, _level(session, mode)))
    assert deal is not None
    return game_of(session.new_id(), mode, deal)


def new_daily(session: Session, day: date) -> Game:
    deal = finish(_rated(MODES["daily"], finish(find_daily(day))))
    return game_of(session.new_id(), "daily", deal, day)


def game_of(game_id: int, mode: str, deal: Deal, day: date | None = None) -> Game:
    game = Game(game_id, numbered_deck(deal.number), mode, deal.number, day=day)
    game.difficulty = deal.difficulty
    return game


def openings() -> list[Data]:
    """Proven tables for the build to put in the page, one of which greets a first visit."""
    deals = [finish(_find(MODES[FIRST_MODE], "gentle", seed)) for seed in range(OPENINGS)]
    return [table_view(game_of(0, FIRST_MODE, deal), DEFAULTS) for deal in deals]


def _level(session: Session, mode: str) -> str:
    return str(session.book.settings["difficulty"]) if mode == "classic" else "any"


def _find(mode: Mode, level: str, seed: int) -> Generator[None, None, Deal]:
    seeds = SplitMix64(seed)
    while True:
        number = yield from find_deal(mode, seeds.word())
        deal = yield from _rated(mode, number)
        if level in ("any", deal.difficulty):
            return deal


def _rated(mode: Mode, number: int) -> Generator[None, None, Deal]:
    if not mode.proven:
        return Deal(number, None)
    return Deal(number, (yield from rate(Position.start(numbered_deck(number), mode.name))))
