"""The modes' tiles, the sheet of house rules, and a result."""

from functools import partial
from typing import TypedDict

from pyramid.deals.difficulty import DIFFICULTIES
from pyramid.kinds.regular import RegularGame
from pyramid.kinds.regular.record import latest
from pyramid.kinds.whole.result import counted_facts, whole_ending
from pyramid.record.book import Book
from pyramid.record.settings import choose_difficulty, read_difficulty
from pyramid.rules import MODES, Mode, mode_named
from pyramid.rules.modes import FAIR_HARD, HOUSE, HOUSE_WORDS, house_words
from pyramid.screens import saved_tile
from pyramid.screens.help import share_in_words
from pyramid.table.buttons import Options, Tile, Tiles, opens, options, sends, tile
from pyramid.table.result import EndingView
from pyramid.table.session import Scene, Session
from pyramid.text import InputError, Message, say

MAIN_MODES = [MODES[name] for name in ("easy", "normal", "hard", "classic")]
_HARD = [MODES["hard"], FAIR_HARD]
MORE_MODES = [mode for name, mode in MODES.items() if mode not in MAIN_MODES and name != "daily"]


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


class HouseRequest(TypedDict, total=False):
    mode: str | None


class OptionsRequest(TypedDict):
    mode: str


class OptionsView(TypedDict):
    tiles: list[Tile]
    deals: Options


class DifficultyRequest(TypedDict):
    mode: str
    difficulty: str


def tiles(scene: Scene) -> Tiles:
    more = [_mode(scene, mode) for mode in (*own_modes(scene), *MORE_MODES)]
    played = RegularGame.modes_with_results(scene.book)
    last = max(played, key=partial(latest, scene.book.store), default="")
    return {
        "modes": [_main_mode(scene, mode) for mode in MAIN_MODES],
        "own": [each for each in more if each["mode"] == last],
        "more": more,
        "doors": [tile(say("games.house"), None, opens("house"), "house")],
    }


def mode_options(session: Session, request: OptionsRequest) -> OptionsView:
    """Hard has a twin with winnable deals, and only those come easier or harder."""
    mode = mode_named(request["mode"])
    modes = _HARD if mode in _HARD else [mode]
    chosen = read_difficulty(session.store, modes[-1].name)
    choose = {"type": "difficulty", "mode": modes[-1].name}
    rows = (
        (say(f"difficulty.{each}"), each == chosen, choose | {"difficulty": each})
        for each in ("any", *DIFFICULTIES)
    )
    return {
        "tiles": [_mode(session.scene, each) | {"hasOptions": False} for each in modes],
        "deals": options("play.deals.winnable" if mode in _HARD else "play.deals", rows),
    }


def own_modes(scene: Scene) -> list[Mode]:
    """The house rules that have a tile of their own."""
    names = dict.fromkeys([*_played(scene.book), scene.game.save_name])
    return [mode_named(name) for name in names if name.startswith(HOUSE) and name != FAIR_HARD.name]


def set_difficulty(session: Session, request: DifficultyRequest) -> None:
    """For a mode's later deals, and for its present one if that has not begun."""
    mode, wanted = mode_named(request["mode"]).name, request["difficulty"]
    choose_difficulty(session.store, mode, wanted)
    game = session.book.game(mode)
    if not isinstance(game, RegularGame) or game.began or wanted in ("any", game.difficulty):
        return
    if session.game.save_name == mode:
        RegularGame.deal(session, mode)
    else:
        session.book.saves.forget(game)


def house(session: Session, request: HouseRequest) -> HouseView:
    """The sheet opens on the house rules of the table, else on those that were played last."""
    shown = session.scene.mode.name
    own = shown if shown not in MODES else next(iter(_played(session.book)), shown)
    words = house_words(mode_named(request.get("mode") or own).rules)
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


def ending(session: Session, game: RegularGame) -> EndingView:
    book, facts = session.book, counted_facts(session, game)
    figures = book.statistics(game.mode.name, session.today)
    if game.won and figures.streak > 1:
        facts.append(say("ending.streak", count=figures.streak))
    # A mode's first win shows what the player has yet to try. Later wins leave them in peace.
    invitations = [kind.invitation(book) for kind in book.kinds if game.won and figures.wins <= 1]
    return whole_ending(session, game, facts, sends("new"), *filter(None, invitations))


def _played(book: Book) -> list[str]:
    """The house rules that have been played, the latest first."""
    played = sorted(book.modes_played() - MODES.keys())
    return sorted(played, key=lambda name: name != book.saves.latest(HOUSE))


def _named(words: list[str]) -> str | None:
    try:
        return mode_named(".".join([HOUSE, *filter(None, words)])).name
    except InputError:
        return None


def _mode(scene: Scene, mode: Mode) -> Tile:
    shown = saved_tile(scene, mode.name, mode.title) | {"hasOptions": True}
    return (
        shown | {"line": say("mode.fairHard.line"), "picture": "hard"}
        if mode == FAIR_HARD
        else shown
    )


def _main_mode(scene: Scene, mode: Mode) -> Tile:
    """Hard shares its tile with its twin. It leads to the one that is being played."""

    def standing(each: Mode) -> tuple[bool, bool, int]:
        shown = _mode(scene, each)
        return shown["current"], bool(shown["tags"]), latest(scene.book.store, each.name)

    mode = max(_HARD, key=standing) if mode in _HARD else mode
    name = "fairHard" if mode == FAIR_HARD else mode.name
    return _mode(scene, mode) | {"line": say(f"mode.{name}.brief")}
