"""Every goal under every rule set, against plain search through the engine's legal moves."""

import random

import pytest
from plain_search import HOUSE, endgame, replay

from pyramid import Position, numbered_deck
from pyramid.rules import DRAW, MODES, REDEAL
from pyramid.rules.goals import Goal
from pyramid.rules.layouts import Layout, RowShape
from pyramid.solver import finish, goals
from pyramid.solver.goals import search_goal
from pyramid.solver.plans import best as plans

# Several peaks, slots with one cover, and a reserve that has to be dug into.
LAYOUTS = [
    Layout("ridge", RowShape((2, 3, 4))),
    Layout("columns", RowShape((3, 3, 3)), RowShape((2, 2), "reserve")),
    Layout("kite", RowShape((1, 4, 3)), RowShape((3,), "reserve")),
]


@pytest.fixture(autouse=True)
def _no_lucky_start(monkeypatch):
    """All of an endgame's plans would fit one batch, and no bound would ever be put to the test."""
    monkeypatch.setattr(plans, "SAMPLE_WIDTH", 1)
    monkeypatch.setattr(plans, "PATIENCE", 500)
    monkeypatch.setattr("pyramid.solver.plans.batch.widen", one_more_group)


def one_more_group(batch, groups, _width):
    return (batch.times(groups[0]), groups[1:]) if groups else (batch, groups)


def reachable(start):
    """Every position that can be reached, with the fewest moves that reach it."""
    moves, found = {start: 0}, [start]
    for position in found:
        for move in position.legal_moves():
            after = position.play(move)
            if not after.rules.passes:
                after = after._replace(pass_number=start.pass_number)
            if after not in moves:
                moves[after] = moves[position] + 1
                found.append(after)
    return moves


def check(start, rng):
    ends = reachable(start)
    ranks = [Goal("rank", card[0]) for card in rng.sample(start.cards(), 2)]
    for goal in Goal("shortest"), Goal("score"), Goal("challenge"), *ranks:
        values = {goal.value(end, moves) for end, moves in ends.items()} - {None}
        expected = min(values, default=None) if goal.kind == "shortest" else max(values)
        best = finish(search_goal(start, goal, limit=None))
        assert (best.value, best.proven) == (expected, True), (start, goal)
        assert goal.value(replay(start, best.moves), len(best.moves)) == expected, (start, goal)
        if best.moves:
            assert best.moves[-1] not in (DRAW, REDEAL)
            before = goal.value(replay(start, best.moves[:-1]), len(best.moves) - 1)
            assert before != expected, (start, goal)


@pytest.mark.parametrize("mode", dict.fromkeys([*MODES, *(mode.name for mode in HOUSE)]))
def test_each_goal_equals_plain_search(mode):
    rng = random.Random(mode)
    for _ in range(2):
        check(endgame(rng, [mode], most_pairs=6), rng)


@pytest.mark.parametrize("mode", ["house.passes2.draw3.reserve", "house.passes1.draw3.reserve.all"])
def test_a_reserve_with_equal_and_idle_cards(mode):
    rng = random.Random(mode)
    endgames = (endgame(rng, [mode], most_pairs=5) for _ in range(400))
    ranks = ((each, [card[0] for card in each.reserve if card]) for each in endgames)
    starts = [each for each, reserve in ranks if len(set(reserve)) < len(reserve)][:6]
    assert len(starts) == 6
    for start in starts:
        check(start, rng)


@pytest.mark.parametrize("layout", LAYOUTS, ids=repr)
def test_no_layout_is_wired_in(layout):
    rng = random.Random(layout.name)
    for house in rng.sample(HOUSE, 20):
        mode = house._replace(rules=house.rules._replace(layout=layout))
        check(endgame(rng, [mode], most_pairs=5), rng)


@pytest.mark.parametrize("mode", ["hard", "house.passes1.overlap"])
def test_the_two_searches_agree_on_whole_deals(mode, monkeypatch):
    start, goal = Position.start(numbered_deck(3), mode), Goal("shortest")
    by_plans = finish(search_goal(start, goal, limit=None))
    monkeypatch.setattr(goals, "plans_suffice", lambda *_: False)
    assert finish(search_goal(start, goal, limit=None)).value == by_plans.value is not None
