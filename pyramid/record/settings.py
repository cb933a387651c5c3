"""Settings. Only those that the player has chosen are stored."""

from pyramid.coach.difficulty import LEVELS
from pyramid.record.fields import Data, matching, typed
from pyramid.record.store import Kind

Settings = dict[str, str | bool]

# The first choice is the default.
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "theme": ("system", "light", "dark"),
    "stockSide": ("left", "right"),
    "fourColour": (False, True),
    "markPartners": (False, True),
    "autoKings": (False, True),
    "hideFigures": (False, True),
    "rankCounts": (False, True),
    "light": (False, True),
    "sound": (False, True),
    "shortcuts": (True, False),
    "difficulty": ("any", *LEVELS),
    "hideAssisted": (False, True),
}
DEFAULTS: Settings = {name: choices[0] for name, choices in CHOICES.items()}


def _load(_: str, data: Data) -> Settings:
    chosen = typed(data["chosen"], dict)
    return {name: matching(value, CHOICES[name]) for name, value in chosen.items()}


SETTINGS = Kind("settings", _load, lambda chosen: {"chosen": chosen})
