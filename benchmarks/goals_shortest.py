"""Proves the shortest win of each Classic deck in a file, and checks it against the file's own.

Run it as `python -m benchmarks.goals_shortest FILE [COUNT] [--baseline PROGRAM]`. FILE is
tab-separated, with the columns `deck` and `shortest_win`, which is empty where there is no win.
PROGRAM is a Python file whose `winnable(deck, open_stock, passes)` is timed on the same decks, for
a ratio that does not depend on the machine.
"""

import argparse
import csv
import runpy
import sys
import time
from functools import reduce
from pathlib import Path

from pyramid.rules import Position
from pyramid.rules.goals import Goal
from pyramid.solver import finish
from pyramid.solver.goals import search_goal


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("count", nargs="?", type=int)
    parser.add_argument("--baseline")
    options = parser.parse_args()
    lines = options.file.read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))[: options.count]

    seconds, differ = [], 0
    for row in rows:
        start, before = Position.start(row["deck"].split(), "classic"), time.process_time()
        best = finish(search_goal(start, Goal("shortest"), limit=None))
        seconds.append(time.process_time() - before)
        known = len(row["shortest_win"].split())
        won = reduce(Position.play, best.moves, start).won
        differ += (len(best.moves), won) != (known, known > 0)
    print(f"{len(rows)} decks in {sum(seconds):.2f} s, the worst in {max(seconds):.3f} s")
    print(f"{differ} differ")
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"The whole process took {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")

    if options.baseline:
        winnable, before = runpy.run_path(options.baseline)["winnable"], time.process_time()
        for row in rows:
            winnable(row["deck"].split(), True, 3)
        baseline = time.process_time() - before
        print(f"{sum(seconds) / baseline:.1f} times the baseline's {baseline:.2f} s")
    return int(differ > 0)


if __name__ == "__main__":
    sys.exit(main())
