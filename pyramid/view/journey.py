"""The Journey's map."""

from typing import TypedDict

from pyramid.play.journey import CHAPTERS, Level, level_count, level_numbered, levels
from pyramid.play.kinds import JOURNEY, slot_level
from pyramid.record.book import Book
from pyramid.rules import mode_named
from pyramid.text import Message, say
from pyramid.view.progress import LooksView, looks_view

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


def level_in_words(level: Level) -> Message:
    kind, rank = level.goal
    goal = say(f"level.goal.{kind}", count=level.stars[-1], rank=rank or "K")
    key = "journey.puzzle" if level.start else "journey.game"
    return say(key, mode=mode_named(level.mode).title, goal=goal)


def _furthest(book: Book) -> int:
    # A later release's backup may hold levels that this one lacks.
    starred = (number for number, stars in book.level_stars.items() if stars)
    return min(max(starred, default=0), level_count())
