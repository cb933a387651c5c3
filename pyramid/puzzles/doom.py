"""The lowest cards that a lost position can never get rid of, found by playing out every line."""

from collections.abc import Generator
from itertools import combinations

from pyramid.puzzles.board import Board, each

MOST_STATES = 6000  # a numbered puzzle has far fewer
STATES_IN_A_SLICE = 100


def find_doomed(board: Board) -> Generator[None, None, int]:
    """A place that no line removes, or two that none removes both of. Nothing if unknown."""
    shape = board.shape
    if shape.rules.passes is None:  # a board knows only of a set number of redeals
        return 0
    seen, waiting, ends = {shape.start}, [shape.start], set()
    for count, state in enumerate(waiting):
        if count % STATES_IN_A_SLICE == 0:
            yield
        if count > MOST_STATES:
            return 0
        if not (steps := board.steps(state)):
            ends.add(state[0])
        waiting += (later := {after for _, after in steps} - seen)
        seen |= later

    def stays(group: int) -> bool:
        return all(left & group for left in ends)

    def height(group: int) -> tuple[int, int]:
        under = group
        for place in each(group):
            under |= shape.over.get(place, 0)
        return under.bit_count(), group

    places = each(shape.needed)
    singles = [place for place in places if stays(place)]
    pairs = map(sum, combinations([place for place in places if place not in singles], 2))
    groups = [*(place for place in singles if not place & board.kings), *filter(stays, pairs)]
    return min(groups, key=height, default=0)
