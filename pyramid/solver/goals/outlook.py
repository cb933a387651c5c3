"""The most that could still be gained if every card outside the pyramid were always at hand.

That game is easier than the real one, so this is a bound. It is also small: only the pyramid and
the number of cards of each rank in the *hand* matter.
"""

from collections.abc import Generator

from pyramid.rules.cards import KING, VALUE
from pyramid.solver.batch import bits
from pyramid.solver.goals.worth import HOPELESS, Worth
from pyramid.solver.table import Table

_STATES_A_SLICE = 100

Option = tuple[int, int, int, int]  # slots removed, their gain, and `one` and `all` of a hand rank


class Outlook:
    """A *key* is a bit for each of the pyramid's cards, then three bits for each rank's count."""

    def __init__(self, table: Table, worth: Worth, pyramid_size: int) -> None:
        self.table, self.worth, self.size = table, worth, pyramid_size
        self.pyramid = (1 << pyramid_size) - 1
        self.values = [VALUE[card] if card else 0 for card in table.cards]
        self.covers = [sum(1 << cover for cover in covers) for covers in table.shape.covers]
        self.one = [1 << pyramid_size + 3 * value for value in range(KING + 1)]
        # What each place adds to a key.
        self.parts = [
            1 << place if place < pyramid_size else self.one[value]
            for place, value in enumerate(self.values)
        ]
        self.in_hand = [
            max((worth.points[place] for place in places if place >= pyramid_size), default=0)
            for places in table.by_value
        ]
        self.hand_pairs_off = table.open_stock or table.laid > pyramid_size
        self.known: dict[int, int] = {}
        self.options: dict[int, list[Option]] = {}
        self.leftovers: dict[int, int] = {}

    def key(self, left: int) -> int:
        return sum([self.parts[place] for place in bits(left)])

    def work_out(self, key: int) -> Generator[None, None, int]:
        """The bound for a key that is not `known` yet."""
        known, pyramid = self.known, key & self.pyramid
        best = HOPELESS
        if not (pyramid and self.worth.counts_moves):
            best = self._leftovers(key ^ pyramid) + (0 if pyramid else self.worth.win)
        if pyramid not in self.options:
            self.options[pyramid] = self._options(pyramid)
        for slots, gain, one, rank in self.options[pyramid]:
            if key & rank or not one:
                after = key - slots - one
                if (rest := known.get(after)) is None:
                    rest = yield from self.work_out(after)
                best = max(best, gain + rest)
        known[key] = best
        if len(known) % _STATES_A_SLICE == 0:
            yield
        return best

    def _leftovers(self, hand: int) -> int:
        """The gain from the hand's own Kings and pairs, which can as well go last."""
        if hand not in self.leftovers:
            counts = [hand // one & 7 for one in self.one]
            each, cost = self.in_hand, self.worth.counts_moves
            gain = counts[KING] * (each[KING] - cost)
            for low in range(1, KING // 2 + 1) if self.hand_pairs_off else ():
                pairs = min(counts[low], counts[KING - low])
                gain += pairs * (each[low] + each[KING - low] - cost)
            self.leftovers[hand] = gain if self.table.needed > self.size else max(gain, 0)
        return self.leftovers[hand]

    def _options(self, pyramid: int) -> list[Option]:
        values, covers = self.values, self.covers
        free = [slot for slot in bits(pyramid) if not pyramid & covers[slot]]
        for slot in free:
            if values[slot] == KING:
                return [(1 << slot, self._gain(pyramid, slot), 0, 0)]
        options = []
        for slot in free:
            partner = KING - values[slot]
            one = self.one[partner]
            gain = self._gain(pyramid, slot) + self.in_hand[partner]
            options.append((1 << slot, gain, one, 7 * one))
            for other in self.table.by_value[partner]:
                if other < slot and pyramid >> other & 1:
                    overlap = (other, slot) in self.table.shape.overlaps
                    if not (pyramid ^ overlap << slot) & covers[other]:
                        gain = self._gain(pyramid, slot, other)
                        options.append((1 << slot | 1 << other, gain, 0, 0))
        return options

    def _gain(self, pyramid: int, *slots: int) -> int:
        worth, after = self.worth, pyramid - sum(1 << slot for slot in slots)
        rows = worth.of_rows(after) - worth.of_rows(pyramid)
        return sum(worth.points[slot] for slot in slots) + rows - worth.counts_moves
