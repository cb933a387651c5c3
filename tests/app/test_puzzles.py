"""Puzzles on the table, their rating and record, and the player's own mistakes."""

import json
from functools import cache

import pytest
from player import TODAY, losing_line, words
from quick_player import Player

from pyramid.puzzles import FIRST_RATING, dated_number, find_puzzle
from pyramid.record.puzzles import PUZZLES, Try
from pyramid.solver import finish


@cache
def puzzle(number):
    return finish(find_puzzle(number))


def at(number, **options):
    player = Player(**options)
    player.open(f"puzzle={number}")
    return player


def rating(player):
    return player.send("puzzles")["answer"]["rating"]


def test_a_puzzle_shows_every_card_and_its_solution_raises_the_rating_and_the_rank():
    player, start = at(3), puzzle(3).position()
    assert player.table["ahead"] == {"stock": [*start.stock], "waste": [*start.waste]}
    player.play(puzzle(3).moves[:1])
    player.reload().play(puzzle(3).moves[1:])
    ending = player.ending()
    assert (words(ending["title"]), ending["finding"][0]) == (
        "Solved!",
        f"idea.{puzzle(3).idea}.line",
    )
    assert ending["rating"]["rating"] == rating(player) == FIRST_RATING + ending["rating"]["change"]
    assert (rating(player) > FIRST_RATING, player.book.steps, player.tally("easy")) == (
        True,
        1,
        (0, 0, 0),
    )
    share = player.send("share")["answer"]
    assert (share["fragment"], share["lines"][0][0]) == ("puzzle=3", "share.puzzle.solved")


@pytest.mark.parametrize("number", [1, 5, 9])
def test_the_trap_is_answered_at_once_and_can_be_taken_back_but_the_try_is_spent(number):
    player, (*_, moves, _, key, trap, _) = at(number), puzzle(number)
    player.play([*moves[:key], trap])
    player.think()
    assert (player.said, player.choices[0], player.badges) == ("puzzle.loses", "undo", ["note"])
    if "why" in player.choices:
        player.send("step", to=player.press("why")["playback"]["count"])
        assert (player.said.startswith("why."), bool(player.marked("doomed"))) == (True, True)
        player.send("stop")
    player.reload().think()
    player.press("undo")
    player.play(moves[key:])
    assert (player.ending()["title"][0], player.book.steps) == ("ending.puzzle.finished", 0)
    fallen = rating(player)
    player.send("restart")
    player.play(moves)
    assert (player.ending()["rating"], player.book.steps) == ({"rating": fallen, "change": 0}, 1)
    assert fallen < FIRST_RATING


def test_giving_up_costs_the_rating_unless_it_is_undone_before_the_solution_is_seen():
    player = at(2)
    player.play(puzzle(2).moves[:1])
    player.send("finish")
    assert player.ending()["rating"]["rating"] == rating(player) < FIRST_RATING
    player.send("undo")
    assert rating(player) == FIRST_RATING
    player.send("finish")
    player.send("step", to=player.ask("perfect")["playback"]["count"])
    assert player.cards("pyramid") == []
    player.send("stop")
    player.send("undo")
    assert (rating(player) < FIRST_RATING, player.game["assisted"]) == (True, True)


def test_the_next_puzzle_is_new_near_the_rating_and_ready_and_a_started_one_waits(monkeypatch):
    player = Player()
    player.open("open=puzzles")
    first = puzzle(player.shown.puzzle.number)
    assert abs(first.rating - FIRST_RATING) <= 100
    player.play(first.moves[:1])
    reached = player.position
    player.open("mode=easy")
    player.send("puzzle")
    assert player.position == reached
    player.think()
    player.play(first.moves[1:])
    monkeypatch.setattr("pyramid.app.dealer.SLICES_AT_ONCE", 0)
    player.app.handle(json.dumps(player.request("puzzle")))
    second = player.shown.puzzle
    assert (second.number != first.number, abs(second.rating - rating(player)) <= 150) == (
        True,
        True,
    )


def test_todays_puzzle_is_on_play_and_its_shared_text_names_the_date():
    player = Player()
    [tile] = [each for each in player.send("games")["answer"]["today"] if not each["mode"]]
    request = dict(tile["press"]["request"])
    player.send(request.pop("type"), **request)
    player.play(puzzle(dated_number(TODAY)).moves)
    assert str(TODAY) in words(player.send("share")["answer"]["lines"][0])
    assert player.send("games")["answer"]["today"][1]["tags"] == [["puzzles.done", {}]]


def test_two_records_merge_by_the_earlier_try_and_no_solved_puzzle_is_lost():
    early, late = at(1), at(1, seed=2)
    early.ask("hint")
    late.wait(60)
    late.play(puzzle(1).moves)
    backup = late.export()
    late.restore(early.export())
    for _ in range(2):
        early.restore(backup)
    assert rating(early) == rating(late) < FIRST_RATING
    assert early.book.steps == late.book.steps == 1


def test_ten_years_of_three_puzzles_a_day_stay_small():
    player = Player()
    for month in range(120):
        tries = [
            Try(month * 2_600_000 + n, month * 100 + n, 1500, n % 7, n % 2 == 0) for n in range(92)
        ]
        player.book.store.put(PUZZLES, f"{2026 + month // 12}-{month % 12 + 1:02}", tries)
    view = player.send("puzzles")["answer"]
    assert sum(len(text) for key, text in player.storage.items() if "puzzles" in key) < 160_000
    assert (view["solved"], len(view["chart"]["ratings"]), len(view["ideas"])) == (5520, 61, 7)


@pytest.mark.parametrize("way", ["review", "screen"])
def test_the_mistake_that_lost_a_game_comes_back_as_an_unrated_puzzle(way):
    player = Player(mode="giza")  # nothing is hidden, so no loss is bad luck
    player.play(losing_line(player.position))
    player.send("finish")
    before = player.shown.positions[player.ask("review")["playback"]["index"]]
    if way == "review":
        player.press("own-puzzle")
    else:
        player.send("stop")
        player.think()
        [own] = player.reload().send("puzzles")["answer"]["own"]
        player.send("ownPuzzle", number=own["press"]["request"]["number"])
    assert player.reload().position == before
    player.win()
    view = player.send("puzzles")["answer"]
    assert (view["rating"], view["own"][0]["tags"]) == (FIRST_RATING, [["puzzles.done", {}]])
    assert (player.ending()["rating"], player.book.steps) == (None, 1)


def test_a_bad_puzzle_link_leaves_the_game_alone():
    player = Player()
    before = player.table
    assert (player.open("puzzle=x")["error"][0], player.table) == ("puzzle.badNumber", before)
