"""What each removal from the pile leads to, for a set of boards. The pile's order plays no part."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.rules.cards import KING
from pyramid.solver.batch import bits
from pyramid.solver.goals.boards import TILT, Boards
from pyramid.solver.goals.outlook import Outlook
from pyramid.solver.goals.worth import HOPELESS, Worth

BOARDS_A_SLICE = 300


class Party(NamedTuple):
    """Boards that go with the same ranks in the pile, and that have the same outlook."""

    bound: int  # for the whole line's gain, less its passes and turns of the stock
    may_win: bool
    family: int
    boards: int
    hand: int  # the pile's part of a key of the outlook
    halves: int  # gained from the pile


class Prospect(NamedTuple):
    gain: int  # the most that one of its boards has already, counted like a bound
    board: int
    won: bool
    parties: list[Party]


NOTHING = Prospect(HOPELESS, 0, won=False, parties=[])


class Prospects:
    def __init__(self, boards: Boards, worth: Worth, pyramid_size: int) -> None:
        self.boards, self.worth = boards, worth
        self.outlook = Outlook(boards, worth, pyramid_size)
        self.facts: dict[int, tuple[int, int]] = {}  # by board, its key and the halves gained
        self.work = 0
        table = boards.table
        self.in_pile = [0] * (KING + 1)  # by value, the halves for a card
        for place in range(table.laid, len(table.cards)):
            self.in_pile[boards.values[place]] = self.outlook.halves[place]

    def size(self) -> int:
        """Roughly the memory in use, in entries of a table."""
        return len(self.outlook.known) + 5 * len(self.boards.settled)

    def first(self) -> Generator[None, None, Prospect]:
        boards = self.boards
        hand = sum(self.outlook.one[value] for value in boards.values[boards.table.laid :])
        settled = yield from boards.settle(boards.start, 0)
        return (yield from self._split(0, settled, hand, 0))

    def after(self, party: Party, boards: int, values: bytes) -> Generator[None, None, Prospect]:
        """Once cards of these values have left the pile, for some boards of a party."""
        partner = KING - sum(values)
        if not (boards := (yield from self.boards.after(party.family, boards, partner))):
            return NOTHING
        hand = party.hand - sum([self.outlook.one[value] for value in values])
        halves = party.halves + sum([self.in_pile[value] for value in values])
        return (yield from self._split(party.family + TILT[partner], boards, hand, halves))

    def _split(
        self, family: int, boards: int, hand: int, halves: int
    ) -> Generator[None, None, Prospect]:
        outlook, worth, members = self.outlook, self.worth, self.boards.families[family]
        best = HOPELESS, 0, False
        parts: dict[tuple[int, bool], int] = {}
        for number in bits(boards):
            board = members[number]
            if (facts := self.facts.get(board)) is None:
                facts = self.facts[board] = outlook.key(board), outlook.gained(board)
            key, gain = facts[0] + hand, facts[1] + halves
            if not key or self.boards.is_over(board):
                best = max(best, (gain // 2 + worth.win, board, True))
                continue
            if gain // 2 > best[0] and not worth.counts_moves:
                best = gain // 2, board, False
            if (rest := outlook.known.get(key)) is None:
                rest = yield from outlook.work_out(key)
            if (bound := (gain + rest) // 2) > HOPELESS:
                part = bound, rest >= 2 * worth.win
                parts[part] = parts.get(part, 0) | 1 << number
        self.work += boards.bit_count()
        if self.work > BOARDS_A_SLICE:
            self.work = 0
            yield
        parties = [Party(*part, family, these, hand, halves) for part, these in parts.items()]
        return Prospect(*best, parties)
