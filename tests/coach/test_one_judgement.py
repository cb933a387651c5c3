"""Advice, odds and reviews agree, and none of them rests on a search that did not finish."""

import random
from collections import Counter

import pytest
from coach_cases import along, endgames, hide

from pyramid.coach.hints import find_hint
from pyramid.coach.odds import advise, find_advice, find_grade, percent
from pyramid.coach.review import find_blame, review_game
from pyramid.coach.weighing import Weighing
from pyramid.rules import Position, mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.rules.sight import Sight
from pyramid.solver import finish, solve


def game(mode, number, line):
    positions = along(Position.start(numbered_deck(number), mode), line.split())
    return positions, line.split(), [Sight.of(position) for position in positions]


def test_only_exact_odds_read_0_or_100():
    assert [percent(share, False) for share in (0, 0.004, 0.5, 0.996, 1)] == [1, 1, 50, 99, 99]
    assert [percent(share, True) for share in (0, 1)] == [0, 100]


def test_a_grade_has_the_advices_figures_and_never_blames_its_move():
    kinds = Counter()
    modes = [mode_named(name) for name in ("hard", "normal", "house.passes1", "house.closed.draw3")]
    for position in endgames(random.Random(5), 25, most_pairs=8, modes=modes):
        sight = hide(position, 6)
        advice = finish(find_advice(sight))
        assert advice.odds[advice.move] == max(advice.odds.values())
        for move, odds in advice.odds.items():
            weighing = Weighing(sight)
            grade = finish(find_grade(weighing, move))
            assert grade.odds == odds
            assert grade.rivals.items() <= advice.odds.items()
            assert not (move == advice.move and grade.loss)
            if not weighing.all_orders:
                kinds["mistake" if grade.clearly_better else "close" if grade.loss else "best"] += 1
    assert kinds.keys() == {"mistake", "close", "best"}


def test_a_review_of_the_coachs_own_game_finds_no_mistake():
    positions, moves, sights = game("normal", 140, "Kd draw draw draw draw Th+3d 9h+4h Js+2s Kc")
    first, shown = len(moves), []
    for _ in range(3):
        advice = advise(positions[-1])
        # The odds are plain counts: no figure is moved to agree with the choice.
        weighing = Weighing(sights[-1])
        orders = [weighing.order(index) for index in range(finish(weighing.size()))]
        for move, odds in advice.odds.items() if not shown else ():
            assert odds == sum(bool(solve(each.play(move)).moves) for each in orders) / len(orders)
        shown.append(advice.percents[advice.move])
        moves.append(advice.move)
        positions.append(positions[-1].play(advice.move))
        sights.append(Sight.of(positions[-1]))
    review = finish(review_game(positions[first:], moves[first:], sights[first:]))
    assert (review.mistakes, list(review.percents[:-1])) == ((), shown)
    assert review.finding.blame != "mistake"


def test_long_searches_under_draws_of_three_are_not_taken_for_wins():
    weighing = Weighing(Sight.of(Position.start(numbered_deck(2), "house.closed.draw3")))
    assert len(finish(weighing.won("draw", 24))) == 5


@pytest.fixture
def little_time(monkeypatch):
    for name in ("odds.ADVICE_SLICES", "review.REVIEW_SLICES", "hints.HINT_SLICES"):
        monkeypatch.setattr(f"pyramid.coach.{name}", 20)


@pytest.mark.usefixtures("little_time")
def test_unfinished_searches_give_no_odds_blame_or_accuracy():
    positions, moves, sights = game("house.closed.draw3", 755460226, "8c+5h draw 7s+6h")
    advice = finish(find_advice(sights[2]))
    assert (advice.odds, advice.exact) == ({}, False)
    assert advice.move in positions[2].legal_moves()
    review = finish(review_game(positions, moves, sights))
    assert review.finding == finish(find_blame(positions, moves, sights))
    assert review.finding[:2] == ("unknown", 2)
    assert solve(positions[2].play(review.finding.better)).moves
    assert review[1:6] == ((None,) * 4, (), None, True, False)
    assert solve(positions[2].play(finish(find_hint(positions[2], sights[2])).move)).moves
