"""A goal's whole answer: it keeps the board, is short, and stops at a need."""

import random

import pytest
from plain_search import HOUSE, endgame, replay
from test_goal_endgames import LAYOUTS, reachable
from test_goals import VALUES
from test_refereed_decks import known
from test_verdicts import deal, table

from pyramid import BestLine, InputError, best_line
from pyramid.rules import MODES
from pyramid.rules.goals import GOALS
from pyramid.solver import finish
from pyramid.solver.best_line import search_answer
from pyramid.solver.moves import beam


def check(start, rng):
    """Gives the moves by which each winning line is longer than it need be."""
    ends, excess = reachable(start), []
    for name in "score", "challenge", *(f"rank:{c[0]}" for c in rng.sample(start.cards(), 2)):
        goal = GOALS[name]
        lines = [(goal.value(end, 0), end.won, -moves) for end, moves in ends.items()]
        value, wins, length = max(lines)
        best_win = max((line for line in lines if line[1]), default=None)

        found = best_line(start, name)
        end = replay(start, found.moves)
        assert (found.value, goal.value(end, 0), end.won) == (value, value, wins), (start, name)
        assert wins or len(found.moves) == -length, (start, name)
        assert bool(found.winning) == bool(best_win), (start, name)
        if best_win:
            end = replay(start, found.winning.moves)
            assert (found.winning.value, end.won) == (goal.value(end, 0), True) == best_win[:2]
            excess.append(len(found.winning.moves) + best_win[2])

        need = rng.choice(sorted({line[0] for line in lines}))
        needed = best_line(start, name, need)
        assert needed.value == goal.value(replay(start, needed.moves), 0) >= need
        assert -len(needed.moves) == max(line[2] for line in lines if line[0] >= need), (
            start,
            name,
        )
        assert (needed.met, needed.winning) == (True, found.winning)
        assert best_line(start, name, value + 1) == found._replace(met=False)
    return excess


@pytest.mark.parametrize("layout", [None, *LAYOUTS], ids=repr)
def test_each_answer_equals_plain_search(layout, monkeypatch):
    monkeypatch.setattr(beam, "WIDTH", 10_000)  # so that every line that it gives is a shortest
    rng, excess = random.Random(repr(layout)), []
    for mode in rng.sample(HOUSE, 8) if layout else [*MODES.values(), *rng.sample(HOUSE, 24)]:
        rules = mode.rules._replace(layout=layout or mode.rules.layout)
        excess += check(endgame(rng, [mode._replace(rules=rules)], most_pairs=5), rng)
    assert sum(excess) <= len(excess) / 10


def test_refereed_values_stay_and_a_win_is_kept_where_it_costs_nothing():
    for start, row in known(VALUES)[::4]:
        found = best_line(start, row["goal"])
        end = replay(start, found.moves)
        assert found.value == GOALS[row["goal"]].value(end, len(found.moves)) == int(row["value"])
        assert end.won == bool(found.winning and found.winning.value == found.value), row


def test_case_31_two_more_aces_and_a_board_that_is_not_thrown_away():
    start = deal(2, "classic")
    most, two = best_line(start, "rank:A"), best_line(start, "rank:A", need=2)
    assert (most.value, replay(start, most.moves).won) == (4, True)
    assert len(most.moves) <= best_line(start, "shortest").value + 1
    assert (two.value, two.met, "A" in two.moves[-1]) == (2, True, True)
    assert len(two.moves) < len(most.moves)


def test_where_the_most_cards_lose_the_board_both_lines_are_given():
    found = best_line(table("hard", "5c", stock="8c Ac Kd Qc"), "rank:K")
    assert found == BestLine(4, ("draw", "draw", "draw", "Kd"), (3, ("draw", "8c+5c")), None)


def test_the_shortest_win_meets_a_need_of_so_many_moves_or_more():
    start = table("easy", "5c", stock="Kd 8c")
    assert [best_line(start, "shortest", need).met for need in (2, 3, 4)] == [False, True, True]
    assert best_line(start, "shortest").winning == (3, ("draw", "draw", "8c+5c"))
    assert best_line(table("hard", "5c", waste="8c 2c Jc"), "shortest", 9) == (
        None,
        (),
        None,
        False,
    )


def test_a_limit_leaves_an_answer_unproven():
    assert not finish(search_answer(deal(2, "classic"), GOALS["rank:Q"], limit=0)).proven


@pytest.mark.parametrize(
    ("goal", "need"), [("queens", None), (None, None), ("score", -1), ("score", "2")]
)
def test_a_bad_goal_or_need_is_refused(goal, need):
    with pytest.raises(InputError, match=str(goal if need is None else need)):
        best_line(deal(2, "classic"), goal, need)
