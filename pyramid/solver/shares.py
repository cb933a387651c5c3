"""How many deals each rule set can win, as measured beforehand by `benchmarks.deals shares`."""

from functools import cache

from pyramid.rules import Rules, mode_named
from pyramid.solver.share_counts import COUNTS


def winnable_share(rules: Rules) -> tuple[int, int] | None:
    """Proven wins, which are never none, and the deals tried. None if never measured."""
    return _by_rules().get(rules)


@cache
def _by_rules() -> dict[Rules, tuple[int, int]]:
    return {mode_named(name).rules: counts for name, counts in COUNTS.items()}
