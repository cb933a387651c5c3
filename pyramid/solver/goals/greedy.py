"""Plays one plan as the lanes do, and writes down its moves."""

from pyramid.rules import DRAW, REDEAL, Move, removal
from pyramid.rules.cards import KING
from pyramid.solver.goals.walk import Line
from pyramid.solver.goals.worth import Worth
from pyramid.solver.groups import Group
from pyramid.solver.table import Table


def best_line(table: Table, worth: Worth, plan: list[Group], held: int | None, gain: int) -> Line:
    """The plan's line up to the first moment that gains so much. The held slot can only go last."""
    game = _Game(table, worth, plan, held)
    while not game.reaches(gain):
        last = game.removal_of(held) if held is not None else ()
        if last and game.reaches(gain, last):
            game.remove(last)
        elif places := game.next_removal():
            game.remove(places)
        else:
            game.turn_stock()
    return tuple(game.moves)


class _Game:
    def __init__(self, table: Table, worth: Worth, plan: list[Group], held: int | None) -> None:
        self.table, self.worth, self.held = table, worth, held
        self.moves: list[Move] = []
        self.left = sum(1 << place for place, card in enumerate(table.cards) if card)
        self.covers = [sum(1 << cover for cover in covers) for covers in table.shape.covers]
        self.waste = list(range(table.laid, table.border))  # top last
        self.stock = list(reversed(range(table.border, len(table.cards))))  # top last
        self.points, self.redeals, self.idle = 0, (table.passes or 1) - 1, 0
        self.shy: set[int] = set()
        self.removals: dict[int, tuple[int, ...]] = {
            king: (king,)
            for king in table.by_value[KING]
            if not (worth.counts_moves and table.needed <= king < table.laid)
        }
        for group in plan:
            for (first, second), pairings in group.pairs.items():
                if pairings & group.pairings and first == second:
                    self.shy.add(first)
                elif pairings & group.pairings:
                    self.removals[first] = self.removals[second] = first, second
        # The removals within the layout, from its bottom, while they may be possible.
        self.in_layout = sorted(
            {r for r in self.removals.values() if r[-1] < table.laid}, reverse=True
        )
        self.changed = True

    def reaches(self, gain: int, places: tuple[int, ...] = ()) -> bool:
        """Whether the line has gained so much, or would with one more removal."""
        worth, left, points = self.worth, self.left, self.points
        for place in places:
            left ^= 1 << place
            points += worth.points[place]
        won = not left & (1 << self.table.needed) - 1
        if worth.counts_moves:
            return won
        if won:
            points += worth.win + worth.unused_pass * self.redeals
        return points + worth.of_rows(left) >= gain

    def removal_of(self, place: int) -> tuple[int, ...]:
        """A card's planned removal, if it can be made now."""
        places, table = self.removals.get(place, ()), self.table
        left = self.left ^ 1 << places[1] if places in table.shape.overlaps else self.left
        for each in places:
            if each < table.laid:
                if left & self.covers[each] or not self.left >> each & 1:
                    return ()
            elif not (
                ([each] == self.waste[-1:] and each not in self.shy)
                or ([each] == self.stock[-1:] and table.open_stock)
            ):
                return ()
        return places

    def next_removal(self) -> tuple[int, ...]:
        tops = self.waste[-1:] + self.stock[-1:] if self.table.open_stock else self.waste[-1:]
        for place in [each[0] for each in self.in_layout if self.changed] + tops:
            if (places := self.removal_of(place)) and self.held not in places:
                return places
        self.changed = False
        return ()

    def remove(self, places: tuple[int, ...]) -> None:
        for place in places:
            self.left ^= 1 << place
            self.points += self.worth.points[place]
            if place >= self.table.laid:
                (self.waste if place in self.waste else self.stock).pop()
        if places in self.in_layout:
            self.in_layout.remove(places)
        self.changed, self.idle = True, 0
        self.moves.append(removal(*[card for place in places if (card := self.table.cards[place])]))

    def turn_stock(self) -> None:
        self.moves.append(DRAW if self.stock else REDEAL)
        if self.stock:
            self.waste.append(self.stock.pop())
            return
        self.stock, self.waste = self.waste[::-1], []
        self.redeals -= bool(self.table.passes)
        self.idle += 1
        if self.redeals < 0 or self.idle > 2:
            raise AssertionError("the plan falls short of the gain that its lane promised")
