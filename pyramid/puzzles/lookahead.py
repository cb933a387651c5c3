"""Every way to play a small board, and how players who look ahead by different amounts fare on it.

Frozen. All is counted in whole numbers, and nothing depends on the order of the search.

A lost state has a *depth*: how far one must look to see that it is lost. That is 1 if a card is
stranded, 2 if cards lock each other in, and otherwise one more for each pair that
must first be chosen, on the line that holds out longest. Draws and harmless moves add nothing.
"""

from functools import cache

from pyramid.puzzles.board import Board, State, Step

STRANDED, LOCKED = 1, 2
LOOKS = range(6)  # how deep each player sees
SURE = 1 << 16  # a chance of one
BASE, PER_PLAYER = 380, 430  # a rating is the base, and so much for each player who fails
Chances = tuple[int, ...]  # that each player wins
_ALL_WIN = (SURE,) * len(LOOKS)


class TooBigError(Exception):
    """The board has more states than the limit."""


class Lookahead:
    def __init__(self, board: Board, limit: int) -> None:
        self.board, self._limit = board, limit
        self.depths: dict[State, int] = {}  # 0 where the game can be won
        self.chances: dict[State, Chances] = {}  # of those states
        start = board.shape.start
        if any(board.stranded(start[0], family) for family in set(board.family.values())):
            self.depths[start] = STRANDED
        else:
            self._visit(start, may_lock=True)

    def rating(self) -> int | None:
        """None if the board cannot be won."""
        if chances := self.chances.get(self.board.shape.start):
            return BASE + PER_PLAYER * (sum(_ALL_WIN) - sum(chances)) // SURE
        return None

    def win(self) -> list[Step]:
        """The shortest win that takes each harmless move at once, and draws as late as it can."""

        @cache
        def onward(state: State) -> list[Step]:
            if not state[0] & self.board.shape.needed:
                return []
            steps = [step for step in self.board.steps(state) if step[1] in self.chances]
            return min(([step, *onward(step[1])] for step in steps), key=len)

        return onward(self.board.shape.start)

    def defence(self, state: State) -> Step:
        """In a lost state, the most tempting of the moves that hold out longest."""

        def promise(step: Step) -> tuple[int, int]:
            depth = self.depth_after(step) + self.board.is_choice(state, step[0])
            return depth, self.appeal(step[0])

        return max(self.board.steps(state), key=promise)

    def appeal(self, taken: int) -> int:
        """How much a move tempts: any pair more than a draw, and pyramid cards most."""
        return 2 + 2 * (taken & self.board.shape.pyramid).bit_count() if taken else 1

    def depth_after(self, step: Step) -> int:
        taken, after = step
        if (depth := self.depths.get(after)) is not None:
            return depth
        board = self.board
        if not taken:
            return self._visit(after, may_lock=board.may_bury(after))
        family = board.family[taken & -taken]
        if not (family & after[0] and taken & board.lows):
            return self._visit(after, may_lock=False)
        return STRANDED if board.stranded(after[0], family) else self._visit(after, may_lock=True)

    def _visit(self, state: State, may_lock: bool) -> int:
        """Only a pair that others wanted, or a draw on the last pass, can lock cards in."""
        board = self.board
        if not state[0] & board.shape.needed:
            depth, self.chances[state] = 0, _ALL_WIN
        elif may_lock and board.locked(state):
            depth = LOCKED
        elif len(steps := board.steps(state)) == 1:
            if depth := self.depth_after(steps[0]):
                depth += board.is_choice(state, steps[0][0])
            else:
                self.chances[state] = self.chances[steps[0][1]]
        elif all(depths := [self.depth_after(step) for step in steps]):
            depth = max(
                depth + board.is_choice(state, taken)
                for (taken, _), depth in zip(steps, depths, strict=True)
            )
        else:
            depth, self.chances[state] = 0, self._choose(steps, depths)
        self.depths[state] = depth
        if len(self.depths) > self._limit:
            raise TooBigError
        return depth

    def _choose(self, steps: list[Step], depths: list[int]) -> Chances:
        """Each player picks by appeal among the moves that they do not see to lose."""
        if not any(depths) and len(alike := {self.chances[after] for _, after in steps}) == 1:
            return alike.pop()
        won, offered = [0] * len(LOOKS), [0] * len(LOOKS)
        for (taken, after), depth in zip(steps, depths, strict=True):
            appeal = self.appeal(taken)
            if depth:
                for look in LOOKS[:depth]:
                    offered[look] += appeal
            else:
                for look, chance in enumerate(self.chances[after]):
                    offered[look] += appeal
                    won[look] += appeal * chance
        return tuple([wins // total for wins, total in zip(won, offered, strict=True)])
