"""The Journey's map and its tile, the way to a level, and a level's result."""

from typing import TypedDict

from pyramid.formats.links import Link
from pyramid.kinds.journey import LevelGame, stars_in
from pyramid.kinds.journey.levels import CHAPTERS, Level, level_count, level_numbered, levels
from pyramid.record.book import Book
from pyramid.rules import mode_named
from pyramid.table.buttons import Tile, main, opens, sends, tile
from pyramid.table.progress import LooksView, looks_view
from pyramid.table.result import EndingView, News, plain_ending, with_more
from pyramid.table.session import Scene, Session
from pyramid.table.shapes import ALL_STARS, Choice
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


class JourneyView(TypedDict):
    chapters: list[ChapterView]
    next: int | None
    looks: LooksView


class LevelRequest(TypedDict):
    number: int | str


def play(session: Session, request: LevelRequest) -> None:
    LevelGame.at(session.new_id(), request["number"]).open(session)


def follow(session: Session, link: Link) -> None:
    play(session, {"number": link["level"]})


def journey_tile(scene: Scene) -> Tile:
    shown = scene.game if isinstance(scene.game, LevelGame) else None
    level = shown.level if shown and not shown.finished else next_level(scene.book)
    line = say(f"chapter.{level.place}") if level else say("games.journeyDone")
    return tile(say("games.journey"), line, opens("journey"), "journey") | {
        "tags": [say("level.title", number=level.number)] if level else [],
        "current": shown is not None,
    }


def journey(session: Session, _: object) -> JourneyView:
    book = session.book
    earned, reach = stars_in(book), _furthest(book) + OPEN_AHEAD
    started = started_levels(book)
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


def started_levels(book: Book) -> list[int]:
    games = book.games(LevelGame.family)
    return sorted(g.level.number for g in games if isinstance(g, LevelGame) and g.under_way)


def next_level(book: Book) -> Level | None:
    """The one played last, if it is under way. Else the one after the furthest with a star.

    At the Journey's end it is the first of those with the fewest stars.
    """
    started = started_levels(book)
    latest = int(book.saves.latest(LevelGame.family).partition(":")[2] or max(started, default=0))
    if latest in started:
        return level_numbered(latest)
    if (furthest := _furthest(book)) < level_count():
        return level_numbered(furthest + 1)
    earned = stars_in(book)
    stars, number = min((earned.get(number, 0), number) for number in range(1, furthest + 1))
    return level_numbered(number) if stars < 3 else None


def level_in_words(level: Level) -> Message:
    key = "journey.puzzle" if level.start else "journey.game"
    return say(key, mode=mode_named(level.mode).title, goal=level.aim(level.stars[-1]))


def ending(session: Session, game: LevelGame) -> EndingView:
    level, goal = game.level, game.level.goal
    key = "level.gaveUp" if game.given_up else f"ending.level.{'won' if game.stars else 'lost'}"
    view = plain_ending(session, say(key, number=level.number))
    view["news"][:0] = _finished_chapter(session, game)
    view["stars"] = [
        {"earned": index < game.stars, "text": level.aim(target)}
        for index, target in enumerate(level.stars)
    ]
    if goal.kind == "shortest":  # any win earns the first
        view["stars"][0]["text"] = say("ending.star.win")
    for star in view["stars"][game.stars : game.reached]:
        star["text"] = say("ending.star.unaided", goal=star["text"])
    if (value := goal.value(game.position, game.own_moves)) is not None:
        view["headline"] = say(f"level.progress.{goal.kind}", count=value)
    if game.assisted:
        view["facts"].append(say("ending.level.assisted"))
    if (kept := stars_in(session.book).get(level.number, 0)) > game.stars:
        view["facts"].append(say("ending.level.kept", count=kept))
    view["finding"] = game.finding(session)
    again = sends("restart", "threeStars" if game.stars else "tryAgain")
    review, journey, onward = sends("review"), opens("journey"), way_on(level)
    if game.stars == ALL_STARS:
        view["choices"] = [main(onward), *[journey] * (onward != journey), opens("share")]
    elif game.stars and not game.given_up:
        view["choices"] = [main(onward), again, review]
    else:
        view["choices"] = [main(again), review, onward if game.stars else journey]
    return with_more(view, review, *[opens("share")] * game.won)


def way_on(level: Level) -> Choice:
    is_last = level.number == level_count()
    return opens("journey") if is_last else sends("next", type="level", number=level.number + 1)


def _finished_chapter(session: Session, game: LevelGame) -> list[News]:
    """Each of its levels has a star, and this one had none before."""
    book, before, place = session.book, session.steps_before, game.level.place
    is_first = before is not None and book.steps - before == stars_in(book).get(game.level.number)
    if not (
        is_first
        and all(stars_in(book).get(each.number) for each in levels() if each.place == place)
    ):
        return []
    text = say("ending.chapter", place=say(f"chapter.{place}"))
    return [{"kind": "chapter", "picture": [place], "text": text}]


def _furthest(book: Book) -> int:
    # A later release's backup may hold levels that this one lacks.
    starred = (number for number, stars in stars_in(book).items() if stars)
    return min(max(starred, default=0), level_count())
