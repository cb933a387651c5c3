"""The Play screen, and the sheet of house rules."""

from typing import TypedDict

from pyramid.coach.difficulty import LEVELS
from pyramid.play.kinds import PRACTICE, PuzzleGame, daily_slot
from pyramid.record.book import Book
from pyramid.rules import MODES, Mode, Rules, mode_named
from pyramid.rules.modes import FAIR_HARD, HOUSE, HOUSE_WORDS, house_words
from pyramid.solver.shares import winnable_share
from pyramid.text import InputError, Message, say
from pyramid.view.buttons import Options, Tile, opens, sends, tile
from pyramid.view.journey import next_level
from pyramid.view.puzzles import todays_puzzle
from pyramid.view.scene import Scene

MAIN_MODES = ("easy", "normal", "hard", "classic")


class GamesView(TypedDict):
    today: list[Tile]
    exercises: list[Tile]  # the Journey and Puzzles
    modes: list[Tile]
    doors: list[Tile]  # to house rules, and to a deal by its number
    more: list[Tile]  # folded away, unless one of them is on the table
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
    tiles = [_mode(scene, mode) for mode in (*usual, *own)]
    modes = [*usual, *more, FAIR_HARD, *own]
    if practice := book.game(PRACTICE):
        tiles.append(_saved(scene, PRACTICE, PRACTICE, say("mode.practice")))
        modes += [practice.mode] * (practice.mode not in (*modes, MODES["daily"]))
    shown = mode_named(game.shared_mode) if game.mode in modes else MODES["classic"]
    return {
        "today": [_daily(scene), todays_puzzle(scene)],
        "exercises": [_journey(scene), _puzzles(scene)],
        "modes": tiles,
        "doors": [
            tile(say(key), None, opens(screen))
            for screen, key in (("house", "games.house"), ("deals", "games.chosen"))
        ],
        "more": [_mode(scene, mode) for mode in more],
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


def _saved(scene: Scene, mode: str, slot: str, title: Message) -> Tile:
    saved = scene.book.game(slot)
    return tile(title, say(f"mode.{mode.partition('.')[0]}.line"), sends("mode", mode=mode)) | {
        "tags": [say("games.underWay")] if saved and saved.under_way else [],
        "current": scene.game.slot == slot,
        "mode": mode,
    }


def _mode(scene: Scene, mode: Mode) -> Tile:
    if not mode.proven:
        return _hard(scene, mode)
    saved = _saved(scene, mode.name, mode.name, mode.title)
    if saved["current"]:
        chosen = scene.book.difficulty(mode.name)
        request = {"type": "difficulty", "mode": mode.name}
        saved["deals"] = _options(
            "play.deals",
            [
                (say(f"difficulty.{level}"), level == chosen, request | {"level": level})
                for level in ("any", *LEVELS)
            ],
        )
    return saved


def _hard(scene: Scene, hard: Mode) -> Tile:
    """Hard shares a tile with its twin. The large button is for the one that is being played."""
    any_deal = _saved(scene, hard.name, hard.name, hard.title)
    fair = _saved(scene, FAIR_HARD.name, FAIR_HARD.name, FAIR_HARD.title)
    fair["line"] = say("mode.fairHard.line")
    large, small = sorted(
        (any_deal, fair), key=lambda each: (not each["current"], not each["tags"])
    )
    label = "fairDeal" if small is fair else "anyDeal"
    beside = sends("twin", label, type="mode", mode=str(small["mode"]))
    if small["tags"]:
        name = say("about.fairHard") if small is fair else hard.title
        beside["label"] = say("games.besideUnderWay", label=name)
    return large | {"beside": beside}


def _options(key: str, options: list[tuple[Message, bool, dict[str, str]]]) -> Options:
    return {
        "label": say(key),
        "options": [
            {"label": label, "on": on, "request": request} for label, on, request in options
        ],
    }


def _daily(scene: Scene) -> Tile:
    book, today = scene.book, scene.today
    saved = _saved(scene, "daily", daily_slot(today), MODES["daily"].title)
    if not saved["tags"] and (streak := book.streak("daily", today)):
        saved["tags"] = [say("games.streak", count=streak)]
    return saved | {"stars": sum(book.daily_stars(today))}


def _puzzles(scene: Scene) -> Tile:
    game, ledger = scene.game, scene.book.puzzles.ledger
    return tile(say("puzzles.title"), say("puzzles.line"), sends("next-puzzle", type="puzzle")) | {
        "tags": [say("puzzles.yours", rating=ledger.rating)] if ledger.firsts else [],
        "current": isinstance(game, PuzzleGame) and game.puzzle.day != scene.today,
        "beside": opens("puzzles"),
    }


def _journey(scene: Scene) -> Tile:
    game = scene.game
    line, press = say("games.journeyDone"), opens("journey", "next-level")
    if level := game.level if game.level and not game.finished else next_level(scene.book):
        line = say("games.nextLevel", number=level.number, place=say(f"chapter.{level.place}"))
        press = sends("next-level", type="level", number=level.number)
    stars = sum(scene.book.level_stars.values())
    return tile(say("games.journey"), line, press) | {
        "tags": [say("games.stars", count=stars)] if stars else [],
        "current": game.level is not None,
        "beside": opens("journey"),
    }
