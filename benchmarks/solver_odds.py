"""Each mode's share of winnable deals, with its 95% confidence interval and any published figure.

Run it as `python -m benchmarks.solver_odds [COUNT]`. Every verdict is exact.
"""

import argparse
from math import sqrt
from statistics import NormalDist

from pyramid.rules import MODES, Position, mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, search_verdict

# From solitairewinrates.com/Pyramid.html, over 100 million deals each.
PUBLISHED = {
    "house.passes1": 0.0902,
    "house.passes1.overlap": 0.2277,
    "traditional": 0.0680,
    "house.passes1.overlap.all": 0.1592,
    "house.endless": 0.6687,
    "zen": 0.8315,
}
SLOWER = 4  # drawing three takes the longest, so it gets this many times fewer deals


def wilson_interval(wins: int, count: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z * z / 2) / (count + z * z)
    margin = z * sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z)
    return centre - margin, centre + margin


def row(name: str, count: int) -> str:
    mode = mode_named(name)
    count //= SLOWER if mode.rules.draw > 1 else 1
    starts = (Position.deal(numbered_deck(number), mode) for number in range(1, count + 1))
    wins = sum(finish(search_verdict(start, limit=None)) == "winnable" for start in starts)
    low, high = wilson_interval(wins, count)
    published = f"{PUBLISHED[name]:.2%}" if name in PUBLISHED else ""
    share = f"{wins / count:.1%} | {low:.1%} to {high:.1%}"
    return f"| `{name}` | {wins:,} of {count:,} | {share} | {published} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=10_000, help="deals, from number 1")
    parser.add_argument("--modes", nargs="+", default=[*{**MODES, **PUBLISHED}])
    options = parser.parse_args()
    print("| Mode | Winnable | Share | 95% interval | Published |\n|---|---|---|---|---|")
    for name in options.modes:
        if name != "daily":  # it has Classic's rules
            print(row(name, options.count), flush=True)


if __name__ == "__main__":
    main()
