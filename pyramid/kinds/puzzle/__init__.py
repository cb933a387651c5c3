"""Puzzles: small positions with every card in sight, where a losing move is answered at once."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Self

from pyramid.kinds.puzzle.record import MISTAKES, PUZZLES, Puzzles
from pyramid.kinds.puzzle.tries import PuzzleTry
from pyramid.record.book import Book
from pyramid.record.fields import Data, Fields, typed
from pyramid.record.profile import Player
from pyramid.record.saves import SavedDeal
from pyramid.record.store import Store
from pyramid.table.buttons import Tiles, sends
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import Choice
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.record.handover import Lately
    from pyramid.table.result import EndingView, Share

MOST_LOOKED_AT = 20  # puzzles that stay saved though no move was made
AGAIN = "again"  # the course of the puzzles that were missed
_OWN, _PLAY, _JUDGING = "own", "kinds.puzzle.play", "kinds.puzzle.judging"


class PuzzleGame(PuzzleTry):
    """A try at a numbered puzzle, or at one of the player's own."""

    family = own_field = "puzzle"
    parts, earnings = (PUZZLES, MISTAKES), (PUZZLES,)
    requests = {
        "puzzles": Late("kinds.puzzle.screens", "puzzles"),
        "puzzle": Late(_PLAY, "play"),
        "ownPuzzle": Late(_PLAY, "play_own"),
        "why": Late(_JUDGING, "show_why"),
        "trap": Late(_JUDGING, "show_trap"),
        "rightMove": Late(_JUDGING, "show_right_move"),
    }
    links = dict.fromkeys(("puzzle", "open=puzzles"), Late(_PLAY, "follow"))

    course = ""  # what Next leads on to: an idea, `AGAIN`, or else any rated puzzle

    def next_try(self, game_id: int) -> Self:
        game = super().next_try(game_id)
        game.course = self.course
        return game

    @property
    def save_name(self) -> str:
        return f"{self.family}:{'' if self.puzzle.rating else _OWN}{self.puzzle.number}"

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        return name.isascii() and name.partition(":")[2].removeprefix(_OWN).isdigit()

    def own_fields(self) -> Data:
        return super().own_fields() | {"course": self.course}

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        game = super().from_save(deal, data)
        game.course = data.optional("course", lambda name: typed(name, str), "")
        return game

    def leave(self, book: Book) -> None:
        """It stays even before a move, so that the Solver can tell that it has these cards."""
        if self.finished:
            book.saves.forget(self)
        elif not self.began:
            seen = [g for g in book.games(self.family) if isinstance(g, PuzzleGame) and not g.began]
            for each in sorted(seen, key=lambda each: each.opened)[:-MOST_LOOKED_AT]:
                book.saves.forget(each)

    @classmethod
    def steps(cls, book: Book) -> int:
        return len(Puzzles(book.store).ledger.solved) if book.store.has(PUZZLES) else 0

    @classmethod
    def copy_recent(cls, book: Book, copy: Store, lately: Lately) -> None:
        Puzzles(book.store).copy_recent(copy, lately)

    def is_overtaken(self, book: Book, own: Book) -> bool:
        puzzle = self.puzzle.number, self.puzzle.rating > 0
        return puzzle in Puzzles(book.store).ledger.solved - Puzzles(own.store).ledger.solved

    def advance(self, session: Session) -> None:
        from pyramid.kinds.puzzle.play import make_ready

        super().advance(session)
        make_ready(session, self)

    def stake(self, book: Book) -> str | None:
        return "rating" if Puzzles(book.store).is_at_stake(self) else "puzzle"

    def question_before_help(self, book: Book, whole_line: bool) -> str | None:
        return "ask.rating" if book.help_price(self) == "rating" else None

    def solver_notice(self, book: Book) -> Message:
        costs_rating = book.help_price(self) == "rating"
        return say("solver.willCostRating") if costs_rating else super().solver_notice(book)

    @property
    def title(self) -> Message:
        return say("puzzle.title")

    @property
    def tags(self) -> list[Message]:
        _, rating, _, day = self.puzzle
        if day:
            return [say("about.date", date=day.isoformat())]
        if self.course == AGAIN:
            return [say("about.again")]
        return [say("about.rated", rating=rating) if rating else say("about.own")]

    def prompt(self, today: date) -> list[Message]:
        from pyramid.puzzles import IDEAS

        aim, *rules = super().prompt(today)
        is_plain = self.course in IDEAS and not self.mode.rules.clear_all
        return [say(f"idea.{self.course}.line") if is_plain else aim, *rules]

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        from pyramid.kinds.puzzle.screens import tiles

        return tiles(scene)

    @property
    def onward(self) -> Choice:
        return next_puzzle(self.course)

    def ending(self, session: Session) -> EndingView:
        from pyramid.kinds.puzzle.screens import ending

        return ending(session, self)

    @property
    def link(self) -> str:
        return f"puzzle={self.puzzle.number}" if self.puzzle.rating else super().link

    def share(self, book: Book, player: Player) -> Share:
        from pyramid.table.result import message

        number, rating, _, day = self.puzzle
        name = say("share.puzzle.dated", date=day.isoformat()) if day else say("share.puzzle")
        first = Puzzles(book.store).ledger.firsts.get(number)
        key = f"share.puzzle.{'solved' if first and first.solved else 'tried'}"
        return message(player, "Puzzle", [say(key, puzzle=name, rating=rating)], self.link)


def next_puzzle(course: str = "") -> Choice:
    return sends("next-puzzle", "nextPuzzle", type="puzzle", course=course)


def under_way(book: Book, course: str = "") -> PuzzleGame | None:
    """The rated puzzle that was played last, if it is of this course and waits to be finished."""
    name = book.saves.latest(PuzzleGame.family)
    game = book.game(name) if name else None
    if isinstance(game, PuzzleGame) and game.under_way and game.puzzle.rating:
        return None if game.puzzle.day or game.course != course else game
    return None


KIND = PuzzleGame
