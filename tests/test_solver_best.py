"""The best score under Classic's rules."""

import pytest
from plain_search import replay, samples, wins
from test_solver import deal, table, winnable_deals

from pyramid.rules.scoring import score
from pyramid.solver import finish, search_best


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (table("classic", "Kc", stock="5c 8c Kd"), "draw 8c+5c Kd Kc"),
        (table("classic", "5c", stock="8c Kd Kh"), "draw Kd Kh 8c+5c"),
        # The Kings lie beyond cards that would bury the Eight, and a second pass costs more.
        (table("classic", "5c", stock="8c Ac 2c Qc Jc Kd Kh"), "8c+5c"),
    ],
)
def test_the_best_line_keeps_the_apex_for_last(position, line):
    best = finish(search_best(position))
    assert (best.moves, best.proven) == (tuple(line.split()), True)


def test_the_best_score_is_reported_as_it_rises():
    for start in winnable_deals("classic", 10):
        found = [best for best in search_best(start) if best]
        scores = [best.score for best in found]
        assert scores == sorted(set(scores))
        assert scores == [score(replay(start, best.moves)) for best in found]
        assert not any(best.proven for best in found)
        assert finish(search_best(start)) == found[-1]._replace(proven=True)


def test_a_best_score_that_the_limit_cuts_short_is_not_proven():
    cut_short = 0
    for start in winnable_deals("classic", 40):
        exact, limited = finish(search_best(start)), finish(search_best(start, limit=1500))
        if limited and not limited.proven:
            assert score(replay(start, limited.moves)) == limited.score <= exact.score
            cut_short += 1
        else:
            assert limited in (None, exact)
    assert cut_short


def test_only_scoring_by_cards_has_a_best_score():
    with pytest.raises(ValueError, match="easy"):
        finish(search_best(deal(1, "easy")))


def test_fewest_passes_then_fewest_cards_is_the_best_score():
    for position in samples(40, ["classic"], most_pairs=6):
        best = finish(search_best(position, limit=None))
        assert (best and best.score) == max(map(score, wins(position)), default=None)
