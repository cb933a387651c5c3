"""The Journey's map, and the looks that stars unlock."""

from collections.abc import Iterable
from typing import TypedDict

from pyramid.play.journey import CHAPTERS, Level, level_count, level_numbered, levels
from pyramid.play.journey_looks import LOOKS
from pyramid.play.kinds import JOURNEY, slot_level
from pyramid.record.book import Book
from pyramid.rules import Position, mode_named
from pyramid.rules.cards import Card
from pyramid.text import Message, say

OPEN_AHEAD = 3  # levels past the furthest one with a star, so that a hard one never bars the way


class LevelView(TypedDict):
    number: int
    stars: int
    puzzle: bool  # it starts from a game under way
    started: bool  # a try waits there
    about: Message
    locked: Message | None  # what opens it


class ChapterView(TypedDict):
    id: str
    levels: list[LevelView]


class LookView(TypedDict):
    kind: str  # the setting that picks it
    id: str
    stars: int  # needed to unlock it
    open: bool


class LooksView(TypedDict):
    stars: int
    looks: list[LookView]
    next: LookView | None  # the nearest that is still locked


class JourneyView(TypedDict):
    chapters: list[ChapterView]
    next: int | None
    looks: LooksView


def journey_view(book: Book) -> JourneyView:
    earned, reach = book.level_stars, _furthest(book) + OPEN_AHEAD
    started = book.started_levels()
    chapters: list[ChapterView] = [{"id": name, "levels": []} for name in CHAPTERS]
    for level in levels():
        number = level.number
        key = say("journey.locked", number=number, first=number - OPEN_AHEAD, last=number - 1)
        chapters[level.chapter - 1]["levels"].append(
            {
                "number": number,
                "stars": earned.get(number, 0),
                "puzzle": bool(level.start),
                "started": number in started,
                "about": level_in_words(level),
                "locked": key if number > reach and number not in started else None,
            }
        )
    following = next_level(book)
    return {
        "chapters": chapters,
        "next": following.number if following else None,
        "looks": looks_view(book),
    }


def next_level(book: Book) -> Level | None:
    """The one played last, if it is under way. Else the one after the furthest with a star.

    At the Journey's end it is the first of those with the fewest stars.
    """
    started = book.started_levels()
    latest = slot_level(book.latest(JOURNEY) or "") or max(started, default=0)
    if latest in started:
        return level_numbered(latest)
    if (furthest := _furthest(book)) < level_count():
        return level_numbered(furthest + 1)
    earned = book.level_stars
    stars, number = min((earned.get(number, 0), number) for number in range(1, furthest + 1))
    return level_numbered(number) if stars < 3 else None


def looks_view(book: Book) -> LooksView:
    total = book.total_stars
    looks: list[LookView] = [
        {"kind": kind, "id": name, "stars": stars, "open": stars <= total}
        for kind, needs in LOOKS.items()
        for name, stars in needs.items()
    ]
    locked = (look for look in looks if not look["open"])
    nearest = min(locked, key=lambda look: look["stars"], default=None)
    return {"stars": total, "looks": looks, "next": nearest}


def level_in_words(level: Level) -> Message:
    kind, rank = level.goal
    goal = say(f"level.goal.{kind}", count=level.stars[-1], rank=rank or "K")
    key = "journey.puzzle" if level.start else "journey.game"
    return say(key, mode=mode_named(level.mode).title, goal=goal)


def piles_in_words(level: Level, position: Position) -> list[Message]:
    """The piles that hold a card out of sight, since the player never watched a puzzle's start."""
    if level.hidden:
        return []
    piles = (
        ("level.stock", position.stock, int(position.rules.open_stock)),
        ("level.waste", position.waste, 1),
    )
    return [say(key, ranks=_ranks(cards)) for key, cards, shown in piles if len(cards) > shown]


def _ranks(cards: Iterable[Card]) -> str:
    return " ".join(card[0] for card in cards).replace("T", "10")


def _furthest(book: Book) -> int:
    # A later release's backup may hold levels that this one lacks.
    starred = (number for number, stars in book.level_stars.items() if stars)
    return min(max(starred, default=0), level_count())
