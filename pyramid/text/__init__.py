"""Messages for players, as catalogue keys with their values.

Each language is a folder here, with a JSON file for each topic. The page words a message itself,
so the engine reads the catalogue only for the command line. A placeholder may name a kind, as in
`{card:card}`, which the page spells out ("Queen of spades") and the command line prints (`Qs`).
A value may be a message itself.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

Value: TypeAlias = "str | int | Sequence[str] | Message"
QUOTED_LENGTH = 24
# The first stands in for any key that another lacks.
LANGUAGES = ("en", "es", "de", "fr", "pt", "ja")


class Message(NamedTuple):
    key: str
    values: dict[str, Value]

    def __str__(self) -> str:
        template = catalogue()[self.key]
        if isinstance(template, dict):
            template = template["one" if self.values["count"] == 1 else "other"]
        return re.sub(r"\{(\w+)(?::\w+)?\}", lambda found: _plain(self.values[found[1]]), template)


def say(key: str, /, **values: Value) -> Message:
    return Message(key, values)


class InputError(ValueError):
    """Input was refused. The error's text names the cause."""

    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key)
        self.message = Message(key, values)

    def __str__(self) -> str:
        return str(self.message)


@cache
def catalogue(language: str = "en") -> dict[str, Any]:
    from importlib.resources import files  # slow to import, and the browser never needs it

    topics = sorted((files(__name__) / language).iterdir(), key=lambda topic: topic.name)
    return {key: text for topic in topics for key, text in json.loads(topic.read_bytes()).items()}


def quoted(given: object) -> str:
    """As much of a bad input as a message repeats."""
    try:
        return str(given)[:QUOTED_LENGTH]
    except ValueError:  # an integer too long for Python to print
        return "…"


def _plain(value: Value) -> str:
    return str(value) if isinstance(value, str | int | Message) else ", ".join(value)
