"""The time and memory that it takes to prove each goal, on CPython and in Chromium's Pyodide.

Run it as `python -m benchmarks.goals [COUNT] [--modes MODE...] [--goals GOAL...]` on a quiet
machine. Searches have the page's limit.
"""

import argparse
import re
from inspect import getsource

from benchmarks import goals_timing, percentiles, solver_timing
from benchmarks.browser import run_in_pyodide
from benchmarks.solver import NAMED, print_table

KINDS = ["shortest", "score", "challenge", "rank"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=100, help="deals for each row")
    parser.add_argument("--modes", nargs="+", default=NAMED)
    parser.add_argument("--goals", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--only", choices=["cpython", "pyodide"])
    options = parser.parse_args()
    rows = {
        f"{mode}, {kind}": (mode, kind, options.count)
        for mode in options.modes
        for kind in options.goals
    }
    if options.only != "pyodide":
        print_table("CPython", {name: goals_timing.goal_times(*row) for name, row in rows.items()})
    if options.only != "cpython":
        # Pyodide has only the game's wheel, so the modules of this folder are pasted together.
        source = "".join(map(getsource, (percentiles, solver_timing, goals_timing)))
        source = re.sub(r"(?m)^from benchmarks\..*$", "", source)
        calls = f"{{name: goal_times(*row) for name, row in {rows}.items()}}"
        result = run_in_pyodide(f"{source}\n{calls}")
        print_table("Pyodide", result.value)
        print(f"All of Pyodide's memory at its peak: {result.heap_bytes / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
