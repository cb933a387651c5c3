"""The search for the best line, from removal to removal.

A node is one state of the pile, with a set of the boards that can go with it. The search always
goes on from a node with the highest bound, so it is over when a line is as good as that.
"""

from pyramid.rules.cards import KING
from pyramid.solver.gain import Gains
from pyramid.solver.lines import Lines, line_of
from pyramid.solver.moves.boards import Boards
from pyramid.solver.moves.successors import Party, Successor, Successors
from pyramid.solver.places import Places, Removal, bits
from pyramid.solver.slices import LimitError

NODES_A_SLICE = 40
_STRIDE = 64  # more than the borders of any pile

# The trail so far, and the stretch of the pile that a removal takes.
Trail = tuple["Trail", int, int] | None
# The pile's values, its border, the redeals left, the turns of the stock that count against the
# line, the party, those of its boards that are still worth trying, and the way here.
Node = tuple[bytes, int, int, int, Party, int, Trail]


class MoveSearch:
    def __init__(self, places: Places, actual: Places, gains: Gains) -> None:
        """The lines start from `actual`, which turning the stock must lead to and from `places`."""
        self.places, self.actual, self.gains = places, actual, gains
        self.boards = Boards(places, gains.counts_moves)
        self.successors = Successors(self.boards, gains)
        self.known: dict[
            tuple[int, int], dict[bytes, Successor]
        ] = {}  # by boards, hand and removal
        self.seen: dict[bytes, dict[int, int]] = {}  # by pile, then by redeals and border
        self.waiting: dict[int, list[Node]] = {}  # by bound
        self.redeals = (places.passes or 1) - 1
        self.best = self.level = self.size = 0

    def better_lines(self, best: int, ceiling: int, limit: int | None) -> Lines:
        """Yield each line that gains more than the best so far, given that none beats `ceiling`."""
        self.best, self.level = best, ceiling
        places, waiting = self.places, self.waiting
        pile = bytes(self.boards.values[places.laid :])
        first = yield from self.successors.first()
        if self._improves(first, self.redeals, 0):
            yield line_of(self.actual, _removals_along(self.boards, None, first.board))
        for party in first.parties:
            self._add(
                (pile, places.border - places.laid, self.redeals, 0, party, party.boards, None)
            )
        while waiting and (level := max(waiting)) > self.best:
            yield None
            if limit is not None and self.size + self.successors.size() > limit:
                raise LimitError
            self.level, nodes = level, waiting[level]
            for _ in range(NODES_A_SLICE):
                yield from self._expand(nodes.pop())
                if not nodes or self.best >= level:
                    del waiting[level]
                    break

    def _improves(self, successor: Successor, redeals: int, turns: int) -> bool:
        gain = successor.gain + successor.won * self.gains.unused_pass * redeals - turns
        if gain <= self.best:
            return False
        self.best = gain
        return True

    def _add(self, node: Node) -> None:
        _, _, redeals, turns, party, _, _ = node
        bound = party.bound + party.may_win * self.gains.unused_pass * redeals - turns
        if bound > self.best:
            self.waiting.setdefault(min(bound, self.level), []).append(node)

    def _expand(self, node: Node) -> Lines:
        """Try each removal from the pile, turning the stock for as long as that costs nothing."""
        pile, border, redeals, turns, party, boards, trail = node
        size, counts_moves = len(pile), self.gains.counts_moves
        seen = self.seen.setdefault(pile, {})
        onward: list[Node] = []
        while boards := self._untried(seen, border, redeals, boards):
            known = self.known.setdefault((boards, party.hand), {})
            for first, last in self._tops(pile, border):
                values = pile[first:last]
                if (successor := known.get(values)) is None:
                    successor = yield from self.successors.after(party, boards, values)
                    known[values] = successor
                    self.size += 2
                if not (successor.parties or successor.won or successor.gain > self.best):
                    continue
                further = trail, first, last
                if self._improves(successor, redeals, turns):
                    yield line_of(
                        self.actual, _removals_along(self.boards, further, successor.board)
                    )
                rest = pile[:first] + pile[last:]
                for each in successor.parties:
                    onward.append((rest, first, redeals, turns, each, each.boards, further))
            costs = counts_moves
            if border < size:
                border = min(border + self.places.draw, size)
            elif not self.places.passes:
                border = 0
            elif redeals:
                border, redeals = 0, redeals - 1
                costs = costs or bool(party.may_win and self.gains.unused_pass)
            else:
                break
            if costs:
                turns += counts_moves
                onward.append((pile, border, redeals, turns, party, boards, trail))
                break
        for each_node in reversed(onward):  # the soonest is tried first
            self._add(each_node)

    def _untried(self, seen: dict[int, int], border: int, redeals: int, boards: int) -> int:
        """Marks as tried, and gives, the boards not yet tried here with as many redeals left."""
        stop = redeals * _STRIDE + border
        for as_good in range(stop, (self.redeals + 1) * _STRIDE, _STRIDE):
            if as_good in seen:
                boards &= ~seen[as_good]
        if boards:
            seen[stop] = seen.get(stop, 0) | boards
            self.size += 1
        return boards

    def _tops(self, pile: bytes, border: int) -> list[tuple[int, int]]:
        """The stretches of the pile that one removal could take."""
        tops = [(border - 1, border)] if border else []
        if self.places.open_stock and border < len(pile):
            tops.append((border, border + 1))
            if border and pile[border - 1] + pile[border] == KING:
                tops.append((border - 1, border + 1))
        return tops


def _removals_along(boards: Boards, trail: Trail, end: int) -> list[Removal]:
    """A trail has only what leaves the pile. This finds the layout's part again, up to `end`."""
    stretches = []
    while trail:
        trail, first, last = trail
        stretches.append(slice(first, last))
    pile, takes = list(range(boards.places.laid, len(boards.values))), []
    for stretch in reversed(stretches):
        takes.append(pile[stretch])
        del pile[stretch]
    dead_ends = set()

    def way(board: int, done: int) -> list[Removal] | None:
        if board & end != end or (board, done) in dead_ends:
            return None
        if board == end and done == len(takes):
            return []
        free = boards.free(board)
        for slots in boards.removals(board, free):
            if (rest := way(board ^ slots, done)) is not None:
                return [tuple(bits(slots)), *rest]
        if done < len(takes) and not boards.is_over(board):
            value = KING - sum(boards.values[place] for place in takes[done])
            for slots in [1 << at for at in bits(free & boards.of_value[value])] if value else [0]:
                if (rest := way(board ^ slots, done + 1)) is not None:
                    return [(*bits(slots), *takes[done]), *rest]
        dead_ends.add((board, done))
        return None

    if (removals := way(boards.start, 0)) is None:
        raise AssertionError("the trail does not lead to the board that the search found")
    return removals
