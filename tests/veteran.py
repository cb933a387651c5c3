"""The storage of a player with 20,000 games, ten years of Dailies and all the friends' runs."""

import random
from datetime import timedelta

from pyramid.formats.packing import to_text
from pyramid.kinds.daily import FIRST_DAILY
from pyramid.kinds.daily.friends import FRIENDS, MOST_FRIENDS, MOST_RUNS, Friends
from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.daily.storage import Month, month_label, write_month
from pyramid.kinds.daily.tries import Day, Run, Try
from pyramid.record.marks import HELPED, MOST_MARKS
from pyramid.record.results import RESULTS, Result, Results
from pyramid.record.store import Store
from pyramid.text.names import LONGEST_NAME

GAMES = 20_000
DAYS = 3652
MODES = ("easy", "normal", "hard", "classic")
_START = 1_767_225_600  # FIRST_DAILY, in seconds since 1970
_DAY = 86_400


def veteran_storage() -> dict[str, str]:
    """Made-up results, as long as real ones: a real game's moves pack into about 40 bits."""
    rng, store = random.Random(1), Store()
    dates = [FIRST_DAILY + timedelta(day) for day in range(DAYS)]

    def run() -> Run:
        return Run(to_text(rng.getrandbits(64)), rng.randrange(10**5, 10**6), 1130, True, False)

    results: dict[str, list[Result]] = {}
    for game in range(GAMES):
        at = game * DAYS * _DAY // GAMES
        medal = rng.choice([None, "gold", "silver", "bronze"])
        result = Result((_START + at) * 1000, rng.getrandbits(48), 150_000, 500, medal, False)
        results.setdefault(f"{MODES[game % 4]}:{month_label(dates[at // _DAY])}", []).append(result)
    for label, rows in results.items():
        store.put(RESULTS, label, Results.of(rows))

    months: dict[str, Month] = {}
    for index, day in enumerate(dates):
        own = Try(
            _START + index * _DAY, run(), rng.randrange(2**31, 2**32), True, rng.getrandbits(48)
        )
        months.setdefault(month_label(day), {})[day] = Day(own, best=1150)
    for label, month in months.items():
        write_month(store, label, month)
    Dailies(store).note_tallies()

    names = {rng.getrandbits(48): "N" * LONGEST_NAME for _ in range(MOST_FRIENDS)}
    runs = {(day, friend): run() for day in dates[: MOST_RUNS // MOST_FRIENDS] for friend in names}
    store.put(FRIENDS, "", Friends(names, runs))
    store.put(HELPED, "", [rng.getrandbits(32) for _ in range(MOST_MARKS)])
    return {key: text for key, text in store.take_changes().items() if text}
