"""What each removal from the pile leads to, for a set of boards. The pile's order plays no part."""

from collections.abc import Generator
from itertools import compress
from typing import NamedTuple

from pyramid.rules.cards import KING
from pyramid.solver.gain import HOPELESS, Gains
from pyramid.solver.moves.boards import TILT, Boards
from pyramid.solver.moves.bounds import Bounds
from pyramid.solver.places import flags

BOARDS_A_SLICE = 300


class Party(NamedTuple):
    """Boards that go with the same ranks in the pile, and that have the same bound."""

    bound: int  # for the whole line's gain, less its passes and turns of the stock
    may_win: bool
    family: int
    boards: int
    hand: int  # the pile's part of a key of the bounds
    halves: int  # gained from the pile


class Successor(NamedTuple):
    gain: int  # the most that one of its boards has already, counted like a bound
    board: int
    won: bool
    parties: list[Party]


NOTHING = Successor(HOPELESS, 0, won=False, parties=[])


class Successors:
    def __init__(self, boards: Boards, gains: Gains) -> None:
        self.boards, self.gains = boards, gains
        self.bounds = Bounds(boards, gains)
        # By family, each board with its bit, its key, the halves gained, and whether it is won.
        self.facts: dict[int, list[tuple[int, int, int, int, bool]]] = {}
        self.work = 0
        places = boards.places
        self.in_pile = [0] * (KING + 1)  # by value, the halves for a card
        for place in range(places.laid, len(places.cards)):
            self.in_pile[boards.values[place]] = self.bounds.halves[place]

    def size(self) -> int:
        """Roughly the memory in use, in entries of a table."""
        return len(self.bounds.known) + 5 * len(self.boards.settled)

    def first(self) -> Generator[None, None, Successor]:
        boards = self.boards
        hand = sum(self.bounds.one[value] for value in boards.values[boards.places.laid :])
        settled = yield from boards.settle(boards.start, 0)
        return (yield from self._split(0, settled, hand, 0))

    def after(self, party: Party, boards: int, values: bytes) -> Generator[None, None, Successor]:
        """Once cards of these values have left the pile, for some boards of a party."""
        partner = KING - sum(values)
        if not (boards := (yield from self.boards.after(party.family, boards, partner))):
            return NOTHING
        hand = party.hand - sum([self.bounds.one[value] for value in values])
        halves = party.halves + sum([self.in_pile[value] for value in values])
        return (yield from self._split(party.family + TILT[partner], boards, hand, halves))

    def _split(
        self, family: int, boards: int, hand: int, halves: int
    ) -> Generator[None, None, Successor]:
        bounds, win, known = self.bounds, self.gains.win, self.bounds.known
        facts, members = self.facts.setdefault(family, []), self.boards.families[family]
        for board in members[len(facts) :]:
            facts.append((board, 1 << len(facts), *bounds.facts(board), self.boards.is_over(board)))
        best, any_end = (HOPELESS, 0, False), not self.gains.counts_moves
        parts: dict[tuple[int, bool], int] = {}
        for board, bit, board_key, gained, over in compress(facts, flags(boards)):
            key, gain = board_key + hand, gained + halves
            if over or not key:
                best = max(best, (gain // 2 + win, board, True))
                continue
            if any_end and gain // 2 > best[0]:
                best = gain // 2, board, False
            if (rest := known.get(key)) is None:
                rest = yield from bounds.work_out(key)
            if (bound := (gain + rest) // 2) > HOPELESS:
                part = bound, rest >= 2 * win
                parts[part] = parts.get(part, 0) | bit
        self.work += boards.bit_count()
        if self.work > BOARDS_A_SLICE:
            self.work = 0
            yield
        parties = [Party(*part, family, these, hand, halves) for part, these in parts.items()]
        return Successor(*best, parties)
