"""Writes a game down. The searches choose removals, and this turns the stock between them."""

from collections.abc import Generator, Iterable

from pyramid.rules import DRAW, REDEAL, Move, removal
from pyramid.solver.places import Places, Removal

Line = tuple[Move, ...]
Lines = Generator[Line | None, None, None]  # each better line, with None between slices


def line_of(places: Places, removals: Iterable[Removal]) -> Line:
    """Makes each removal as soon as its cards show. A later chance would leave the same pile."""
    game = Playthrough(places)
    for cards in removals:
        if not game.needed:
            break
        while any(place >= places.laid and place not in game.tops() for place in cards):
            if not game.turn_stock():
                raise AssertionError("no turn of the stock shows a card that the search removed")
        game.remove(cards)
    return game.line()


class Playthrough:
    """One game's pile, and its steps so far."""

    def __init__(self, places: Places) -> None:
        self.places, self.passes, self.draw = places, places.passes, places.draw
        self.slots, self.open_stock = places.laid, places.open_stock
        self.needed = {place for place in range(places.needed) if places.cards[place]}
        self.waste = list(range(places.laid, places.border))  # top last
        self.stock = list(reversed(range(places.border, len(places.cards))))  # top last
        self.idle = False  # nothing has been removed since the last redeal
        self.steps: list[Move | Removal] = []

    def line(self) -> Line:
        cards = [card or "" for card in self.places.cards]
        return tuple(
            step if isinstance(step, str) else removal(*[cards[place] for place in step])
            for step in self.steps
        )

    def tops(self) -> list[int]:
        return self.waste[-1:] + self.stock[-1:] if self.open_stock else self.waste[-1:]

    def turn_stock(self) -> bool:
        """Draw or redeal, unless that can lead to nothing new."""
        if self.stock:
            self.waste += self.stock[: -self.draw - 1 : -1]
            del self.stock[-self.draw :]
            self.steps.append(DRAW)
            return True
        if self.passes == 1 or self.idle or not self.waste:
            return False
        self.stock, self.waste, self.idle = self.waste[::-1], [], True
        self.passes = self.passes and self.passes - 1
        self.steps.append(REDEAL)
        return True

    def remove(self, cards: Removal) -> None:
        self.idle = False
        self.steps.append(cards)
        for place in cards:
            self.needed.discard(place)
            if place >= self.slots:
                (self.waste if place in self.waste else self.stock).pop()
            else:
                self._vacate(place)

    def _vacate(self, slot: int) -> None:
        """For a game that also follows the layout."""
