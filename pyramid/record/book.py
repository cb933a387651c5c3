"""The record as a whole. What differs from one kind of game to another, it asks the kind."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from pyramid.record.accuracy import ACCURACY, Accuracies
from pyramid.record.marks import COACHED, HELPED, Marks
from pyramid.record.profile import PLAYER, Player
from pyramid.record.results import Result
from pyramid.record.saves import ENDED, Saves
from pyramid.record.settings import OPTIONS, SETTINGS, Settings, read_settings
from pyramid.record.sources import SOURCES
from pyramid.record.stats import BESTS, Bests, Figures, summarise
from pyramid.record.store import Part, Store
from pyramid.rules import Mode, mode_named

if TYPE_CHECKING:
    from pyramid.table.game import Game

FREE = "free"  # the price of help that leaves no mark
_SHARED: tuple[Part[Any], ...] = (
    SETTINGS,
    OPTIONS,
    PLAYER,
    SOURCES,
    HELPED,
    COACHED,
    ENDED,
    ACCURACY,
    BESTS,
)


class Book:
    def __init__(self, store: Store, kinds: Sequence[type[Game]]) -> None:
        self.store, self.kinds = store, kinds
        self.saves, self.marks = Saves(store, kinds), Marks(store)
        self.accuracies = Accuracies(store, self.saves.ungraded)

    @property
    def parts(self) -> dict[str, Part[Any]]:
        """All that travel in a backup, by name."""
        own = (part for kind in self.kinds for part in kind.parts)
        return {part.name: part for part in (*_SHARED, *own, *self.saves.shelves.values())}

    def read_all(self) -> None:
        """Reading every part finds those that are damaged, or of a newer version."""
        parts = self.parts
        for key in self.store.names():
            name, _, label = key.partition(":")
            if name in parts:
                self.store.get(parts[name], label)

    def upgrade(self) -> None:
        """Move what an earlier release stored to where this one keeps it."""
        for kind in self.kinds:
            kind.upgrade(self)

    # Games.

    def game(self, name: str) -> Game | None:
        """The game to show for a save's name."""
        return self.saves.kind_of(name).find(self, name)

    def games(self, family: str = "") -> list[Game]:
        names = filter(self.saves.is_name, self.saves.names(family))
        return list(filter(None, map(self.game, names)))

    def save(self, game: Game, now: int) -> None:
        """Keep a game, and make the record agree with it. Only a win is there for good."""
        entered = game.result_in(self)
        if not (entered and (entered.medal or game.given_up)) and (entered or not game.finished):
            self.accuracies.note(game, now, None)
        game.save(self, now)
        if game.began and not game.counts:
            self.saves.note_ended(game, game.won if game.finished else None)

    def help_price(self, game: Game) -> str | None:
        """The catalogue's name for what help would cost a game now, if anything."""
        return None if game.assisted or game.finished else game.stake(self)

    def mark(self, game: Game, now: int) -> None:
        """The solver has told the player something about a game that has no result yet."""
        if not game.assisted and game.stake(self) != FREE:
            game.assisted = True
            self.save(game, now)

    # Statistics.

    def results(self, mode: str) -> list[Result]:
        """Those that count, from the oldest on."""
        kind = self.saves.kind_of(mode)
        return self.store.derived(("results", mode), kind.parts, lambda: kind.results(self, mode))

    def statistics(self, mode: str, today: date) -> Figures:
        under_way = self.saves.kind_of(mode).count_under_way(self, mode)
        return summarise(self.results(mode), under_way, self.streak(mode, today), self.bests(mode))

    def bests(self, mode: str) -> Bests:
        def gather() -> Bests:
            streak = kind.streaks(self, mode, date.min).best
            kept = self.store.get(BESTS, mode) or Bests()
            return Bests.of(self.results(mode), streak).merged(kept)

        kind = self.saves.kind_of(mode)
        return self.store.derived(("bests", mode), (*kind.parts, BESTS), gather)

    def streak(self, mode: str, today: date) -> int:
        return self.saves.kind_of(mode).streaks(self, mode, today).current

    def modes_with_results(self) -> set[str]:
        return {mode for kind in self.kinds for mode in kind.modes_with_results(self)}

    def modes_played(self) -> set[str]:
        """Those with a result, or with a game that has begun."""
        modes, saves = self.modes_with_results(), self.saves
        for name in filter(saves.is_name, saves.names()):
            if name.partition(":")[0] not in modes and saves.kind_of(name).counts:
                game = self.game(name)
                modes |= {game.mode.name} if game and game.began else set()
        return modes

    def latest_mode(self) -> Mode:
        """That of the latest result."""
        modes = sorted(self.modes_with_results())
        latest = {mode: results[-1].at for mode in modes if (results := self.results(mode))}
        return mode_named(max(latest, key=latest.__getitem__, default="easy"))

    @property
    def is_new(self) -> bool:
        """Whether nothing has been finished here yet."""
        parts = tuple(part for kind in self.kinds for part in kind.earnings)
        return self.store.derived("new", parts, lambda: not any(map(self.store.has, parts)))

    @property
    def knows_open_stock(self) -> bool:
        """Whether a game with a face-up stock has been finished here."""

        def find() -> bool:
            return any(mode_named(mode).rules.open_stock for mode in self.modes_with_results())

        parts = tuple(part for kind in self.kinds for part in kind.earnings)
        return self.store.derived("open stock", parts, find)

    @property
    def steps(self) -> int:
        """Towards the rank."""
        return sum(kind.steps(self) for kind in self.kinds)

    # The player.

    @property
    def settings(self) -> Settings:
        return read_settings(self.store)

    def player(self, now: int, new_id: int, name: str | None = None) -> Player:
        """The player, who gets an id when one is first needed, and any `name` that is given."""
        player = self.store.get(PLAYER) or Player(((now, new_id),))
        player = player if name is None else player._replace(name=name)
        self.store.put(PLAYER, "", player)
        return player
