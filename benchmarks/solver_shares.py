"""Counts the winnable deals of every rule set, and writes pyramid/solver/share_counts.py.

Run it as `python -m benchmarks.solver_shares [COUNT]`. It takes some minutes.
"""

import argparse
from collections import Counter
from itertools import product
from pathlib import Path

from benchmarks.solver_odds import SLOWER
from pyramid import solver
from pyramid.rules import MODES, Mode, Position, mode_named
from pyramid.rules.modes import HOUSE, HOUSE_WORDS
from pyramid.rules.shuffle import numbered_deck
from pyramid.text import InputError

TABLE = Path(solver.__file__).with_name("share_counts.py")
HEADER = '''\
"""Written by `benchmarks.solver_shares`: proven wins, and the deals tried from number 1."""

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


def verdicts(mode: Mode, count: int, fewest_wins: int) -> Counter[str]:
    """Of `count` deals, or of as many times that as it takes to see so many wins."""
    found: Counter[str] = Counter()
    while found["winnable"] < fewest_wins:
        for number in range(found.total() + 1, found.total() + count + 1):
            start = Position.deal(numbered_deck(number), mode)
            found[solver.finish(solver.search_verdict(start))] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=2400, help="deals, from number 1")
    parser.add_argument("--wins", type=int, default=20, help="go on until so many have won")
    options = parser.parse_args()
    rows = []
    for mode in rule_sets():
        count = options.count // (SLOWER if mode.rules.draw > 1 else 1)
        found = verdicts(mode, count, options.wins)
        print(mode.name, dict(found), flush=True)
        rows.append(f'    "{mode.name}": ({found["winnable"]}, {found.total()}),\n')
    TABLE.write_text(f"{HEADER}{''.join(rows)}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
