"""The record as a whole: the questions and entries that span its parts."""

from datetime import date

from pyramid.play.game import JOURNEY, PRACTICE, Game
from pyramid.play.journey_looks import LOOKS
from pyramid.record import settings
from pyramid.record.dailies import KINDS as DAILY_KINDS
from pyramid.record.dailies import Dailies
from pyramid.record.daily import Stars, Try, daily_streaks
from pyramid.record.fields import matching
from pyramid.record.friends import FRIENDS, Friends
from pyramid.record.marks import ACCURACY, LEVELS, MOST_ACCURACIES, merge_levels
from pyramid.record.months import DAILY
from pyramid.record.profile import HELPED, PLAYER, Player, fingerprint, merge_helped
from pyramid.record.results import RESULTS, Result, Results, label_of, order, result_of
from pyramid.record.save import GAME, RERUN, is_slot, slot_date
from pyramid.record.stats import BESTS, Bests, Statistics, Streaks, streaks_of, summarise
from pyramid.record.store import Store
from pyramid.rules.cards import Deck
from pyramid.text import InputError, quoted


class Book:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.dailies = Dailies(store)

    # Games and their results.

    def game(self, slot: str) -> Game | None:
        """The game to show for a slot."""
        day = slot_date(slot)
        return self.dailies.game(day) if day else self.store.get(GAME, slot)

    def save(self, game: Game, now: int) -> None:
        """Keep a game, and make the record agree with it. Only a win is there for good."""
        entered = self.result(game)
        stands = entered and (entered.medal or game.given_up)
        if not stands and (entered or not game.finished):
            self._put_accuracy(game, None)
        if game.day:
            self.dailies.save(game.day, game, now)
            return
        if game.counts and not stands and (entered or game.finished):
            results = self._results_beside(game).without(game.id)
            if game.finished:
                # A system clock that is wrong now, or was once, must not reorder a streak.
                after = [part.latest + 1 for part in self._result_parts(game.mode.name)]
                results = results.plus(result_of(game, max([now, *after])))
            self.store.put(RESULTS, label_of(game), results if results.rows else None)
        self.store.put(GAME, game.slot, game)

    def forget(self, game: Game) -> None:
        """Take a game off its table, leaving any result as it is."""
        if game.day:
            self.dailies.put(game.day, None)
        else:
            self.store.put(GAME, game.slot, None)

    def result(self, game: Game) -> Result | None:
        if game.day:
            finished = self.dailies.on(game.day).find(game.id)
            return finished and finished.result()
        return self._results_beside(game).find(game.id) if game.counts and game.began else None

    def has_result(self, game: Game) -> bool:
        return self.result(game) is not None

    def saved_slots(self) -> list[str]:
        return sorted({*self.store.labels(GAME), *self.store.labels(RERUN)})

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
        modes = set(filter(is_slot, modes))
        return modes | {"daily"} if self.store.labels(DAILY) else modes

    def modes_in_use(self) -> list[str]:
        """Those with a result or a saved game."""
        saved = {slot.partition(":")[0] for slot in self.saved_slots() if is_slot(slot)}
        return sorted((saved | self.modes_with_results()) - {PRACTICE, JOURNEY})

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
        quicker = game.mode.medal_seconds is not None and last.elapsed // 1000 < time // 1000
        return quicker or last.score > score

    @property
    def is_new(self) -> bool:
        """Whether no game or level has been finished here yet."""
        kinds = (RESULTS, DAILY, LEVELS)
        return self.store.derived(
            "new", kinds, lambda: not (self.modes_with_results() or self.level_stars)
        )

    def note_accuracy(self, game: Game, now: int, percent: int) -> None:
        if self.accuracy_of(game) != percent:
            self._put_accuracy(game, (now // 1000, percent))

    def accuracy_of(self, game: Game) -> int | None:
        return self.accuracies(_accuracy_label(game)).get(game.id)

    def accuracies(self, mode: str) -> dict[int, int]:
        games = self.store.get(ACCURACY, mode) or {}
        return {game: percent for game, (_, percent) in games.items()}

    # Stars.

    def own_run(self, day: date) -> Try | None:
        """A date's first finished run."""
        return self.dailies.on(day).first

    def finished_daily(self, day: date) -> Game | None:
        return self.dailies.game(day) if self.own_run(day) else None

    def daily_stars(self, day: date) -> Stars:
        return self.dailies.on(day).stars

    def fewest_passes(self, day: date) -> int | None:
        return self.dailies.on(day).fewest_passes

    def note_fewest_passes(self, day: date, passes: int) -> None:
        self.dailies.enter(day, self.dailies.on(day)._replace(fewest=passes))

    def note_best(self, day: date, score: int) -> None:
        self.dailies.enter(day, self.dailies.on(day)._replace(best=score))

    def unproven_days(self) -> list[tuple[date, int]]:
        """Each date, latest first and with its deal, that its best score's proof may give stars."""

        def gather() -> list[tuple[date, int]]:
            days = [item for item in self.dailies.all().items() if not item[1].best]
            found = [(when, day.tries[0].number) for when, day in days if day.unassisted_best]
            return sorted(found, reverse=True)

        return self.store.derived("unproven", DAILY_KINDS, gather)

    def note_level(self, number: int, stars: int) -> None:
        if stars > self.level_stars.get(number, 0):
            self.store.put(LEVELS, "", merge_levels(self.level_stars, {number: stars}))

    @property
    def level_stars(self) -> dict[int, int]:
        return self.store.get(LEVELS) or {}

    @property
    def total_stars(self) -> int:
        def count() -> int:
            return sum(sum(day.stars) for day in self.dailies.all().values())

        return sum(self.level_stars.values()) + self.store.derived("stars", DAILY_KINDS, count)

    # Settings, and people.

    @property
    def settings(self) -> settings.Settings:
        kinds = (settings.SETTINGS, settings.OPTIONS)
        return self.store.derived("settings", kinds, lambda: settings.read_settings(self.store))

    def choose(self, name: str, value: str | bool) -> None:
        _require_choice(name, value, settings.CHOICES.get(name, ()))
        if name in LOOKS and (needed := LOOKS[name][str(value)]) > self.total_stars:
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

    # Help from the solver.

    def note_help(self, deck: Deck) -> None:
        """Help on a deck counts for every real game on it, open now or begun later."""
        deck = getattr(deck, "deck", deck)
        if not self.was_helped(deck):
            helped = merge_helped(self.store.get(HELPED) or [], [fingerprint(deck)])
            self.store.put(HELPED, "", helped)

    def was_helped(self, deck: Deck) -> bool:
        deck = getattr(deck, "deck", deck)
        return fingerprint(deck) in (self.store.get(HELPED) or [])

    def games_on(self, deck: Deck) -> list[Game]:
        """The games that help on this deck would mark."""
        # A first sieve on the stored text spares replaying every open Daily.
        ranks = [card[0] for card in deck]
        found = [
            self.store.get(kind, slot)
            for kind in (GAME, RERUN)
            for slot in self.store.labels(kind)
            if list(str(self.store.data(kind.part(slot)).get("deck"))[::2]) == ranks
        ]
        return [g for g in found if g and g.counts and not (g.finished or g.assisted)]

    def _streaks(self, mode: str, today: date) -> Streaks:
        if mode == "daily":
            return daily_streaks(self.dailies.all(), today)
        return streaks_of(result.medal is not None for result in self.results(mode))

    def _results_beside(self, game: Game) -> Results:
        return self.store.get(RESULTS, label_of(game)) or Results()

    def _result_parts(self, mode: str) -> list[Results]:
        parts = [self.store.get(RESULTS, label) for label in self.store.labels(RESULTS, mode)]
        return [part for part in parts if part]

    def _put_accuracy(self, game: Game, entry: tuple[int, int] | None) -> None:
        label = _accuracy_label(game)
        games = dict(self.store.get(ACCURACY, label) or {})
        if games.pop(game.id, None) or entry:
            kept = [*games.items(), *([(game.id, entry)] if entry else [])]
            self.store.put(ACCURACY, label, dict(kept[-MOST_ACCURACIES:]) or None)


def _accuracy_label(game: Game) -> str:
    return game.mode.name if game.counts else game.slot


def _require_choice(name: str, value: object, choices: tuple[str | bool, ...]) -> None:
    try:
        matching(value, choices)
    except ValueError:
        raise InputError("setting.bad", name=quoted(name), value=quoted(value)) from None
