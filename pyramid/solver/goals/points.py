"""Counts each lane's points: exactly for a whole plan, and at most for a partial one."""

from collections.abc import Generator
from itertools import count

from pyramid.solver.batch import Batch, bits
from pyramid.solver.goals.endings import Endings
from pyramid.solver.goals.playout import TURNS_A_SLICE, Playout
from pyramid.solver.goals.tally import Ranking, Tally
from pyramid.solver.goals.worth import Worth, is_high
from pyramid.solver.groups import Group
from pyramid.solver.table import Table


def most_points(
    table: Table,
    worth: Worth,
    held: int | None,
    win: int | None,
    batch: Batch,
    loose: list[Group],
    _best: int,
) -> Generator[None, None, Ranking]:
    """Given the points for a `win`, only the lanes that win count, and the held slot goes last."""
    game = Playout(table, batch, loose, held)
    endings = None if win is None or held is None else Endings(table, game, held)
    yield from game.begin(table.border)
    for number in range(table.passes) if table.passes else count():
        before = game.gone.copy()
        start = table.laid if number else table.border
        watcher = endings if number + 1 == table.passes else None
        if watcher:
            watcher.note(start)
        for place in range(start, len(table.cards)):
            game.turn(place)
            if watcher:
                watcher.note(place + 1)
            if place % TURNS_A_SLICE == 0:
                yield
        if number and not table.passes and before == game.gone:
            break
    lanes, gone = game.every if win is None else game.won(), game.gone
    if endings:
        lanes, gone = endings.outcome(before)
    if not lanes:
        return iter(())
    yield
    gain = _points(table, worth, game, gone, loose)
    gain.base += win or 0
    yield
    return gain.ranked(lanes, highest_first=True)


def _points(
    table: Table, worth: Worth, game: Playout, gone: list[int], loose: list[Group]
) -> Tally:
    gain, points = Tally(), worth.points.copy()
    for group in loose:
        # Loose cards share their partners, so count the pairs that could really be made, at the
        # least that a pair is worth, and leave each card only what it is worth beyond that.
        highs = [place for place in group.places if is_high(table.cards[place])]
        lows = [place for place in group.places if place not in highs]
        each = 0
        for rank in lows, highs:
            least = min((points[place] for place in rank), default=0)
            each += least
            for place in rank:
                points[place] -= least
        for lanes in _pairs_made(game, gone, lows, highs) if each else ():
            gain.add(lanes, each)
    for place, each in enumerate(points):
        if each:
            gain.add(gone[place], each)
    for row, each in worth.rows:
        lanes = game.every
        for slot in bits(row):
            lanes &= gone[slot]
        gain.add(lanes, each)
    return gain


def _pairs_made(game: Playout, gone: list[int], lows: list[int], highs: list[int]) -> list[int]:
    """The lanes in which a loose group can make one pair, two pairs, and so on."""
    using = {0: game.every}  # by the set of high cards that are paired
    for low in lows:
        after = using.copy()
        for index, high in enumerate(highs):
            pair = (low, high) if low < high else (high, low)
            if pair in game.pairs and (met := gone[low] & gone[high]):
                if pair[0] >= game.laid:
                    met &= game.met.get(pair, 0)
                for used, lanes in using.items():
                    if not used >> index & 1 and (both := lanes & met):
                        more = used | 1 << index
                        after[more] = after.get(more, 0) | both
        using = after
    sizes = [0] * (len(highs) + 1)
    for used, lanes in using.items():
        sizes[used.bit_count()] |= lanes
    return sizes[1:]
