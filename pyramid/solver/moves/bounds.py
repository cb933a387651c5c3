"""The most that could still be gained if every card outside the pyramid were always at hand.

That game is easier than the real one, so this is a bound. It is also small: only the pyramid and
the number of cards of each rank in the *hand* matter. Gains here are in halves of a point, so
that each card of a pair can bear its share of a move.
"""

from collections.abc import Generator

from pyramid.rules.cards import KING
from pyramid.solver.gain import HOPELESS, Gains
from pyramid.solver.moves.boards import Boards
from pyramid.solver.places import bits

KEYS_A_SLICE = 150
LOST = 4 * HOPELESS  # still hopeless with any gain added

# What a removal takes from a key, its gain, and the bits of the count in the hand that it needs.
Option = tuple[int, int, int]


class Bounds:
    """A *key* is a bit for each of the pyramid's cards, then four bits for each rank's count."""

    def __init__(self, boards: Boards, gains: Gains) -> None:
        self.boards, self.gains, places = boards, gains, boards.places
        self.size = pyramid_size = places.pyramid_size
        self.pyramid = boards.pyramid
        self.one = [1 << pyramid_size + 4 * value for value in range(KING + 1)]
        self.halves = [
            2 * points - gains.counts_moves * (2 if value == KING else 1)
            for points, value in zip(gains.points, boards.values, strict=True)
        ]
        self.in_hand = [
            max((self.halves[place] for place in places if place >= pyramid_size), default=0)
            for places in places.by_value
        ]
        self.hand_pairs_off = places.open_stock or places.laid > pyramid_size
        self.hand_must_go = places.needed > pyramid_size
        # Where only the pyramid's cards count, a hand has no use for more than their partners.
        self.guards = 8 * sum(self.one) if gains.counts_moves and not self.hand_must_go else 0
        self.known: dict[int, int] = {}
        self._options: dict[int, list[Option]] = {}
        self._worked = 0
        self._leftovers: dict[int, int] = {}
        self._parts: dict[int, tuple[int, int, int]] = {0: (0, 0, 0)}
        self._at_start = self._sums(boards.start)[1]

    def facts(self, board: int) -> tuple[int, int]:
        """A board's key, and the gain from all that has left it."""
        # The two areas take few states each, and very many together.
        above, beside = self._sums(board & self.pyramid), self._sums(board & ~self.pyramid)
        return above[0] + beside[0], self._at_start - above[1] - beside[1]

    def _sums(self, slots: int) -> tuple[int, int, int]:
        """Of some slots: their key, their gain with their rows', and their partners as a hand."""
        if (sums := self._parts.get(slots)) is None:
            slot = slots.bit_length() - 1
            others, value = slots ^ 1 << slot, self.boards.values[slot]
            key, gain, partners = self._sums(others)
            key += 1 << slot if slot < self.size else self.one[value]
            if self.gains.rows:
                gain += 2 * (self.gains.of_rows(others) - self.gains.of_rows(slots))
            sums = key, gain + self.halves[slot], partners + self.one[KING - value]
            self._parts[slots] = sums
        return sums

    def work_out(self, key: int) -> Generator[None, None, int]:
        """The bound for a key that is not `known` yet."""
        known, pyramid = self.known, key & self.pyramid
        if guards := self.guards:
            # For all ranks at once, a guard bit outlasts the subtraction if the count is enough.
            wanted = self._sums(pyramid)[2]
            enough = ((key | guards) - wanted) & guards
            if (useful := key ^ (key ^ wanted) & (enough - (enough >> 3))) != key:
                if useful not in known:
                    yield from self.work_out(useful)
                return known.setdefault(key, known[useful])
        if (options := self._options.get(pyramid)) is None:
            options = self._options[pyramid] = self._removals(pyramid)
        if pyramid and self.gains.counts_moves:
            best = LOST
        else:
            best = self._of_hand(key ^ pyramid) + (0 if pyramid else 2 * self.gains.win)
        for taken, gain, needs in options:
            if key & needs:
                if (rest := known.get(key - taken)) is None:
                    rest = yield from self.work_out(key - taken)
                if gain + rest > best:
                    best = gain + rest
        known[key] = best
        self._worked += 1
        if self._worked % KEYS_A_SLICE == 0:
            yield
        return best

    def _of_hand(self, hand: int) -> int:
        """The gain from the hand's own Kings and pairs, which can as well go last."""
        if (gain := self._leftovers.get(hand)) is None:
            counts, each = [hand // one & 7 for one in self.one], self.in_hand
            gain = counts[KING] * each[KING]
            for low in range(1, KING // 2 + 1) if self.hand_pairs_off else ():
                gain += min(counts[low], counts[KING - low]) * (each[low] + each[KING - low])
            gain = self._leftovers[hand] = gain if self.hand_must_go else max(gain, 0)
        return gain

    def _removals(self, pyramid: int) -> list[Option]:
        boards, free = self.boards, self.boards.free(pyramid)
        within = boards.removals(pyramid, free)
        options = [(slots, 0, slots) for slots in within]
        for slot in () if free & boards.prompt else bits(free):
            partner = KING - boards.values[slot]
            one = self.one[partner]
            options.append((1 << slot | one, self.in_hand[partner], 7 * one))
        before = self._sums(pyramid)[1]
        return [
            (taken, gain + before - self._sums(pyramid & ~taken)[1], needs)
            for taken, gain, needs in options
        ]
