"""Puzzles: small positions with every card in sight, where a losing move is answered at once."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Self

from pyramid.kinds.exercise import Exercise
from pyramid.kinds.puzzle.record import LARGEST_NUMBER, MISTAKES, PUZZLES, PuzzleFacts, Puzzles
from pyramid.record.book import Book
from pyramid.record.fields import Data, Fields, typed, whole
from pyramid.record.profile import Player
from pyramid.record.saves import SavedDeal
from pyramid.record.store import Store
from pyramid.rules import Move
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import read_date
from pyramid.solver import search
from pyramid.table.activity import Playing
from pyramid.table.buttons import Tiles, advice, main, opens, sends
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import AdviceView
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.record.handover import Lately
    from pyramid.table.result import EndingView, Share

MOST_LOOKED_AT = 20  # puzzles that stay saved though no move was made
NEXT_PUZZLE = sends("next-puzzle", "nextPuzzle", type="puzzle")
_OWN, _PLAY = "own", "kinds.puzzle.play"


class PuzzleGame(Exercise):
    """A try at a puzzle. The answer to a losing move is help like any other."""

    family = own_field = "puzzle"
    parts, earnings = (PUZZLES, MISTAKES), (PUZZLES,)
    requests = {
        "puzzles": Late("kinds.puzzle.screens", "puzzles"),
        "puzzle": Late(_PLAY, "play"),
        "ownPuzzle": Late(_PLAY, "play_own"),
        "why": Late(_PLAY, "show_why"),
    }
    links = dict.fromkeys(("puzzle", "open=puzzles"), Late(_PLAY, "follow"))
    helps = ("hint", "show", "rewind", "perfect")
    new_game_opens = "puzzles"
    shows_all = True

    def __init__(self, game_id: int, deck: Deck, mode: str, puzzle: PuzzleFacts) -> None:
        super().__init__(game_id, deck, mode)
        self.puzzle = puzzle
        # In seconds since 1970: when it was opened, and the time under which its try is entered.
        self.opened = self.entered = 0

    def next_try(self, game_id: int) -> Self:
        game = type(self)(game_id, self.deck, self.mode.name, self.puzzle)
        game.begin_with(self.opening)
        return game

    @property
    def solved(self) -> bool:
        return self.won and not self.assisted

    @property
    def save_name(self) -> str:
        return f"{self.family}:{'' if self.puzzle.rating else _OWN}{self.puzzle.number}"

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        return name.isascii() and name.partition(":")[2].removeprefix(_OWN).isdigit()

    def own_fields(self) -> Data:
        *figures, day = self.puzzle
        return {"puzzle": [*figures, day and str(day)], "puzzleTimes": [self.opened, self.entered]}

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        def read_times(row: Any) -> tuple[int, int]:
            opened, entered = (whole(seconds, LARGEST_NUMBER) for seconds in row)
            return opened, entered

        number, rating, idea, day = typed(data["puzzle"], list)
        figures = whole(number, LARGEST_NUMBER), whole(rating, 2550), whole(idea, 127)
        day = None if day is None else read_date(typed(day, str))
        game = cls(*deal[:3], PuzzleFacts(*figures, day))
        game.opened, game.entered = data.optional("puzzleTimes", read_times, (0, 0))
        return game

    def save(self, book: Book, now: int) -> None:
        Puzzles(book.store).follow(self, now)
        super().save(book, now)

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

    def after_move(self, session: Session) -> None:
        from pyramid.kinds.puzzle.play import judge

        judge(session, self)

    def advance(self, session: Session) -> None:
        from pyramid.kinds.puzzle.play import advance

        advance(session, self)

    def solution(self, session: Session) -> Sequence[Move] | None:
        start = self.positions[len(self.opening)]
        found = session.jobs.want(("line", start), lambda: search(start)).value
        return found and found.moves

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
        return [say("about.rated", rating=rating) if rating else say("about.own")]

    def prompt(self, today: date) -> list[Message]:
        """The aim, and each rule that Easy does not have, so that none comes as a surprise."""
        rules = self.mode.rules
        lessons = {
            "open": rules.open_stock and rules.layout.size < len(self.deck),
            "draw3": rules.draw > 1,
            "overlap": rules.overlap,
            "reserve": rules.layout.size > rules.layout.pyramid_size,
        }
        aim = say("puzzle.clearAll" if rules.clear_all else "puzzle.clear")
        return [aim, *(say(f"puzzle.rule.{rule}") for rule, holds in lessons.items() if holds)]

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        from pyramid.kinds.puzzle.screens import tiles

        return tiles(scene)

    def last_word(self, scene: Scene, live: Playing) -> AdviceView:
        outcome = live.message or say("table.won" if self.won else "table.gaveUp")
        return advice([outcome], opens("ending", "result"), main(NEXT_PUZZLE))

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


def under_way(book: Book) -> PuzzleGame | None:
    """The rated puzzle that was played last, if it waits to be finished."""
    name = book.saves.latest(PuzzleGame.family)
    game = book.game(name) if name else None
    if isinstance(game, PuzzleGame) and game.under_way and game.puzzle.rating:
        return None if game.puzzle.day else game
    return None


KIND = PuzzleGame
