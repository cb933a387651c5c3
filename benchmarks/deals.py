"""The stored figures about each rule set's deals. Run as `python -m benchmarks.deals`.

`shares` counts winnable deals into pyramid/solver/share_counts.py, and prints them. A deal takes
about a second under all the draws of three. No row is replaced by a smaller sample, so a count of 0
only prints. `thresholds` prints the rows of pyramid/deals/thresholds.py.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from math import inf, sqrt
from pathlib import Path
from statistics import NormalDist, quantiles

from benchmarks.tables import print_heading, print_row
from pyramid.deals import difficulty, find_deal
from pyramid.deals.thresholds import KEEP_USUAL, row_name
from pyramid.rules import MODES, Mode, Position, Rules, mode_named
from pyramid.rules.modes import HOUSE, HOUSE_WORDS
from pyramid.rules.shuffle import deal_numbers, numbered_deck
from pyramid.solver import MEMORY_LIMIT, Verdict, finish, search_verdict, share_counts
from pyramid.text import InputError

FEWEST_WINS = 10  # a rarer rule set gets more deals, COUNT at a time
SHORT_LIMIT = 600
THRESHOLD_SEED = 10**6
HEADER = '''\
"""Written by `benchmarks.deals shares`: proven wins, and the deals tried."""

COUNTS = {
'''


def rule_sets() -> list[Mode]:
    """A mode for each allowed combination of house words, and for each other named game."""
    choices: dict[str, list[str]] = {}
    for word, (field, _) in HOUSE_WORDS.items():
        choices.setdefault(field, [""]).append(word)
    modes = []
    for words in product(*choices.values()):
        try:
            modes.append(mode_named(".".join([HOUSE, *filter(None, words)])))
        except InputError:
            continue
    house_rules = {mode.rules for mode in modes}
    return modes + [mode for mode in MODES.values() if mode.rules not in house_rules]


def no_harder(easy: Rules, hard: Rules) -> bool:
    """Whether every win under the hard rules gives one under the easy rules."""
    return (
        easy.layout == hard.layout
        and easy.open_stock >= hard.open_stock
        and (easy.passes or inf) >= (hard.passes or inf)
        and easy.draw in (1, hard.draw)
        and easy.overlap >= hard.overlap
        and easy.clear_all <= hard.clear_all
    )


def verdicts(number: int, modes: list[Mode]) -> dict[Mode, Verdict]:
    """One deal under each mode. Short searches go first, since each settles other modes too."""
    found: dict[Mode, Verdict] = dict.fromkeys(modes, "unknown")
    deck = numbered_deck(number)
    singly = [(MEMORY_LIMIT, mode) for mode in modes if mode.rules.draw == 1]
    for limit, mode in [*singly, *product((SHORT_LIMIT, MEMORY_LIMIT), modes)]:
        if found[mode] == "unknown":
            verdict = finish(search_verdict(Position.deal(deck, mode), limit))
            for other in modes:
                easy, hard = (other, mode) if verdict == "winnable" else (mode, other)
                if verdict != "unknown" and no_harder(easy.rules, hard.rules):
                    found[other] = verdict
    return found


def count_wins(
    modes: list[Mode], numbers: Iterator[int], size: int
) -> dict[Mode, Counter[Verdict]]:
    """All get the same deals, so that an easier rule does not seem to win less often by chance."""
    tallies: dict[Mode, Counter[Verdict]] = {mode: Counter() for mode in modes}
    while modes and size:
        for number in islice(numbers, size):
            for mode, verdict in verdicts(number, modes).items():
                tallies[mode][verdict] += 1
        modes = [mode for mode in modes if tallies[mode]["winnable"] < FEWEST_WINS]
    return tallies


def wilson_interval(wins: int, deals: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z * z / 2) / (deals + z * z)
    margin = z * sqrt(wins * (deals - wins) / deals + z * z / 4) / (deals + z * z)
    return centre - margin, centre + margin


def shares(modes: list[Mode], size: int, seed: int | None) -> None:
    names = {mode.rules: mode.name for mode in rule_sets()}  # several modes can share their rules
    numbers = count(1) if seed is None else deal_numbers(seed)
    counts = share_counts.COUNTS
    for mode, tally in count_wins(modes, numbers, size).items():
        if tally.total() >= counts.get(names[mode.rules], (0, 1))[1]:
            counts[names[mode.rules]] = tally["winnable"], tally.total()
        if tally["unknown"]:
            print(f"{mode.name}: {tally['unknown']} unknown, not counted as wins")
    counts = {name: counts[name] for name in names.values() if name in counts}
    rows = "".join(f'    "{name}": {pair},\n' for name, pair in counts.items())
    Path(share_counts.__file__).write_text(f"{HEADER}{rows}}}\n", encoding="utf-8")

    print_heading("Mode", "Winnable", "Share", "95% interval")
    for mode in modes:
        wins, deals = counts.get(names[mode.rules], (0, 0))
        if deals:
            interval = " to ".join(f"{end:.1%}" for end in wilson_interval(wins, deals))
            print_row(f"`{mode.name}`", f"{wins:,} of {deals:,}", f"{wins / deals:.1%}", interval)


def thresholds(modes: list[Mode], size: int, seed: int | None) -> None:
    first = THRESHOLD_SEED if seed is None else seed
    for mode in modes:
        if row_name(mode.rules) in KEEP_USUAL:
            continue
        proven = mode._replace(proven=True)
        numbers = (finish(find_deal(proven, first + index)) for index in range(size))
        deals = (Position.deal(numbered_deck(number), mode) for number in numbers)
        eases = [finish(difficulty.measure_ease(deal)) for deal in deals]
        fair, gentle = (round(cut) for cut in quantiles(eases, n=3))
        print(f'    "{row_name(mode.rules)}": ({gentle}, {fair}),', flush=True)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (shares, thresholds)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=jobs)
    parser.add_argument("count", nargs="?", type=int, default=60, help="deals for each rule set")
    parser.add_argument("--draw", type=int, help="only rules that draw so many cards")
    parser.add_argument("--seed", type=int, help="take other deals than the usual ones")
    parser.add_argument("--modes", nargs="+", type=mode_named, default=rule_sets())
    options = parser.parse_args()
    chosen = [mode for mode in options.modes if options.draw in (None, mode.rules.draw)]
    jobs[options.what](chosen, options.count, options.seed)
