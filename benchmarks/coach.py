"""The coach's times: CPU time on CPython, or elapsed time in Chromium's Pyodide.

On a quiet machine:
python -m benchmarks.coach [--chromium] [--count N] [--only TIMING] [MODE...]
"""

import argparse
from inspect import getsource

from benchmarks import coach_timing, percentiles
from benchmarks.browser import run_in_pyodide
from benchmarks.solver import NAMED, print_table

# Each timing, with the share of the count that it gets.
TIMINGS = {"hints": 1, "findings": 0.4, "odds": 0.4, "accuracies": 0.1, "reviews": 0.1}
_IMPORT = "from benchmarks.percentiles import percentile\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=NAMED)
    parser.add_argument("--chromium", action="store_true")
    parser.add_argument("--count", type=int, default=100, help="hints in each mode")
    parser.add_argument("--only", choices=TIMINGS, action="append")
    options = parser.parse_args()
    # Pyodide has only the game's wheel, so the one import from this folder is pasted in.
    source = getsource(coach_timing).replace(_IMPORT, getsource(percentiles))
    for name in options.only or TIMINGS:
        count = max(round(options.count * TIMINGS[name]), 2)
        if options.chromium:
            calls = f"{{mode: {name}(mode, {count}) for mode in {options.modes!r}}}"
            rows = run_in_pyodide(f"{source}\n{calls}").value
        else:
            rows = {mode: getattr(coach_timing, name)(mode, count) for mode in options.modes}
        print_table(f"{name}, {count} each", rows)


if __name__ == "__main__":
    main()
