"""Settings. Only those that the player has chosen are stored, and each is read by itself."""

from collections.abc import Callable

from pyramid.deals.difficulty import DIFFICULTIES
from pyramid.record.fields import Data, Fields, matching, typed
from pyramid.record.ranks import LOOKS
from pyramid.record.store import Part, Store
from pyramid.text import LANGUAGES, InputError, quoted

Settings = dict[str, str | bool]
Choices = tuple[str | bool, ...]  # the first is the default

OFF, ON = (False, True), (True, False)
_FIRST_CHOICES: dict[str, Choices] = {
    "theme": ("system", "light", "dark"),
    "stockSide": ("left", "right"),
    "fourColour": OFF,
    "markPartners": OFF,
    "autoKings": OFF,
    "hideFigures": OFF,
    "rankCounts": OFF,
    "light": OFF,
    "sound": OFF,
    "shortcuts": ON,
    "difficulty": ("any", *DIFFICULTIES),  # Classic's
    "hideAssisted": OFF,
}
CHOICES: dict[str, Choices] = _FIRST_CHOICES | {
    "language": ("auto", *LANGUAGES),
    "oneTap": OFF,
    "stir": ON,
    "showOdds": OFF,
    "largePrint": OFF,
    "puzzleLevel": ("usual", "easier", "harder"),
    "pace": ("medium", "slow", "fast"),  # at which the Solver reads aloud
    **{name: tuple(looks) for name, looks in LOOKS.items()},
}


def _load(_: str, data: Fields) -> Data:
    """Names and values that are not known here stay, for the release that knows them."""
    return typed(data["chosen"], dict)


SETTINGS = Part(
    "settings",
    _load,
    lambda chosen: {"chosen": chosen},
    lambda ours, theirs: theirs | ours,
    damage="settings",
)
# Every setting added since the first release, which takes an unknown one in `settings` for damage.
OPTIONS = SETTINGS._replace(name="options")


def read_settings(store: Store) -> Settings:
    return store.derived(
        "settings",
        (SETTINGS, OPTIONS),
        lambda: {name: _chosen(store, name, choices) for name, choices in CHOICES.items()},
    )


def read_difficulty(store: Store, mode: str) -> str:
    return str(_chosen(store, *_difficulty_setting(mode)))


def choose(store: Store, name: str, value: str | bool, steps: Callable[[], int]) -> None:
    _require_choice(name, value, CHOICES.get(name, ()))
    if name in LOOKS and (needed := LOOKS[name][str(value)]) > steps():
        raise InputError("setting.locked", count=needed)
    _write(store, name, value)


def choose_difficulty(store: Store, mode: str, difficulty: str) -> None:
    name, choices = _difficulty_setting(mode)
    _require_choice(name, difficulty, choices)
    _write(store, name, difficulty)


def _difficulty_setting(mode: str) -> tuple[str, Choices]:
    name = "difficulty" if mode == "classic" else f"difficulty.{mode}"
    return name, ("gentle" if mode == "easy" else "any", *CHOICES["difficulty"])


def _require_choice(name: str, value: object, choices: Choices) -> None:
    try:
        matching(value, choices)
    except ValueError:
        raise InputError("setting.bad", name=quoted(name), value=quoted(value)) from None


def _write(store: Store, name: str, value: str | bool) -> None:
    store.put(_home(name), "", (store.get(_home(name)) or {}) | {name: value})


def _chosen(store: Store, name: str, choices: Choices) -> str | bool:
    chosen = Fields(store.get(_home(name)) or {})
    return chosen.optional(name, lambda value: matching(value, choices), choices[0])


def _home(name: str) -> Part[Data]:
    return SETTINGS if name in _FIRST_CHOICES else OPTIONS
