"""Many decks from text that is still arriving."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyramid.formats.deck_text.checks import check, without_strays
from pyramid.formats.deck_text.layout import SIZE
from pyramid.formats.deck_text.lines import LINE_END, Scanner, Token
from pyramid.rules.cards import ORDERED_DECK, SLOTS, Deck
from pyramid.text import InputError, Message

LIMIT_KB = 64  # of one deck's text
_ALL_CARDS = frozenset(ORDERED_DECK)
_NEARLY_A_DECK = 40
_BETWEEN_DECKS = re.compile(r"""(?<=[]}"]),(?=\s?[\[{])""")


class Reading(NamedTuple):
    deck: Deck
    line: int  # where its first card is, from 1
    notes: tuple[Message, ...] = ()


def read_decks(chunks: Iterable[str]) -> Iterator[Reading]:
    """Each deck as soon as it is whole. The chunks may be cut anywhere.

    Raises an InputError at the first faulty deck, or at the end if there was no deck.
    """
    empty = True
    for reading in _readings(_numbered_lines(chunks)):
        empty = False
        yield reading
    if empty:
        raise InputError("deck.empty")


def _readings(lines: Iterator[tuple[int, str]]) -> Iterator[Reading]:
    scanner = Scanner()
    pending: list[Token] = []
    has_suits = False
    for number, line in lines:
        words = line.split(None, SIZE)
        if not pending and len(words) == SIZE and _ALL_CARDS.issubset(words):
            has_suits = True
            yield Reading(tuple(words), number)
            continue
        tokens = scanner.scan(line, number)
        if not tokens:
            continue
        has_suits = has_suits or any(token.suit for token in tokens)
        cards = without_strays(tokens)
        if len(cards) >= _NEARLY_A_DECK and (len(cards) >= SIZE or len(pending) >= _NEARLY_A_DECK):
            # This line is a deck or several, so what came before is a title or a faulty deck.
            if len(pending) >= SLOTS or not all(token.stray for token in pending):
                yield _reading(pending)
            elif not cards[0].suit:
                tokens = pending + tokens
            pending = []
            if len(cards) > SIZE and len(cards) % SIZE == 0:
                for start in range(0, len(cards), SIZE):
                    yield _reading(cards[start : start + SIZE])
                continue
        pending += tokens
        if len(pending) >= SIZE and _is_complete(pending):
            # A faulty deck is judged with its last few lines, lest their cards be called missing.
            if pending[0].line != number and check(pending).problem:
                pending += _short_rest(lines, scanner)
            yield _reading(pending)
            pending = []
    is_footer = has_suits and len(pending) < SLOTS and all(token.stray for token in pending)
    if without_strays(pending) and not is_footer:
        yield _reading(pending)


def _is_complete(tokens: list[Token]) -> bool:
    """Whether no further line can belong to this deck."""
    cards = without_strays(tokens)
    if len(tokens) > 4 * SIZE:
        return True
    if len(cards) < SIZE:
        return False
    # Among cards with suits, a few bare numbers may yet turn out to be labels.
    strays = sum(token.stray for token in cards)
    return not 0 < strays < SIZE - SLOTS or not any(token.suit for token in cards)


def _short_rest(lines: Iterator[tuple[int, str]], scanner: Scanner) -> list[Token]:
    """The cards that are left, if they are too few to begin another deck."""
    rest: list[Token] = []
    for number, line in lines:
        rest += scanner.scan(line, number)
        if len(rest) >= SLOTS:
            return []
    return rest


def _reading(tokens: list[Token]) -> Reading:
    result = check(tokens)
    line = (without_strays(tokens) or tokens)[0].line
    if result.deck is None:
        raise InputError("deck.atLine", line=line, problem=str(result.problem))
    return Reading(result.deck, line, result.notes)


def _numbered_lines(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    blanks = 0
    for number, line in enumerate(_lines(chunks), 1):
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


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    begun: list[str] = []
    after_return = False
    for chunk in filter(None, chunks):
        *ended, rest = LINE_END.split(chunk.removeprefix("\n") if after_return else chunk)
        after_return = chunk.endswith("\r")
        if ended:
            ended[0] = "".join([*begun, ended[0]])
            begun = []
            yield from ended
        begun.append(rest)
    yield "".join(begun)
