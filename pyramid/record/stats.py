"""A mode's statistics, worked out from its results."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyramid.record.fields import LARGEST_ID, LARGEST_SCORE, Fields, whole
from pyramid.record.results import Result
from pyramid.record.store import Part
from pyramid.rules.scoring import LONGEST_CLOCK, MEDALS


class Streaks(NamedTuple):
    current: int
    best: int


class Bests(NamedTuple):
    streak: int = 0
    time: int | None = None
    score: int | None = None

    @classmethod
    def of(cls, results: Iterable[Result], streak: int = 0) -> "Bests":
        wins = [result for result in results if result.medal and not result.assisted]
        times, scores = [win.elapsed for win in wins], [win.score for win in wins]
        return cls(streak, min(times, default=None), max(scores, default=None))

    def merged(self, other: "Bests") -> "Bests":
        times = [time for time in (self.time, other.time) if time is not None]
        scores = [score for score in (self.score, other.score) if score is not None]
        streak = max(self.streak, other.streak)
        return Bests(streak, min(times, default=None), max(scores, default=None))


class Figures(NamedTuple):
    played: int  # from a game's first move, so those under way count
    wins: int
    win_rate: int | None  # per cent of the games that have a result
    streak: int
    bests: Bests
    average_time: int | None  # of wins: giving up is always quick
    average_score: int | None
    medals: dict[str, int]
    results: Sequence[Result]  # from the oldest on


def streaks_of(wins: Iterable[bool]) -> Streaks:
    current = best = 0
    for won in wins:
        current = current + 1 if won else 0
        best = max(best, current)
    return Streaks(current, best)


def mean(values: Sequence[int]) -> int | None:
    return (2 * sum(values) + len(values)) // (2 * len(values)) if values else None


def summarise(results: Sequence[Result], under_way: int, streak: int, bests: Bests) -> Figures:
    wins = [result for result in results if result.medal]
    return Figures(
        played=len(results) + under_way,
        wins=len(wins),
        win_rate=mean([100 * bool(result.medal) for result in results]),
        streak=streak,
        bests=bests,
        average_time=mean([win.elapsed for win in wins]),
        average_score=mean([result.score for result in results]),
        medals={name: sum(win.medal == name for win in wins) for name in MEDALS},
        results=results,
    )


def _load_bests(_: str, data: Fields) -> Bests:
    return Bests(
        data.optional("streak", lambda streak: whole(streak, LARGEST_ID), 0),
        data.optional("time", lambda time: whole(time, LONGEST_CLOCK), None),
        data.optional("score", lambda score: whole(score, LARGEST_SCORE), None),
    )


# A mode's best figures from before an import, kept only where the joined results fall short.
BESTS = Part("bests", _load_bests, Bests._asdict, Bests.merged, damage="results")
