"""What one open page knows: the record, the game on the table, and what is going on around it."""

from datetime import date

from pyramid.app.jobs import Jobs
from pyramid.play.game import Game
from pyramid.play.playback import Playback
from pyramid.record.book import Book
from pyramid.record.fields import Data
from pyramid.record.profile import SHOWN
from pyramid.record.store import Store
from pyramid.rules import Move, Position
from pyramid.rules.cards import Card
from pyramid.rules.shuffle import SplitMix64
from pyramid.text import Message

Lines = dict[Position, tuple[Move, ...] | None]  # proven; None means that no line wins


class Session:
    game: Game

    def __init__(self) -> None:
        self.store = Store()
        self.book = Book(self.store)
        self.jobs = Jobs()

        # From the latest request.
        self.now = 0
        self.today = date.min
        self.random = SplitMix64(0)

        # About the game on the table. None of it is saved.
        self.selected: Card | None = None
        self.message: Message | None = None
        self.goal: str | None = None  # what the solver was asked for: hint, rewind or show
        self.paused = False
        self.playback: Playback | None = None
        self.lines: Lines = {}
        self.new_day = False  # a new Daily has opened since the last move

        # For the reply that is being made.
        self.events: list[Data] = []

    def new_id(self) -> int:
        return self.random.below(2**48)

    def emit(self, kind: str, **details: object) -> None:
        """Tell the page what just happened, for it to animate, sound and announce."""
        self.events.append({"kind": kind, **details})

    def settle(self) -> None:
        """Drop all that belonged to the last position."""
        self.selected = self.message = self.goal = self.playback = None
        self.paused = False

    def show(self, game: Game) -> None:
        self.game = game
        self.settle()
        self.lines = {}
        self.read_clock_note()

    def read_clock_note(self) -> None:
        """A closing page cannot wait for a reply, so it leaves "game id:milliseconds" behind."""
        note = self.store.raw(f"clock:{self.game.mode.name}") or ""
        game_id, _, elapsed = note.partition(":")
        if game_id == str(self.game.id) and elapsed.isdecimal() and len(elapsed) <= 10:
            self.game.advance_clock_to(int(elapsed))

    def save(self) -> None:
        game = self.game
        if not game.assisted and not game.practice and self.book.was_helped(game):
            # A result is final, so only a game that has none yet can take the mark.
            game.assisted = not self.book.has_result(game)
        self.book.save(game, self.now)
        self.store.put(SHOWN, "", game.slot)

    def mark_assisted(self) -> None:
        """The solver has told the player something about the game on the table."""
        if self.game.practice:
            self.book.note_help(self.game)
        if not self.game.assisted and not self.game.finished:
            self.game.assisted = True
            self.save()
