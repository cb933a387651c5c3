"""Times searches. This source also runs inside Pyodide, so it imports only what is there."""

import random
import sys
import time
from collections.abc import Callable, Generator
from datetime import timedelta
from importlib import import_module

from pyramid.coach.deals import find_daily, find_deal
from pyramid.record.daily import FIRST_DAILY
from pyramid.rules import MODES, Position
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, search, search_best

Figures = dict[str, float]
Searcher = Callable[[Position], Generator[object, None, object]]

MOST_RANDOM_MOVES = 60
TRACED = 25  # tracing is slow, so memory is measured on the longest searches

_clock = time.perf_counter if sys.platform == "emscripten" else time.process_time
_tracer = import_module("_tracemalloc")  # the game's library has no `tracemalloc`


def deals(mode: str, count: int) -> Figures:
    """Verdicts on unchecked deals, as when New Game looks for one."""
    numbers = range(1, count + 1)
    return _measure(search, [Position.start(numbered_deck(number), mode) for number in numbers])


def hints(mode: str, count: int) -> Figures:
    return _measure(search, [random_play(mode, seed)[2] for seed in range(count)])


def best_scores(mode: str, count: int) -> Figures:
    days = [FIRST_DAILY + timedelta(offset) for offset in range(count)]
    decks = [numbered_deck(finish(find_daily(day))) for day in days]
    return _measure(search_best, [Position.start(deck, mode) for deck in decks])


def random_play(mode: str, seed: int) -> tuple[int, list[str], Position]:
    """A deal as New Game would choose it, some random moves, and the open game that they leave."""
    rng = random.Random(f"{mode} {seed}")
    number = finish(find_deal(MODES[mode], rng.getrandbits(64)))
    position, moves = Position.start(numbered_deck(number), mode), []
    for _ in range(rng.randint(0, MOST_RANDOM_MOVES)):
        move = rng.choice(position.legal_moves())
        after = position.play(move)
        if after.status != "playing":
            break
        position = after
        moves.append(move)
    return number, moves, position


def percentiles(seconds: list[float]) -> Figures:
    ordered = sorted(seconds)
    shares = {"median": 0.5, "95%": 0.95, "99%": 0.99, "99.9%": 0.999, "worst": 1}
    return {
        f"{name} (ms)": 1000 * ordered[min(int(len(ordered) * share), len(ordered) - 1)]
        for name, share in shares.items()
    }


def _measure(searcher: Searcher, positions: list[Position]) -> Figures:
    slices = [_slice_times(searcher(position)) for position in positions]
    totals = [sum(times) for times in slices]
    longest = sorted(range(len(totals)), key=totals.__getitem__)[-TRACED:]
    return percentiles(totals) | {
        "slice, 99.9% (ms)": percentiles([each for times in slices for each in times])[
            "99.9% (ms)"
        ],
        "peak memory (MB)": max(_peak_bytes(searcher, positions[index]) for index in longest) / 1e6,
    }


def _slice_times(slices: Generator[object, None, object]) -> list[float]:
    moments = [_clock(), *(_clock() for _ in slices), _clock()]
    return [moments[index + 1] - moments[index] for index in range(len(moments) - 1)]


def _peak_bytes(searcher: Searcher, position: Position) -> int:
    _tracer.start()
    finish(searcher(position))
    peak: int = _tracer.get_traced_memory()[1]
    _tracer.stop()
    return peak
