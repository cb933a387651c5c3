"""How many deals each rule set can win, as measured beforehand by `benchmarks.solver_shares`."""

from functools import cache

from pyramid.rules import Rules, mode_named
from pyramid.solver.share_counts import COUNTS

SEED = 0  # the deals that were counted are the first of `deal_numbers(SEED)`


def winnable_share(rules: Rules) -> tuple[int, int]:
    """Proven wins in a sample of deals, and the size of that sample.

    Every combination of house rules and every named mode is there, and none has no wins.
    """
    return _by_rules()[rules]


@cache
def _by_rules() -> dict[Rules, tuple[int, int]]:
    return {mode_named(name).rules: counts for name, counts in COUNTS.items()}
