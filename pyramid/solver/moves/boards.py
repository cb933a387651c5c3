"""What can be left in the layout, for the search over moves.

A *board* is a bit for each slot that is still full. The cards that have left the pile fix how many
more low cards than high ones each group has on the board, and boards that agree on this are a
*family*. A set of them is the bits of a small integer, so the pile is played once for them all.
"""

from collections.abc import Generator

from pyramid.rules.cards import KING
from pyramid.solver.places import Places, bits

BOARDS_A_SLICE = 50
# By value, what the removal of a card from the layout adds to the number of its family.
TILT = [0, *(16**low for low in range(6)), *(-(16**low) for low in reversed(range(6))), 0]


class Boards:
    def __init__(self, places: Places, counts_moves: bool) -> None:
        self.places = places
        self.values, self.covers, self.start = places.values, places.shape.cover_bits, places.board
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
        self._free: dict[int, list[int]] = {}

    def is_over(self, board: int) -> bool:
        return bool(self.needed) and not board & self.needed

    def settle(self, board: int, family: int) -> Generator[None, None, int]:
        """The set of a board that is not `settled` yet, and all that its own removals lead to."""
        removals, found = self.removals(board), 0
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
        members, found = self.families[family], 0
        for number in bits(boards):
            board = members[number]
            for slots in self.takes(board, value):
                after = board ^ slots
                found |= self.settled.get(after) or (
                    yield from self.settle(after, family + TILT[value])
                )
        return found

    def takes(self, board: int, value: int) -> list[int]:
        """Each way to take a card of a value from a board. There is one way to take none."""
        values = self.values
        return [1 << slot for slot in self.free(board) if values[slot] == value] if value else [0]

    def free(self, board: int) -> list[int]:
        if (free := self._free.get(board)) is None:
            covers, slots = self.covers, () if self.is_over(board) else bits(board)
            free = self._free[board] = [slot for slot in slots if not board & covers[slot]]
        return free

    def removals(self, board: int) -> list[int]:
        """The Kings and pairs within the layout, or just a King that there is no cause to keep."""
        found, places = [], self.places
        for slot in self.free(board):
            if self.values[slot] == KING:
                if self.prompt >> slot & 1:
                    return [1 << slot]
                found.append(1 << slot)
            for other in places.by_value[KING - self.values[slot]]:
                if other < slot and board >> other & 1:
                    overlap = (other, slot) in places.shape.overlaps
                    if not (board ^ overlap << slot) & self.covers[other]:
                        found.append(1 << slot | 1 << other)
        return found
