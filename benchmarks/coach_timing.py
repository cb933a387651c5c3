"""Times the coach. This source also runs inside Pyodide, so it imports only what is there."""

import random
import sys
import time
from collections.abc import Generator, Iterable, Iterator
from itertools import accumulate, count, islice

from benchmarks.percentiles import percentile
from pyramid.coach.hints import find_hint
from pyramid.coach.odds import find_advice
from pyramid.coach.review import find_accuracy, find_turning_point, review_game
from pyramid.deals import find_deal
from pyramid.deals.plain import plain_line
from pyramid.rules import Move, Position, mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.rules.sight import Sight
from pyramid.solver import finish

Figures = dict[str, float]
Game = tuple[list[Position], list[Move], list[Sight]]

_clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def plain_games(mode: str) -> Iterator[Game]:
    """The plain player's games of winnable deals."""
    proven = mode_named(mode)._replace(proven=True)
    for seed in count():
        start = Position.start(numbered_deck(finish(find_deal(proven, seed))), mode)
        moves = plain_line(start, seed)
        positions = list(accumulate(moves, Position.play, initial=start))
        yield positions, moves, [Sight.of(position) for position in positions]


def lost_games(mode: str) -> Iterator[Game]:
    return (game for game in plain_games(mode) if not game[0][-1].won)


def moments(mode: str, size: int) -> Iterator[Position]:
    """Moments at which those games could still be won, two from each: a lost one is quicker."""
    rng = random.Random(mode)
    for positions, _, _ in islice(plain_games(mode), size // 2):
        last = finish(find_turning_point(positions[:-1])).index
        yield from rng.choices(positions[: last + 1], k=2)


def hints(mode: str, size: int) -> Figures:
    return _figures([_run(find_hint(each, Sight.of(each))) for each in moments(mode, size)])


def odds(mode: str, size: int) -> Figures:
    return _figures([_run(find_advice(Sight.of(each))) for each in moments(mode, size)])


def findings(mode: str, size: int) -> Figures:
    reviews = (review_game(*game) for game in islice(lost_games(mode), size))
    return _figures([_run(_until_progress(review)) for review in reviews])


def reviews(mode: str, size: int) -> Figures:
    return _figures([_run(review_game(*game)) for game in islice(lost_games(mode), size)])


def accuracies(mode: str, size: int) -> Figures:
    return _figures([_run(find_accuracy(*game[1:])) for game in islice(plain_games(mode), size)])


def _until_progress(slices: Iterable[object]) -> Generator[None, None, None]:
    for progress in slices:
        if progress:
            return
        yield


def _run(slices: Iterable[object]) -> list[float]:
    """The time of each slice."""
    times, before = [], _clock()
    for _ in slices:
        times.append(_clock() - before)
        before = _clock()
    return [*times, _clock() - before]


def _figures(runs: list[list[float]]) -> Figures:
    totals = [sum(times) for times in runs]
    seconds = {
        "median": percentile(totals, 50),
        "95%": percentile(totals, 95),
        "worst": max(totals),
        "slice, 99%": percentile([each for times in runs for each in times], 99),
    }
    return {f"{name} (ms)": 1000 * each for name, each in seconds.items()}
