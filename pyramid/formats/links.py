"""What a link's fragment asks for."""

import re
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl

from pyramid.formats.share import SharedRun, read_run
from pyramid.play.game import Game
from pyramid.rules import mode_named
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import read_date, read_deal_number
from pyramid.text import InputError

LONGEST_LINK = 8 * 1024
_IN_TEXT = re.compile(
    r"(?:#|%23|^)(run=[0-9A-Za-z]*|(?:mode|deal|deck|date)=[\w=&%-]*[0-9A-Za-z])", re.ASCII
)


class GameLink(NamedTuple):
    mode: str
    deal: date | int | Deck | None = None


def read_link(fragment: str) -> GameLink | SharedRun:
    _require_short(fragment)
    pairs = parse_qsl(fragment.removeprefix("#").rstrip("."), keep_blank_values=True)
    fields = dict(pairs)
    deals = [key for key, _ in pairs if key in ("deal", "deck", "date", "run")]
    if len(deals) > 1 or len(fields) < len(pairs):
        raise InputError("link.ambiguous")
    if "run" in fields:
        return read_run(fields["run"])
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


def find_link(text: str) -> GameLink | SharedRun:
    """The link in pasted text, whatever chat message is around it."""
    _require_short(text)
    found = set(_IN_TEXT.findall(text.strip()))
    if len(found) != 1:
        raise InputError("link.several" if found else "link.notFound")
    return read_link(found.pop())


def deal_link(game: Game) -> str:
    """The fragment that opens a game's deal for someone else."""
    if game.day:
        return f"mode=daily&date={game.day.isoformat()}"
    deal = f"deal={game.number}" if game.number else f"deck={''.join(game.deck)}"
    return f"mode={game.mode.name}&{deal}"


def _require_short(text: str) -> None:
    if len(text) > LONGEST_LINK:
        raise InputError("link.tooLong")
