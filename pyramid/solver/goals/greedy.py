"""Plays one plan as the lanes do, and writes down its moves."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.rules import DRAW, REDEAL, Move, removal
from pyramid.rules.cards import KING
from pyramid.solver.goals.walk import Line
from pyramid.solver.goals.worth import Worth
from pyramid.solver.groups import Group
from pyramid.solver.table import Table

Removal = tuple[int, ...]  # places, in rising order


class Script(NamedTuple):
    """What a line may remove, and what it is to gain."""

    removals: list[Removal]
    shy: set[int]  # places that do not leave from the waste
    held: int | None  # a slot that can only go last
    gain: int

    @classmethod
    def of(
        cls, table: Table, worth: Worth, plan: list[Group], held: int | None, gain: int
    ) -> "Script":
        pairs = [pair for group in plan for pair, ns in group.pairs.items() if ns & group.pairings]
        removals: list[Removal] = [pair for pair in pairs if pair[0] != pair[1]]
        for king in table.by_value[KING]:
            if not (worth.counts_moves and table.needed <= king < table.laid):
                removals.append((king,))
        return cls(sorted(removals), {a for a, b in pairs if a == b}, held, gain)


def line_for(table: Table, worth: Worth, script: Script) -> Line | None:
    """The moves up to the first moment that has the script's gain, or None if none has."""
    game = _Game(table, worth, script)
    while not game.reaches(script.gain):
        last = game.removal_of(script.held) if script.held is not None else ()
        if last and game.reaches(script.gain, last):
            game.remove(last)
        elif places := game.next_removal():
            game.remove(places)
        elif not game.turn_stock():
            return None
    return tuple(game.moves)


def lean(table: Table, worth: Worth, script: Script) -> Generator[None, None, Script]:
    """Without the removals that gain nothing, where the line can do without them at no cost."""
    line = line_for(table, worth, script) or ()
    script = script._replace(
        removals=[each for each in script.removals if _move(table, each) in line]
    )
    for spare in script.removals:
        if not any(worth.points[place] for place in spare):
            yield
            leaner = script._replace(removals=[each for each in script.removals if each != spare])
            shorter = line_for(table, worth, leaner)
            if shorter is not None and len(shorter) <= len(line):
                script, line = leaner, shorter
    return script


def _move(table: Table, places: Removal) -> Move:
    return removal(*[card for place in places if (card := table.cards[place])])


class _Game:
    def __init__(self, table: Table, worth: Worth, script: Script) -> None:
        self.table, self.worth, self.script = table, worth, script
        self.moves: list[Move] = []
        self.left = sum(1 << place for place, card in enumerate(table.cards) if card)
        self.waste = list(range(table.laid, table.border))  # top last
        self.stock = list(reversed(range(table.border, len(table.cards))))  # top last
        self.points, self.redeals = 0, (table.passes or 1) - 1
        self.idle_redeals = 0  # since the last removal
        self.removals = {place: places for places in script.removals for place in places}
        # A slot of each removal within the layout, and whether any of those may have become legal.
        self.in_layout = [each[0] for each in reversed(script.removals) if each[-1] < table.laid]
        self.changed = True

    def reaches(self, gain: int, places: Removal = ()) -> bool:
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

    def removal_of(self, place: int) -> Removal:
        """A card's planned removal, if it can be made now."""
        places, table = self.removals.get(place, ()), self.table
        left = self.left ^ 1 << places[1] if places in table.shape.overlaps else self.left
        for each in places:
            if each < table.laid:
                for cover in table.shape.covers[each]:
                    if left >> cover & 1:
                        return ()
            elif not (
                ([each] == self.waste[-1:] and each not in self.script.shy)
                or ([each] == self.stock[-1:] and table.open_stock)
            ):
                return ()
        return places

    def next_removal(self) -> Removal:
        tops = self.waste[-1:] + self.stock[-1:] if self.table.open_stock else self.waste[-1:]
        for place in self.in_layout + tops if self.changed else tops:
            if (places := self.removal_of(place)) and self.script.held not in places:
                return places
        self.changed = False
        return ()

    def remove(self, places: Removal) -> None:
        for place in places:
            self.left ^= 1 << place
            self.points += self.worth.points[place]
            if place >= self.table.laid:
                (self.waste if place in self.waste else self.stock).pop()
        if places[-1] < self.table.laid:
            self.in_layout.remove(places[0])
        self.changed, self.idle_redeals = True, 0
        self.moves.append(_move(self.table, places))

    def turn_stock(self) -> bool:
        """Draw or redeal, unless that can lead to nothing new."""
        if self.stock:
            self.waste.append(self.stock.pop())
            self.moves.append(DRAW)
            return True
        if self.idle_redeals or (self.table.passes and not self.redeals):
            return False
        self.stock, self.waste, self.idle_redeals = self.waste[::-1], [], 1
        self.redeals -= bool(self.table.passes)
        self.moves.append(REDEAL)
        return True
