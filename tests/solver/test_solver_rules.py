"""Every rule set and some made-up layouts, against plain search through the engine."""

import random
from itertools import islice, product

import pytest
from plain_search import can_win, endgame, replay

from pyramid.rules import MODES, Mode, Position, Rules, mode_named
from pyramid.rules.layouts import Layout
from pyramid.rules.shuffle import deal_numbers, numbered_deck
from pyramid.solver import finish, search_verdict, solve
from pyramid.solver.shares import SEED, winnable_share

WORDS = ["closed"], ["passes1", "passes2", "endless"], ["draw3"], ["overlap"], ["reserve"], ["all"]
HOUSE = [
    mode_named(".".join(["house", *filter(None, words)]))
    for words in product(*(["", *choices] for choices in WORDS))
    if not {"closed", "all"} <= set(words)
]
MADE_UP = [
    Layout("diamond", (1, 2, 3, 4, 5, 4, 3, 2, 1)),
    Layout("wall", (3, 3, 4, 2), reserve=(2, 3, 3)),  # several tops, sole covers, a buried reserve
]


def agrees_with_plain_search(position):
    solution, winnable = solve(position), can_win(position)
    assert solution.verdict == ("winnable" if winnable else "unwinnable"), position
    assert replay(position, solution.moves).won == winnable, position
    return winnable


@pytest.mark.parametrize("mode", [*HOUSE, MODES["giza"]], ids=lambda mode: mode.name)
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


def test_every_rule_set_has_a_share_with_wins():
    assert len({mode.rules for mode in HOUSE}) == 96
    for mode in [*HOUSE, *MODES.values()]:
        wins, deals = winnable_share(mode.rules)
        assert 0 < wins < deals, mode.name


@pytest.mark.parametrize("name", ["house.overlap.reserve", "house.endless.draw3.reserve"])
def test_a_share_is_what_the_solver_finds(name):
    mode = mode_named(name)
    wins, deals = winnable_share(mode.rules)
    numbers = islice(deal_numbers(SEED), deals)
    starts = (Position.deal(numbered_deck(number), mode) for number in numbers)
    assert sum(finish(search_verdict(start)) == "winnable" for start in starts) == wins
