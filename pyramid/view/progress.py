"""What the player has earned over all games: the rank, trophies, medals and looks."""

from collections import Counter
from typing import TypedDict

from pyramid.play.looks import LOOKS
from pyramid.play.ranks import RANKS, month_of, rank_of, trophy
from pyramid.record.book import Book
from pyramid.rules import mode_named
from pyramid.rules.scoring import MEDALS
from pyramid.text import Message, say


class RankView(TypedDict):
    number: int  # from 1
    title: Message
    way: Message  # to the next one
    # In steps since this rank began: before the game on the table, now, and at the next rank.
    before: int
    now: int
    span: int
    news: Message | None  # the step that the game on the table earned


class TrophyView(TypedDict):
    month: str  # its first date
    kind: str


class ProgressView(TypedDict):
    rank: RankView
    steps: int
    trophies: list[TrophyView]
    medals: dict[str, int]


class LookView(TypedDict):
    kind: str  # the setting that picks it
    id: str
    steps: int  # needed to unlock it
    open: bool


class LooksView(TypedDict):
    steps: int
    looks: list[LookView]
    next: LookView | None  # the nearest that is still locked


def rank_view(steps: int, before: int | None = None) -> RankView:
    before = steps if before is None else min(before, steps)
    number = rank_of(steps)
    (name, start), *higher = list(RANKS.items())[number - 1 :]
    title, way, end = say(f"rankTitle.{name}"), say("progress.top"), max(steps, start + 1)
    if higher:
        following, end = higher[0]
        way = say("progress.way", count=end - steps, title=say(f"rankTitle.{following}"))
    news = say("progress.gained", count=steps - before) if steps > before else None
    return {
        "number": number,
        "title": title,
        "way": way,
        "before": max(before - start, 0),
        "now": (steps if higher else end) - start,
        "span": end - start,
        "news": say("progress.promoted", title=title) if before < start else news,
    }


def progress_view(book: Book) -> ProgressView:
    timed = [mode for mode in book.modes_with_results() if mode_named(mode).medal_seconds]
    medals = Counter(result.medal for mode in timed for result in book.results(mode))
    return {
        "rank": rank_view(book.steps),
        "steps": book.steps,
        "trophies": [
            {"month": first.isoformat(), "kind": kind}
            for first, won in book.dailies.won_by_month().items()
            if (kind := trophy(won, len(month_of(first))))
        ],
        "medals": {kind: medals[kind] for kind in MEDALS},
    }


def looks_view(book: Book) -> LooksView:
    total = book.steps
    looks: list[LookView] = [
        {"kind": kind, "id": name, "steps": steps, "open": steps <= total}
        for kind, needs in LOOKS.items()
        for name, steps in needs.items()
    ]
    locked = (look for look in looks if not look["open"])
    nearest = min(locked, key=lambda look: look["steps"], default=None)
    return {"steps": total, "looks": looks, "next": nearest}
