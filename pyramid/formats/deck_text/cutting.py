"""Arriving text as lines, and a quick way through long prose."""

import re
from collections.abc import Iterable, Iterator

from pyramid.formats.deck_text.scanner import LINE_END
from pyramid.text import InputError

LIMIT_KB = 64  # of one deck's text
_BETWEEN_DECKS = re.compile(r"""(?<=[]}"]),(?=\s?[\[{])""")
_CARD = "(?:(?:1[0-3]|[0-9atjqk])[cdhs♣♦♥♠]?|[cdhs♣♦♥♠](?:1[0-3]|[0-9atjqk])|--)"
_CARDS = re.compile(rf"\W{_CARD}(?:\W{{1,6}}{_CARD}){{3}}\W|\W[0-9atjqkcdhs♣♦♥♠]{{17}}")
_CARD_ALONE = re.compile(rf"(?:.{{0,20}}:)?\W*{_CARD}\W*")


def may_begin_deck(line: str) -> bool:
    """A test that costs a fraction of reading the line, for decks in the usual forms."""
    padded = f" {line.lower()} "
    return bool(_CARDS.search(padded) or (len(line) < 40 and _CARD_ALONE.fullmatch(padded)))


def numbered_lines(chunks: Iterable[str]) -> Iterator[tuple[int, str | None]]:
    """Each line with its number from 1, and None for an empty chunk."""
    blanks = number = 0
    for line in _lines(chunks):
        if line is None:
            yield number, None
            continue
        number += 1
        blanks = blanks + 1 if not line or line.isspace() else 0
        if blanks > 2:  # more of them tell the scanner nothing
            continue
        if "\0" in line and "\0" in line.rstrip("\0"):
            raise InputError("deck.notText", line=number)
        if len(line) <= LIMIT_KB * 1024:
            yield number, line
            continue
        for part in _BETWEEN_DECKS.split(line.strip()):  # a JSON array may be one long line
            if len(part) > LIMIT_KB * 1024:
                raise InputError("deck.longLine", line=number, limit=LIMIT_KB)
            yield number, part


def _lines(chunks: Iterable[str]) -> Iterator[str | None]:
    begun: list[str] = []
    after_return = False
    for chunk in chunks:
        if not chunk:
            yield None
            continue
        *ended, rest = LINE_END.split(chunk.removeprefix("\n") if after_return else chunk)
        after_return = chunk.endswith("\r")
        if ended:
            ended[0] = "".join([*begun, ended[0]])
            begun = []
            yield from ended
        begun.append(rest)
    yield "".join(begun)
