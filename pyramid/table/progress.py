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


class CabinetPlace(TypedDict):
    metal: str | None  # the best that this month of the year has earned
    count: int  # of the years in which it earned one


class ProgressView(TypedDict):
    rank: RankView
    cabinet: list[CabinetPlace]  # from January on
    medals: dict[str, int]  # how many of each metal
    looks: LooksView


def rank_view(steps: int) -> RankView:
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
        "way": way,
        "now": (steps if higher else end) - start,
        "span": end - start,
    }


def progress_view(book: Book) -> ProgressView:
    timed = [mode for mode in book.modes_with_results() if mode_named(mode).medal_seconds]
    medals = Counter(result.medal for mode in timed for result in book.results(mode))
    trophies = [each for kind in book.kinds for each in kind.trophies(book).items()]
    months = ([metal for first, metal in trophies if first.month == at + 1] for at in range(12))
    return {
        "rank": rank_view(book.steps),
        "cabinet": [
            {"metal": min(metals, key=MEDALS.index, default=None), "count": len(metals)}
            for metals in months
        ],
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
