"""What one open page knows: the record, the game on the table, and what the table is doing."""

from collections.abc import Callable
from datetime import date
from typing import Any, cast

from pyramid.app.jobs import Jobs
from pyramid.play.activity import Activity, Dealing, Paused, Playing, resting
from pyramid.play.game import Game
from pyramid.record.book import Book
from pyramid.record.profile import SHOWN
from pyramid.record.store import Store
from pyramid.record.watching import Bookmark
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import SplitMix64
from pyramid.text import Message
from pyramid.view.scene import Scene
from pyramid.view.shapes import GameEvent


class Session:
    game: Game

    def __init__(self) -> None:
        self.store = Store()
        self.book = Book(self.store)
        self.jobs = Jobs()
        # What an open screen wants done after each request, such as keeping a search going.
        self.errands: dict[str, Callable[[Session], None]] = {}
        self.events: list[GameEvent] = []  # for the reply that is being made

        # From the latest request.
        self.starting = True  # it is the page's first
        self.now = 0
        self.today = date.min
        self.random = SplitMix64(0)

        self._activity: Activity = Playing()
        self.new_day = False  # a new Daily has opened since the last move
        # Settings that help after every move wait for a move on this table, since they mark it.
        self.standing_help = False
        self.todays_deck: Deck | None = None  # the Daily's, once a practice game has asked for it
        self.steps_before: int | None = None  # the total before this game could earn any
        self.bookmark: Bookmark | None = None  # the playback's place, as this tab last stored it

    @property
    def activity(self) -> Activity:
        return self._activity

    @property
    def scene(self) -> Scene:
        facts = self.today, self.new_day, self.standing_help, self.todays_deck, self.steps_before
        return Scene(self.game, self._activity, self.book, *facts)

    def new_id(self) -> int:
        return self.random.below(2**48)

    def emit(self, kind: str, *words: Message, **details: Any) -> None:
        """Tell the page what just happened, for it to animate, sound and announce."""
        self.events.append(cast(GameEvent, {"kind": kind, "words": list(words), **details}))

    def enter(self, activity: Activity) -> None:
        """The one way in which the table's state changes."""
        self._activity = activity
        if isinstance(activity, Dealing):
            return  # the game that waits on the table keeps its pause
        was_paused, self.game.paused = self.game.paused, isinstance(activity, Paused)
        if was_paused or not isinstance(activity, Playing):
            self.save()  # with the clock as it stops

    def show(self, game: Game) -> None:
        self.game = game
        self.standing_help, self.steps_before = False, None
        self.read_clock_note()
        self.return_to_game()

    def return_to_game(self) -> None:
        self.enter(resting(self.game))

    def read_clock_note(self) -> None:
        """A closing page cannot wait for a reply, so it leaves "game id:milliseconds" behind."""
        note = self.store.raw(f"clock:{self.game.mode.name}") or ""
        game_id, _, elapsed = note.partition(":")
        if game_id == str(self.game.id) and elapsed.isdecimal() and len(elapsed) <= 10:
            self.game.advance_clock_to(int(elapsed))

    def save(self) -> None:
        self.book.save(self.game, self.now)
        self.store.put(SHOWN, "", self.game.slot)

    def note_help(self, whole_line: bool = False) -> None:
        """The solver has told the player something about the game on the table. A result stands.

        Help in practice, or a Daily's whole line, counts for every real game on that deck.
        """
        game = self.game
        if game.chosen or (whole_line and game.day):
            self.book.note_help(game.deck)
        if not game.finished:
            self._mark()
        elif game.can_undo:
            self.book.note_told(game)

    def take_up_help(self) -> None:
        """Mark the game on the table if there has been help with it elsewhere."""
        game = self.game
        if game.help_price and self.book.was_told(game):
            self._mark()

    def _mark(self) -> None:
        game, live = self.game, self._activity
        if (price := self.book.help_price(game)) and isinstance(live, Playing):
            live.price = price
        self.book.mark(game, self.now)
