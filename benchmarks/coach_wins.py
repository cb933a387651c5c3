"""How often a player wins by following `advise`, beside how often all cards known could.

Run from the project's root: python3 -m benchmarks.coach_wins [--deals N] [MODE...]
"""

import argparse
import sys
import time
from itertools import count
from math import sqrt

from pyramid.coach.trials import Searches
from pyramid.coach.weighing import Weighing
from pyramid.rules import MODES, Mode, Position, mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.rules.sight import Sight
from pyramid.solver import finish, search_verdict


def follow(position: Position) -> bool:
    """Plays the move of `advise` to the end, without working out the odds that it also gives."""
    while position.legal_moves():
        weighing = Weighing(Sight.of(position), Searches(limit=None))
        position = position.play(finish(weighing.choice()))
    return position.won


def wilson(wins: int, games: int) -> str:
    middle, half = wins + 1.92, 1.96 * sqrt(wins * (games - wins) / games + 0.96)
    return f"{(middle - half) / (games + 3.84):.1%} to {(middle + half) / (games + 3.84):.1%}"


def measure(mode: Mode, deals: int) -> str:
    """Over the first so many winnable deals, from deal 1 up."""
    games = wins = 0
    began = time.process_time()
    for number in count(1):
        start = Position.deal(numbered_deck(number), mode)
        if finish(search_verdict(start, None)) == "winnable":
            games, wins = games + 1, wins + follow(start)
            seconds = (time.process_time() - began) / games
            cells = [mode.name, f"{wins} of {games}", f"{wins / games:.1%}", wilson(wins, games)]
            cells += [f"{wins / number:.1%}", f"{games / number:.1%}", f"{seconds:.2f} s"]
            if games == deals:
                break
            if games % 50 == 0:
                print(*cells, file=sys.stderr, flush=True)
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", type=mode_named)
    parser.add_argument("--deals", type=int, default=1000, help="winnable deals of each mode")
    options = parser.parse_args()
    print("| Mode | Winnable deals won | Share | 95% interval | Of all | Winnable | A game |")
    for mode in options.modes or [mode for mode in MODES.values() if mode.name != "daily"]:
        print(measure(mode, options.deals), flush=True)


if __name__ == "__main__":
    main()
