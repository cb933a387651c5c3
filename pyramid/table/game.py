"""The one interface that each kind of game fills in. Its class answers for the kind as a whole."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from copy import copy
from datetime import date
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pyramid.record.stats import Streaks
from pyramid.rules import MODES, Move, Position, mode_named
from pyramid.rules.modes import FAIR_HARD
from pyramid.rules.scoring import score
from pyramid.table.buttons import sends
from pyramid.table.turns import Turns
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.coach.hints import Hint
    from pyramid.coach.review import Review
    from pyramid.record.book import Book
    from pyramid.record.fields import Data, Fields
    from pyramid.record.handover import Lately
    from pyramid.record.profile import Player
    from pyramid.record.results import Result
    from pyramid.record.saves import SavedDeal
    from pyramid.record.store import Part, Store
    from pyramid.table.activity import Playback, Playing
    from pyramid.table.buttons import Tile, Tiles
    from pyramid.table.result import EndingView, Share
    from pyramid.table.session import Scene, Session
    from pyramid.table.shapes import AdviceView, Choice, FigureGroup, GoalView
    from pyramid.table.switching import ModeRequest

# From the request's details, or a link's fields. What it returns is the reply's `answer`.
Handler = Callable[["Session", Any], object]


class Game(Turns, ABC):
    family: ClassVar[str]  # its saves' names, up to any colon
    own_field: ClassVar[str]  # the key of a save that only this kind fills in
    shelves: ClassVar[tuple[str, ...]] = ("game",)  # the parts that hold its saves
    parts: ClassVar[tuple[Part[Any], ...]] = ()  # its other parts
    earnings: ClassVar[tuple[Part[Any], ...]] = ()  # those of them that a newcomer lacks
    requests: ClassVar[Mapping[str, Handler]] = {}  # by type
    links: ClassVar[Mapping[str, Handler]] = {}  # by the keys beside `mode`, sorted, with `&`

    counts = False  # it belongs in its mode's statistics
    whole = False  # played from its deal for a win, so the coach can judge it and Kings go freely
    helps: tuple[str, ...] = ("hint", "show", "rewind", "perfect", "review", "retry")
    new_game_opens: str | None = None  # a screen, where New Game has no deal to give

    # Its save.

    @property
    @abstractmethod
    def save_name(self) -> str: ...

    @property
    def save_version(self) -> int:
        """The oldest version of the format that can hold it."""
        return 3

    @classmethod
    @abstractmethod
    def is_save_name(cls, name: str) -> bool:
        """For a name of its family. Raising an InputError says no too."""

    @abstractmethod
    def own_fields(self) -> Data:
        """What its save holds beside the deal, the moves and the clock."""

    @classmethod
    @abstractmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        """As it was dealt."""

    @classmethod
    def find(cls, book: Book, name: str) -> Game | None:
        return book.saves.get(name)

    def save(self, book: Book, now: int) -> None:
        """Keep it, and enter whatever it has earned or lost."""
        book.saves.put(self)

    def leave(self, book: Book) -> None:
        """Another game takes the table."""

    # Its record.

    @classmethod
    def steps(cls, book: Book) -> int:
        """Towards the rank."""
        return 0

    @classmethod
    def trophies(cls, book: Book) -> dict[date, str]:
        """Each one's metal, by the first date of its month."""
        return {}

    @classmethod
    def figures(cls, book: Book) -> list[FigureGroup]:
        """For Statistics, beside those of the modes."""
        return []

    @classmethod
    def met_on(cls, book: Book, day: date) -> list[bool]:
        """For the calendar: whether each of its games for a date has been done."""
        return []

    @classmethod
    def modes_with_results(cls, book: Book) -> set[str]:
        return set()

    @classmethod
    def results(cls, book: Book, mode: str) -> list[Result]:
        """Those of one of its modes that count, from the oldest on."""
        return []

    @classmethod
    def streaks(cls, book: Book, mode: str, today: date) -> Streaks:
        return Streaks(0, 0)

    @classmethod
    def count_under_way(cls, book: Book, mode: str) -> int:
        """Its games that count as played, and have no result yet."""
        return 0

    def result_in(self, book: Book) -> Result | None:
        return None

    def is_new_best(self, book: Book) -> bool:
        return False

    # Joining two records.

    @classmethod
    def upgrade(cls, book: Book) -> None:
        """Move what an earlier release stored."""

    @classmethod
    def merge(cls, book: Book, other: Book) -> None:
        """Whatever its parts' own merges leave to do, before the saves are compared."""

    @classmethod
    def copy_recent(cls, book: Book, copy: Store, lately: Lately) -> None:
        """For a hand-over with no room for all: what its parts have gained lately."""
        for part in cls.parts:
            book.store.copy_to(copy, part)

    def is_overtaken(self, book: Book, own: Book) -> bool:
        """Whether another record has done better at it since its own was copied."""
        return False

    def has_deal_of(self, other: Game) -> bool:
        return (self.deck, self.mode) == (other.deck, other.mode)

    @property
    def history(self) -> list[str]:
        """All that has been played. A copy that has gone further starts with the same."""
        return self.moves

    @property
    def summary(self) -> Message:
        """Enough to tell it from another of its name."""
        points = self.points(self.position)
        return say("clash.game", date=str(self.began), count=self.own_moves, score=points)

    def is_copy_of(self, other: Self) -> bool:
        """For a game with the same name and deal."""
        return self.id == other.id

    def share_start_with(self, other: Self) -> None:
        """Its copy on another device has made the same moves, as far as both go."""

    # Coming to the table.

    @classmethod
    def name_asked_for(cls, session: Session, request: ModeRequest) -> str:
        """The save that a request for a mode leads to."""
        return mode_named(request["mode"]).name

    @classmethod
    def deal(cls, session: Session, name: str) -> None:
        """Put a new game on the table under a name that `name_asked_for` gave."""
        raise NotImplementedError

    @classmethod
    def deal_now(cls, session: Session, name: str) -> Game | None:
        """For a table that has no game to show meanwhile. With None it shows the first mode."""
        return None

    def resume(self, session: Session) -> None:
        """The page has opened on it."""

    def new_game(self, session: Session) -> None:
        session.emit("open", screen=self.new_game_opens)

    @property
    def restarts_afresh(self) -> bool:
        """Whether Restart begins another game. Otherwise it undoes every move."""
        return self.finished

    @abstractmethod
    def run_again(self, session: Session) -> None:
        """Begin that other game."""

    # At the table.

    def after_move(self, session: Session) -> None:
        """Or after an undo. It is saved by then."""

    def advance(self, session: Session) -> None:
        """After every request: name the searches that it wants, and use those that have ended."""

    @classmethod
    def tend(cls, session: Session) -> None:
        """The same for its record, whatever is on the table."""

    def after_playback(self, session: Session, playback: Playback) -> None:
        """The player has left it."""

    def unplayed(self) -> Self:
        """A copy as it was dealt, to play a line through."""
        game = copy(self)
        game.positions, game.turns, game.undone = self.positions[:1], [[]], []
        game.given_up, game.glimpses = False, []
        game.begin_with(self.opening)
        return game

    @property
    def opening(self) -> list[Move]:
        """The moves that set its position."""
        return [] if self.whole else self.turns[0]

    # Help, and what it costs.

    @property
    def proven(self) -> bool:
        """Whether it is known to have been winnable at its start."""
        return True

    def find_hint(self) -> Generator[object, None, Hint]:
        from pyramid.coach.hints import find_hint  # the coach is no part of start-up

        return find_hint(self.position, self.sight())

    def solution(self, session: Session) -> Sequence[Move] | None:
        """For `perfect`: the best line from its opening on, or None until that is found."""
        return None

    def review(self, session: Session) -> Review | None:
        """As much of it as is known."""
        return None

    def reviewed(self, session: Session) -> Game:
        """The game whose moves the review goes through."""
        return self

    def review_choices(self, playback: Playback) -> list[Choice]:
        return []

    @abstractmethod
    def stake(self, book: Book) -> str | None:
        """The catalogue's name for what it has to lose by help, if anything."""

    def question_before_help(self, book: Book, whole_line: bool) -> str | None:
        """The catalogue's key, where help waits for a yes."""
        return None

    @property
    def marked_by_deck(self) -> bool:
        """Whether help on its deck counts for it, wherever that was given."""
        return self.counts

    def help_marks_deck(self, whole_line: bool) -> bool:
        """Whether help with it counts for every real game on its deck."""
        return False

    def help_spills_on(self, scene: Scene) -> Message | None:
        """The name of another game that help with this one would mark."""
        return None

    def solver_notice(self, book: Book) -> Message:
        """What the Solver says when it has these cards."""
        return say(f"solver.{'marked' if self.assisted else 'willMark'}", game=self.name)

    # How it is shown.

    @property
    def name(self) -> Message:
        """Enough to tell it from the player's other games."""
        return self.title

    @property
    def title(self) -> Message:
        """Short enough for a phone's header."""
        if self.mode == FAIR_HARD:
            return MODES["hard"].title
        return say(f"mode.{self.mode.name.partition('.')[0]}")

    @property
    def tags(self) -> list[Message]:
        return [say("about.assisted")] if self.assisted else []

    @property
    def timed(self) -> bool:
        """Whether it shows a clock, and a win earns a medal."""
        return self.whole and self.mode.medal_seconds is not None

    def points(self, position: Position) -> int:
        """What it counts, as one of its positions stands."""
        return score(position)

    @property
    def scoring(self) -> list[Message]:
        """For How to play, where its mode's own does not hold."""
        return []

    @property
    def goal(self) -> GoalView | None:
        """What it is played for, where that is not simply a win."""
        return None

    @abstractmethod
    def prompt(self, today: date) -> list[Message]:
        """What the table says when it has nothing else to say."""

    def offer(self, scene: Scene) -> AdviceView | None:
        """What it says in place of that."""
        return scene.news

    def ways_on(self, back: list[Choice]) -> list[Choice]:
        """What it offers once it is dead or stuck, given any way back. The main step is first."""
        give_up = [sends("finish")] * self.under_way
        if self.new_game_opens:  # with no new deal to give, its result leads on
            return back + give_up or [sends("new")]
        return [*(back or give_up), sends("new")]

    @classmethod
    def news(cls, scene: Scene) -> AdviceView | None:
        """What the kind has to tell a player at any table."""
        return None

    @classmethod
    def waits(cls, scene: Scene) -> bool:
        """Whether it has something for today that earns the bar's dot."""
        return False

    @classmethod
    @abstractmethod
    def tiles(cls, scene: Scene) -> Tiles:
        """Its places on the Play screen."""

    @classmethod
    def tiles_for(cls, scene: Scene, day: date) -> list[Tile]:
        """For the calendar: the ways to its games of a date."""
        return []

    # Its result.

    @abstractmethod
    def last_word(self, scene: Scene, live: Playing) -> AdviceView:
        """What the table says once it is finished."""

    @abstractmethod
    def ending(self, session: Session) -> EndingView: ...

    @classmethod
    def invitation(cls, book: Book) -> Choice | None:
        """The way to it from another kind's result, for a player who has yet to try it."""
        return None

    # Sharing it.

    @property
    def shared_mode(self) -> str:
        """A deal under the Daily's rules goes out as Classic, so as not to pass for a Daily."""
        return "classic" if self.mode.name == "daily" else self.mode.name

    @property
    def link(self) -> str:
        """The fragment that opens its deal for someone else."""
        deal = f"deal={self.number}" if self.number else f"deck={''.join(self.deck)}"
        return f"mode={self.shared_mode}&{deal}"

    @property
    def own_link(self) -> str:
        """The fragment that opens this very game."""
        return self.link

    def to_share(self, book: Book) -> Game | None:
        return self if self.finished else None

    @abstractmethod
    def share(self, book: Book, player: Player) -> Share:
        """A message for a friend. It names no card and no move."""
