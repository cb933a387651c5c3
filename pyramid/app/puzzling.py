"""Puzzles on the table: finding one, answering a losing move, and having the next one ready."""

from collections.abc import Generator, Sequence

from pyramid.app import dealer, game_requests, slots
from pyramid.app.jobs import Job
from pyramid.app.session import Session
from pyramid.coach.review import find_turning_point
from pyramid.play.activity import Loss, Playing
from pyramid.play.kinds import PUZZLE, PuzzleFacts, PuzzleGame, daily_slot
from pyramid.play.playback import Playback
from pyramid.puzzles import (
    IDEAS,
    Puzzle,
    dated_number,
    find_puzzle,
    rated_number,
    read_puzzle_number,
    refute,
)
from pyramid.record.fields import Data
from pyramid.record.puzzles import LARGEST_NUMBER, stored_rating
from pyramid.rules import Move, Position
from pyramid.rules.shuffle import read_date
from pyramid.text import InputError, say
from pyramid.view.advice import at_mistake
from pyramid.view.puzzles import PuzzlesView, puzzles_view

SLICES_FOR_AN_ANSWER = 60  # a losing move is answered in its own reply, as a rule


def screen(session: Session, _: Data) -> PuzzlesView:
    return puzzles_view(session.scene)


def play(session: Session, request: Data) -> None:
    """A puzzle by its number, or else the next rated one."""
    if "number" in request:
        _open(session, read_puzzle_number(str(request["number"])))
    elif waiting := session.book.puzzle_under_way():
        slots.switch(session, waiting.slot)
    else:
        _open(session, _next_number(session, session.book.puzzles.ledger.rating))


def play_own(session: Session, request: Data) -> None:
    """A mistake by its number, or the one at which the review on the table stands."""
    book, review = session.book, session.activity
    if "number" not in request and isinstance(review, Playback) and at_mistake(review):
        number = book.puzzles.note_mistake(session.game, review.index, session.now)
    else:
        number = request.get("number", 0)
    if (mistake := book.puzzles.mistakes.get(number)) is None:
        raise InputError("puzzle.gone")
    deck = tuple(mistake.deck[index : index + 2] for index in range(0, len(mistake.deck), 2))
    game = PuzzleGame(session.new_id(), deck, mistake.mode, PuzzleFacts(number))
    game.begin_with(mistake.moves.split())
    if mistake.daily and (daily := book.game(daily_slot(read_date(mistake.daily)))):
        game_requests.ask_before_a_line(session, daily, request, "ask.asPuzzle")
    book.note_help(deck)  # every card shows, and each losing move is answered
    _put_on_table(session, game)


def show_why(session: Session, _: Data) -> None:
    """Play the losing move again, and on until the loss is plain to see."""
    game, live = session.game, session.activity
    if isinstance(live, Playing) and (loss := live.loss) and loss.why.ending:
        line = [*game.moves[: loss.after + 1], *loss.why.line]
        session.enter(Playback("why", game, line, first=loss.after))


def advance(session: Session, game: PuzzleGame) -> None:
    live, puzzles = session.activity, session.book.puzzles
    is_open = isinstance(live, Playing) and game.own_moves and not game.finished
    loss = _loss(session, game) if is_open or isinstance(live, Playback) else None
    if loss and isinstance(live, Playback) and live.kind == "why":
        live.closing = loss.why.ending
    elif loss and isinstance(live, Playing) and not live.loss:
        live.loss = loss
        session.emit("hinted", sound="refused")  # the table's message is spoken by itself
        session.note_help()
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
    return rated_number(rating, session.game.id, session.book.puzzles.ledger.firsts)


def _put_on_table(session: Session, game: PuzzleGame) -> None:
    game.opened = min(session.now // 1000, LARGEST_NUMBER)
    game_requests.carry_on_or_start(session, game, {})


def _finding(session: Session, number: int) -> Job[None, Puzzle]:
    return session.jobs.want((PUZZLE, number), lambda: find_puzzle(number))


def _open(session: Session, number: int) -> None:
    def arrive(puzzle: Puzzle) -> None:
        day = session.today if number == dated_number(session.today) else None
        facts = PuzzleFacts(number, puzzle.rating, IDEAS.index(puzzle.idea), day)
        game = PuzzleGame(session.new_id(), puzzle.deck, puzzle.mode, facts)
        game.begin_with(puzzle.start)
        _put_on_table(session, game)

    dealer.wait_for(session, _finding(session, number), say("table.puzzling"), arrive)
