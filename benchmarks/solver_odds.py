"""Each mode's share of winnable deals, with its 95% confidence interval.

Run it as `python -m benchmarks.solver_odds [COUNT]`.
"""

import argparse
from math import sqrt
from statistics import NormalDist

from pyramid.rules import MODES, Position
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import solve


def wilson_interval(wins: int, count: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z * z / 2) / (count + z * z)
    margin = z * sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z)
    return centre - margin, centre + margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=50_000, help="deals, from number 1")
    count = parser.parse_args().count
    print(f"| Mode | Winnable, of {count:,} | Share | 95% interval |\n|---|---|---|---|")
    for mode in [mode for mode in MODES if mode != "daily"]:  # the Daily has Classic's rules
        starts = (Position.start(numbered_deck(number), mode) for number in range(1, count + 1))
        wins = sum(solve(start).verdict == "winnable" for start in starts)
        low, high = wilson_interval(wins, count)
        print(f"| {mode} | {wins:,} | {wins / count:.1%} | {low:.1%} to {high:.1%} |", flush=True)


if __name__ == "__main__":
    main()
