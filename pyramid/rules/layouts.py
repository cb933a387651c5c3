"""How cards lie on the table, as data: a layout is shapes, each with its place.

A *slot* is a place for one card. Slots are numbered in the order of the deal: shape by shape, each
from its top, each row from left to right. The rest of a deck is the stock.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

Area = Literal["pyramid", "reserve"]


class RowShape(NamedTuple):
    """Rows of these lengths, centred. A card lies on each that it overlaps in the row above."""

    rows: tuple[int, ...]
    area: Area = "pyramid"


class Placing(NamedTuple):
    """Where a shape lies. The table's bands lie one under another."""

    band: int
    drop: int = 0  # rows from the band's top
    x: float = 0  # from the table's middle to the shape's, in cards


class Slot(NamedTuple):
    area: Area
    row: int  # within its area, counted on from one shape to the next
    column: int
    x: float  # from its shape's middle to the card's, in cards
    shape: int


class Layout:
    """Pyramids come before any reserve. By default each shape has a band of its own.

    An arrangement places each shape. The page takes the one that gives the largest cards.
    """

    def __init__(
        self, name: str, *shapes: RowShape, arrangements: Sequence[Sequence[Placing]] = ()
    ) -> None:
        self.name = name
        self.arrangements = arrangements or [[Placing(band) for band in range(len(shapes))]]
        self.slots = _slots(shapes)
        self.size = len(self.slots)
        self.pyramids = sum(shape.area == "pyramid" for shape in shapes)
        self.pyramid_size = sum(slot.area == "pyramid" for slot in self.slots)
        # The slots of each row of the pyramids.
        rows = groupby(range(self.pyramid_size), lambda at: self.slots[at].row)
        self.rows = tuple(range(row[0], row[-1] + 1) for row in (list(ats) for _, ats in rows))
        # For each slot, those that lie directly on it, and those that it lies directly on.
        self.covers = tuple(
            tuple(index for index, lower in enumerate(self.slots) if _lies_on(lower, upper))
            for upper in self.slots
        )
        self.lies_on = tuple(
            tuple(upper for upper, covers in enumerate(self.covers) if slot in covers)
            for slot in range(self.size)
        )

    def __repr__(self) -> str:
        return f"<Layout {self.name}>"

    # A layout is its name, so that a copied or unpickled position equals the original.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def row_in_shape(self, slot: Slot) -> int:
        return slot.row - next(each.row for each in self.slots if each.shape == slot.shape)


def _slots(shapes: Sequence[RowShape]) -> tuple[Slot, ...]:
    slots: list[Slot] = []
    for index, (lengths, area) in enumerate(shapes):
        first = slots[-1].row + 1 if slots and slots[-1].area == area else 0
        slots += [
            Slot(area, row, column, column - (length - 1) / 2, index)
            for row, length in enumerate(lengths, first)
            for column in range(length)
        ]
    return tuple(slots)


def _lies_on(lower: Slot, upper: Slot) -> bool:
    return lower.row == upper.row + 1 and lower.shape == upper.shape and abs(lower.x - upper.x) < 1


def _pyramid(rows: int) -> RowShape:
    return RowShape(tuple(range(1, rows + 1)))


PYRAMID = Layout("pyramid", _pyramid(7))
WITH_RESERVE = Layout("reserve", _pyramid(7), RowShape((7,), "reserve"))
GIZA = Layout("giza", _pyramid(7), RowShape((8, 8, 8), "reserve"))
TRIANGLE = Layout("triangle", RowShape((7, 6, 5, 4, 3, 2, 1)))
PHARAOHS = Layout(
    "pharaohs",
    *map(_pyramid, (7, 6, 2)),
    arrangements=[
        [Placing(0), Placing(1, x=-0.5), Placing(1, x=2.5)],
        [Placing(0, x=-3.25), Placing(0, drop=1, x=3.75), Placing(0, x=0.5)],
    ],
)
