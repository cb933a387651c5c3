"""What localStorage holds for players of several ages, on the tests' date: `record("week")`.

The moves of past Dailies are made up, so those cannot be replayed. Today's Daily is unplayed, and
friends' runs of it and the player's own mistakes are real.
"""

import random
from datetime import UTC, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from player import TODAY

from pyramid import Position, numbered_deck, solve
from pyramid.deals import find_daily
from pyramid.formats.packing import to_text
from pyramid.kinds.daily import FIRST_DAILY, DailyGame
from pyramid.kinds.daily.friends import FRIENDS, Friends
from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.daily.storage import month_label, write_month
from pyramid.kinds.daily.tries import Day, Run, Try
from pyramid.kinds.expedition import record as expeditions
from pyramid.kinds.journey import LEVELS
from pyramid.kinds.journey.levels import level_count
from pyramid.kinds.puzzle import record as puzzles
from pyramid.puzzles import IDEAS
from pyramid.record.accuracy import ACCURACY
from pyramid.record.results import RESULTS, Result, Results
from pyramid.record.settings import choose
from pyramid.record.store import Store
from pyramid.solver import finish
from pyramid.text.names import LONGEST_NAME


class Age(NamedTuple):
    days: int
    games: int  # a day
    modes: tuple[str, ...]
    levels: int
    mistakes: int
    friends: int
    looks: dict[str, str]


_USUAL = ("easy", "normal", "classic", "hard")
_ALL = (*_USUAL, "traditional", "zen", "tut", "giza", "house.passes2.draw3.overlap.reserve")
_ROYAL = {"cardBack": "gold", "cardFace": "gilded", "scene": "royal"}
# The next look is a card face, a table, another face, and none.
AGES = {
    "new": Age(0, 0, (), 0, 0, 0, {}),
    "week": Age(7, 3, _USUAL[:2], 8, 2, 1, {"cardBack": "lotus", "scene": "river"}),
    "year": Age(365, 1, _USUAL, 40, 12, 4, {"cardFace": "jade", "scene": "temple"}),
    "last rank": Age(1100, 8, _ALL, level_count(), puzzles.MOST_MISTAKES, 12, _ROYAL),
}
_NAMES = ("Ada", "W" * LONGEST_NAME, "María de los Ángeles"[:LONGEST_NAME], "")
_BEST = 1380  # a Daily's score, in one pass


@cache
def _made(name):
    age, rng, store = AGES[name], random.Random(name), Store()
    dates = [TODAY - timedelta(ago) for ago in range(age.days, 0, -1)]
    if dates:
        for add in (_games, _dailies, _levels, _puzzles, _mistakes, _friends):
            add(store, age, dates, rng)
    if age.days > 365:
        add_expeditions(store, dates, 1, rng)
    for setting, look in age.looks.items():
        choose(store, setting, look, steps=lambda: 10**6)
    return {key: text for key, text in store.take_changes().items() if text}


def record(age):
    """A copy, which a `Player` may write to."""
    return dict(_made(age))


def _noon(day):
    return int(datetime.combine(day, time(12), UTC).timestamp())


def _by_month(dates):
    months = {}
    for day in dates:
        months.setdefault(month_label(day), []).append(day)
    return months.items()


def _games(store, age, dates, rng):
    parts, accuracies = {}, {}
    for day in dates:
        for game in range(age.games):
            mode, at, number = rng.choice(age.modes), _noon(day) + 600 * game, rng.getrandbits(48)
            medal = rng.choice([None, "gold", "silver", "bronze"])
            score = rng.randrange(110, 280) * 5 if medal else rng.randrange(10, 60) * 5
            result = Result(at * 1000, number, rng.randrange(70_000, 400_000), score, medal, False)
            parts.setdefault(f"{mode}:{month_label(day)}", []).append(result)
            accuracies.setdefault(mode, {})[number] = (at, rng.randrange(60, 101))
    for label, results in parts.items():
        store.put(RESULTS, label, Results.of(results))
    for mode, games in accuracies.items():
        store.put(ACCURACY, mode, ACCURACY.merge({}, games))


def _run(rng, wins=0.85):
    won = rng.random() < wins
    score = rng.choice([_BEST, _BEST - 20, _BEST - 270]) if won else 215
    moves, assisted = to_text(rng.getrandbits(64)), rng.random() < 0.1
    return Run(moves, rng.randrange(70_000, 700_000), score, won, assisted)


def _dailies(store, age, dates, rng):
    for label, days in _by_month(day for day in dates if day >= FIRST_DAILY):
        wins = rng.choice([0.5, 0.85, 1])  # so that months earn each kind of trophy
        month = {
            day: Day(
                Try(_noon(day), _run(rng, wins), 2, rng.random() < 0.95, rng.getrandbits(48)),
                best=_BEST,
            )
            for day in days
        }
        write_month(store, label, month)
    Dailies(store).note_tallies()


def add_expeditions(store, dates, runs_a_day, rng):
    years, drawers = {}, {}
    for day in dates:
        years[day.year] = "".join(rng.choices("0123", k=3 * day.timetuple().tm_yday))
        for game in (rng.getrandbits(48) for _ in range(runs_a_day)):
            drawers.setdefault(game % expeditions.DRAWERS, {})[game] = rng.choice([0, 0, 1, 2])
    for year, digits in years.items():
        store.put(expeditions.DATED, str(year), digits)
    for drawer, runs in drawers.items():
        store.put(expeditions.RUNS, str(drawer), runs)
    bests = expeditions.HighMarks(expeditions.HighMark(12_345, 1), expeditions.HighMark(9, 1))
    store.put(expeditions.BESTS, "", bests)


def _levels(store, age, dates, rng):
    store.put(LEVELS, "", {number + 1: rng.randint(1, 3) for number in range(age.levels)})


def _puzzles(store, age, dates, rng):
    def first_try(day):
        rating, idea = rng.randrange(80, 190) * 10, rng.randrange(len(IDEAS))
        solved = rng.randrange(len(IDEAS)) <= idea  # strong at some ideas, and weak at others
        return puzzles.Attempt(_noon(day), day.toordinal(), rating, idea, solved)

    for label, days in _by_month(dates):
        store.put(puzzles.PUZZLES, label, list(map(first_try, days)))


@cache
def _todays_win():
    number = finish(find_daily(TODAY))
    return number, solve(Position.start(numbered_deck(number), "daily")).moves


def _mistakes(store, age, dates, rng):
    number, moves = _todays_win()
    deck, made = "".join(numbered_deck(number)), {}
    for day in dates[-age.mistakes :]:
        before = " ".join(moves[: -rng.randrange(8, 16)])
        made[day.toordinal()] = puzzles.Mistake(_noon(day), str(day), "classic", deck, before, "")
    store.put(puzzles.MISTAKES, "", made)


def _friends(store, age, dates, rng):
    names = {rng.getrandbits(48): _NAMES[at % len(_NAMES)] for at in range(age.friends)}
    runs = {(day, friend): _run(rng) for day in dates[-30:] for friend in names}
    number, moves = _todays_win()
    game = DailyGame(TODAY.toordinal(), number, TODAY)
    game.play_all(moves)
    for friend in names:
        runs[TODAY, friend] = Run.of(game)._replace(elapsed=rng.randrange(70_000, 700_000))
    store.put(FRIENDS, "", Friends(names, runs))
