"""What the search over moves knows of plans: those that would win if the pile were at hand.

Every real win follows one of them, so a move that fits none need not be tried.
"""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.rules.cards import KING, VALUE
from pyramid.solver.batch import Batch
from pyramid.solver.explore import tightest_first, widen
from pyramid.solver.groups import Group, by_slots, distinct
from pyramid.solver.playout import TURNS_A_SLICE, Playout
from pyramid.solver.table import Pair, Table

WIDTH = 16384


class Fit(NamedTuple):
    """The lanes that a move leaves. It is hopeless if none of its `own` is among them."""

    own: int  # those of its group's batch that have the move
    others: int  # all those of other batches


class Guide(NamedTuple):
    """Groups that do not fit one batch get another, whose lanes follow in the same integers."""

    lanes: int
    pairs: dict[Pair, Fit]  # by slots
    spare: dict[int, list[Fit]]  # by low value, for the first pair within the pile, the second...


def guide_for(table: Table, groups: list[Group]) -> Generator[None, None, Guide | None]:
    """None if the game is lost even with the pile at hand."""
    easier = table.with_pile_at_hand()._replace(draw=table.draw)  # the front stays as it is
    rest = tightest_first(table, distinct(table, groups))
    won_in: list[tuple[Batch, int]] = []
    while rest:
        yield
        batch, rest = widen(Batch.of(1, [], []), rest, WIDTH)
        game = Playout(easier, batch)
        for turns, depth in enumerate(game.turns(None)):
            if turns % TURNS_A_SLICE == 0:
                yield
            game.turn(depth)
        if not (won := game.won()):
            return None
        won_in.append((batch, won))
    every = (1 << sum(batch.size for batch, _ in won_in)) - 1
    lanes, pairs, spare, offset = 0, {}, {}, 0
    for batch, won in won_in:
        others = every ^ (1 << batch.size) - 1 << offset
        lanes |= won << offset
        for pair, these in by_slots(table, batch.pairs).items():
            if these & won:
                pairs[pair] = Fit((these & won) << offset, others)
        for value, counts in _pairs_within_pile(table, batch).items():
            spare[value] = [Fit((these & won) << offset, others) for these in counts]
        offset += batch.size
    return Guide(lanes, pairs, spare)


def _pairs_within_pile(table: Table, batch: Batch) -> dict[int, list[int]]:
    """By low value, the lanes that plan at least one such pair, at least two, and so on."""
    at_least: dict[int, list[int]] = {}
    for (first, _), these in batch.pairs.items():
        if first >= table.laid and (card := table.cards[first]):
            value = min(VALUE[card], KING - VALUE[card])
            counts = at_least.get(value, [])
            at_least[value] = [
                enough | one_short & these
                for enough, one_short in zip([*counts, 0], [these, *counts], strict=True)
            ]
    return at_least
