"""The solver's time and memory for hints, deals and goals, on CPython and in Chromium's Pyodide.

Run it as `python -m benchmarks.solver [COUNT] [--only TIMING] [--modes MODE]` on a quiet machine.
"""

import argparse
from collections.abc import Iterable
from inspect import getsource

from benchmarks import percentiles, solver_timing
from benchmarks.browser import run_in_pyodide
from benchmarks.solver_timing import TIMINGS, Figures
from pyramid.rules import MODES

_IMPORT = "from benchmarks.percentiles import percentile\n"
NAMED = [mode for mode in MODES if mode != "daily"]  # the Daily has Classic's rules


def report(timing: str, modes: Iterable[str], count: int) -> None:
    """Run one of the timings on both Pythons, and print its table."""
    # Pyodide has only the game's wheel, so the one import from this folder is pasted in.
    source = getsource(solver_timing).replace(_IMPORT, getsource(percentiles))
    rows = {f"{mode}, CPython": TIMINGS[timing](mode, count) for mode in modes}
    calls = f"mode + ', Pyodide': TIMINGS[{timing!r}](mode, {count}) for mode in {[*modes]}"
    in_browser = run_in_pyodide(f"{source}\n{{{calls}}}")
    print_table(f"{timing}, {count:,} each", rows | in_browser.value)
    print(f"All of Pyodide's memory at its peak: {in_browser.heap_bytes / 1e6:.0f} MB\n")


def print_table(title: str, rows: dict[str, Figures]) -> None:
    columns = list(next(iter(rows.values())))
    print(f"| {title} | {' | '.join(columns)} |")
    print("|---" * (len(columns) + 1) + "|")
    for name, figures in rows.items():
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures.values())} |")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=100, help="searches in each mode")
    parser.add_argument("--only", nargs="+", choices=TIMINGS, default=TIMINGS)
    parser.add_argument("--modes", nargs="+", default=NAMED, help="names, or house rules")
    options = parser.parse_args()
    for name in options.only:
        report(name, options.modes, options.count)


if __name__ == "__main__":
    main()
