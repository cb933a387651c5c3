"""Plays one game as a person would: by a plan, or greedily among the pairings that still fit."""

from collections.abc import Generator

from pyramid.rules.cards import KING
from pyramid.solver.lines import Line, Playthrough
from pyramid.solver.places import Places, Removal
from pyramid.solver.plans.batch import Plan
from pyramid.solver.plans.pairings import Group


def greedy_win(places: Places, groups: list[Group]) -> Playthrough | None:
    """The game that draws only when it has no removal, if that is won."""
    game = PlannedGame(places, groups)
    while game.needed:
        if cards := game.next_removal():
            game.remove(cards)
        elif not game.turn_stock():
            return None
    return game


def natural_line(places: Places, plan: Plan, groups: list[Group]) -> Generator[None, None, Line]:
    """A line for a winning plan that does not pass up pairs in groups where greed wins too."""
    game = None
    for group in groups:
        greedier = [group if group.places == planned.places else planned for planned in plan]
        yield
        if greedier != plan and (won := greedy_win(places, greedier)):
            plan, game = greedier, won
    if not (game := game or greedy_win(places, plan)):
        raise AssertionError("the plan loses, though its lane won")
    return game.line()


class PlannedGame(Playthrough):
    """Takes each King, then each pair that a pairing still allows."""

    def __init__(self, places: Places, groups: list[Group]) -> None:
        super().__init__(places)
        self.shape = shape = places.shape
        self.laid = {slot for slot in range(places.laid) if places.cards[slot]}
        self.free = {slot for slot in self.laid if self.laid.isdisjoint(shape.covers[slot])}
        self.untried = sorted(self.free)  # the other free cards have no partner in the layout
        self.kings = places.by_value[KING]
        self.pairings = [group.pairings for group in groups]  # those that fit the moves so far
        partners: list[list[tuple[int, int, int]]] = [[] for _ in places.cards]
        self.partners = partners
        self.covering: list[tuple[Removal, int, int]] = []
        for index, (_, pairs, allowed) in enumerate(groups):
            for pair, pairings in pairs.items():
                if pairings & allowed:
                    first, second = pair
                    if shape.overlaps and pair in shape.overlaps:
                        self.covering.append((pair, index, pairings))
                    partners[first].append((second, index, pairings))
                    partners[second].append((first, index, pairings))

    def next_removal(self) -> Removal:
        """Empty if there is none. Otherwise it must be made, since it narrows the pairings."""
        free, tops = self.free, self.tops()
        for king in self.kings:
            if king in free or king in tops:
                return (king,)
        for place in self.untried + tops:
            for other, index, pairings in self.partners[place]:
                if (other in free or other in tops) and pairings & self.pairings[index]:
                    self.pairings[index] &= pairings
                    return place, other
        self.untried = []
        for cards, index, pairings in self.covering:
            if cards[1] in free and pairings & self.pairings[index] and self.allows(cards):
                self.pairings[index] &= pairings
                return cards[::-1]
        return ()

    def allows(self, cards: Removal) -> bool:
        """Whether some places, in rising order, can be emptied now."""
        if cards in self.shape.overlaps:
            return cards[1] in self.free and len(self.laid & {*self.shape.covers[cards[0]]}) == 1
        return all(place in self.free or place in self.tops() for place in cards)

    def _vacate(self, slot: int) -> None:
        self.laid.remove(slot)
        self.free.remove(slot)
        if slot in self.untried:
            self.untried.remove(slot)
        for upper, neighbour in self.shape.lies_on[slot]:
            if neighbour not in self.laid:
                self.free.add(upper)
                self.untried.append(upper)
