"""The longest waits over every rule set: a tough New Game, and a proof of the shortest win.

Run it as `python -m benchmarks.solver_worst [COUNT] [--only JOB] [--having WORD]`. Times are
CPython's CPU time, and searches have the page's limits.
"""

import argparse
import time
from collections.abc import Callable

from benchmarks.solver_shares import rule_sets
from pyramid.deals import find_rated_deal
from pyramid.rules import Mode, Position
from pyramid.rules.goals import GOALS
from pyramid.rules.modes import house_words
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish
from pyramid.solver.goals import search_goal

SHOWN = 5


def new_game(mode: Mode, seed: int) -> str:
    return f"seed {seed}: deal {finish(find_rated_deal(mode, 'tough', seed)).number}"


def shortest(mode: Mode, number: int) -> str:
    best = finish(search_goal(Position.deal(numbered_deck(number), mode), GOALS["shortest"]))
    return f"deal {number}: {best.value} moves, {'proven' if best.proven else 'unproven'}"


def report(job: Callable[[Mode, int], str], modes: list[Mode], count: int) -> None:
    runs = []
    for index, mode in enumerate(modes):
        # Each rule set meets other deals, since a deal that is slow under one is under its kin.
        for number in range(index * count + 1, (index + 1) * count + 1):
            began = time.process_time()
            result = job(mode, number)
            runs.append((time.process_time() - began, mode.name, result))
    total = sum(seconds for seconds, _, _ in runs)
    unproven = sum(result.endswith("unproven") for _, _, result in runs)
    print(f"{job.__name__}: {len(runs)} runs in {total:.1f} s, {unproven} unproven. The longest:")
    for seconds, name, result in sorted(runs, reverse=True)[:SHOWN]:
        print(f"  {seconds:.2f} s  {name}, {result}", flush=True)


def main() -> None:
    jobs = {job.__name__: job for job in (new_game, shortest)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=5, help="runs for each rule set")
    parser.add_argument("--only", nargs="+", choices=jobs, default=jobs)
    parser.add_argument("--having", nargs="+", default=[], help="house words, such as draw3")
    options = parser.parse_args()
    modes = [mode for mode in rule_sets() if {*options.having} <= {*house_words(mode.rules)}]
    for name in options.only:
        report(jobs[name], modes, options.count)


if __name__ == "__main__":
    main()
