"""What a player knows of a position: all of it but the order of the cards not yet seen."""

from collections.abc import Collection
from typing import NamedTuple

from pyramid.rules.cards import Card
from pyramid.rules.position import Position


class Sight(NamedTuple):
    """Two games that differ only in unseen cards give equal sights, so nothing can peek."""

    position: Position  # the unseen cards stand in its stock in sorted order, not their own
    unseen: tuple[int, ...] = ()  # their indexes in the stock
    # In a typed game, a card that is written nowhere may be removed or unseen. These are the ones
    # taken as removed: any Kings and pairs among them could as well be in the stock.
    spare: tuple[Card, ...] = ()

    @classmethod
    def of(cls, position: Position, unseen: Collection[Card] | None = None) -> "Sight":
        """By default, the unseen cards are those of a game in which nothing was undone."""
        hidden = set(face_down_so_far(position) if unseen is None else unseen)
        indexes = tuple(index for index, card in enumerate(position.stock) if card in hidden)
        stand_ins = iter(sorted(position.stock[index] for index in indexes))
        stock = tuple(next(stand_ins) if card in hidden else card for card in position.stock)
        return cls(position._replace(stock=stock), indexes)

    @property
    def unseen_cards(self) -> list[Card]:
        return [self.position.stock[index] for index in self.unseen]


def face_down_so_far(position: Position) -> tuple[Card, ...]:
    """The stock's cards that the moves up to a position have never turned face up."""
    return position.stock[len(position.stock) - position.seen_stock.count(None) :]
