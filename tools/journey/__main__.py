"""python3 -m tools.journey: makes the planned levels that the data lacks, and measures them all."""

import argparse
from pathlib import Path
from statistics import fmean

from pyramid.kinds.journey import levels as journey
from pyramid.kinds.journey import rows as released
from pyramid.text import say
from tools.journey.judging import simulated_stars
from tools.journey.making import make_row
from tools.journey.plan import briefs

HEAD = '''"""The Journey's levels, written by tools/journey. A released row never changes.

A row is `chapter mode goal stars marks|deal number or deck|start|three-star line`. The marks are
`best`, `hidden` and a lesson's key. Among moves, `.` is a draw and `/` a redeal.
"""

# ruff: noqa: E501
'''
GAMES = 200
FRESH_SEEDS = 2**20  # past those with which the levels were chosen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", type=int, nargs="+", metavar="N", help="only print these afresh")
    again = parser.parse_args().again
    planned, rows = briefs(), list(released.ROWS)
    if again:
        if not all(1 <= number <= len(planned) for number in again):
            parser.error(f"the plan has levels 1 to {len(planned)}")
        print(*(make_row(planned[number - 1]) for number in again), sep="\n")
        return
    for brief in planned[len(rows) :]:
        rows.append(make_row(brief))
        lines = "".join(f'    "{row}",\n' for row in rows)
        source = f"{HEAD}ROWS: tuple[str, ...] = (\n{lines})\n"
        Path(released.__file__).write_text(source, encoding="utf-8")
        print(f"Made level {brief.number}", flush=True)
    report([journey.read_level(number, row) for number, row in enumerate(rows, 1)])


def report(levels: list[journey.Level]) -> None:
    print("| Chapter | Puzzles | Proven best | Mean stars | Any star | Three stars |")
    print("|---|---|---|---|---|---|")
    for chapter, name in enumerate(journey.CHAPTERS, 1):
        own = [level for level in levels if level.chapter == chapter]
        earned = [
            stars
            for level in own
            for stars in simulated_stars(level, level.position(), GAMES, FRESH_SEEDS + level.number)
        ]
        print(
            f"| {chapter} {say(f'chapter.{name}')} | {sum(bool(level.start) for level in own)}"
            f" | {sum(level.best for level in own)} | {fmean(earned):.2f}"
            f" | {fmean(map(bool, earned)):.0%} | {earned.count(3) / len(earned):.0%} |"
        )


if __name__ == "__main__":
    main()
