"""Counts the winnable deals of every rule set, and writes pyramid/solver/share_counts.py.

Run it as `python -m benchmarks.solver_shares [COUNT]`. It takes some minutes.
"""

import argparse
import sys
from collections import Counter
from itertools import islice, product
from math import inf
from pathlib import Path

from pyramid import solver
from pyramid.rules import MODES, Mode, Position, Rules, mode_named
from pyramid.rules.modes import HOUSE, HOUSE_WORDS
from pyramid.rules.shuffle import deal_numbers, numbered_deck
from pyramid.solver import MEMORY_LIMIT, Verdict, finish, search_verdict
from pyramid.solver.shares import SEED
from pyramid.text import InputError

FEWEST_WINS = 10  # a rarer rule set gets more deals
SHORT_LIMIT = 600
TABLE = Path(solver.__file__).with_name("share_counts.py")
HEADER = '''\
"""Written by `benchmarks.solver_shares`: proven wins, and the deals tried."""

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=350, help="deals for each rule set")
    count = parser.parse_args().count
    # All get the same deals, so that an easier rule does not seem to win less often by chance.
    tallies: dict[Mode, Counter[Verdict]] = {mode: Counter() for mode in rule_sets()}
    modes, numbers = list(tallies), deal_numbers(SEED)
    while modes:
        for number in islice(numbers, count):
            for mode, verdict in verdicts(number, modes).items():
                tallies[mode][verdict] += 1
            print(".", end="", file=sys.stderr, flush=True)
        modes = [mode for mode in modes if tallies[mode]["winnable"] < FEWEST_WINS]
    rows = []
    for mode, tally in tallies.items():
        rows.append(f'    "{mode.name}": ({tally["winnable"]}, {tally.total()}),\n')
        if tally["unknown"]:
            print(f"{mode.name}: {tally['unknown']} unknown, not counted as wins")
    TABLE.write_text(f"{HEADER}{''.join(rows)}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
