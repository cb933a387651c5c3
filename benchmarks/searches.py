"""Times searches. This source also runs inside Pyodide, so it imports only what is there."""

import random
import sys
import time
from collections.abc import Callable, Generator, Sequence
from datetime import timedelta
from functools import partial
from importlib import import_module

from benchmarks.tables import percentile
from pyramid.deals import find_daily, find_deal
from pyramid.kinds.daily import FIRST_DAILY
from pyramid.puzzles import find_rated, refute
from pyramid.puzzles.training import PRACTISED, find_with_idea
from pyramid.rules import Position, mode_named
from pyramid.rules.goals import GOALS, Goal
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, search
from pyramid.solver.best_line import Answer, search_answer
from pyramid.solver.goals import Best, search_goal

Figures = dict[str, float]
Searcher = Callable[[], Generator[object, None, object]]
GoalSearch = Callable[[Position, Goal], Generator[object, None, Best | Answer]]

MOST_RANDOM_MOVES = 60
EARLY_MOVES = 5
RANKS = {"median": 50, "95%": 95, "99%": 99, "worst": 100}
RATINGS = range(600, 2401, 300)
ANSWERED = 8  # puzzles at each rating
TRACED = 2  # tracing is slow, so memory is measured on the longest searches

# Pyodide has no CPU clock. There each search is run three times, and a slice's time is the mean of
# the runs in which no other process interrupted it.
_clock, _RUNS = (time.perf_counter, 3) if sys.platform == "emscripten" else (time.process_time, 1)
_INTERRUPTED = 0.001  # seconds more than the slice's quickest run
_tracer = import_module("_tracemalloc")  # the game's library has no `tracemalloc`


def new_games(mode: str, count: int) -> Figures:
    """From a seed to a proven deal, through all the deals that fail."""
    return measure([partial(find_deal, mode_named(mode), seed) for seed in range(count)])


def hints(mode: str, count: int) -> Figures:
    return measure([partial(search, random_play(mode, seed)) for seed in range(count)])


def early_hints(mode: str, count: int) -> Figures:
    """The hardest hints, since the most is still open."""
    positions = [random_play(mode, seed, EARLY_MOVES) for seed in range(count)]
    return measure([partial(search, position) for position in positions])


def goal_times(search: GoalSearch, kind: str, mode: str, count: int) -> Figures:
    """From the start of deals 1 and up, won or not, or of the Dailies. Ranks take turns."""
    searches, goals = [], [goal for goal in GOALS.values() if goal.kind == kind]
    for index in range(count):
        day = FIRST_DAILY + timedelta(index)
        number = finish(find_daily(day)) if mode == "daily" else index + 1
        start = Position.start(numbered_deck(number), mode)
        searches.append(partial(search, start, goals[index % len(goals)]))
    # This first run also fills the caches that a page fills only once.
    unproven = sum(not finish(each()).proven for each in searches)
    return measure([*searches]) | {"unproven": unproven}


TIMINGS: dict[str, Callable[[str, int], Figures]] = {
    **{timing.__name__: timing for timing in (hints, early_hints, new_games)},
    **{goal.kind: partial(goal_times, search_goal, goal.kind) for goal in GOALS.values()},
    # The whole answer, as the Solver screen and `best_line` give it.
    **{f"{g.kind}_answer": partial(goal_times, search_answer, g.kind) for g in GOALS.values()},
    "rank_need": partial(goal_times, partial(search_answer, need=2), "rank"),
    "challenge_need": partial(goal_times, partial(search_answer, need=300), "challenge"),
}


def puzzles(count: int) -> dict[str, Figures]:
    """Making a puzzle at each rating, and answering each wrong pair along its line."""
    rows, answers = {}, list[Searcher]()
    for rating in RATINGS:
        making: list[Searcher] = [partial(find_rated, rating, seed) for seed in range(count)]
        rows[f"A puzzle at {rating}"] = measure(making)
        for seed in range(min(count, ANSWERED)):
            puzzle = finish(find_rated(rating, seed))
            position = puzzle.position()
            for played in puzzle.moves:
                others = (move for move in position.removals() if move != played)
                asked = (partial(refute, position, move) for move in others)
                answers += [each for each in asked if finish(each())]
                position = position.play(played)
    return rows | {"The answer to a wrong move": measure(answers)}


def training(count: int) -> dict[str, Figures]:
    """With nothing found ahead, as at a first tap."""
    rng = random.Random(1)

    def asked(ideas: Sequence[str]) -> Searcher:
        return partial(find_with_idea, ideas, rng.randrange(600, 2401), rng.getrandbits(48), ())

    rows = {idea: measure([asked([idea]) for _ in range(count)]) for idea in PRACTISED}
    every = [asked([idea]) for idea in PRACTISED for _ in range(count)]
    climb: list[Searcher] = [
        partial(find_rated, rating, seed)
        for rating in range(600, 2401, 100)
        for seed in range(count // 2)
    ]
    return rows | {"Any idea": measure(every), "A step of a climb": measure(climb)}


def random_play(mode: str, seed: int, most_moves: int = MOST_RANDOM_MOVES) -> Position:
    """The open game that some random moves leave, in a deal as New Game would choose it."""
    rng = random.Random(f"{mode} {seed}")
    number = finish(find_deal(mode_named(mode), rng.getrandbits(64)))
    position = Position.start(numbered_deck(number), mode)
    for _ in range(rng.randint(0, most_moves)):
        move = rng.choice(position.legal_moves())
        after = position.play(move)
        if after.status != "playing":
            break
        position = after
    return position


def spread(seconds: list[float]) -> Figures:
    return {f"{name} (ms)": 1000 * percentile(seconds, rank) for name, rank in RANKS.items()}


def measure(searchers: list[Searcher]) -> Figures:
    slices = [_undisturbed_times(searcher) for searcher in searchers]
    totals = [sum(times) for times in slices]
    longest = sorted(range(len(totals)), key=totals.__getitem__)[-TRACED:]
    every_slice = [each for times in slices for each in times]
    return spread(totals) | {
        "slice, 99% (ms)": 1000 * percentile(every_slice, 99),
        "peak memory (MB)": max(_peak_bytes(searchers[index]) for index in longest) / 1e6,
    }


def _undisturbed_times(searcher: Searcher) -> list[float]:
    runs = zip(*[_slice_times(searcher()) for _ in range(_RUNS)], strict=True)
    kept = [[each for each in times if each < min(times) + _INTERRUPTED] for times in runs]
    return [sum(times) / len(times) for times in kept]


def _slice_times(slices: Generator[object, None, object]) -> list[float]:
    moments = [_clock(), *(_clock() for _ in slices), _clock()]
    return [moments[index + 1] - moments[index] for index in range(len(moments) - 1)]


def _peak_bytes(searcher: Searcher) -> int:
    _tracer.start()
    finish(searcher())
    peak: int = _tracer.get_traced_memory()[1]
    _tracer.stop()
    return peak
