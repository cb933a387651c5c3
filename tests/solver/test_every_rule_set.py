"""Every rule set and some made-up layouts, against plain search through the engine."""

import random
from itertools import product

import pytest
from plain_search import HOUSE, can_win, endgame, replay

from pyramid.rules import MODES, Mode, Position, Rules
from pyramid.rules.layouts import Layout, RowShape
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import solve

MADE_UP = [
    Layout("diamond", RowShape((1, 2, 3, 4, 5, 4, 3, 2, 1))),
    # Several tops, sole covers and a buried reserve.
    Layout("wall", RowShape((3, 3, 4, 2)), RowShape((2, 3, 3), "reserve")),
]


def agrees_with_plain_search(position):
    solution, winnable = solve(position), can_win(position)
    assert solution.verdict == ("winnable" if winnable else "unwinnable"), position
    assert replay(position, solution.moves).won == winnable, position
    return winnable


@pytest.mark.parametrize(
    "mode",
    [*HOUSE, *(MODES[name] for name in ("giza", "triangle", "pharaohs"))],
    ids=lambda mode: mode.name,
)
def test_endgames_of_every_rule_set(mode):
    rng = random.Random(mode.name)
    found = []
    while len(found) < 12 or len(set(found)) < 2:
        found.append(agrees_with_plain_search(endgame(rng, [mode], most_pairs=5)))


@pytest.mark.parametrize("layout", MADE_UP, ids=repr)
def test_a_further_layout_needs_no_change_to_the_solver(layout):
    both = False, True
    every = product(both, (1, 2, None), (1, 2, 3), both, both)
    modes = [Mode("made-up", Rules(layout, *fields)) for fields in every]
    rng = random.Random(layout.name)
    found = [agrees_with_plain_search(endgame(rng, [mode], most_pairs=5)) for mode in modes * 2]
    assert 20 < sum(found) < len(found) - 20

    mode = Mode("made-up", Rules(layout, overlap=True))
    starts = [Position.deal(numbered_deck(number), mode) for number in range(1, 11)]
    lines = {start: line for start in starts if (line := solve(start).moves)}
    assert lines
    assert all(replay(start, line).won for start, line in lines.items())
