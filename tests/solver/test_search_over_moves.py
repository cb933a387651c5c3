"""The search over moves, and each rule by which it skips work."""

import pytest
from plain_search import can_win, replay, samples

from pyramid.rules import Position, mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, search_verdict
from pyramid.solver.lines import line_of
from pyramid.solver.moves import verdict
from pyramid.solver.places import Places
from pyramid.solver.plans.pairings import complete_groups
from pyramid.solver.plans.verdict import winning_plan

THREES = [
    "tut",
    "house.closed.draw3",
    "house.closed.passes2.draw3.reserve",
    "house.passes1.draw3",
    "house.passes2.draw3.overlap.all",
    "house.endless.draw3.reserve.all",
]


def wins_by_moves(position):
    places = Places.of(position)
    groups = complete_groups(places)
    found = finish(verdict.winning_removals(places, groups, None)) if groups else None
    if found is not None:
        assert replay(position, line_of(places, found)).won, position
    return found is not None


def wins_by_plans(position):
    places = Places.of(position)
    groups = complete_groups(places)
    return bool(groups and finish(winning_plan(places, groups, None)))


@pytest.fixture(scope="module")
def judged():
    return {position: can_win(position) for position in samples(300, THREES, most_pairs=7)}


def test_it_finds_just_the_wins_of_plain_search(judged):
    assert {position: wins_by_moves(position) for position in judged} == judged


def test_nothing_is_lost_by_a_guide_in_parts_or_by_asking_plans_at_every_step(judged, monkeypatch):
    monkeypatch.setattr(verdict, "GUIDE_WIDTH", 24)
    monkeypatch.setattr(verdict, "STEPS_A_SLICE", 1)
    monkeypatch.setattr(verdict, "PATIENCE", 0)
    assert {position: wins_by_moves(position) for position in judged} == judged


def test_plans_are_a_bound_and_no_more(judged):
    outcomes = {(won, wins_by_plans(position)) for position, won in judged.items()}
    assert outcomes == {(True, True), (False, True), (False, False)}


def test_the_front_of_a_face_down_stock_loses_games_that_single_draws_win():
    pyramid = ("5c", *[None] * 27)
    position = Position(mode_named("tut"), pyramid, ("8c", "Ac", "Qc"))
    assert not wins_by_plans(position)
    assert wins_by_plans(position._replace(mode=mode_named("zen")))


@pytest.mark.parametrize(
    "name", ["zen", "giza", "traditional", "house.closed.passes1.draw3.overlap.reserve"]
)
def test_the_two_searches_agree_on_games_too_large_for_plain_search(name, monkeypatch):
    monkeypatch.setattr(verdict, "GUIDE_WIDTH", 500)
    verdicts = []
    for number in range(20, 32):
        position = Position.start(numbered_deck(number), name)
        for _ in range(14):
            position = replay(position, position.legal_moves()[:1])
        verdicts.append(finish(search_verdict(position)) == "winnable")
        assert wins_by_moves(position) == verdicts[-1], position
    assert not all(verdicts)
