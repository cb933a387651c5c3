"""One game's text as a position, for programs."""

from pyramid.formats.deck_text.stream import read_games
from pyramid.rules import Position, mode_named
from pyramid.text import InputError


def read_position(text: str, mode: str) -> Position:
    """A deck or a game under way, read as the commands read it. It undoes `str(position)`."""
    first, *others = read_games([text], mode_named(mode))
    if others:
        raise InputError("cli.severalGames", line=others[0].line)
    if unseen := first.sight.unseen_cards:
        raise InputError("cli.unseenInPosition", line=first.line, count=len(unseen))
    return first.sight.position
