"""The slowest first finding and whole review under each rule set, in CPU seconds.

Run from the project's root: python3 -m benchmarks.coach_worst [--games N] [MODE...]
"""

import argparse
import time
from itertools import islice

from benchmarks.coach_timing import lost_games
from benchmarks.difficulty import every_rule_set
from pyramid.coach.review import review_game
from pyramid.solver import finish


def measure(mode: str, games: int) -> str:
    findings, reviews, charted, points, blamed = [], [], 0, 0, 0
    for game in islice(lost_games(mode), games):
        began, slices = time.process_time(), review_game(*game)
        next(filter(None, slices))
        findings.append(time.process_time() - began)
        review = finish(slices)
        reviews.append(time.process_time() - began)
        points += len(review.percents)
        charted += len(review.percents) - review.percents.count(None)
        blamed += review.finding.blame != "unknown"
    cells = [mode, f"{max(findings):.2f}", f"{max(reviews):.2f}", f"{charted / points:.0%}"]
    return f"| {' | '.join(cells)} | {blamed} of {games} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=[mode.name for mode in every_rule_set()])
    parser.add_argument("--games", type=int, default=1, help="lost games of each rule set")
    options = parser.parse_args()
    print("| Rules | First finding | Whole review | Moves with odds | Blame given |")
    for mode in options.modes:
        print(measure(mode, options.games), flush=True)


if __name__ == "__main__":
    main()
