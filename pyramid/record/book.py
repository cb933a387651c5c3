"""The record as a whole: the questions and entries that span its parts."""

from datetime import date

from pyramid.play.game import Game
from pyramid.record.daily import DAILY, Month, OwnRun, Run, daily_streaks, month_label
from pyramid.record.friends import FRIENDS, Friends
from pyramid.record.profile import HELPED, PLAYER, Player, fingerprint, merge_helped
from pyramid.record.results import RESULTS, Result, Results, label_of, result_of
from pyramid.record.save import GAME
from pyramid.record.settings import DEFAULTS, SETTINGS, Settings
from pyramid.record.stats import Statistics, streaks_of, summarise
from pyramid.record.store import Store
from pyramid.text import InputError, say


class Book:
    def __init__(self, store: Store) -> None:
        self.store = store

    def game(self, slot: str) -> Game | None:
        return self.store.get(GAME, slot)

    def save(self, game: Game, now: int) -> None:
        """Keep a game, and its result if it has one. A result is entered once, however often."""
        if game.day and game.finished:
            self._enter_run(game.day, game, now)
            self.store.put(GAME, game.slot, None)  # the run holds all of it, in less space
            return
        if game.finished and not game.practice:
            results = self.store.get(RESULTS, label_of(game)) or Results()
            self.store.put(RESULTS, label_of(game), results.plus(result_of(game, now)))
        self.store.put(GAME, game.slot, game)

    def has_result(self, game: Game) -> bool:
        if game.day:
            return self.own_run(game.day) is not None
        if game.practice or not game.began:
            return False
        return (self.store.get(RESULTS, label_of(game)) or Results()).has(game.id)

    def month(self, day: date) -> Month:
        return self.store.get(DAILY, month_label(day)) or {}

    def own_run(self, day: date) -> OwnRun | None:
        return self.month(day).get(day)

    def finished_daily(self, day: date) -> Game | None:
        if (own := self.own_run(day)) is None:
            return None
        try:
            game = own.run.replayed(day, own.number)
        except InputError:
            self.store.notices.append(say("storage.damaged.moves"))
            game = own.run._replace(moves="").replayed(day, own.number)
        game.best = own.best or None
        return game

    def own_runs(self) -> Month:
        months = (self.store.get(DAILY, label) or {} for label in self.store.labels(DAILY))
        return {day: own for month in months for day, own in month.items()}

    def statistics(self, mode: str, today: date) -> tuple[Statistics, list[Result]]:
        """A mode's figures, and its results from the oldest on."""
        if mode == "daily":
            runs = self.own_runs()
            results = [own.result(day) for day, own in sorted(runs.items())]
            streaks = daily_streaks(runs, today)
        else:
            parts = (self.store.get(RESULTS, label) for label in self.store.labels(RESULTS, mode))
            results = [result for part in parts if part for result in part.unpacked()]
            results.sort(key=lambda result: result.at)
            streaks = streaks_of(result.medal is not None for result in results)
        games = map(self.game, self.store.labels(GAME, mode))
        under_way = sum(1 for game in games if game and game.under_way)
        return summarise(results, under_way, streaks), results

    @property
    def is_new(self) -> bool:
        """Whether no game has been finished here yet."""
        return not (self.store.has_any(RESULTS) or self.store.has_any(DAILY))

    @property
    def settings(self) -> Settings:
        return DEFAULTS | (self.store.get(SETTINGS) or {})

    def choose(self, name: str, value: str | bool) -> None:
        chosen = SETTINGS.load("", {"chosen": {name: value}})
        self.store.put(SETTINGS, "", (self.store.get(SETTINGS) or {}) | chosen)

    @property
    def friends(self) -> Friends:
        return self.store.get(FRIENDS) or Friends({}, {})

    def player(self, now: int, new_id: int) -> Player:
        """The player, who gets an id when one is first needed."""
        player = self.store.get(PLAYER) or Player(((now, new_id),))
        self.store.put(PLAYER, "", player)
        return player

    def note_help(self, game: Game) -> None:
        """Help in practice counts for every real game on that deck, open now or begun later."""
        helped = merge_helped(self.store.get(HELPED) or [], [fingerprint(game.deck)])
        self.store.put(HELPED, "", helped)

    def was_helped(self, game: Game) -> bool:
        return fingerprint(game.deck) in (self.store.get(HELPED) or [])

    def _enter_run(self, day: date, game: Game, now: int) -> None:
        month = self.month(day)
        own = month.get(day) or OwnRun(
            Run.of(game), game.number or 0, now // 1000, game.began == day, 0
        )
        own = own._replace(best=own.best or game.best or 0)
        self.store.put(DAILY, month_label(day), month | {day: own})
