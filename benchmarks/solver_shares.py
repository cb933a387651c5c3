"""Counts each rule set's winnable deals, from number 1, into pyramid/solver/share_counts.py.

Run it as `python -m benchmarks.solver_shares [COUNT] [--modes MODE...]`. For all rule sets it takes
some minutes. A row is never replaced by a smaller sample, so a COUNT of 0 only prints the table.
"""

import argparse
from collections import Counter
from itertools import product
from math import inf, sqrt
from pathlib import Path
from statistics import NormalDist

from pyramid.rules import MODES, Mode, Position, Rules, mode_named
from pyramid.rules.modes import HOUSE, HOUSE_WORDS
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import MEMORY_LIMIT, Verdict, finish, search_verdict, share_counts
from pyramid.text import InputError

SLOWER = 10  # drawing three takes the longest, so it gets this many times fewer deals
FEWEST_WINS = 30  # a rarer rule set gets more deals, in rounds of COUNT
SHORT_LIMIT = 600
HEADER = '''\
"""Written by `benchmarks.solver_shares`: proven wins, and the deals tried, from number 1."""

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


def count_wins(modes: list[Mode], count: int) -> dict[Mode, Counter[Verdict]]:
    """All get the same deals, so that an easier rule seldom seems to win less often by chance."""
    tallies: dict[Mode, Counter[Verdict]] = {mode: Counter() for mode in modes}

    def has_enough(mode: Mode) -> bool:
        each_round = max(count // (SLOWER if mode.rules.draw > 1 else 1), 1)
        return tallies[mode]["winnable"] >= FEWEST_WINS and not number % each_round

    number = 0
    while modes:
        number += 1
        for mode, verdict in verdicts(number, modes).items():
            tallies[mode][verdict] += 1
        modes = [mode for mode in modes if not has_enough(mode)]
    return tallies


def wilson_interval(wins: int, count: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z * z / 2) / (count + z * z)
    margin = z * sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z)
    return centre - margin, centre + margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=10_000, help="deals for each")
    parser.add_argument("--modes", nargs="+", type=mode_named, default=rule_sets())
    options = parser.parse_args()
    names = {mode.rules: mode.name for mode in rule_sets()}  # several modes can share their rules
    counts = share_counts.COUNTS
    for mode, tally in count_wins(options.modes if options.count else [], options.count).items():
        if tally.total() >= counts.get(names[mode.rules], (0, 0))[1]:
            counts[names[mode.rules]] = tally["winnable"], tally.total()
        if tally["unknown"]:
            print(f"{mode.name}: {tally['unknown']} unknown, not counted as wins")
    counts = {name: counts[name] for name in names.values() if name in counts}
    rows = "".join(f'    "{name}": {pair},\n' for name, pair in counts.items())
    Path(share_counts.__file__).write_text(f"{HEADER}{rows}}}\n", encoding="utf-8")

    print("| Mode | Winnable | Share | 95% interval |\n|---|---|---|---|")
    for mode in options.modes:
        wins, deals = counts.get(names[mode.rules], (0, 0))
        if deals:
            low, high = wilson_interval(wins, deals)
            share = f"{wins / deals:.1%} | {low:.1%} to {high:.1%}"
            print(f"| `{mode.name}` | {wins:,} of {deals:,} | {share} |")


if __name__ == "__main__":
    main()
