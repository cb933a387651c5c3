"""Finding puzzles by their idea."""

import random

import pytest

from pyramid.puzzles import find_puzzle, training
from pyramid.puzzles.index import INDEX
from pyramid.puzzles.training import PRACTISED, find_with_idea, listed
from pyramid.solver import finish


def test_a_sample_of_the_index_is_true():
    cells = [(aim, idea) for aim, ideas in INDEX.items() for idea in ideas]
    rng = random.Random(1)
    for aim, idea in rng.sample(cells, 40):
        assert finish(find_puzzle(rng.choice(listed(aim, idea)))).idea == idea


@pytest.mark.parametrize("idea", PRACTISED)
def test_an_idea_comes_as_near_the_rating_as_it_occurs_and_never_twice(idea):
    nearest, tried = min(abs(aim - 1200) for aim in INDEX if idea in INDEX[aim]), set()
    for seed in range(3):
        puzzle = finish(find_with_idea([idea], 1200, seed, tried))
        assert (puzzle.idea, puzzle.number in tried) == (idea, False)
        assert tried or abs(puzzle.rating - 1200) <= nearest + 75
        tried.add(puzzle.number)


def test_the_search_goes_on_once_the_listed_ones_are_used_up():
    tried = {number for aim in INDEX for number in listed(aim, "dig")}
    puzzle = finish(find_with_idea(["dig"], 1100, 1, tried))
    assert (puzzle.idea, puzzle.number in tried) == ("dig", False)
    assert abs(puzzle.rating - 1100) <= 125


def test_a_wrong_entry_in_the_index_is_passed_over(monkeypatch):
    wrong = {"dig": INDEX[1100]["lastPartner"]}
    monkeypatch.setattr(training, "INDEX", INDEX | {1100: wrong})
    assert finish(find_with_idea(["dig"], 1100, 1, ())).idea == "dig"
