"""Plays one game as a person would, and writes down its moves."""

from collections.abc import Generator

from pyramid.rules import DRAW, REDEAL, Move, removal
from pyramid.rules.cards import KING
from pyramid.solver.groups import Group
from pyramid.solver.table import Table

Line = tuple[Move, ...]
Step = Move | tuple[int, ...]  # a turn of the stock, or the places that a removal empties


def greedy_steps(table: Table, groups: list[Group]) -> list[Step]:
    """Take each King, then each pair that a pairing still allows, and draw when there is none.

    A loss has no steps.
    """
    game = _Game(table, groups)
    steps = []
    while game.needed:
        if not (step := game.remove_any() or game.turn_stock()):
            return []
        steps.append(step)
    return steps


def natural_line(
    table: Table, plan: list[Group], groups: list[Group]
) -> Generator[None, None, Line]:
    """A line for a winning plan that does not pass up pairs in groups where greed wins too."""
    steps: list[Step] = []
    for group in groups:
        looser = [group if group.places == planned.places else planned for planned in plan]
        yield
        if looser != plan and (looser_steps := greedy_steps(table, looser)):
            plan, steps = looser, looser_steps
    return spelled(table, steps or greedy_steps(table, plan))


def spelled(table: Table, steps: list[Step]) -> Line:
    cards = [card or "" for card in table.cards]
    return tuple(
        step if isinstance(step, str) else removal(*[cards[place] for place in step])
        for step in steps
    )


class _Game:
    def __init__(self, table: Table, groups: list[Group]) -> None:
        self.table, self.passes = table, table.passes
        self.needed = {place for place in range(table.needed) if table.cards[place]}
        self.laid = {slot for slot in range(table.laid) if table.cards[slot]}
        self.idle_redeals = 0  # since the last removal
        self.waste = list(range(table.laid, table.border))  # top last
        self.stock = list(reversed(range(table.border, len(table.cards))))  # top last
        self.free = {slot for slot in self.laid if self.laid.isdisjoint(table.shape.covers[slot])}
        self.untried = sorted(self.free)  # the other free cards have no partner in the layout
        self.pairings = [group.pairings for group in groups]  # those that fit the moves so far
        self.partners: list[list[tuple[int, int, int]]] = [[] for _ in table.cards]
        self.covering: list[tuple[int, int, int, int]] = []
        for index, group in enumerate(groups):
            for pair, pairings in group.pairs.items():
                if pairings & group.pairings:
                    first, second = pair
                    if pair in table.shape.overlaps:
                        self.covering.append((first, second, index, pairings))
                    self.partners[first].append((second, index, pairings))
                    self.partners[second].append((first, index, pairings))

    def remove_any(self) -> Step | None:
        free = self.free
        tops = self.waste[-1:] + self.stock[-1:] if self.table.open_stock else self.waste[-1:]
        for king in self.table.by_value[KING]:
            if king in free or king in tops:
                return self._remove(king)
        for place in self.untried + tops:
            for other, index, pairings in self.partners[place]:
                if (other in free or other in tops) and pairings & self.pairings[index]:
                    self.pairings[index] &= pairings
                    return self._remove(place, other)
        self.untried = []
        for card, cover, index, pairings in self.covering:
            if (
                cover in free
                and len(self.laid.intersection(self.table.shape.covers[card])) == 1
                and pairings & self.pairings[index]
            ):
                self.pairings[index] &= pairings
                return self._remove(cover, card)
        return None

    def turn_stock(self) -> Move | None:
        if self.stock:
            self.waste += self.stock[: -self.table.draw - 1 : -1]
            del self.stock[-self.table.draw :]
            return DRAW
        if self.passes == 1 or self.idle_redeals or not self.waste:
            return None
        self.stock, self.waste, self.idle_redeals = self.waste[::-1], [], 1
        self.passes = self.passes and self.passes - 1
        return REDEAL

    def _remove(self, *places: int) -> Step:
        self.idle_redeals = 0
        for place in places:
            self.needed.discard(place)
            if place >= self.table.laid:
                (self.waste if place in self.waste else self.stock).pop()
                continue
            self.laid.remove(place)
            self.free.remove(place)
            if place in self.untried:
                self.untried.remove(place)
            for upper, neighbour in self.table.shape.lies_on[place]:
                if neighbour not in self.laid:
                    self.free.add(upper)
                    self.untried.append(upper)
        return places
