"""The modes' tiles, the sheet of house rules, and a result."""

from typing import TypedDict

from pyramid.deals.difficulty import DIFFICULTIES
from pyramid.kinds.regular import RegularGame
from pyramid.kinds.whole.result import counted_facts, whole_ending
from pyramid.record.book import Book
from pyramid.record.settings import choose_difficulty, read_difficulty
from pyramid.rules import MODES, Mode, mode_named
from pyramid.rules.modes import FAIR_HARD, HOUSE, HOUSE_WORDS, house_words
from pyramid.screens import saved_tile
from pyramid.screens.help import share_in_words
from pyramid.table.buttons import Tile, Tiles, opens, options, sends, tile
from pyramid.table.result import EndingView
from pyramid.table.session import Scene, Session
from pyramid.text import InputError, Message, say

MAIN_MODES = [MODES[name] for name in ("easy", "normal", "hard", "classic")]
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


class DifficultyRequest(TypedDict):
    mode: str
    difficulty: str


def tiles(scene: Scene) -> Tiles:
    return {
        "modes": [_mode(scene, mode) for mode in (*MAIN_MODES, *own_modes(scene))],
        "doors": [tile(say("games.house"), None, opens("house"))],
        "more": [_mode(scene, mode) for mode in MORE_MODES],
    }


def own_modes(scene: Scene) -> list[Mode]:
    """The house rules that have a tile of their own."""
    names = dict.fromkeys([*_played(scene.book), scene.game.save_name])
    return [mode_named(name) for name in names if name.startswith(HOUSE) and name != FAIR_HARD.name]


def set_difficulty(session: Session, request: DifficultyRequest) -> None:
    """For a mode's later deals, and for the one on the table if that has not begun."""
    mode, wanted, game = mode_named(request["mode"]).name, request["difficulty"], session.game
    choose_difficulty(session.store, mode, wanted)
    is_waiting = isinstance(game, RegularGame) and game.save_name == mode and not game.began
    if is_waiting and wanted not in ("any", game.own_fields()["difficulty"]):
        RegularGame.deal(session, mode)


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
    invitations = [kind.invitation(book) for kind in book.kinds if figures.wins <= 1]
    return whole_ending(session, game, facts, sends("new"), list(filter(None, invitations)))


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
    if not mode.proven:
        return _hard(scene, mode)
    saved = saved_tile(scene, mode.name, mode.title)
    if saved["current"]:
        chosen = read_difficulty(scene.book.store, mode.name)
        request = {"type": "difficulty", "mode": mode.name}
        saved["deals"] = options(
            "play.deals",
            (
                (say(f"difficulty.{each}"), each == chosen, request | {"difficulty": each})
                for each in ("any", *DIFFICULTIES)
            ),
        )
    return saved


def _hard(scene: Scene, hard: Mode) -> Tile:
    """Hard shares a tile with its twin. The large button is for the one that is being played."""
    any_deal = saved_tile(scene, hard.name, hard.title)
    fair = saved_tile(scene, FAIR_HARD.name, FAIR_HARD.title)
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
