"""Which slot each card goes to, judged by the rows in which it is written."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from pyramid.formats.deck_text.scanner import ROW_BREAKS, Token
from pyramid.rules.layouts import Layout
from pyramid.text import Message, say

_ROWS_TO_TRUST = 4  # with so many rows of the right length, the others are mistakes


class Shape(NamedTuple):
    wanted: tuple[int, ...]  # the rows' lengths, in the order written
    found: tuple[int, ...]
    upward: bool

    @classmethod
    def perfect(cls, layout: Layout, upward: bool) -> "Shape":
        lengths = tuple(len(row) for row in layout.rows)[:: -1 if upward else 1]
        return cls(lengths, lengths, upward)


def breaks(tokens: list[Token]) -> list[list[int]]:
    """For each kind of break, the indexes at which it begins a row."""
    starts: dict[str, list[int]] = {}
    for index, token in enumerate(tokens[1:], 1):
        for mark in token.marks:
            starts.setdefault(mark, []).append(index)
    return [starts[mark] for mark in ROW_BREAKS if mark in starts]


def shape_of(tokens: list[Token], layout: Layout) -> Shape | None:
    """The rows that some kind of break cuts the pyramid into, if they look like a pyramid's."""
    cuts = breaks(tokens)
    shapes = [Shape.perfect(layout, upward) for upward in (True, False)]
    for shape in shapes:
        edges = set(accumulate(shape.wanted))
        for starts in cuts:
            inside = [start for start in starts if start < layout.pyramid_size]
            # Rows may run together, but a break that is repeated never falls inside one.
            if len(inside) >= 2 and edges.issuperset(inside):
                return shape
    for wanted, _, upward in shapes:
        for starts in cuts:
            lengths = [end - start for start, end in pairwise([0, *starts[: len(wanted)]])]
            if sum(map(int.__eq__, lengths, wanted)) >= _ROWS_TO_TRUST:
                if len(lengths) == len(wanted) and lengths[-1] > wanted[-1] + 1:
                    lengths.pop()  # the stock follows on the last row's line
                return Shape(wanted, (*lengths, *wanted[len(lengths) :]), upward)
    return None


def fill_rows(tokens: list[Token], shape: Shape) -> tuple[list[Token | None], Message | None]:
    """The pyramid's slots. A short row leaves its hole in its own place."""
    rows: list[list[Token | None]] = []
    problem = None
    for wanted, length, end in zip(shape.wanted, shape.found, accumulate(shape.found), strict=True):
        row = tokens[end - length : end]
        rows.append([*row, *[None] * wanted][:wanted])
        if length != wanted:
            problem = problem or say("deck.rowLength", row=wanted, line=row[0].line, count=length)
    return [token for row in rows[:: -1 if shape.upward else 1] for token in row], problem


def by_columns(tokens: list[Token], layout: Layout) -> list[Token] | None:
    """The reserve in the order of its slots, if it is written a column at a time."""
    slots = layout.slots[layout.pyramid_size :]
    depth = 1 + max((slot.row for slot in slots), default=0)
    if depth == 1 or len(tokens) != len(slots):
        return None
    if list(range(depth, len(slots), depth)) not in breaks(tokens):
        return None
    return [tokens[slot.column * depth + slot.row] for slot in slots]
