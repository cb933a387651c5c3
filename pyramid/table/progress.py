"""What the player has earned over all games: the rank, trophies, medals and looks."""

from collections import Counter
from typing import TypedDict

from pyramid.record.book import Book
from pyramid.record.ranks import LOOKS, RANKS, rank_of
from pyramid.rules import mode_named
from pyramid.rules.scoring import MEDALS
from pyramid.text import Message, say


class RankView(TypedDict):
    number: int  # from 1
    ranks: int  # how many there are
    title: Message
    new: bool  # the game on the table earned it
    gained: int  # the steps that it earned
    way: Message  # to the next one
    # In steps since this rank began: now, and at the next rank.
    now: int
    span: int


class LookView(TypedDict):
    kind: str  # the setting that picks it
    id: str
    steps: int  # needed to unlock it
    open: bool


class LooksView(TypedDict):
    steps: int
    looks: list[LookView]
    next: LookView | None  # the nearest that is still locked


class ProgressView(TypedDict):
    rank: RankView
    trophies: dict[str, int]  # how many of each metal
    medals: dict[str, int]
    looks: LooksView


def rank_view(steps: int, before: int | None = None) -> RankView:
    before = steps if before is None else min(before, steps)
    number = rank_of(steps)
    (name, start), *higher = list(RANKS.items())[number - 1 :]
    way, end = say("progress.top"), max(steps, start + 1)
    if higher:
        following, end = higher[0]
        way = say("progress.way", count=end - steps, title=say(f"rankTitle.{following}"))
    return {
        "number": number,
        "ranks": len(RANKS),
        "title": say(f"rankTitle.{name}"),
        "new": before < start,
        "gained": steps - before,
        "way": way,
        "now": (steps if higher else end) - start,
        "span": end - start,
    }


def progress_view(book: Book) -> ProgressView:
    timed = [mode for mode in book.modes_with_results() if mode_named(mode).medal_seconds]
    medals = Counter(result.medal for mode in timed for result in book.results(mode))
    trophies = Counter(metal for kind in book.kinds for metal in kind.trophies(book))
    return {
        "rank": rank_view(book.steps),
        "trophies": {metal: trophies[metal] for metal in MEDALS},
        "medals": {metal: medals[metal] for metal in MEDALS},
        "looks": looks_view(book),
    }


def looks_view(book: Book) -> LooksView:
    total = book.steps
    looks: list[LookView] = [
        {"kind": setting, "id": name, "steps": steps, "open": steps <= total}
        for setting, needs in LOOKS.items()
        for name, steps in needs.items()
    ]
    locked = (look for look in looks if not look["open"])
    nearest = min(locked, key=lambda look: look["steps"], default=None)
    return {"steps": total, "looks": looks, "next": nearest}
