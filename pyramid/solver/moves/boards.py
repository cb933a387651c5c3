"""What can be left in the layout, for the search over moves.

A *board* is a bit for each slot that is still full. The cards that have left the pile fix how many
more low cards than high ones each group has on the board, and boards that agree on this are a
*family*. A set of them is the bits of a small integer, so the pile is played once for them all.
"""

from collections.abc import Generator
from itertools import compress

from pyramid.rules.cards import KING
from pyramid.solver.places import Places, bits, flags

BOARDS_A_SLICE = 50
# By value, what the removal of a card from the layout adds to the number of its family.
TILT = [0, *(16**low for low in range(6)), *(-(16**low) for low in reversed(range(6))), 0]


class Boards:
    def __init__(self, places: Places, counts_moves: bool) -> None:
        self.places, self.values, self.start = places, places.values, places.board
        self.of_value, shape = places.slots_by_value, places.shape
        self.covers = list(shape.cover_bits)
        # Of two equal cards that lie alone in a reserve, either will do, so the first goes first.
        spare = 0
        for slot in shape.bottom:
            if slot >= places.pyramid_size and slot in shape.peaks:
                self.covers[slot] = spare & self.of_value[self.values[slot]]
                spare |= 1 << slot
        # Where moves count, a removal of such cards alone gains nothing, unless a win needs them.
        self.idle = spare >> places.needed << places.needed if counts_moves else 0
        # Emptying these ends the game. Where the pile must go too, the layout never does.
        self.needed = (1 << places.needed) - 1 if places.needed < len(places.cards) else 0
        # A King goes as soon as it is free, unless that could end the game or waste a move.
        self.prompt = sum(
            1 << king
            for king in places.by_value[KING]
            if king < places.laid
            and (
                king < places.needed
                if counts_moves
                else places.shape.lies_on[king] or not self.needed >> king & 1
            )
        )
        self.families: dict[int, list[int]] = {}
        self.settled: dict[int, int] = {}
        self.frees: dict[int, int] = {}
        self.pyramid = (1 << places.pyramid_size) - 1
        self._free: dict[int, int] = {}  # by the pyramid's part of a board, or the reserve's

    def is_over(self, board: int) -> bool:
        return bool(self.needed) and not board & self.needed

    def settle(self, board: int, family: int) -> Generator[None, None, int]:
        """The set of a board that is not `settled` yet, and all that its own removals lead to."""
        free = self.frees[board] = self.free(board)
        removals, found = self.removals(board, free), 0
        if not (removals and removals[0] & self.prompt):
            members = self.families.setdefault(family, [])
            found = 1 << len(members)
            members.append(board)
        for slots in removals:
            after = board ^ slots
            found |= self.settled.get(after) or (yield from self.settle(after, family))
        self.settled[board] = found
        if len(self.settled) % BOARDS_A_SLICE == 0:
            yield
        return found

    def after(self, family: int, boards: int, value: int) -> Generator[None, None, int]:
        """The settled set once the pile has taken a card of this value from each board, or 0."""
        settled, onward, found = self.settled, family + TILT[value], 0
        for board in compress(self.families[family], flags(boards)):
            if not value:
                found |= settled[board]
            slots = self.frees[board] & self.of_value[value]
            while slots:
                after = board ^ slots & -slots
                slots &= slots - 1
                found |= settled.get(after) or (yield from self.settle(after, onward))
        return found

    def free(self, board: int) -> int:
        """The slots with no card on them. The pyramid's and the reserve's are known apart."""
        found = 0
        for part in () if self.is_over(board) else (board & self.pyramid, board & ~self.pyramid):
            if (free := self._free.get(part)) is None:
                uncovered = [1 << slot for slot in bits(part) if not part & self.covers[slot]]
                free = self._free[part] = sum(uncovered)
            found |= free
        return found

    def removals(self, board: int, free: int) -> list[int]:
        """The Kings and pairs within the layout, or just a King that there is no cause to keep."""
        if kings := free & self.prompt:
            return [kings & -kings]
        found, shape, unseen = [], self.places.shape, free
        while unseen:
            slot = unseen.bit_length() - 1
            unseen ^= (one := 1 << slot)
            partners = self.of_value[KING - self.values[slot]]
            if self.values[slot] == KING:
                found.append(one)
            elif unseen & partners:
                found += [one | 1 << other for other in bits(unseen & partners)]
            for upper, _ in shape.lies_on[slot] if shape.overlaps else ():
                alone = partners >> upper & 1 and board & self.covers[upper] == one
                if alone and (upper, slot) in shape.overlaps:
                    found.append(one | 1 << upper)
        return [slots for slots in found if slots & ~self.idle] if self.idle else found
