"""The solver's waits, and what its lines are worth. Run as `python -m benchmarks.solver`."""

import argparse
import time
from itertools import count, islice
from statistics import mean

from benchmarks.browser import run_in_pyodide
from benchmarks.deals import rule_sets
from benchmarks.searches import TIMINGS, Figures
from benchmarks.tables import print_heading, print_row
from pyramid import Position, best_line, numbered_deck
from pyramid.deals import find_rated_deal
from pyramid.rules import MODES, Mode, mode_named
from pyramid.rules.goals import GOALS
from pyramid.solver import finish
from pyramid.solver.goals import end_of, search_goal

SHOWN = 5


def print_figures(title: str, rows: dict[str, Figures]) -> None:
    print_heading(title, *next(iter(rows.values())))
    for name, figures in rows.items():
        print_row(name, *(f"{figure:.1f}" for figure in figures.values()))


def times(size: int, modes: list[str], only: list[str]) -> None:
    """Time and memory for hints, deals and goals, on CPython and in Chromium's Pyodide."""
    modes = modes or [mode for mode in MODES if mode != "daily"]  # it has Classic's rules
    for name in only or TIMINGS:
        rows = {f"{mode}, CPython": TIMINGS[name](mode, size) for mode in modes}
        calls = f"mode + ', Pyodide': TIMINGS[{name!r}](mode, {size}) for mode in {modes}"
        in_browser = run_in_pyodide(f"{{{calls}}}")
        print_figures(f"{name}, {size:,} each", rows | in_browser.value)
        print(f"\nAll of Pyodide's memory at its peak: {in_browser.heap_bytes / 1e6:.0f} MB")


def new_game(mode: Mode, seed: int) -> str:
    return f"seed {seed}: deal {finish(find_rated_deal(mode, 'tough', seed)).number}"


def shortest(mode: Mode, number: int) -> str:
    best = finish(search_goal(Position.deal(numbered_deck(number), mode), GOALS["shortest"]))
    return f"deal {number}: {best.value} moves, {'proven' if best.proven else 'unproven'}"


def worst(size: int, modes: list[Mode]) -> None:
    """The longest waits, in CPython's CPU time, with the page's limits."""
    for job in (new_game, shortest):
        runs = []
        for index, mode in enumerate(modes):
            # Each meets other deals, since a deal that is slow under one is slow under its kin.
            for number in range(index * size + 1, (index + 1) * size + 1):
                began = time.process_time()
                result = job(mode, number)
                runs.append((time.process_time() - began, mode.name, result))
        print_heading(f"{job.__name__}, the longest of {len(runs)}", "Rules", "Result")
        for seconds, name, result in sorted(runs, reverse=True)[:SHOWN]:
            print_row(f"{seconds:.2f} s", name, result)


def boards(size: int, goal: str) -> None:
    """A goal's lines, on the first Classic deals where a win reaches its best value."""
    dealt = (Position.start(numbered_deck(number), "classic") for number in count(1))
    answers = ((start, best_line(start, goal)) for start in dealt)
    both = (start for start, best in answers if best.winning and best.winning.value == best.value)
    starts = list(islice(both, size))
    print_heading("Goal", "Boards cleared", "Mean moves", "Most")
    for name in (goal, "shortest"):
        lines = [best_line(start, name).moves for start in starts]
        cleared = sum(end_of(*each).won for each in zip(starts, lines, strict=True))
        print_row(name, cleared, f"{mean(map(len, lines)):.1f}", max(map(len, lines)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("times", "puzzles", "training", "worst", "boards"))
    parser.add_argument("count", nargs="?", type=int, help="searches in each mode")
    parser.add_argument("--modes", nargs="+", default=[], help="names, or house rules")
    parser.add_argument("--only", nargs="+", choices=TIMINGS, default=[], help="for times")
    parser.add_argument("--goal", default="rank:Q", help="for boards")
    options = parser.parse_args()
    if options.what == "times":
        times(options.count or 100, options.modes, options.only)
    elif options.what in ("puzzles", "training"):
        print_figures("In Pyodide", run_in_pyodide(f"{options.what}({options.count or 20})").value)
    elif options.what == "worst":
        worst(options.count or 5, [*map(mode_named, options.modes)] or rule_sets())
    else:
        boards(options.count or 40, options.goal)
