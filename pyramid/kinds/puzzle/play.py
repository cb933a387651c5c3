"""Puzzles on the table: finding one, answering a losing move, and having the next one ready."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypedDict

from pyramid.coach.review import find_turning_point
from pyramid.formats.links import Link
from pyramid.kinds.daily import daily_name
from pyramid.kinds.puzzle import PuzzleGame, under_way
from pyramid.kinds.puzzle.record import LARGEST_NUMBER, PuzzleFacts, Puzzles, stored_rating
from pyramid.puzzles import (
    IDEAS,
    Puzzle,
    Refutation,
    dated_number,
    find_puzzle,
    rated_number,
    read_puzzle_number,
    refute,
)
from pyramid.record.saves import read_saved_deck
from pyramid.rules import Move, Position
from pyramid.rules.shuffle import read_date
from pyramid.table import switching
from pyramid.table.activity import Judgement, Playback
from pyramid.table.buttons import advice, main, sends
from pyramid.table.jobs import Job
from pyramid.table.session import Session
from pyramid.text import InputError, say

SLICES_FOR_AN_ANSWER = 60  # a losing move is answered in its own reply, as a rule


class Loss(NamedTuple):
    """The move that lost a puzzle."""

    after: int  # so many moves
    why: Refutation


class PuzzleRequest(TypedDict, total=False):
    number: int | str


def play(session: Session, request: PuzzleRequest) -> None:
    """A puzzle by its number, or else the next rated one."""
    if "number" in request:
        _open(session, read_puzzle_number(str(request["number"])))
    elif waiting := under_way(session.book):
        switching.switch(session, waiting.save_name)
    else:
        _open(session, _next_number(session, Puzzles(session.store).ledger.rating))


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


def judge(session: Session, game: PuzzleGame) -> None:
    """Answer the move that has lost it, if one has."""
    live = session.live
    if not (live and game.own_moves and not game.finished and (loss := _loss(session, game))):
        return
    if not live.judgement:
        why = [sends("why")] if loss.why.ending else []
        if loss.after == len(game.moves) - 1:
            said = advice([say("puzzle.loses"), loss.why.message], main(sends("undo")), *why)
        else:
            said = advice([say("puzzle.lostEarlier")], main(sends("rewind")), *why)
        live.judgement = Judgement(said, loss.why.reason)
        session.emit("hinted", sound="refused")  # the table's message is spoken by itself
        session.note_help()


def show_why(session: Session, _: object) -> None:
    """Play the losing move again, and on until the loss is plain to see."""
    game, live = session.game, session.live
    if not (isinstance(game, PuzzleGame) and live and live.judgement):
        return
    if (loss := _loss(session, game)) and loss.why.ending:
        line = [*game.moves[: loss.after + 1], *loss.why.line]
        session.enter(Playback("why", game, line, first=loss.after))


def advance(session: Session, game: PuzzleGame) -> None:
    judge(session, game)  # a slow verdict, or one for a game that was loaded
    shown, puzzles = session.activity, Puzzles(session.store)
    loss = isinstance(shown, Playback) and shown.purpose == "why" and _loss(session, game)
    if isinstance(shown, Playback) and loss and loss.why.ending:
        shown.closing = loss.why.ending.reason
    # Most puzzles are solved, so that is the rating to be ready for.
    hoped = puzzles.ledger.rating
    if puzzles.is_at_stake(game):
        hoped = puzzles.ledger.rating_after(stored_rating(game.puzzle.rating), solved=True)
    _finding(session, _next_number(session, hoped))


def _loss(session: Session, game: PuzzleGame) -> Loss | None:
    positions, moves = tuple(game.positions), game.moves
    job: Job[None, Loss | None] = session.jobs.want(
        ("loss", positions), lambda: _find_loss(positions, moves)
    )
    job.hurry(SLICES_FOR_AN_ANSWER)
    return job.value


def _find_loss(
    positions: Sequence[Position], moves: list[Move]
) -> Generator[None, None, Loss | None]:
    point = yield from find_turning_point(positions)
    if point.verdict != "lost":
        return None
    why = yield from refute(positions[point.index], moves[point.index])
    return why and Loss(point.index, why)


def _next_number(session: Session, rating: int) -> int:
    """The game on the table seeds it, so that it is the one that was made ready."""
    return rated_number(rating, session.game.id, Puzzles(session.store).ledger.firsts)


def _put_on_table(session: Session, game: PuzzleGame) -> None:
    game.opened = min(session.now // 1000, LARGEST_NUMBER)
    game.open(session)


def _finding(session: Session, number: int) -> Job[None, Puzzle]:
    return session.jobs.want(("puzzle", number), lambda: find_puzzle(number))


def _open(session: Session, number: int) -> None:
    def arrive(puzzle: Puzzle) -> None:
        day = session.today if number == dated_number(session.today) else None
        facts = PuzzleFacts(number, puzzle.rating, IDEAS.index(puzzle.idea), day)
        game = PuzzleGame(session.new_id(), puzzle.deck, puzzle.mode, facts)
        game.begin_with(puzzle.start)
        _put_on_table(session, game)

    switching.wait_for(session, _finding(session, number), say("table.puzzling"), arrive)
