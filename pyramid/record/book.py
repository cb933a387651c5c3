"""The record as a whole: its games, and the statistics, stars and settings around them."""

from datetime import date

from pyramid.play.game import Game
from pyramid.play.kinds import is_mode, slot_date, slot_level
from pyramid.play.looks import LOOKS
from pyramid.record import settings
from pyramid.record.daily.book import KINDS as DAILY_KINDS
from pyramid.record.daily.storage import DAILY, months_with_unproven_days
from pyramid.record.daily.tries import Stars, Try
from pyramid.record.fields import matching
from pyramid.record.friends import FRIENDS, Friends
from pyramid.record.games import Games
from pyramid.record.profile import PLAYER, Player
from pyramid.record.progress import LEVELS
from pyramid.record.puzzles import PUZZLES
from pyramid.record.results import RESULTS, Result, order
from pyramid.record.stats import BESTS, Bests, Statistics, Streaks, streaks_of, summarise
from pyramid.rules import Mode, mode_named
from pyramid.text import InputError, quoted


class Book(Games):
    # Statistics.

    def results(self, mode: str) -> list[Result]:
        """Those that count, from the oldest on."""

        def gather() -> list[Result]:
            if mode == "daily":
                results = [day.first.result() for day in self.dailies.all().values() if day.first]
            else:
                results = [each for part in self._result_parts(mode) for each in part.unpacked()]
            return sorted(results, key=order)

        kinds = DAILY_KINDS if mode == "daily" else (RESULTS,)
        return self.store.derived(("results", mode), kinds, gather)

    def statistics(self, mode: str, today: date) -> Statistics:
        if mode == "daily":
            games = [self.game(slot) for slot in self.saved_slots() if slot_date(slot)]
            games = [game for game in games if game and game.day and not self.own_run(game.day)]
        else:
            games = [self.game(mode)]
        under_way = sum(1 for game in games if game and game.under_way)
        kept = self.store.get(BESTS, mode) or Bests()
        return summarise(self.results(mode), under_way, self._streaks(mode, today), kept)

    def modes_with_results(self) -> set[str]:
        modes = {label.partition(":")[0] for label in self.store.labels(RESULTS)}
        modes = set(filter(is_mode, modes))
        return modes | {"daily"} if self.store.labels(DAILY) else modes

    def modes_played(self) -> set[str]:
        """Those with a result, or with a game that has begun."""
        modes = self.modes_with_results()
        for slot in self.saved_slots():
            if slot.partition(":")[0] not in modes and (is_mode(slot) or slot_date(slot)):
                game = self.game(slot)
                modes |= {game.mode.name} if game and game.counts and game.began else set()
        return modes

    def latest_mode(self) -> Mode:
        """That of the latest result."""
        modes = sorted(self.modes_with_results())
        latest = {mode: results[-1].at for mode in modes if (results := self.results(mode))}
        return mode_named(max(latest, key=latest.__getitem__, default="easy"))

    def started_levels(self) -> list[int]:
        games = (self.game(slot) for slot in self.saved_slots() if slot_level(slot))
        return sorted(game.level.number for game in games if game and game.level and game.under_way)

    def streak(self, mode: str, today: date) -> int:
        return self._streaks(mode, today).current

    def is_new_best(self, game: Game) -> bool:
        """Whether a win has just beaten an earlier best score, or the time that was shown."""
        if not (game.position.won and game.counts) or game.assisted:
            return False
        results = self.results(game.mode.name)
        if not results or (last := results[-1]).game != game.id:
            return False
        kept = self.store.get(BESTS, game.mode.name) or Bests()
        _, time, score = Bests.of(results[:-1]).merged(kept)
        if time is None or score is None:
            return False
        quicker = game.timed and last.elapsed // 1000 < time // 1000
        return quicker or last.score > score

    @property
    def is_new(self) -> bool:
        """Whether no game, level or puzzle has been finished here yet."""
        kinds = (RESULTS, DAILY, LEVELS, PUZZLES)
        return self.store.derived(
            "new",
            kinds,
            lambda: (
                not (self.modes_with_results() or self.level_stars or self.store.labels(PUZZLES))
            ),
        )

    # Stars and steps.

    def own_run(self, day: date) -> Try | None:
        """A date's first finished run."""
        return self.dailies.on(day).first

    def daily_stars(self, day: date) -> Stars:
        return self.dailies.on(day).stars

    def note_best(self, day: date, score: int) -> None:
        self.dailies.enter(day, self.dailies.on(day)._replace(best=score))

    def unproven_days(self) -> list[tuple[date, int]]:
        """Each date, latest first and with its deal, that its best score's proof may give stars."""

        def gather() -> list[tuple[date, int]]:
            months = map(self.dailies.month, months_with_unproven_days(self.store))
            days = [item for month in months for item in month.items() if not item[1].best]
            found = [(when, day.tries[0].number) for when, day in days if day.unassisted_best]
            return sorted(found, reverse=True)

        return self.store.derived("unproven", DAILY_KINDS, gather)

    @property
    def steps(self) -> int:
        """Towards the rank: one for each counted win, star and solved puzzle."""

        def count_wins() -> int:
            parts = (self.store.get(RESULTS, label) for label in self.store.labels(RESULTS))
            return sum(part.wins for part in parts if part)

        wins = self.store.derived("wins", (RESULTS,), count_wins)
        solved = len(self.puzzles.ledger.solved) if self.store.labels(PUZZLES) else 0
        return wins + sum(self.level_stars.values()) + self.dailies.steps + solved

    # Settings, and people.

    @property
    def settings(self) -> settings.Settings:
        kinds = (settings.SETTINGS, settings.OPTIONS)
        return self.store.derived("settings", kinds, lambda: settings.read_settings(self.store))

    def choose(self, name: str, value: str | bool) -> None:
        _require_choice(name, value, settings.CHOICES.get(name, ()))
        if name in LOOKS and (needed := LOOKS[name][str(value)]) > self.steps:
            raise InputError("setting.locked", count=needed)
        settings.write_setting(self.store, name, value)

    def difficulty(self, mode: str) -> str:
        return settings.read_difficulty(self.store, mode)

    def choose_difficulty(self, mode: str, level: str) -> None:
        name, choices = settings.difficulty_setting(mode)
        _require_choice(name, level, choices)
        settings.write_setting(self.store, name, level)

    @property
    def friends(self) -> Friends:
        return self.store.get(FRIENDS) or Friends({}, {})

    def player(self, now: int, new_id: int) -> Player:
        """The player, who gets an id when one is first needed."""
        player = self.store.get(PLAYER) or Player(((now, new_id),))
        self.store.put(PLAYER, "", player)
        return player

    def _streaks(self, mode: str, today: date) -> Streaks:
        if mode == "daily":
            return self.dailies.streaks(today)
        return streaks_of(result.medal is not None for result in self.results(mode))


def _require_choice(name: str, value: object, choices: tuple[str | bool, ...]) -> None:
    try:
        matching(value, choices)
    except ValueError:
        raise InputError("setting.bad", name=quoted(name), value=quoted(value)) from None
