"""The Play screen, and the sheet of house rules."""

from typing import TypedDict

from pyramid.coach.difficulty import LEVELS
from pyramid.play.kinds import PRACTICE, PUZZLE, PuzzleGame, daily_slot
from pyramid.puzzles import dated_number
from pyramid.record.book import Book
from pyramid.rules import MODES, Mode, Rules, mode_named
from pyramid.rules.modes import HOUSE, HOUSE_WORDS, house_words
from pyramid.solver.shares import winnable_share
from pyramid.text import InputError, Message, say
from pyramid.view.buttons import opens, sends
from pyramid.view.journey import next_level
from pyramid.view.puzzles import rating_after, tries_on_show
from pyramid.view.scene import Scene
from pyramid.view.shapes import Choice

MAIN_MODES = ("easy", "normal", "hard", "classic")
FAIR_HARD = mode_named("house.closed.passes1")  # Hard's rules, with deals that can be won


class Tile(TypedDict):
    title: Message
    line: Message
    tags: list[Message]
    stars: int | None  # of three
    current: bool
    mode: str | None  # for `data-choose-mode`
    press: Choice
    beside: Choice | None  # a second, smaller button
    deals: "Options | None"  # which deals to get, for the mode on the table


class Option(TypedDict):
    label: Message
    on: bool
    request: dict[str, str]


class Options(TypedDict):
    label: Message
    options: list[Option]


class GamesView(TypedDict):
    today: list[Tile]
    tiles: list[Tile]
    more: list[Tile]  # folded away, unless one of them is on the table
    last: list[Tile]
    rules: Options  # those that a deal by its number can be played under


class RuleOption(TypedDict):
    word: str
    on: bool
    mode: str | None  # that choosing it gives, or None where the rules would clash


class HouseView(TypedDict):
    mode: str
    title: Message
    passes: list[RuleOption]
    switches: list[RuleOption]
    winnable: Message
    fairHard: str


def games_view(scene: Scene) -> GamesView:
    book, game = scene.book, scene.game
    usual = [MODES[name] for name in MAIN_MODES]
    more = [mode for name, mode in MODES.items() if name not in (*MAIN_MODES, "daily")]
    house = dict.fromkeys([*own_rules(book), game.mode.name if game.counts else ""])
    own = [mode_named(name) for name in house if name.startswith(HOUSE) and name != FAIR_HARD.name]
    tiles = [_journey(scene), _puzzles(scene), *(_mode(scene, mode) for mode in (*usual, *own))]
    if practice := book.game(PRACTICE):
        tiles.append(_saved(scene, PRACTICE, PRACTICE, say("mode.practice")))
    modes = list(
        dict.fromkeys(
            [
                *usual,
                *more,
                FAIR_HARD,
                *own,
                *([practice.mode] if practice and practice.mode.name not in MODES else []),
            ]
        )
    )
    shown = mode_named(game.shared_mode) if game.mode in modes else MODES["classic"]
    return {
        "today": [_daily(scene), _todays_puzzle(scene)],
        "tiles": tiles,
        "more": [_mode(scene, mode) for mode in more],
        "last": [_door("house", "games.house"), _door("deals", "games.chosen")],
        "rules": _options(
            "deals.rules",
            [(mode.title, mode == shown, {"type": "chosen", "mode": mode.name}) for mode in modes],
        ),
    }


def own_rules(book: Book) -> list[str]:
    """The house rules that have been played, the latest first."""
    played = sorted(book.modes_played() - MODES.keys())
    return sorted(played, key=lambda name: name != book.latest(HOUSE))


def house_view(rules: Rules) -> HouseView:
    words = house_words(rules)
    mode = mode_named(".".join([HOUSE, *words]))
    passes = [word for word, (field, _) in HOUSE_WORDS.items() if field == "passes"]
    others = [word for word in words if word not in passes]
    limit = next((word for word in words if word in passes), "")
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
        "winnable": share_in_words(mode.rules)[0],
        "fairHard": FAIR_HARD.name,
    }


def share_in_words(rules: Rules) -> list[Message]:
    """How many deals can be won, if that has been measured, as it has for all house rules."""
    if not (share := winnable_share(rules)):
        return []
    wins, deals = share
    if wins * 10 >= deals:  # to the nearest five, as most samples are small
        return [say("house.share", percent=5 * round(20 * wins / deals))]
    return [say("house.oneIn", count=int(float(f"{deals / wins:.2g}")))]


def _named(words: list[str]) -> str | None:
    try:
        return mode_named(".".join([HOUSE, *filter(None, words)])).name
    except InputError:
        return None


def _tile(title: Message, line: Message, press: Choice) -> Tile:
    return {
        "title": title,
        "line": line,
        "tags": [],
        "stars": None,
        "current": False,
        "mode": None,
        "press": press,
        "beside": None,
        "deals": None,
    }


def _door(screen: str, key: str) -> Tile:
    return _tile(say(key), say(f"{key}.line"), opens(screen) | {"label": say(key)})


def _saved(scene: Scene, mode: str, slot: str, title: Message) -> Tile:
    saved = scene.book.game(slot)
    press = sends("mode", mode=mode) | {"label": title}
    return _tile(title, say(f"mode.{mode.partition('.')[0]}.line"), press) | {
        "tags": [say("games.underWay")] if saved and saved.under_way else [],
        "current": scene.game.slot == slot,
        "mode": mode,
    }


def _mode(scene: Scene, mode: Mode) -> Tile:
    """Hard and its twin with winnable deals share a tile, which stands for the one on the table."""
    twins = (MODES["hard"], FAIR_HARD) if mode.name == "hard" else ()
    shown = FAIR_HARD if twins and scene.game.slot == FAIR_HARD.name else mode
    tile = _saved(scene, shown.name, shown.name, mode.title)
    if shown != mode:
        tile["line"] = say("games.fairHard.line")
    if tile["current"] and twins:
        tile["deals"] = _options(
            "games.deals",
            [
                (
                    say("games.fairHard" if each.proven else "difficulty.any"),
                    each == shown,
                    {"type": "mode", "mode": each.name},
                )
                for each in twins
            ],
        )
    elif tile["current"] and mode.proven:
        chosen = scene.book.difficulty(mode.name)
        tile["deals"] = _options(
            "games.deals",
            [
                (
                    say(f"difficulty.{level}"),
                    level == chosen,
                    {"type": "difficulty", "mode": mode.name, "level": level},
                )
                for level in ("any", *LEVELS)
            ],
        )
    return tile


def _options(key: str, options: list[tuple[Message, bool, dict[str, str]]]) -> Options:
    return {
        "label": say(key),
        "options": [
            {"label": label, "on": on, "request": request} for label, on, request in options
        ],
    }


def _daily(scene: Scene) -> Tile:
    book, today = scene.book, scene.today
    streak = book.streak("daily", today)
    return _saved(scene, "daily", daily_slot(today), MODES["daily"].title) | {
        "tags": [say("games.streak", count=streak)] if streak else [],
        "stars": sum(book.daily_stars(today)),
        "beside": opens("daily"),
    }


def _todays_puzzle(scene: Scene) -> Tile:
    number, title = dated_number(scene.today), say("puzzles.today")
    slot, press = f"{PUZZLE}:{number}", sends("todays-puzzle", type="puzzle", number=number)
    saved = scene.book.game(slot)
    tags = [say("games.underWay")] if saved and saved.under_way else []
    return _tile(title, say("puzzles.today.line"), press | {"label": title}) | {
        "tags": [say("puzzles.done")] if (number, True) in scene.book.puzzles.solved() else tags,
        "current": scene.game.slot == slot,
    }


def _puzzles(scene: Scene) -> Tile:
    game, tries = scene.game, tries_on_show(scene)
    press = sends("next-puzzle", "nextPuzzle", type="puzzle")
    return _tile(say("puzzles.title"), say("puzzles.line"), press) | {
        "tags": [say("about.rated", rating=rating_after(tries))] if tries else [],
        "current": isinstance(game, PuzzleGame) and game.puzzle.day != scene.today,
        "beside": opens("puzzles"),
    }


def _journey(scene: Scene) -> Tile:
    game, title = scene.game, say("games.journey")
    tile = _tile(title, say("games.journeyDone"), opens("journey", "next-level") | {"label": title})
    if level := game.level if game.level and not game.finished else next_level(scene.book):
        place = say(f"chapter.{level.place}")
        tile["line"] = say("games.nextLevel", number=level.number, place=place)
        tile["press"] = sends("next-level", type="level", number=level.number) | {"label": title}
    stars = sum(scene.book.level_stars.values())
    return tile | {
        "tags": [say("games.stars", count=stars)] if stars else [],
        "current": game.level is not None,
        "beside": opens("journey"),
    }
