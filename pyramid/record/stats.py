"""A mode's statistics, worked out from its results."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyramid.record.results import Result
from pyramid.rules.scoring import MEDALS


class Streaks(NamedTuple):
    current: int
    best: int


class Statistics(NamedTuple):
    played: int
    wins: int
    win_rate: int  # per cent
    streaks: Streaks
    best_time: int | None
    best_score: int | None
    medals: dict[str, int]


def streaks_of(wins: Iterable[bool]) -> Streaks:
    current = best = 0
    for won in wins:
        current = current + 1 if won else 0
        best = max(best, current)
    return Streaks(current, best)


def summarise(results: Sequence[Result], under_way: int, streaks: Streaks) -> Statistics:
    """A game counts as played from its first move, so the games under way count too."""
    wins = [result for result in results if result.medal]
    unassisted = [win for win in wins if not win.assisted]
    played = len(results) + under_way
    return Statistics(
        played=played,
        wins=len(wins),
        win_rate=(200 * len(wins) + played) // (2 * played) if played else 0,
        streaks=streaks,
        best_time=min((win.elapsed for win in unassisted), default=None),
        best_score=max((win.score for win in unassisted), default=None),
        medals={name: sum(win.medal == name for win in wins) for name in MEDALS},
    )
