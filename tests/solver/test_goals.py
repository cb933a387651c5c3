"""What callers of `search_goal` rely on, and whole decks whose answers come from other programs."""

import random

import pytest
from plain_search import endgame, replay
from test_refereed_decks import PUBLIC, REFEREED, known
from test_verdicts import deal, table

from pyramid.rules import cards_of
from pyramid.rules.goals import GOALS, goal_named
from pyramid.solver import finish
from pyramid.solver.goals import Best, search_goal

# Values from an exhaustive search that shares no code or idea with this one.
VALUES = REFEREED.with_name("goals.tsv")
KINDS = ["shortest", "score", "challenge", "rank:5"]


def best_for(position, name, **options):
    """The result, once it is clear that its line is legal and has the value that it claims."""
    best = finish(search_goal(position, goal_named(name), **options))
    assert best.value == goal_named(name).value(replay(position, best.moves), len(best.moves))
    return best


def test_refereed_values_agree():
    for start, row in known(VALUES):
        best = best_for(start, row["goal"])
        assert (best.value, best.proven) == (int(row["value"]), True), row


@pytest.mark.skipif(not PUBLIC.exists(), reason="the public decks are not beside the project")
def test_public_shortest_wins_are_as_long():
    for start, row in known(PUBLIC)[:50]:
        best = best_for(start, "shortest")
        assert (best.value, best.proven) == (len(row["shortest_win"].split()) or None, True), row


@pytest.mark.parametrize(
    ("position", "goal", "line"),
    [
        # The apex ends the game, so it waits.
        (table("classic", "Kc", stock="5c 8c Kd"), "score", "draw 8c+5c Kd Kc"),
        (table("classic", "5c", stock="8c Kd Kh"), "score", "draw Kd Kh 8c+5c"),
        # The Kings lie beyond cards that would bury the Eight, and a second pass costs more.
        (table("classic", "5c", stock="8c Ac 2c Qc Jc Kd Kh"), "score", "8c+5c"),
        (table("hard", "Kc", stock="Kd Kh"), "rank:K", "draw Kd draw Kh Kc"),
        # The King can only go if the game is not won.
        (table("hard", "5c", stock="8c Ac Kd Qc"), "rank:K", "draw draw draw Kd"),
        # A King that is not in the way is not worth a move.
        (table("easy", "5c", stock="Kd 8c"), "shortest", "draw draw 8c+5c"),
        (table("classic", "5c", waste="Kd", stock="8c"), "shortest", "8c+5c"),
        (table("classic", "5c", waste="8c Kd"), "shortest", "Kd 8c+5c"),
        # Under draw three it is: its removal brings the Eight to the top in the next pass.
        (
            table("tut", "5c", stock="Ac 2c Kd 8c Qc Jc 3c Tc"),
            "shortest",
            "draw Kd draw draw redeal draw 8c+5c",
        ),
        # A rank goal leaves the pairs that it does not need.
        (table("classic", "Qc 5c 8c", stock="2c Jc Kd"), "rank:K", "draw draw Kd"),
    ],
)
def test_small_games_have_the_line_that_a_person_would_find(position, goal, line):
    assert best_for(position, goal).moves == tuple(line.split())


@pytest.mark.parametrize("goal", KINDS)
def test_a_finished_game_has_its_value_and_no_moves(goal):
    won, stuck = table("classic", ""), table("hard", "5c", waste="8c 2c Jc")
    for position in won, stuck:
        assert best_for(position, goal) == Best(GOALS[goal].value(position, 0), (), proven=True)


@pytest.mark.parametrize("goal", KINDS)
@pytest.mark.parametrize(("number", "mode"), [(2, "classic"), (6, "tut")])
def test_each_better_line_is_reported_unproven(number, mode, goal):
    start = deal(number, mode)
    found = [best for best in search_goal(start, GOALS[goal]) if best]
    values = [best.value for best in found]
    assert values == sorted(set(values), reverse=goal == "shortest")
    assert values == [GOALS[goal].value(replay(start, b.moves), len(b.moves)) for b in found]
    assert not any(best.proven for best in found)
    assert best_for(start, goal) == found[-1]._replace(proven=True)


@pytest.mark.parametrize(("number", "mode", "limit"), [(2, "classic", 600), (6, "tut", 5000)])
def test_a_search_that_the_limit_cuts_short_has_a_line_but_no_proof(number, mode, limit):
    start = deal(number, mode)
    limited, exact = best_for(start, "shortest", limit=limit), best_for(start, "shortest")
    assert (limited.proven, exact.proven) == (False, True)
    assert limited.value >= exact.value
    assert not best_for(start, "score", limit=0).proven


def test_a_nearly_sorted_deck_is_proven_within_the_limit():
    start, _ = known(REFEREED)[-1]
    assert best_for(start, "challenge").proven  # not in the first order of its groups


@pytest.mark.parametrize("goal", KINDS)
@pytest.mark.parametrize("mode", ["zen", "tut", "house.endless.draw3", "house.closed.endless"])
def test_following_each_first_move_reaches_the_goal(mode, goal):
    rng = random.Random(f"{mode} {goal}")
    for _ in range(4):
        position, played = endgame(rng, [mode]), []
        promised = best = best_for(position, goal)
        while best.moves:
            played.append(best.moves[0])
            position = position.play(played[-1])
            best = best_for(position, goal)
            # No removal is ever more than the rest of this pass and one whole pass away.
            assert any(map(cards_of, played[-30:])) or len(played) < 30
        assert GOALS[goal].value(position, len(played)) == promised.value
