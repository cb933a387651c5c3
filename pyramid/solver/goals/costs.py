"""Counts each lane's moves to a win: exactly for a whole plan, and at least for a partial one.

A card of the pile costs one move each time that it comes to the top of the stock: it is drawn, or
it leaves a face-up stock instead. Any other removal is a move more, and so is a redeal.
"""

from collections.abc import Generator
from itertools import count

from pyramid.rules.cards import KING
from pyramid.solver.batch import Batch, bits
from pyramid.solver.goals.playout import TURNS_A_SLICE, Playout
from pyramid.solver.goals.tally import Ranking, Tally
from pyramid.solver.groups import Group
from pyramid.solver.table import Pair, Table


def fewest_moves(
    table: Table, batch: Batch, loose: list[Group], best: int
) -> Generator[None, None, Ranking]:
    """The lanes that win, with their moves as a negative gain. Those short of `best` may be cut."""
    game = Playout(table, batch, loose, held=None)
    cost, alive, winners = _sure_moves(table, batch, loose), game.every, 0
    payer = _Payer(table, game, loose)
    yield from game.begin(table.border)
    for number in range(table.passes) if table.passes else count():
        before = game.gone.copy()
        moves = [alive] if number else []  # the redeal
        for place in range(table.laid if number else table.border, len(table.cards)):
            if not (playing := alive ^ (alive & game.won())):
                break
            moves.append(playing & payer.turn(place))
            if place % TURNS_A_SLICE == 0:
                yield
        cost.add_ones(moves + payer.from_waste())
        won = alive & game.won()
        winners, alive = winners | won, alive ^ won
        alive ^= cost.at_least(-best - 2, alive)  # a redeal and another move are still to come
        if not alive or (number and before == game.gone):
            break
    return ((-moves, lanes) for moves, lanes in cost.ranked(winners, highest_first=False))


class _Payer:
    """Says which lanes pay for each card of the pile."""

    def __init__(self, table: Table, game: Playout, loose: list[Group]) -> None:
        self.table, self.game = table, game
        self.owing = [game.every] * len(table.cards)
        self.later: list[list[Pair]] = [[] for _ in table.cards]
        for group in loose:
            for pair in group.pairs:
                if table.laid <= pair[0] < pair[1]:
                    self.later[pair[0]].append(pair)

    def turn(self, place: int) -> int:
        """Play a card's turn, and give the lanes in which that takes a move."""
        game = self.game
        if not (game.loose[place] and self.table.open_stock):
            owing = game.every ^ game.gone[place]
            game.turn(place)
            return owing
        # A loose card that left the waste may really have stayed there. Either way it costs a
        # move by its next turn, unless it could go with a later card of the stock.
        owing = self.owing[place]
        for pair in self.later[place]:
            owing ^= owing & game.met.get(pair, 0)
        game.turn(place)
        self.owing[place] = game.every ^ game.gone[place]
        return owing

    def from_waste(self) -> list[int]:
        """For each planned card, the lanes that have just taken it with a move not yet counted."""
        game, table, moves = self.game, self.table, []
        for place, lanes in enumerate(game.dug):
            if lanes and not game.loose[place]:
                for slot, planned in game.in_layout[place]:
                    if _is_sure(table, slot, place):
                        lanes ^= lanes & planned
                moves.append(lanes)
            game.dug[place] = 0
        return moves


def _is_sure(table: Table, first: int, second: int) -> bool:
    """Whether a win must remove a planned pair, and cannot do that in place of a draw."""
    return first < min(table.laid, table.needed) and (second < table.laid or not table.open_stock)


def _sure_moves(table: Table, batch: Batch, loose: list[Group]) -> Tally:
    cost = Tally()
    cost.base = sum(_is_sure(table, king, king) for king in table.by_value[KING])
    by_slot: dict[int, int] = {}
    for (first, second), lanes in batch.pairs.items():
        if _is_sure(table, first, second):
            by_slot[first] = by_slot.get(first, 0) | lanes
    cost.add_ones(list(by_slot.values()))
    for group in loose:
        having = [these for pair, these in group.pairs.items() if _is_sure(table, *pair)]
        cost.base += min(sum([these >> n & 1 for these in having]) for n in bits(group.pairings))
    return cost
