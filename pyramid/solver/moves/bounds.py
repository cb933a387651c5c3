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
        self._options: dict[int, tuple[list[Option], int]] = {}
        self._worked = 0
        self._leftovers: dict[int, int] = {}
        self._parts: dict[int, tuple[int, int]] = {}
        self._at_start = self._left(boards.start)[1]

    def facts(self, board: int) -> tuple[int, int]:
        """A board's key, and the gain from all that has left it."""
        key, left = self._left(board)
        return key, self._at_start - left

    def _left(self, board: int) -> tuple[int, int]:
        """The key, and what the cards and rows are worth. The two areas are known apart."""
        key = left = 0
        for part in board & self.pyramid, board & ~self.pyramid:
            if (known := self._parts.get(part)) is None:
                slots, values = list(bits(part)), self.boards.values
                ones = [1 << at if at < self.size else self.one[values[at]] for at in slots]
                rows = sum([points for row, points in self.gains.rows if row & part])
                known = self._parts[part] = (
                    sum(ones),
                    sum([self.halves[at] for at in slots]) + 2 * rows,
                )
            key, left = key + known[0], left + known[1]
        return key, left

    def work_out(self, key: int) -> Generator[None, None, int]:
        """The bound for a key that is not `known` yet."""
        known, pyramid = self.known, key & self.pyramid
        if pyramid not in self._options:
            wants = [self.one[KING - self.boards.values[slot]] for slot in bits(pyramid)]
            self._options[pyramid] = self._removals(pyramid), sum(wants)
        options, wanted = self._options[pyramid]
        # For all ranks at once, a guard bit outlasts the subtraction if the count is enough.
        enough = ((key | self.guards) - wanted) & self.guards
        if (useful := key ^ (key ^ wanted) & (enough - (enough >> 3))) != key:
            if (best := known.get(useful)) is None:
                best = yield from self.work_out(useful)
            known[key] = best
            return best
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
        before = self._left(pyramid)[1]
        return [
            (taken, gain + before - self._left(pyramid & ~taken)[1], needs)
            for taken, gain, needs in options
        ]
