"""What a number, a date and a rating give, and the ratings of puzzles and players."""

import hashlib
import random
from datetime import date, timedelta
from functools import cache

import pytest
from plain_search import can_win, replay, samples

from pyramid.puzzles import (
    FIRST_RATING,
    IDEAS,
    dated_number,
    find_dated,
    find_puzzle,
    find_rated,
    rated_number,
    rating_after,
    read_puzzle_number,
)
from pyramid.puzzles.board import Board
from pyramid.puzzles.lookahead import BASE, PER_PLAYER, Lookahead
from pyramid.puzzles.making import NEAR, RECIPES, aim_of
from pyramid.rules import Position, mode_named
from pyramid.rules.shuffle import LAST_DEAL
from pyramid.solver import finish, solve
from pyramid.text import InputError

MONDAY = date(2026, 12, 21)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


@cache
def sample():
    """One puzzle for each aim, the last number's, and a week's."""
    numbered = [finish(find_puzzle(number)) for number in (*range(1, 38), LAST_DEAL)]
    return numbered + [finish(find_dated(day)) for day in WEEK]


def test_numbers_and_dates_keep_their_cards_and_ratings_for_good():
    text = "\n".join(f"{each.number} {each.position()!r} {each.rating}" for each in sample())
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "982a6eea4e81a333"
    recipes = {(recipe.mode, recipe.redeals) for recipe in RECIPES}
    assert {(each.mode, each.position().passes_left) for each in sample()} == recipes


def test_a_puzzle_is_small_and_won_by_its_moves_and_lost_by_its_trap():
    for puzzle in sample():
        start = puzzle.position()
        assert start.pass_number > 1  # so every card has been seen
        assert len(start.stock + start.waste) <= 12
        assert len(puzzle.moves) <= 30
        assert replay(start, puzzle.moves).won
        trapped = replay(start, [*puzzle.moves[: puzzle.key], puzzle.trap])
        assert solve(trapped).verdict == "unwinnable"
        assert puzzle.idea in IDEAS
        assert abs(puzzle.rating - aim_of(puzzle.number)) <= NEAR


def test_a_week_grows_harder_and_each_date_has_its_own_puzzle():
    ratings = [puzzle.rating for puzzle in sample()[-7:]]
    assert ratings == sorted(set(ratings))
    assert len({dated_number(MONDAY + timedelta(days)) for days in range(1000)}) == 1000


def test_a_rated_puzzle_is_within_100_and_untried():
    for rating in range(600, 2401, 7):
        assert abs(aim_of(rated_number(rating, rating)) - rating) + NEAR <= 100
    tried = set()
    for _ in range(3):
        puzzle = finish(find_rated(824, 1, tried))
        assert puzzle.number not in tried
        assert abs(puzzle.rating - 824) <= 100
        tried.add(puzzle.number)
    assert [aim_of(rated_number(rating, 1)) for rating in (0, 9000)] == [600, 2400]


def test_a_number_is_read_as_people_type_it():
    assert read_puzzle_number(" #1,234 ") == 1234
    for text in ("", "0", "-1", "1.5", "twelve", str(LAST_DEAL + 1)):
        with pytest.raises(InputError, match="is not a puzzle number"):
            read_puzzle_number(text)
    with pytest.raises(InputError, match="is not a puzzle number"):
        finish(find_puzzle(0))


def test_the_look_ahead_finds_a_win_exactly_where_plain_search_does():
    modes = [*(recipe.mode for recipe in RECIPES), "house.draw3.overlap.all"]
    for position in samples(150, modes, most_pairs=6):
        rating = Lookahead(Board.of(position), 10**6).rating()
        assert (rating is not None) == can_win(position), position


def test_a_rating_counts_the_players_who_fail():
    # The apex needs the waste's 4. One player spends it on the other 9, by appeals of 4 to 6.
    pyramid = ("9s", "9c", "4c", *[None] * 25)
    position = Position(mode_named("easy"), pyramid, (), ("4d",), pass_number=3)
    assert Lookahead(Board.of(position), 100).rating() == BASE + PER_PLAYER * 4 // 10


def test_a_players_rating_moves_fast_at_first_and_then_settles():
    assert rating_after(FIRST_RATING, 0, FIRST_RATING, True) == FIRST_RATING + 120
    assert rating_after(FIRST_RATING, 0, FIRST_RATING, False) == FIRST_RATING - 120
    assert rating_after(FIRST_RATING, 500, FIRST_RATING, False) == FIRST_RATING - 16
    assert rating_after(410, 0, 410, False) == 400


@pytest.mark.parametrize("strength", [900, 1500, 2100])
def test_a_players_rating_finds_their_strength(strength):
    rng, ratings = random.Random(strength), [FIRST_RATING]
    for earlier in range(120):
        chance = 1 / (1 + 10 ** ((ratings[-1] - strength) / 400))
        ratings.append(rating_after(ratings[-1], earlier, ratings[-1], rng.random() < chance))
    assert abs(ratings[30] - strength) < 300
    assert abs(ratings[-1] - strength) < 150
