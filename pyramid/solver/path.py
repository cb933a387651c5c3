"""The search over moves, depth first, for rules under which an early removal can lose the game."""

from collections.abc import Generator

from pyramid.rules import DRAW, REDEAL, Move, Position, removal
from pyramid.rules.cards import KING, VALUE
from pyramid.solver.batch import bits
from pyramid.solver.explore import LONG_SEARCH, LimitError, winning_plan
from pyramid.solver.groups import Group, complete_groups
from pyramid.solver.guide import guide_for
from pyramid.solver.moves import Moves, Node, full_slots
from pyramid.solver.slices import at_most
from pyramid.solver.table import Table

STEPS_A_SLICE = 100
PATIENCE = 6  # slices spent below a position before the plan search is asked about it


def find_path(
    table: Table, groups: list[Group], limit: int | None
) -> Generator[None, None, list[Node] | None]:
    """The position after each removal of a win, or None if there is no win."""
    # Where plans decide, their own search is already running. With the pile at hand, the guide
    # starts with the very plans that would be searched.
    bounded = not table.plans_decide
    if bounded and not table.pile_at_hand and (yield from _lost_by_plans(table, groups)):
        return None
    guide = yield from guide_for(table, groups)
    if guide is None:
        return None
    moves = Moves(table, guide)
    needed, clear_all = (1 << table.needed) - 1, table.needed > table.laid
    # Each position on the way, its untried removals, and the slice in which it was reached.
    path = [(moves.start, moves.after(moves.start), 0)]
    hopeful = 1  # so many of them have passed the plan search
    slices = 0
    while True:
        yield
        if limit is not None and len(moves.reached) > limit:
            raise LimitError
        slices += 1
        for _ in range(STEPS_A_SLICE):
            node, untried, _ = path[-1]
            if not (node[0] & needed or (clear_all and node[1])):
                return [node for node, _, _ in path]
            while (after := next(untried, None)) is None:
                path.pop()
                if not path:
                    return None
                untried = path[-1][1]
            hopeful = min(hopeful, len(path))
            path.append((after, moves.after(after), slices))

        depth = sum(reached <= slices - PATIENCE for _, _, reached in path)
        while bounded and depth > hopeful:
            yield
            later = moves.table_at(path[depth - 1][0])
            if (yield from _lost_by_plans(later, complete_groups(later))):
                depth -= 1
                del path[depth:]
            else:
                hopeful = depth


def _lost_by_plans(table: Table, groups: list[Group]) -> Generator[None, None, bool]:
    """Whether the plan search soon shows that even an easier game is lost."""

    def lost() -> Generator[None, None, bool]:
        return not groups or (yield from winning_plan(table, groups, None)) is None

    return bool((yield from at_most(LONG_SEARCH, lost())))


def line_along(
    position: Position, table: Table, path: list[Node]
) -> Generator[None, None, tuple[Move, ...]]:
    """The moves of a path, with the engine turning the stock between its removals."""
    line: list[Move] = []
    pile = [*position.waste, *position.stock]
    full = full_slots(table)
    for left, rest, border, *_ in path:
        yield
        taken = pile[border : border + len(pile) - len(rest)]
        del pile[border : border + len(taken)]
        while taken and not set(taken).issubset(position.playable()):
            line.append(DRAW if position.stock else REDEAL)
            position = position.play(line[-1])
        # The removal's own cards, and the Kings that it frees, each after those that lie on it.
        cards = taken + [card for slot in bits(full ^ left) if (card := table.cards[slot])][::-1]
        full = left
        kings = [card for card in cards if VALUE[card] == KING]
        pair = [card for card in cards if VALUE[card] != KING]
        for move in [removal(*pair), *kings] if pair else kings:
            if not position.won:
                line.append(move)
                position = position.play(move)
    return tuple(line)
