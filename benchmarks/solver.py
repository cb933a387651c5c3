"""The solver's time and memory in each mode, on CPython and in Chromium's Pyodide.

Run it as `python -m benchmarks.solver [COUNT]` on a quiet machine.
"""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks import solver_timing
from benchmarks.browser import run_in_pyodide
from benchmarks.solver_timing import Figures
from pyramid.rules import MODES


def report(timing: Callable[[str, int], Figures], modes: Iterable[str], count: int) -> None:
    """Run one of the timings on both Pythons, and print its table."""
    source = Path(solver_timing.__file__).read_text(encoding="utf-8")
    rows = {f"{mode}, CPython": timing(mode, count) for mode in modes}
    calls = ", ".join(f"'{mode}, Pyodide': {timing.__name__}('{mode}', {count})" for mode in modes)
    in_browser = run_in_pyodide(f"{source}\n{{{calls}}}")
    print_table(f"{timing.__name__}, {count:,} each", rows | in_browser.value)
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
    parser.add_argument("count", nargs="?", type=int, default=3000, help="searches in each mode")
    count = parser.parse_args().count
    report(solver_timing.deals, [mode for mode in MODES if mode != "daily"], count)
    report(solver_timing.hints, MODES, count)


if __name__ == "__main__":
    main()
