"""Which place in the deck each card goes to, judged by the text's rows and labels."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from pyramid.formats.deck_text.lines import ROW_BREAKS, Token
from pyramid.rules.cards import ORDERED_DECK, ROWS, SLOTS
from pyramid.text import Message, say

SIZE = len(ORDERED_DECK)
_STOCK = SIZE - SLOTS
_DOWNWARD = tuple(range(1, ROWS + 1))
_UPWARD = _DOWNWARD[::-1]
_ROWS_TO_TRUST = 4  # with so many rows of the right length, the others are mistakes


class Layout(NamedTuple):
    places: list[Token | None]  # in deck order
    notes: list[Message]
    problem: Message | None
    faulty: list[int]


class _Shape(NamedTuple):
    wanted: tuple[int, ...]  # the rows' lengths, in the order written
    found: tuple[int, ...]


def lay_out(tokens: list[Token]) -> Layout:
    notes = []
    problem = None
    stock_at = _marked(tokens, "stock")
    pyramid_at = _pyramid_start(tokens, stock_at)
    if pyramid_at:
        notes.append(say("deck.stockFirst"))
        stock, tokens = tokens[:pyramid_at], tokens[pyramid_at:]
    elif stock_at:
        tokens, stock = tokens[:stock_at], tokens[stock_at:]
    else:
        stock = []

    shape = _shape_of(tokens)
    if not shape:
        if not stock and (stock_at == 0 or _is_short_then_long(tokens)):
            problem = say("deck.whichFirst")
        wanted = _UPWARD if _marked(tokens, "upward") == 0 else _DOWNWARD
        shape = _Shape(wanted, wanted)
    if shape.wanted == _UPWARD:
        notes.append(say("deck.bottomFirst"))

    places: list[Token | None] = [None] * SLOTS
    faulty: list[int] = []
    used = 0
    for wanted_length, length in zip(shape.wanted, shape.found, strict=True):
        row = tokens[used : used + length]
        first = wanted_length * (wanted_length - 1) // 2
        places[first : first + min(len(row), wanted_length)] = row[:wanted_length]
        used += length
        if length != wanted_length:
            faulty += range(first, first + wanted_length)
            problem = problem or say(
                "deck.rowLength", row=wanted_length, line=row[0].line, count=length
            )

    if not stock:
        stock = tokens[used:]
    elif len(tokens) > SLOTS or (len(tokens) < SLOTS and not pyramid_at):
        problem = problem or say("deck.pyramidLength", count=len(tokens))
    if stock and {"stock", "upward"} <= stock[0].marks:
        notes.append(say("deck.stockReversed"))
        stock = stock[::-1]
    if _marked(tokens + stock, "waste") is not None:
        problem = say("deck.waste")
    places += stock[:_STOCK]
    return Layout(places + [None] * (SIZE - len(places)), notes, problem, faulty)


def _marked(tokens: list[Token], mark: str) -> int | None:
    return next((index for index, token in enumerate(tokens) if mark in token.marks), None)


def _pyramid_start(tokens: list[Token], stock_at: int | None) -> int | None:
    """Where the pyramid begins, if it follows the stock."""
    if stock_at:
        return None
    labelled = _marked(tokens, "pyramid")
    if stock_at == 0 and labelled:
        return labelled
    if len(tokens) == SIZE and not _shape_of(tokens):
        rest = tokens[_STOCK:]
        if labelled == _STOCK or _shape_of(rest):
            return _STOCK
        if stock_at == 0 and _is_short_then_long(tokens):
            return _STOCK
    return None


def _is_short_then_long(tokens: list[Token]) -> bool:
    """Whether the text is 24 cards and then 28, which looks like a stock before its pyramid."""
    return len(tokens) == SIZE and any(_starts(tokens, mark) == [_STOCK] for mark in ROW_BREAKS)


def _starts(tokens: list[Token], mark: str) -> list[int]:
    return [index for index, token in enumerate(tokens) if index and mark in token.marks]


def _shape_of(tokens: list[Token]) -> _Shape | None:
    """The rows that some kind of break cuts the pyramid into, if they look like a pyramid's."""
    cuts = [_starts(tokens[:SIZE], mark) for mark in ROW_BREAKS]
    for wanted in (_UPWARD, _DOWNWARD):
        edges = set(accumulate(wanted))
        for starts in cuts:
            inside = [start for start in starts if start < SLOTS]
            # Rows may run together, but a break that is repeated never falls inside one.
            if len(inside) >= 2 and edges.issuperset(inside):
                return _Shape(wanted, wanted)
    for wanted in (_UPWARD, _DOWNWARD):
        for starts in cuts:
            lengths = [end - start for start, end in pairwise([0, *starts[:ROWS]])]
            if sum(map(int.__eq__, lengths, wanted)) >= _ROWS_TO_TRUST:
                if len(lengths) == ROWS and lengths[-1] > wanted[-1] + 1:
                    lengths.pop()  # the stock follows on the last row's line
                return _Shape(wanted, (*lengths, *wanted[len(lengths) :]))
    return None
