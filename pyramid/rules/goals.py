"""Goals: the ways to give a line of moves a value."""

from typing import Literal, NamedTuple

from pyramid.rules.cards import RANKS, SUITS
from pyramid.rules.position import Position
from pyramid.rules.scoring import emptied_rows, removals_made, score
from pyramid.text import InputError, quoted

CHALLENGE_REMOVAL = 5
CHALLENGE_ROWS = (500, 250, 150, 100, 75, 50, 25)  # from the first pyramid's top


class Goal(NamedTuple):
    kind: Literal["shortest", "score", "challenge", "rank"]
    rank: str = ""

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.rank}" if self.rank else self.kind

    @property
    def counted_rank(self) -> str:
        """The one whose removed cards the value depends on. Two Kings earn more than a pair."""
        return self.rank or "K"

    def value(self, end: Position, moves: int) -> int | None:
        """Of a line of so many moves that reaches `end`. Only a win has a value for `shortest`."""
        if self.kind == "shortest":
            return moves if end.won else None
        if self.kind == "score":
            return score(end)
        if self.kind == "rank":
            return len(SUITS) - sum(card[0] == self.rank for card in end.cards())
        rows = zip(CHALLENGE_ROWS, emptied_rows(end), strict=False)
        return CHALLENGE_REMOVAL * removals_made(end) + sum(points for points, gone in rows if gone)

    def reaches(self, value: int | None, target: int) -> bool:
        """Whether a value is as good as a target, or better."""
        if value is None:
            return False
        return value <= target if self.kind == "shortest" else value >= target


class Challenge(NamedTuple):
    """Another app's goal that spans boards. With no target there is only the present board."""

    target: int = 0
    total: int = 0  # from the boards before this one
    deals: int = 2  # those left, with this one

    @property
    def need(self) -> int:
        """Nothing, once it is complete or out of deals."""
        return max(self.target - self.total, 0) if self.deals else 0

    def after(self, goal: Goal, end: Position) -> "Challenge":
        """A cleared board brings the next one free. The goal `shortest` counts boards."""
        if not self.need:
            return self
        total = self.total + (end.won if goal.kind == "shortest" else goal.value(end, 0) or 0)
        is_free = end.won or total >= self.target
        return Challenge(self.target, total, self.deals - (not is_free))


GOALS = {
    goal.name: goal
    for goal in (
        Goal("shortest"),
        Goal("score"),
        Goal("challenge"),
        *(Goal("rank", rank) for rank in RANKS),
    )
}


def goal_named(name: str) -> Goal:
    kind, colon, rank = str(name).partition(":")
    spelled = kind.lower() + colon + rank.upper().replace("10", "T")
    if spelled not in GOALS:
        raise InputError("goal.bad", goal=quoted(name))
    return GOALS[spelled]
