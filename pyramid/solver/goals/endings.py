"""A win ends the game, so its last removal is best made at the last moment that allows it."""

from pyramid.rules.cards import KING
from pyramid.solver.goals.playout import Playout
from pyramid.solver.table import Table


class Endings:
    """Watches the last pass of a playout that holds back one slot."""

    def __init__(self, table: Table, game: Playout, held: int) -> None:
        self.table, self.game, self.held = table, game, held
        self.partners = {
            first + second - held: lanes
            for (first, second), lanes in game.pairs.items()
            if held in (first, second)
        }
        self.in_pile = [place for place in self.partners if place >= table.laid]
        # The lanes that can end...
        self.moments: dict[int, int] = {}  # at each border
        self.used = dict.fromkeys(self.partners, 0)  # with each partner
        self.reserve = dict.fromkeys(range(table.needed, table.laid), 0)  # with each of these gone

    def note(self, border: int) -> None:
        """Look for the lanes that can end now, with a card of the pile."""
        # A partner on top of the stock can be drawn first, so the waste is the one place to look.
        gone, able = self.game.gone, 0
        for partner in self.in_pile:
            if partner < border and (lanes := self._ready(partner) & self.partners[partner]):
                for above in range(partner + 1, border):
                    if not (lanes := lanes & gone[above]):
                        break
                self.used[partner] |= lanes
                able |= lanes
        if able:
            self.moments[border] = able
            for slot in self.reserve:
                self.reserve[slot] |= able & gone[slot]

    def outcome(self, before: list[int]) -> tuple[int, list[int]]:
        """The lanes that win, and what is gone then. `before` is what was as the pass began."""
        table, gone = self.table, self.game.gone
        # `late` has the lanes that can end after a place's turn. To begin with, after them all.
        late = self._ready(self.held) if self.held in table.by_value[KING] else 0
        for partner, planned in self.partners.items():
            if partner < table.laid:
                self.used[partner] = self._ready(partner) & planned & self.game.freed[partner]
                late |= self.used[partner]
            elif not table.passes:
                self.used[partner] = self._ready(partner) & planned
                late |= self.used[partner]
        final = gone.copy()
        for slot, early in self.reserve.items():
            final[slot] = early | late & gone[slot]
        for place in reversed(range(table.laid, len(gone))):
            late |= self.moments.get(place + 1, 0)
            final[place] = before[place] | late & gone[place]
        for partner, lanes in self.used.items():
            final[partner] |= lanes
        final[self.held] = late
        return late, final

    def _ready(self, partner: int) -> int:
        """The lanes in which the pyramid has nothing but the held slot, and perhaps its partner."""
        game, shape = self.game, self.table.shape
        lanes = game.freed[self.held]
        if (self.held, partner) in shape.overlaps:
            lanes = game.gone[dict(shape.lies_on[partner])[self.held]]
            if len(shape.covers[self.held]) == 1:
                lanes = game.every
        for slot in game.last:
            if slot not in (self.held, partner):
                lanes &= game.gone[slot]
        return lanes
