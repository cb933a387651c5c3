"""The record's Dailies: each date's tries, and the game on each date's table."""

from datetime import date

from pyramid.play.game import Game
from pyramid.play.kinds import daily_slot
from pyramid.record.daily.star_cache import note_tallies, tallies
from pyramid.record.daily.storage import (
    DAILY,
    TRIES,
    Month,
    month_label,
    month_labels,
    read_month,
    write_month,
)
from pyramid.record.daily.tries import Day, Run, Try, daily_streaks
from pyramid.record.save import GAME, RERUN
from pyramid.record.stats import Streaks
from pyramid.record.store import Kind, Store
from pyramid.text import InputError, say

KINDS = (DAILY, TRIES)


class Dailies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def month(self, label: str) -> Month:
        return self._store.derived(label, KINDS, lambda: read_month(self._store, label))

    def on(self, day: date) -> Day:
        return self.month(month_label(day)).get(day) or Day()

    def all(self) -> Month:
        def gather() -> Month:
            months = [read_month(self._store, label) for label in month_labels(self._store)]
            return {when: day for month in months for when, day in month.items()}

        return self._store.derived("dailies", KINDS, gather)

    @property
    def steps(self) -> int:
        return sum(month.stars + month.wins for month in tallies(self._store).values())

    def won_by_month(self) -> dict[date, int]:
        """How many dates were won, by each month's first date."""
        months = tallies(self._store).values()
        return {date.fromordinal(month.first): month.won for month in months if month.won}

    def streaks(self, today: date) -> Streaks:
        months = tallies(self._store).values()
        return daily_streaks({day for month in months for day in month.kept_ordinals()}, today)

    def enter(self, when: date, day: Day) -> None:
        if day != self.on(when):
            label = month_label(when)
            write_month(self._store, label, self.month(label) | {when: day})
            note_tallies(self._store)

    def stored_game(self, when: date) -> Game | None:
        slot = daily_slot(when)
        return self._store.get(RERUN, slot) or self._store.get(GAME, slot)

    def was_played(self, when: date) -> bool:
        game = self.stored_game(when)
        return bool(self.on(when).tries or (game and game.began))

    def game(self, when: date) -> Game | None:
        """The game on a date's table, or else its latest try."""
        day, game = self.on(when), self.stored_game(when)
        if game is None and day.tries:
            game = self.replayed(when, max(day.tries))
        if game:
            game.best = game.best or day.best or None
        return game

    def replayed(self, when: date, finished: Try) -> Game:
        try:
            return finished.replayed(when)
        except InputError:
            self._store.notices.append(say("storage.damaged.moves"))
            return finished._replace(run=finished.run._replace(moves="")).replayed(when)

    def save(self, when: date, game: Game, now: int) -> None:
        day = self.on(when)
        entered = day.find(game.id)
        stands = entered and (entered.run.won or game.given_up)
        if game.finished and not stands:
            day = day.plus(
                Try(now // 1000, Run.of(game), game.number or 0, game.began == when, game.id)
            )
            self._fold_finished_games()
        elif not stands:
            day = day.without(game.id)
        self.enter(when, day._replace(best=day.best or (game.best or 0 if day.tries else 0)))
        if not (game.finished and stands and self.stored_game(when) is None):
            self.put(when, game)

    def _home(self, when: date) -> Kind[Game]:
        return RERUN if self.on(when).tries else GAME

    def put(self, when: date, game: Game | None) -> None:
        for kind in (GAME, RERUN):
            self._store.put(kind, daily_slot(when), game if kind is self._home(when) else None)

    def _fold_finished_games(self) -> None:
        """Their tries hold them in a sixth of the space, so only the latest is kept whole."""
        for slot in self._store.labels(RERUN):
            if (game := self._store.get(RERUN, slot)) and game.finished:
                self._store.put(RERUN, slot, None)
