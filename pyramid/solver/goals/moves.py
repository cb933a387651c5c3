"""The search over moves, for draws of several cards, where an early removal can do harm.

It goes from removal to removal, always from the position with the best outlook. The draws and
redeals between two are left out: a position offers every removal at each *stop* that they reach.
"""

from collections.abc import Generator, Iterator
from functools import cache

from pyramid.rules.cards import KING
from pyramid.solver.batch import bits
from pyramid.solver.explore import LimitError
from pyramid.solver.goals.outlook import Outlook
from pyramid.solver.goals.walk import Step
from pyramid.solver.goals.worth import HOPELESS, Worth
from pyramid.solver.table import Table

POSITIONS_A_SLICE = 40
# A node is the places that are left, then a byte for the cards in the waste and one for the
# redeals left (0 if they are endless).
_BORDER, _REDEALS = 52, 60
_LEFT = (1 << _BORDER) - 1


def better_steps(
    table: Table, worth: Worth, pyramid_size: int, best: int, limit: int | None
) -> Generator[list[Step] | None, None, None]:
    """Yield each line that gains more than the best so far. The last is the best there is."""
    outlook = Outlook(table, worth, pyramid_size)
    game = _Game(table, worth, outlook)
    known, needed, cost = outlook.known, (1 << table.needed) - 1, worth.counts_moves
    came_from = {game.start: game.start}
    spent = {game.start: 0}
    key = outlook.key(game.start & _LEFT)
    hope = yield from outlook.work_out(key)
    waiting = {hope + game.pass_bonus(game.start, hope): [(game.start, key, 0)]}
    while waiting and (hope := max(waiting)) > max(best, HOPELESS // 2):
        yield None
        if limit is not None and len(came_from) + len(known) > limit:
            raise LimitError
        nodes = waiting[hope]
        for _ in range(POSITIONS_A_SLICE):
            node, key, gained = nodes.pop()
            for after, taken, gain in game.removals(node):
                gain += gained
                if after in came_from and not (cost and spent[after] < gain):
                    continue
                came_from[after] = node
                if cost:
                    spent[after] = gain
                won = not after & needed
                if won:
                    gain += worth.win + game.pass_bonus(after, worth.win)
                if gain > best and (won or not cost):
                    best = gain
                    yield game.steps(came_from, after)
                if (rest := known.get(key - taken)) is None:
                    rest = yield from outlook.work_out(key - taken)
                rest = min(hope, gain + rest + game.pass_bonus(after, rest))
                if rest > best and not won:
                    waiting.setdefault(rest, []).append((after, key - taken, gain))
            if not nodes or best >= hope:
                del waiting[hope]
                break


class _Game:
    def __init__(self, table: Table, worth: Worth, outlook: Outlook) -> None:
        self.table, self.worth, self.outlook = table, worth, outlook
        left = sum(1 << place for place, card in enumerate(table.cards) if card)
        redeals = table.passes - 1 if table.passes else 0
        self.start = left | table.border - table.laid << _BORDER | redeals << _REDEALS

    def pass_bonus(self, node: int, gain: int) -> int:
        """For the passes not begun, if so much gain can include a win."""
        return self.worth.unused_pass * (node >> _REDEALS) if gain >= self.worth.win else 0

    def removals(self, node: int) -> Iterator[tuple[int, int, int]]:
        """The node after each removal, what it takes from the outlook's key, and its gain."""
        table, worth, values = self.table, self.worth, self.outlook.values
        covers, left = self.outlook.covers, node & _LEFT
        places = list(bits(left))
        free = [slot for slot in places if slot < table.laid and not left & covers[slot]]
        pile = [place for place in places if place >= table.laid]

        def taking(node: int, turns: int, *places: int) -> tuple[int, int, int]:
            after = node - sum(1 << place for place in places)
            gain = sum(worth.points[place] for place in places) - worth.counts_moves * (turns + 1)
            gain += worth.of_rows(after) - worth.of_rows(node)
            return after, sum(self.outlook.parts[place] for place in places), gain

        for slot in free:
            if values[slot] == KING:
                yield taking(node, 0, slot)
                if slot < table.needed and left & (1 << table.needed) - 1 != 1 << slot:
                    return
            for other in table.by_value[KING - values[slot]]:
                if other < slot and left >> other & 1:
                    overlap = (other, slot) in table.shape.overlaps
                    if not (left ^ overlap << slot) & covers[other]:
                        yield taking(node, 0, slot, other)
        size, border = len(pile), node >> _BORDER & 255
        redeals = node >> _REDEALS if table.passes else -1
        for stop, redeals_left, turns in reversed(_stops(size, border, redeals, table.draw)):
            base = left | redeals_left << _REDEALS
            tops = range(stop - (stop > 0), stop + (table.open_stock and stop < size))
            for top in tops:
                place = pile[top]
                if values[place] == KING:
                    yield taking(base | top << _BORDER, turns, place)
                for slot in free:
                    if values[slot] + values[place] == KING:
                        yield taking(base | top << _BORDER, turns, place, slot)
            if len(tops) == 2 and values[pile[stop - 1]] + values[pile[stop]] == KING:
                yield taking(base | stop - 1 << _BORDER, turns, pile[stop - 1], pile[stop])

    def steps(self, came_from: dict[int, int], node: int) -> list[Step]:
        steps, table = [], self.table
        while node != self.start:
            before = came_from[node]
            places = tuple(bits((before ^ node) & _LEFT))
            from_pile = sum(place >= table.laid for place in places)
            border = node >> _BORDER & 255
            stop = border + 1 if from_pile else None
            if from_pile == 1 and table.open_stock:  # it may have topped the stock, and sooner
                size = ((before & _LEFT) >> table.laid).bit_count()
                redeals = before >> _REDEALS if table.passes else -1
                stops = _stops(size, before >> _BORDER & 255, redeals, table.draw)
                left = node >> _REDEALS
                stop = next(at for at, has, _ in stops if at - border in (0, 1) and has == left)
            steps.append(Step(places, stop))
            node = before
        return steps[::-1]


@cache
def _stops(size: int, border: int, redeals: int, draw: int) -> list[tuple[int, int, int]]:
    """Each border that turning reaches, with the redeals then left and the moves that it takes."""
    borders = [*range(border, size, draw), size]
    stops = {at: (at, max(redeals, 0), turns) for turns, at in enumerate(borders)}
    for turns, at in enumerate(range(0, size, draw) if redeals else (), len(borders)):
        stops.setdefault(at, (at, max(redeals - 1, 0), turns))
    return list(stops.values())
