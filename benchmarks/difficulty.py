"""The spread of difficulty over proven deals, and the thresholds that split them in three.

Run from the project's root: python3 -m benchmarks.difficulty [--deals N] [--thresholds] [MODE...]
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import product

from pyramid.deals import difficulty, find_deal
from pyramid.deals.thresholds import KEEP_USUAL, row_name
from pyramid.rules import MODES, Mode, Position, mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish


def proven_deal(mode: Mode, seed: int) -> Position:
    return Position.deal(numbered_deck(finish(find_deal(mode._replace(proven=True), seed))), mode)


def every_rule_set() -> list[Mode]:
    stocks, passes = ("", ".closed", ".all"), ("", ".passes1", ".passes2", ".endless")
    choices = product(stocks, passes, ("", ".draw3"), ("", ".overlap"), ("", ".reserve"))
    modes = [*(mode_named("".join(["house", *words])) for words in choices), *MODES.values()]
    return list({mode.rules: mode for mode in modes}.values())


def print_thresholds(mode: Mode, count: int) -> None:
    # These seeds lie apart from those of `print_spread`, which so meets other deals.
    deals = (proven_deal(mode, 10**6 + seed) for seed in range(count))
    eases = [finish(difficulty.measure_ease(deal)) for deal in deals]
    fair, gentle = (round(cut) for cut in statistics.quantiles(eases, n=3))
    print(f'    "{row_name(mode.rules)}": ({gentle}, {fair}),', flush=True)


def print_spread(mode: Mode, count: int) -> None:
    began = time.process_time()
    deals = [proven_deal(mode, seed) for seed in range(count)]
    found = time.process_time()
    eases = [finish(difficulty.measure_ease(deal)) for deal in deals]
    spans = found - began, time.process_time() - found
    levels = Counter(difficulty.difficulty_of(ease, mode.rules) for ease in eases)
    wins = statistics.mean(ease // difficulty.WIN for ease in eases) / difficulty.GAMES
    shares = [f"{levels[name] / count:.0%}" for name in difficulty.DIFFICULTIES]
    times = [f"{1000 * span / count:.0f} ms" for span in spans]
    print(f"| {' | '.join([mode.name, *shares, f'{wins:.0%}', *times])} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", type=mode_named)
    parser.add_argument("--deals", type=int, help="proven deals of each mode")
    parser.add_argument("--thresholds", action="store_true", help="for coach/thresholds.py")
    options = parser.parse_args()
    if options.thresholds:
        for mode in options.modes or every_rule_set():
            if row_name(mode.rules) not in KEEP_USUAL:
                print_thresholds(mode, options.deals or 60)
        return
    print("| Mode | Gentle | Fair | Tough | The player wins | To find a deal | To rate it |")
    named = [mode for mode in MODES.values() if mode.proven and mode.name != "daily"]
    for mode in options.modes or named:
        print_spread(mode, options.deals or 300)


if __name__ == "__main__":
    main()
