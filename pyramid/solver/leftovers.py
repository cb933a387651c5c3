"""Judges plans by how many cards their win leaves in the stock and waste."""

from collections.abc import Generator

from pyramid.rules.cards import KING
from pyramid.solver.batch import Batch
from pyramid.solver.playout import TURNS_A_SLICE, Playout
from pyramid.solver.table import Table

APEX = 0


def tidy_winners(most_left: int, table: Table, batch: Batch) -> Generator[None, None, int]:
    """The lanes that can win in the table's last pass and leave at most so many cards.

    Wild cards are not counted, so a partial plan never seems to leave more than a whole one.
    """
    # The game ends with the apex, so its removal waits while the rest of the plan goes on.
    endings = {second: lanes for (first, second), lanes in batch.pairs.items() if first == APEX}
    others = {pair: lanes for pair, lanes in batch.pairs.items() if APEX not in pair}
    # A King in the stock is left over if the game ends before its turn.
    game = Playout(table, batch._replace(pairs=others), loners=table.by_value[KING])

    passes = table.passes or 1
    for turns, depth in enumerate(game.turns(passes - 1), 1):
        game.turn(depth)
        if turns % TURNS_A_SLICE == 0:
            yield
    start = game.drawn if passes == 1 else 0
    found = _ending_now(game, start, endings, most_left)
    for turns, depth in enumerate(range(start, len(game.pile))):
        if turns % (TURNS_A_SLICE // 2) == 0:  # counting makes these turns slower
            yield
        game.turn(depth)
        found |= _ending_now(game, depth + 1, endings, most_left)
    return found


def _ending_now(game: Playout, drawn: int, endings: dict[int, int], most_left: int) -> int:
    """The lanes that can remove the apex with this much of the pile drawn, and leave few enough."""
    lanes = game.freed[APEX]
    if not game.wild[APEX]:
        # A partner on top of the stock can be drawn first, so the waste is the one place to look.
        lanes = sum(game.on_top(last, drawn, lanes & planned) for last, planned in endings.items())
        most_left += 1  # that partner is still in the pile
    within = [lanes] * (most_left + 1)  # at n, the lanes with at most n of the cards counted so far
    for place in reversed(game.pile):
        if not within[-1]:
            break
        gone = game.gone[place]
        within = [fewer | same & gone for fewer, same in zip([0, *within], within, strict=False)]
    return within[-1]
