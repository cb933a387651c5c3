"""What a link's fragment asks for."""

import re
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl

from pyramid.formats.share import SharedRun, read_run
from pyramid.rules import mode_named
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import read_date, read_deal_number
from pyramid.text import InputError, quoted

LONGEST_LINK = 8 * 1024
SCREENS = ("solver", "puzzles", "journey", "daily", "stats", "settings", "backup", "help")
_SUBJECTS = ("deal", "deck", "date", "run", "level", "puzzle", "open")
_IN_TEXT = re.compile(
    r"(?:#|%23|^)(run=[0-9A-Za-z]*|(?:mode|deal|deck|date|level|puzzle|open)=[\w=&%.-]*[0-9A-Za-z])",
    re.ASCII,
)
# What a sentence leaves on the end of a link: punctuation.
_TRAILING = re.compile(r"[\W_]{1,40}$")


class GameLink(NamedTuple):
    mode: str
    deal: date | int | Deck | None = None


class LevelLink(NamedTuple):
    number: str  # as it was written


class PuzzleLink(NamedTuple):
    number: str  # likewise


class ScreenLink(NamedTuple):
    screen: str


Link = GameLink | LevelLink | PuzzleLink | ScreenLink | SharedRun


def read_link(fragment: str) -> Link:
    _require_short(fragment)
    pairs = parse_qsl(fragment.removeprefix("#"), keep_blank_values=True)
    pairs[-1:] = [(key, _TRAILING.sub("", value)) for key, value in pairs[-1:]]
    fields = dict(pairs)
    deals = [key for key, _ in pairs if key in _SUBJECTS]
    if len(deals) > 1 or len(fields) < len(pairs):
        raise InputError("link.ambiguous")
    if "run" in fields:
        return read_run(fields["run"])
    if "level" in fields:
        return LevelLink(fields["level"])
    if "puzzle" in fields:
        return PuzzleLink(fields["puzzle"])
    if "open" in fields:
        if fields["open"].lower() not in SCREENS:
            raise InputError("link.badScreen", screen=quoted(fields["open"]), screens=list(SCREENS))
        return ScreenLink(fields["open"].lower())
    if "mode" not in fields:
        raise InputError("link.noMode")
    mode = mode_named(fields["mode"].lower()).name
    if "deal" in fields:
        return GameLink(mode, read_deal_number(fields["deal"]))
    if "deck" in fields:
        from pyramid.formats.deck_text import read_deck  # seldom needed, so kept out of start-up

        return GameLink(mode, read_deck(fields["deck"]))
    if "date" in fields:
        if mode != "daily":
            raise InputError("link.dateNeedsDaily")
        return GameLink(mode, read_date(fields["date"]))
    return GameLink(mode)


def find_link(text: str) -> Link:
    """The link in pasted text, whatever chat message is around it."""
    _require_short(text)
    found = set(_IN_TEXT.findall(text.strip()))
    if len(found) != 1:
        raise InputError("link.several" if found else "link.notFound")
    return read_link(found.pop())


def _require_short(text: str) -> None:
    if len(text) > LONGEST_LINK:
        raise InputError("link.tooLong")
