"""How cards lie on the table, as data.

A *slot* is a place for one card. Slots are numbered in the order of the deal: the pyramid from its
top, each row from left to right, then the reserve in the same way. The rest of a deck is the stock.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Area = Literal["pyramid", "reserve"]


class Slot(NamedTuple):
    area: Area
    row: int  # within its area, from the top
    column: int
    x: float  # from the area's middle to the card's, in cards


class Layout:
    """Rows of these lengths, centred. A card lies on each that it overlaps in the row above."""

    def __init__(self, name: str, pyramid: Sequence[int], reserve: Sequence[int] = ()) -> None:
        self.name = name
        self.slots = (*_slots("pyramid", pyramid), *_slots("reserve", reserve))
        self.size = len(self.slots)
        self.pyramid_size = sum(pyramid)
        # The slots of each of the pyramid's rows.
        self.rows = tuple(
            range(sum(pyramid[:row]), sum(pyramid[: row + 1])) for row in range(len(pyramid))
        )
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


def _slots(area: Area, lengths: Sequence[int]) -> list[Slot]:
    return [
        Slot(area, row, column, column - (length - 1) / 2)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]


def _lies_on(lower: Slot, upper: Slot) -> bool:
    return lower.row == upper.row + 1 and lower.area == upper.area and abs(lower.x - upper.x) < 1


_SEVEN_ROWS = (1, 2, 3, 4, 5, 6, 7)
PYRAMID = Layout("pyramid", _SEVEN_ROWS)
WITH_RESERVE = Layout("reserve", _SEVEN_ROWS, reserve=(7,))
GIZA = Layout("giza", _SEVEN_ROWS, reserve=(8, 8, 8))
