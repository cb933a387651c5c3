"""The search over moves, for draws of several cards, where an early removal can do harm.

A node is one state of the pile, with a set of the boards that can go with it. The search always
goes on from a node with the highest bound, so it is over when a line is as good as that.
"""

from pyramid.rules.cards import KING
from pyramid.solver.explore import LimitError
from pyramid.solver.goals.boards import Boards
from pyramid.solver.goals.prospects import Party, Prospect, Prospects
from pyramid.solver.goals.trail import Trail, steps_along
from pyramid.solver.goals.walk import Lines, line_of
from pyramid.solver.goals.worth import Worth
from pyramid.solver.table import Table

NODES_A_SLICE = 40
_STRIDE = 64  # more than the borders of any pile

# The pile's values, its border, the redeals left, the turns of the stock that count against the
# line, the party, those of its boards that are still worth trying, and the way here.
Node = tuple[bytes, int, int, int, Party, int, Trail]


class MoveSearch:
    def __init__(self, table: Table, actual: Table, worth: Worth, pyramid_size: int) -> None:
        """The lines start from `actual`, which turning the stock must lead to and from `table`."""
        self.table, self.actual, self.worth = table, actual, worth
        self.boards = Boards(table, worth.counts_moves)
        self.prospects = Prospects(self.boards, worth, pyramid_size)
        self.known: dict[tuple[int, int], dict[bytes, Prospect]] = {}  # by boards, hand and removal
        self.seen: dict[bytes, dict[int, int]] = {}  # by pile, then by redeals and border
        self.waiting: dict[int, list[Node]] = {}  # by bound
        self.redeals = (table.passes or 1) - 1
        self.best = self.level = self.size = 0

    def better_lines(self, best: int, ceiling: int, limit: int | None) -> Lines:
        """Yield each line that gains more than the best so far, given that none beats `ceiling`."""
        self.best, self.level = best, ceiling
        table, waiting = self.table, self.waiting
        pile = bytes(self.boards.values[table.laid :])
        first = yield from self.prospects.first()
        if self._improves(first, self.redeals, 0):
            yield line_of(self.actual, steps_along(self.boards, None, first.board))
        for party in first.parties:
            self._add((pile, table.border - table.laid, self.redeals, 0, party, party.boards, None))
        while waiting and (level := max(waiting)) > self.best:
            yield None
            if limit is not None and self.size + self.prospects.size() > limit:
                raise LimitError
            self.level, nodes = level, waiting[level]
            for _ in range(NODES_A_SLICE):
                yield from self._expand(nodes.pop())
                if not nodes or self.best >= level:
                    del waiting[level]
                    break

    def _improves(self, prospect: Prospect, redeals: int, turns: int) -> bool:
        gain = prospect.gain + prospect.won * self.worth.unused_pass * redeals - turns
        if gain <= self.best:
            return False
        self.best = gain
        return True

    def _add(self, node: Node) -> None:
        _, _, redeals, turns, party, _, _ = node
        bound = party.bound + party.may_win * self.worth.unused_pass * redeals - turns
        if bound > self.best:
            self.waiting.setdefault(min(bound, self.level), []).append(node)

    def _expand(self, node: Node) -> Lines:
        """Try each removal from the pile, turning the stock for as long as that costs nothing."""
        pile, border, redeals, turns, party, boards, trail = node
        size, seen = len(pile), self.seen.setdefault(pile, {})
        onward: list[Node] = []
        while boards := self._untried(seen, border, redeals, boards):
            known = self.known.setdefault((boards, party.hand), {})
            for first, last in self._tops(pile, border):
                values = pile[first:last]
                if (prospect := known.get(values)) is None:
                    prospect = yield from self.prospects.after(party, boards, values)
                    known[values] = prospect
                    self.size += 2
                if not (prospect.parties or prospect.won or prospect.gain > self.best):
                    continue
                further = trail, first, last, border
                if self._improves(prospect, redeals, turns):
                    yield line_of(self.actual, steps_along(self.boards, further, prospect.board))
                rest = pile[:first] + pile[last:]
                for each in prospect.parties:
                    onward.append((rest, first, redeals, turns, each, each.boards, further))
            costs = self.worth.counts_moves
            if border < size:
                border = min(border + self.table.draw, size)
            elif not self.table.passes:
                border = 0
            elif redeals:
                border, redeals = 0, redeals - 1
                costs = costs or bool(party.may_win and self.worth.unused_pass)
            else:
                break
            if costs:
                turns += self.worth.counts_moves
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
        if self.table.open_stock and border < len(pile):
            tops.append((border, border + 1))
            if border and pile[border - 1] + pile[border] == KING:
                tops.append((border - 1, border + 1))
        return tops
