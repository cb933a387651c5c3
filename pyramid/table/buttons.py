"""The buttons that a message, a result or a screen offers."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from pyramid.table.shapes import AdviceView, Choice
from pyramid.text import Message, say


class Option(TypedDict):
    label: Message
    on: bool
    request: dict[str, str]


class Options(TypedDict):
    label: Message
    options: list[Option]


class Tile(TypedDict):
    """A large button that leads to a game."""

    press: Choice  # its label is the tile's title
    picture: str | None  # its name in web/art/tiles.js
    line: Message | None
    tags: list[Message]
    stars: int | None  # of three
    current: bool
    mode: str | None  # for `data-choose-mode`
    hasOptions: bool  # which the request `options` gives for its mode


Tiles = dict[Literal["today", "exercises", "modes", "own", "more", "doors"], list[Tile]]


def advice(sentences: Iterable[Message | None], *choices: Choice) -> AdviceView:
    return {"sentences": [each for each in sentences if each], "choices": [*choices], "pairs": []}


def options(key: str, rows: Iterable[tuple[Message, bool, dict[str, str]]]) -> Options:
    return {
        "label": say(key),
        "options": [{"label": label, "on": on, "request": request} for label, on, request in rows],
    }


def sends(action: str, label: str | None = None, **request: str | int | bool) -> Choice:
    """A button that sends a request, by default of its action's name."""
    return {
        "action": action,
        "label": say(f"choice.{label or action}"),
        "request": {"type": action, **request},
        "screen": None,
        "primary": False,
    }


def opens(screen: str, action: str | None = None, label: str | None = None) -> Choice:
    return sends(action or screen, label) | {"request": None, "screen": screen}


def main(choice: Choice) -> Choice:
    return choice | {"primary": True}


def tile(title: Message, line: Message | None, press: Choice, picture: str | None = None) -> Tile:
    return {
        "press": press | {"label": title},
        "picture": picture,
        "line": line,
        "tags": [],
        "stars": None,
        "current": False,
        "mode": None,
        "hasOptions": False,
    }
