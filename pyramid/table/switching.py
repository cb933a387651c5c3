"""Putting a saved or a new game on the table, and waiting while one is found."""

from collections.abc import Callable, Generator
from typing import NotRequired, TypedDict, TypeVar

from pyramid.table import events
from pyramid.table.activity import Dealing, Paused, Playing
from pyramid.table.game import Game
from pyramid.table.jobs import Job
from pyramid.table.session import Session
from pyramid.text import Message

Found = TypeVar("Found")
FIRST_MODE = "easy"
# Most deals are found within this many slices, which is sooner than a wait could be shown.
SLICES_AT_ONCE = 120
# A link's game should be on the table when the page says that it is ready.
SLICES_AT_START = 20_000


class ModeRequest(TypedDict):
    mode: str
    date: NotRequired[str]


def open_mode(session: Session, request: ModeRequest) -> None:
    switch(session, session.book.saves.kind_of(request["mode"]).name_asked_for(session, request))


def new_game(session: Session, _: object) -> None:
    session.game.new_game(session)


def switch(session: Session, name: str) -> None:
    if name == session.game.save_name:
        if not isinstance(session.activity, Playing | Paused):
            session.return_to_game()
        session.save()
    elif game := session.book.game(name):
        replace(session, game)
    else:
        session.book.saves.kind_of(name).deal(session, name)


def replace(session: Session, game: Game) -> None:
    session.save()
    session.game.leave(session.book)
    session.show(game)
    session.save()
    session.events.append(events.dealt(game))


def start(session: Session, game: Game) -> None:
    """In place of any game of its name."""
    if old := session.book.game(game.save_name):
        session.book.save(old, session.now)  # so that all that it has earned or lost is entered
    replace(session, game)


def carries_on(session: Session, game: Game) -> bool:
    """Go back to the game of this name, if it is this deal and is not finished."""
    old = session.book.game(game.save_name)
    if is_open := old and not old.finished and old.has_deal_of(game):
        switch(session, game.save_name)
    return bool(is_open)


def ask_before_replacing(session: Session, question: str, old: Game) -> None:
    if old.under_way and old.position.status != "stuck":
        session.require_consent(question, old)


def arrive(session: Session, game: Game, replacing: int | None = None) -> None:
    """A game under way is lost only once its successor is there, and only if that was agreed."""
    old = session.book.game(game.save_name)
    if old and old.under_way:
        if old.id != replacing:  # another tab began it during the wait
            replace(session, old)
            return
        old.given_up, old.paused = True, False
        session.book.save(old, session.now)
    if old:
        session.book.accuracies.wait_for(old)
    replace(session, game)


def wait_for(
    session: Session, job: Job[None, Found], message: Message, then: Callable[[Found], None]
) -> None:
    """Hand on what a search finds: at once, or after a wait that the player can cancel."""

    def waiting() -> Generator[None, None, None]:
        while not job.hurry(1):
            yield

    def hand_on() -> None:
        assert job.value is not None
        then(job.value)

    if job.hurry(SLICES_AT_START if session.starting else SLICES_AT_ONCE):
        hand_on()
    else:
        session.enter(Dealing(message, waiting(), hand_on))


def advance(session: Session) -> None:
    dealing = session.activity
    if isinstance(dealing, Dealing) and session.jobs.want(dealing, lambda: dealing.slices).done:
        session.return_to_game()
        dealing.then()


def reopen(session: Session, name: str) -> None:
    """Show a save's game when the table has none to keep meanwhile."""
    if game := session.book.game(name):
        session.show(game)
    elif game := session.book.saves.kind_of(name).deal_now(session, name):
        session.show(game)
        session.save()
    else:
        reopen(session, FIRST_MODE)
        session.save()


def follow_record(session: Session) -> None:
    """The record has changed under the game on the table: show what it holds now."""
    shown = session.game
    saved = session.book.game(shown.save_name)
    if saved and saved.id == shown.id:
        saved.advance_clock_to(shown.elapsed)
        session.game = saved
        session.read_clock_note()
        if _standing(saved) != _standing(shown):
            session.return_to_game()
    elif saved is None and not _has_ended(session, shown):
        session.save()  # storage lost it, but it is still here
    else:
        reopen(session, shown.save_name)


def _has_ended(session: Session, game: Game) -> bool:
    return (
        game.finished or bool(game.result_in(session.book)) or game.id in session.book.saves.ended
    )


def _standing(game: Game) -> tuple[object, ...]:
    return game.position, game.finished, game.paused
