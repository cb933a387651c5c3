"""How each house rule changes the share of deals that can be won, on the same deals.

Run it as `python -m examples.house_rules [DEALS]`.
"""

import sys
from math import sqrt

from pyramid import Position, numbered_deck, solve

RULES = ("passes1", "passes2", "endless", "closed", "overlap", "reserve", "all")


def winnable(mode: str, deals: int) -> set[int]:
    return {
        number
        for number in range(1, deals + 1)
        if solve(Position.start(numbered_deck(number), mode)).verdict == "winnable"
    }


def main(deals: int = 1000) -> None:
    classic = winnable("classic", deals)
    print(f"{'classic':<14}{len(classic) / deals:7.1%}")
    for rule in RULES:
        changed = winnable(f"house.{rule}", deals)
        change = (len(changed) - len(classic)) / deals
        # Only the deals whose verdict changes add noise. This is a 95% interval.
        noise = 1.96 * sqrt((len(changed ^ classic) / deals - change**2) / deals)
        share = len(changed) / deals
        print(f"{'house.' + rule:<14}{share:7.1%}{100 * change:+7.1f} +/- {100 * noise:.1f} points")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
