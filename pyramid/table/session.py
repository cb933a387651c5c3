"""What one open page knows: the record, the game on the table, and what the table is doing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from pyramid.record.book import Book
from pyramid.record.seats import Seat
from pyramid.record.store import PREFIX, Store
from pyramid.rules import Mode
from pyramid.rules.shuffle import SplitMix64
from pyramid.table.activity import Activity, Dealing, Paused, Playing, resting
from pyramid.table.game import Game, Handler
from pyramid.table.jobs import Jobs
from pyramid.table.shapes import AdviceView, GameEvent, Question
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.table.watching import Bookmark


class NeedsConsentError(Exception):
    """The request would cost the player something. The page asks, then sends it again."""

    def __init__(self, key: str, game: Game) -> None:
        self.question: Question = {"question": say(key, mode=game.mode.title), "replacing": game.id}


class Late:
    """A handler whose module is no part of start-up."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = f"pyramid.{module}", name

    def load(self) -> Handler:
        handler: Handler = getattr(import_module(self._module), self._name)
        return handler

    def __call__(self, session: Session, request: Any) -> object:
        return self.load()(session, request)


class Scene(NamedTuple):
    """All that a view is drawn from. Drawing leaves it as it is."""

    game: Game
    activity: Activity
    book: Book
    jobs: Jobs
    today: date
    new_day: bool
    standing_help: bool
    steps_before: int | None
    player: Message | None  # whose table it is, where the device has several

    @property
    def mode(self) -> Mode:
        """That of the table. A set position's rules are no choice of the player's."""
        return self.game.mode if self.game.whole else self.book.latest_mode()

    @property
    def news(self) -> AdviceView | None:
        return next(filter(None, (kind.news(self) for kind in self.book.kinds)), None)

    @property
    def standing_help_waits(self) -> bool:
        """Whether the light and the odds hold back, since they would mark a game unawares."""
        at_stake = self.book.help_price(self.game) or self.game.help_spills_on(self)
        return not self.standing_help and bool(at_stake)


class Session:
    game: Game

    def __init__(self, kinds: Sequence[type[Game]]) -> None:
        self.store = Store()
        self.book = Book(self.store, kinds)
        self.jobs = Jobs()
        # What an open screen wants done after each request, such as keeping a search going.
        self.errands: dict[str, Callable[[Session], None]] = {}
        self.events: list[GameEvent] = []  # for the reply that is being made

        # From the latest request.
        self.starting = True  # it is the page's first
        self.now = 0
        self.today = date.min
        self.midnight = 0  # when today began
        self.random = SplitMix64(0)
        self.agreed: int | None = None  # the id of the game that the player was asked about
        self.seat, self.players = Seat(PREFIX, self.store), 1
        self.others: list[Seat] = []  # the device's other players, if the request brought them

        self._activity: Activity = Playing()
        self.new_day = False  # the date has changed since the last move
        # Settings that help after every move wait for a move on this table, since they mark it.
        self.standing_help = False
        self.steps_before: int | None = None  # the total before this game could earn any
        self.bookmark: Bookmark | None = None  # the playback's place, as this tab last stored it

    @property
    def activity(self) -> Activity:
        return self._activity

    @property
    def live(self) -> Playing | None:
        return self._activity if isinstance(self._activity, Playing) else None

    @property
    def scene(self) -> Scene:
        facts = self.today, self.new_day, self.standing_help, self.steps_before
        player = self.seat.title if self.players > 1 else None
        return Scene(self.game, self._activity, self.book, self.jobs, *facts, player)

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
        self.store.put(self.book.saves.shown, "", self.game.save_name)

    def require_consent(self, question: str, game: Game) -> None:
        # Consent names the game, so that it cannot apply to one that another tab has begun since.
        if self.agreed != game.id:
            raise NeedsConsentError(question, game)

    def ask_before_help(self, game: Game, whole_line: bool, wording: str = "") -> None:
        if question := game.question_before_help(self.book, whole_line):
            self.require_consent(wording or question, game)

    def note_help(self, whole_line: bool = False) -> None:
        """The solver has told the player something about the game on the table. A result stands."""
        game, marks = self.game, self.book.marks
        if game.help_marks_deck(whole_line):
            marks.note_help(game.deck)
        if not game.finished:
            self._mark()
        elif game.can_undo:
            marks.note_told(game)

    def take_up_help(self) -> None:
        """Mark the game on the table if there has been help with it elsewhere."""
        if self.book.marks.was_told(self.game) and self.book.help_price(self.game):
            self._mark()

    def _mark(self) -> None:
        if (price := self.book.help_price(self.game)) and self.live:
            self.live.price = price
        self.book.mark(self.game, self.now)
