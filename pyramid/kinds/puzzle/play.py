"""Choosing a puzzle, putting it on the table, and having the next one ready."""

from itertools import islice
from typing import TypedDict

from pyramid.formats.links import Link
from pyramid.kinds.daily import daily_name
from pyramid.kinds.puzzle import AGAIN, PuzzleGame, under_way
from pyramid.kinds.puzzle.record import LARGEST_NUMBER, Attempt, PuzzleFacts, Puzzles, stored_rating
from pyramid.puzzles import IDEAS, Puzzle, dated_number, find_puzzle, read_puzzle_number
from pyramid.puzzles.training import PRACTISED, find_with_idea
from pyramid.record.saves import read_saved_deck
from pyramid.rules.shuffle import read_date
from pyramid.table import switching
from pyramid.table.activity import Playback
from pyramid.table.jobs import Job
from pyramid.table.session import Session
from pyramid.text import InputError, say

UNREPEATED = 2  # so many puzzles' ideas are kept out of the next
SHIFTS = {"easier": -300, "usual": 0, "harder": 300}  # from the player's rating


class PuzzleRequest(TypedDict, total=False):
    number: int | str
    course: str


def play(session: Session, request: PuzzleRequest) -> None:
    """A puzzle by its number, or else the next of a course."""
    course = request.get("course", "")
    if "number" in request:
        _open(session, finding(session, read_puzzle_number(str(request["number"]))), course)
    elif waiting := under_way(session.book, course):
        switching.switch(session, waiting.save_name)
    else:
        _open(session, *_next(session, course, Puzzles(session.store).ledger.rating))


def follow(session: Session, link: Link) -> None:
    play(session, {"number": link["puzzle"]} if "puzzle" in link else {})


def play_own(session: Session, request: PuzzleRequest) -> None:
    """A mistake by its number, or the one at which the review on the table stands."""
    book, puzzles, review = session.book, Puzzles(session.store), session.activity
    if "number" not in request and isinstance(review, Playback) and review.at_mistake:
        number = puzzles.note_mistake(session.game, review.index, session.now)
    else:
        number = int(request.get("number", 0))
    if (mistake := puzzles.mistakes.get(number)) is None:
        raise InputError("puzzle.gone")
    deck = read_saved_deck(mistake.deck)
    game = PuzzleGame(session.new_id(), deck, mistake.mode, PuzzleFacts(number))
    game.begin_with(mistake.moves.split())
    if mistake.daily and (daily := book.game(daily_name(read_date(mistake.daily)))):
        session.ask_before_help(daily, whole_line=True, wording="ask.asPuzzle")
    book.marks.note_help(deck)  # every card shows, and each losing move is answered
    _put_on_table(session, game)


def make_ready(session: Session, game: PuzzleGame) -> None:
    """A failure is entered at once, so the rating to be ready for is that after a solving."""
    puzzles = Puzzles(session.store)
    hoped = puzzles.ledger.rating
    if puzzles.is_at_stake(game):
        hoped = puzzles.ledger.rating_after(stored_rating(game.puzzle.rating), solved=True)
    _next(session, game.course, hoped)


def missed(session: Session) -> list[Attempt]:
    """The failed puzzles that have come back, from the oldest on."""
    return Puzzles(session.store).ledger.missed(session.midnight // 1000, session.now // 1000)


def finding(session: Session, number: int) -> Job[None, Puzzle]:
    return session.jobs.want(("puzzle", number), lambda: find_puzzle(number))


def _next(session: Session, course: str, rating: int) -> tuple[Job[None, Puzzle], str]:
    """The game on the table seeds it, so that it is the one that was made ready."""
    game, firsts = session.game, Puzzles(session.store).ledger.firsts
    shown = [game.puzzle] if isinstance(game, PuzzleGame) and game.puzzle.rating else []
    numbers = [each.number for each in shown]
    if course == AGAIN:
        since = max((firsts[number].at for number in numbers if number in firsts), default=0)
        others = [each for each in missed(session) if each.number not in numbers]
        if others:  # round and round, so that one that is too hard blocks none
            return finding(session, min(others, key=lambda each: each.at < since).number), course
    ideas: tuple[str, ...] = (course,)
    if course not in PRACTISED:
        latest = [each.idea for each in islice(reversed(firsts.values()), UNREPEATED)]
        latest = [*(each.idea for each in shown if each.number not in firsts), *latest][:UNREPEATED]
        course, ideas = "", tuple(idea for idea in PRACTISED if IDEAS.index(idea) not in latest)
    aim = rating + SHIFTS[str(session.book.settings["puzzleLevel"])]
    job: Job[None, Puzzle] = session.jobs.want(
        ("next puzzle", ideas, aim, game.id),
        lambda: find_with_idea(ideas, aim, game.id, {*firsts, *numbers}),
    )
    return job, course


def _put_on_table(session: Session, game: PuzzleGame) -> None:
    game.opened = min(session.now // 1000, LARGEST_NUMBER)
    game.open(session)


def _open(session: Session, job: Job[None, Puzzle], course: str) -> None:
    def arrive(puzzle: Puzzle) -> None:
        day = session.today if puzzle.number == dated_number(session.today) else None
        facts = PuzzleFacts(puzzle.number, puzzle.rating, IDEAS.index(puzzle.idea), day)
        _put_on_table(session, game := PuzzleGame.of(session.new_id(), puzzle, facts))
        if isinstance(shown := session.game, PuzzleGame):  # it may be an earlier try
            shown.trap, shown.course = game.trap, course
            if course == AGAIN and shown.assisted:  # the one that failed, which cannot solve it
                shown.run_again(session)
        session.save()

    switching.wait_for(session, job, say("table.puzzling"), arrive)
