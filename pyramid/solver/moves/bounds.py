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
    """A *key* is a bit for each of the pyramid's cards, then three bits for each rank's count."""

    def __init__(self, boards: Boards, gains: Gains, pyramid_size: int) -> None:
        self.boards, self.gains, places = boards, gains, boards.places
        self.size, self.pyramid = pyramid_size, (1 << pyramid_size) - 1
        self.one = [1 << pyramid_size + 3 * value for value in range(KING + 1)]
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
        self.known: dict[int, int] = {}
        self._options: dict[int, list[Option]] = {}
        self._leftovers: dict[int, int] = {}
        self._gained = {boards.start: 0}

    def key(self, board: int) -> int:
        values, size = self.boards.values, self.size
        reserve = [self.one[values[size + slot]] for slot in bits(board >> size)]
        return sum(reserve, board & self.pyramid)

    def gained(self, board: int) -> int:
        """From all that has left a board."""
        if (gain := self._gained.get(board)) is None:
            cards = sum([self.halves[slot] for slot in bits(self.boards.start ^ board)])
            gain = self._gained[board] = cards + 2 * self.gains.of_rows(board)
        return gain

    def work_out(self, key: int) -> Generator[None, None, int]:
        """The bound for a key that is not `known` yet."""
        known, pyramid = self.known, key & self.pyramid
        if pyramid and self.gains.counts_moves:
            best = LOST
        else:
            best = self._of_hand(key ^ pyramid) + (0 if pyramid else 2 * self.gains.win)
        if (options := self._options.get(pyramid)) is None:
            options = self._options[pyramid] = self._removals(pyramid)
        for taken, gain, needs in options:
            if key & needs:
                if (rest := known.get(key - taken)) is None:
                    rest = yield from self.work_out(key - taken)
                if gain + rest > best:
                    best = gain + rest
        known[key] = best
        if len(known) % KEYS_A_SLICE == 0:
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
        boards, before = self.boards, self.gained(pyramid)
        within = boards.removals(pyramid)
        options = [(slots, self.gained(pyramid ^ slots) - before, slots) for slots in within]
        for slot in () if within and within[0] & boards.prompt else boards.free(pyramid):
            partner = KING - boards.values[slot]
            gain = self.gained(pyramid ^ 1 << slot) - before + self.in_hand[partner]
            options.append((1 << slot | self.one[partner], gain, 7 * self.one[partner]))
        return options
