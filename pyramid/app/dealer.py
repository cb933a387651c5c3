"""New games. The next deal is proven while the player is busy with this one."""

from collections.abc import Callable, Generator
from datetime import date
from typing import TypeVar

from pyramid.app.jobs import Job
from pyramid.app.session import Session
from pyramid.coach.deals import Deal, find_daily, find_rated_deal, rated
from pyramid.play.activity import Dealing
from pyramid.play.game import Game
from pyramid.play.kinds import DailyGame
from pyramid.rules import MODES, Mode
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish
from pyramid.text import Message, say

Found = TypeVar("Found")
FIRST_MODE = MODES["easy"]
# Most deals are found within this many slices, which is sooner than a wait could be shown.
SLICES_AT_ONCE = 120
# A link's game should be on the table when the page says that it is ready.
SLICES_AT_START = 20_000


def prepare_next(session: Session, mode: Mode) -> Job[None, Deal]:
    level, seed = session.book.difficulty(mode.name), session.random.word()
    return session.jobs.want(_key(session, mode), lambda: find_rated_deal(mode, level, seed))


def deal(session: Session, mode: Mode, day: date | None, then: Callable[[Game], None]) -> None:
    """Find a mode's next deal, or a date's, and hand its game on."""
    job = Job[None, Deal](_find_dated(day)) if day else prepare_next(session, mode)
    session.jobs.forget(_key(session, mode))

    wait_for(
        session,
        job,
        say("table.dealing"),
        lambda found: then(game_of(session.new_id(), mode, found, day)),
    )


def wait_for(
    session: Session, job: Job[None, Found], message: Message, then: Callable[[Found], None]
) -> None:
    """Hand on what a search finds: at once, or after a wait that the player can cancel."""

    def arrive() -> None:
        assert job.value is not None
        then(job.value)

    if job.hurry(SLICES_AT_START if session.starting else SLICES_AT_ONCE):
        arrive()
    else:
        session.enter(Dealing(message, _waiting_for(job), arrive))


def deal_now(session: Session, mode: Mode, day: date | None) -> Game:
    """For a table that has no game to show meanwhile."""
    level, seed = session.book.difficulty(mode.name), session.random.word()
    found = finish(_find_dated(day) if day else find_rated_deal(mode, level, seed))
    return game_of(session.new_id(), mode, found, day)


def advance(session: Session) -> None:
    dealing = session.activity
    if isinstance(dealing, Dealing) and session.jobs.want(dealing, lambda: dealing.slices).done:
        session.return_to_game()
        dealing.then()


def game_of(game_id: int, mode: Mode, found: Deal, day: date | None = None) -> Game:
    number = found.number
    game = (
        DailyGame(game_id, number, day)
        if day
        else Game(game_id, numbered_deck(number), mode.name, number)
    )
    game.difficulty = found.difficulty
    return game


def _key(session: Session, mode: Mode) -> tuple[str, str, str]:
    return "deal", mode.name, session.book.difficulty(mode.name)


def _waiting_for(job: Job[None, Found]) -> Generator[None, None, None]:
    while not job.hurry(1):
        yield


def _find_dated(day: date) -> Generator[None, None, Deal]:
    return (yield from rated(MODES["daily"], (yield from find_daily(day))))
