"""A goal as a sum of points, so that one search serves them all. More is always better."""

from typing import NamedTuple

from pyramid.rules import Position
from pyramid.rules.cards import KING, VALUE, Card
from pyramid.rules.goals import CHALLENGE_REMOVAL, CHALLENGE_ROWS, Goal
from pyramid.solver.places import Places

HOPELESS = -1000  # the gain where only a win has a value, and there is none


class Gains(NamedTuple):
    """What is still to be gained from a position. A set of places is the bits of an integer."""

    points: list[int]  # by place. Those for a removal go with its King or its low card
    rows: list[tuple[int, int]]  # each row that has cards and is worth emptying, with its points
    win: int = 0
    unused_pass: int = 0  # on a win
    counts_moves: bool = False  # each move costs a point, and only a win has a value

    @classmethod
    def of(cls, position: Position, places: Places, goal: Goal) -> "Gains":
        if goal.kind == "shortest":
            return cls([0] * len(places.cards), [], counts_moves=True)
        if goal.kind == "rank":
            return cls([int(bool(card and card[0] == goal.rank)) for card in places.cards], [])
        layout, rates = position.rules.layout, position.mode.scoring
        rows = [sum(1 << slot for slot in row if places.cards[slot]) for row in layout.rows]
        if goal.kind == "challenge":
            points = [CHALLENGE_REMOVAL * _counts_its_removal(card) for card in places.cards]
            return cls(points, [row for row in zip(rows, CHALLENGE_ROWS, strict=False) if row[0]])
        areas = [rates.pyramid_card] * layout.pyramid_size
        areas += [rates.reserve_card] * (layout.size - len(areas))
        areas += [rates.stock_card] * (len(places.cards) - len(areas))
        points = [
            rate + rates.removal * _counts_its_removal(card) if card else 0
            for card, rate in zip(places.cards, areas, strict=True)
        ]
        paid = [(row, rates.row) for row in rows if row and rates.row]
        return cls(points, paid, rates.win, rates.unused_pass if places.passes else 0)

    def of_rows(self, left: int) -> int:
        """The points for the rows that are empty when these places are left."""
        return sum([points for row, points in self.rows if not row & left])


def is_high(card: Card | None) -> bool:
    """Whether a card is the higher of a pair."""
    return card is not None and KING / 2 < VALUE[card] < KING


def _counts_its_removal(card: Card | None) -> bool:
    return card is not None and not is_high(card)
