"""The Play screen, and the sheet of house rules."""

from typing import TypedDict

from pyramid.play.game import PRACTICE, daily_slot
from pyramid.play.journey import CHAPTERS
from pyramid.rules import MODES, Mode, Rules, mode_named
from pyramid.rules.modes import HOUSE, HOUSE_WORDS, house_words
from pyramid.solver.shares import winnable_share
from pyramid.text import InputError, Message, say
from pyramid.view.journey import next_level
from pyramid.view.scene import Scene

MAIN_MODES = ("easy", "normal", "hard", "classic")
FAIR_HARD = mode_named("house.closed.passes1")  # Hard's rules, with deals that can be won


class GameEntry(TypedDict):
    mode: str
    title: Message
    line: Message
    underWay: bool
    current: bool


class DailyEntry(GameEntry):
    stars: int
    streak: int


class JourneyEntry(TypedDict):
    level: int | None
    line: Message
    stars: int
    current: bool


class DealChoice(TypedDict):
    mode: str
    title: Message
    level: str


class GamesView(TypedDict):
    daily: DailyEntry
    journey: JourneyEntry
    main: list[GameEntry]
    fairHard: GameEntry
    more: list[GameEntry]
    own: list[GameEntry]
    deals: DealChoice | None


class RuleOption(TypedDict):
    word: str
    on: bool
    mode: str | None


class HouseView(TypedDict):
    mode: str
    title: Message
    passes: list[RuleOption]
    switches: list[RuleOption]
    winnable: Message
    fairHard: str


def games_view(scene: Scene) -> GamesView:
    book, game = scene.book, scene.game
    more = [mode for name, mode in MODES.items() if name not in (*MAIN_MODES, "daily")]
    house = [mode_named(name) for name in book.modes_in_use() if name not in MODES]
    own = [_entry(scene, mode) for mode in house if mode != FAIR_HARD]
    own = [entry for entry in own if entry["underWay"] or entry["current"]]
    if practice := book.game(PRACTICE):
        title, line = say("mode.practice"), say("mode.practice.line")
        own.append(_entry(scene, practice.mode, PRACTICE) | {"mode": PRACTICE})
        own[-1] |= {"title": title, "line": line}
    deals: DealChoice | None = None
    if game.slot == game.mode.name and game.mode.proven:
        deals = {"mode": game.slot, "title": game.mode.title, "level": book.difficulty(game.slot)}
    return {
        "daily": {
            **_entry(scene, MODES["daily"], daily_slot(scene.today)),
            "stars": sum(book.daily_stars(scene.today)),
            "streak": book.streak("daily", scene.today),
        },
        "journey": _journey(scene),
        "main": [_entry(scene, MODES[name]) for name in MAIN_MODES],
        "fairHard": _entry(scene, FAIR_HARD)
        | {"title": say("games.fairHard"), "line": say("games.fairHard.line")},
        "more": [_entry(scene, mode) for mode in more],
        "own": own,
        "deals": deals,
    }


def house_view(rules: Rules) -> HouseView:
    """Each option names the mode that choosing it gives, or None where the rules would clash."""
    words = house_words(rules)
    mode = mode_named(".".join([HOUSE, *words]))
    passes = [word for word, (field, _) in HOUSE_WORDS.items() if field == "passes"]
    others = [word for word in words if word not in passes]
    limit = next((word for word in words if word in passes), "")
    wins, deals = winnable_share(mode.rules)
    if wins * 10 >= deals:
        winnable = say("house.share", percent=round(100 * wins / deals))
    else:
        winnable = say("house.oneIn", count=int(float(f"{deals / wins:.2g}")))
    return {
        "mode": mode.name,
        "title": mode.title,
        "passes": [
            {"word": word or "passes3", "on": word == limit, "mode": _named([*others, word])}
            for word in (*passes[:-1], "", passes[-1])
        ],
        "switches": [
            {"word": word, "on": word in words, "mode": _named(sorted({*words} ^ {word}))}
            for word in HOUSE_WORDS
            if word not in passes
        ],
        "winnable": winnable,
        "fairHard": FAIR_HARD.name,
    }


def _named(words: list[str]) -> str | None:
    try:
        return mode_named(".".join([HOUSE, *filter(None, words)])).name
    except InputError:
        return None


def _entry(scene: Scene, mode: Mode, slot: str | None = None) -> GameEntry:
    saved = scene.book.game(slot or mode.name)
    return {
        "mode": mode.name,
        "title": mode.title,
        "line": say(f"mode.{mode.name.partition('.')[0]}.line"),
        "underWay": saved is not None and saved.under_way,
        "current": scene.game.slot == (slot or mode.name),
    }


def _journey(scene: Scene) -> JourneyEntry:
    game = scene.game
    level = game.level if game.level_number and not game.finished else next_level(scene.book)
    line = say("games.journeyDone")
    if level:
        place = say(f"chapter.{CHAPTERS[level.chapter - 1]}")
        line = say("games.nextLevel", number=level.number, place=place)
    return {
        "level": level.number if level else None,
        "line": line,
        "stars": sum(scene.book.level_stars.values()),
        "current": game.level_number is not None,
    }
