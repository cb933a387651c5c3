"""What is worked out unasked, behind the game: reviews, best scores, stars and the next deal."""

from collections.abc import Generator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from pyramid.app import dealer
from pyramid.app.jobs import Job
from pyramid.app.session import Session
from pyramid.coach.deals import find_daily
from pyramid.play.activity import Playing
from pyramid.play.game import Game
from pyramid.play.kinds import ALL_STARS, LevelGame
from pyramid.record.book import Book
from pyramid.rules import Position
from pyramid.rules.shuffle import numbered_deck
from pyramid.text import Message

if TYPE_CHECKING:  # the coach and the goals' searches are no part of start-up
    from pyramid.coach.review import Review
    from pyramid.play.journey import Level
    from pyramid.solver.goals import Best

Result = TypeVar("Result")


def advance(session: Session) -> None:
    game, live = session.game, session.activity
    if isinstance(live, Playing) and game.finished and game.whole:
        if game.position.won:
            live.best = best_game(session, game.positions[0]).latest
        if game.position.won or game.lost:
            live.review = review_of(session, game).latest
    if isinstance(live, Playing) and isinstance(game, LevelGame) and game.finished:
        level = game.level
        if game.reached < ALL_STARS:
            live.review = review_of(session, game).latest
        elif not (level.hidden or level.tutorial):
            live.idea = session.jobs.want(("idea", level.number), partial(_idea, level)).value
    if game.slot == game.mode.name:
        dealer.prepare_next(session, game.mode)
    if (game.day and game.began) or (game.position.won and game.whole):
        _prove_best(session, game)
    _grade(session)
    for day, number in session.book.unproven_days():
        if not _prove_stars(session, day, number):
            break  # one date at a time


def best_game(session: Session, start: Position) -> "Job[Best, Best]":
    def search() -> "Generator[Best | None, None, Best]":
        from pyramid.rules.goals import GOALS
        from pyramid.solver.goals import search_goal

        return (yield from search_goal(start, GOALS["score"]))

    return session.jobs.want(("best", start), search)


def review_of(session: Session, game: Game) -> "Job[Review, Review]":
    def search() -> "Generator[Review | None, None, Review]":
        from pyramid.coach.review import review_game

        if game.level:
            from pyramid.play.level_coach import review_level

            return quietly(review_level(game.level, tuple(game.positions), game.moves))
        return review_game(
            tuple(game.positions), game.moves, game.sights(), session.book.hinted(game)
        )

    return session.jobs.want(("review", game.id, tuple(game.moves), tuple(game.glimpses)), search)


def _idea(level: "Level") -> Generator[None, None, Message]:
    from pyramid.play.level_coach import find_idea

    return quietly(find_idea(level))


def quietly(slices: Generator[object, None, Result]) -> Generator[None, None, Result]:
    """The same search, with no news before its end."""
    try:
        while True:
            next(slices)
            yield
    except StopIteration as end:
        result: Result = end.value
        return result


def _prove_best(session: Session, game: Game) -> None:
    if game.best is None and (best := best_game(session, game.positions[0]).value) and best.proven:
        game.best = best.value
        session.save()


def _prove_stars(session: Session, day: date, number: int) -> bool:
    best = best_game(session, Position.start(numbered_deck(number), "daily")).value
    if best and best.proven:
        session.book.note_best(day, best.value or 0)
    return best is not None


def _grade(session: Session) -> None:
    """One game at a time."""
    book = session.book
    while game := book.next_ungraded():
        job: Job[None, tuple[int | None, int | None]] = session.jobs.want(
            ("accuracy", game.id, tuple(game.moves)), partial(_judge, book, game)
        )
        if job.value is None:
            return
        accuracy, mistake = job.value
        session.book.note_accuracy(game, session.now, accuracy)
        if mistake is not None:
            session.book.puzzles.note_mistake(game, mistake, session.now)


def _judge(book: Book, game: Game) -> Generator[None, None, tuple[int | None, int | None]]:
    """A game's accuracy, and the index of the mistake that lost it."""
    from pyramid.coach.review import find_accuracy, find_blame

    positions, moves, sights = tuple(game.positions), game.moves, game.sights()
    finding = yield from find_blame(positions, moves, sights)
    accuracy = None
    if not book.was_recovered(game):
        accuracy = yield from find_accuracy(moves, sights, book.hinted(game))
    return accuracy, finding.move_index if finding.blame == "mistake" else None


def find_todays_deck(session: Session) -> None:
    """Help in practice on that deck would mark the Daily, begun or not."""
    today = session.today
    number = session.jobs.want(("daily", today), lambda: find_daily(today)).value
    session.todays_deck = numbered_deck(number) if number else session.todays_deck
