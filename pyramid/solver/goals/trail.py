"""The search over moves notes only what leaves the pile. This finds the layout's part again."""

from pyramid.rules.cards import KING
from pyramid.solver.batch import bits
from pyramid.solver.goals.boards import Boards
from pyramid.solver.goals.walk import Step

# The trail so far, the stretch of the pile that a removal takes, and the cards then in the waste.
Trail = tuple["Trail", int, int, int] | None


def steps_along(boards: Boards, trail: Trail, end: int) -> list[Step]:
    """The removals of a trail, among those within the layout that lead to the board `end`."""
    takes = _takes(boards, trail)
    dead_ends = set()

    def way(board: int, done: int) -> list[Step] | None:
        if board & end != end or (board, done) in dead_ends:
            return None
        if board == end and done == len(takes):
            return []
        for slots in boards.removals(board):
            if (rest := way(board ^ slots, done)) is not None:
                return [Step(tuple(bits(slots)), None), *rest]
        if done < len(takes) and not boards.is_over(board):
            places, stop = takes[done]
            for slots in boards.takes(board, KING - sum(boards.values[place] for place in places)):
                if (rest := way(board ^ slots, done + 1)) is not None:
                    return [Step((*places, *bits(slots)), stop), *rest]
        dead_ends.add((board, done))
        return None

    if (steps := way(boards.start, 0)) is None:
        raise AssertionError("the trail does not lead to the board that the search found")
    return steps


def _takes(boards: Boards, trail: Trail) -> list[Step]:
    stretches = []
    while trail:
        trail, first, last, stop = trail
        stretches.append((first, last, stop))
    pile, takes = list(range(boards.table.laid, len(boards.values))), []
    for first, last, stop in reversed(stretches):
        takes.append(Step(tuple(pile[first:last]), stop))
        del pile[first:last]
    return takes
