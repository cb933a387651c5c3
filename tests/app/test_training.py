"""Practising an idea, puzzles that come back, and the climb."""

import json
from datetime import timedelta

import pytest
from player import words
from quick_player import Player

from pyramid import solve
from pyramid.puzzles import FIRST_RATING, IDEAS


def press(player, choice):
    request = dict(choice["request"])
    return player.agree(request.pop("type"), **request)


def screen(player):
    return player.send("puzzles")["answer"]


def solve_it(player):
    player.wait(20)
    player.play(solve(player.position).moves)


def fail(player):
    player.wait(20)
    player.play(player.shown.trap)
    player.think()


def go_on(player):
    press(player, player.result()["choices"][0])


def idea_of(player):
    return IDEAS[player.shown.puzzle.idea]


def test_the_ordinary_stream_never_repeats_the_last_two_ideas():
    player, ideas = Player(), []
    player.open("open=puzzles")
    for turn in range(9):
        ideas.append(idea_of(player))
        assert abs(player.shown.puzzle.rating - screen(player)["rating"]) <= 200
        solve_it(player) if turn % 3 else fail(player)
        player.send("finish")
        go_on(player)
    assert all(len(set(ideas[at : at + 3])) == 3 for at in range(7))


def test_an_idea_goes_on_through_a_reload_is_rated_and_is_ready_in_time(monkeypatch):
    player = Player()
    press(player, screen(player)["ideas"][IDEAS.index("dig")]["press"])
    assert (idea_of(player), player.said) == ("dig", "idea.dig.line")
    player.reload().think()
    solve_it(player)
    assert player.result()["rating"]["change"] > 0
    monkeypatch.setattr("pyramid.table.switching.SLICES_AT_ONCE", 0)
    player.app.handle(json.dumps(player.request("puzzle", course="dig")))
    assert (idea_of(player), player.shown.finished) == ("dig", False)
    fail(player)
    assert words(screen(player)["ways"][-1]["press"]["label"]) == "Practise: Dig it out"


@pytest.mark.parametrize(("level", "aim"), [("easier", 600), ("harder", FIRST_RATING + 300)])
def test_easier_and_harder_puzzles_and_the_choice_travels(level, aim):
    source, player = Player(), Player(seed=2)
    source.choose("puzzleLevel", level)
    player.take_over(source.hand_over())
    player.open("open=puzzles")
    assert abs(player.shown.puzzle.rating - aim) <= 75


def test_a_failed_puzzle_comes_back_unrated_from_the_next_day_until_it_is_solved():
    player = Player()
    for number in (5, 9):
        player.open(f"puzzle={number}")
        fail(player)
    fallen = screen(player)["rating"]
    assert screen(player)["missed"] == []
    player.today += timedelta(1)
    other = Player(seed=2, today=player.today)
    other.take_over(player.hand_over())
    assert screen(other)["missed"] == screen(player)["missed"]
    press(player, screen(player)["missed"][0]["press"])
    assert (player.shown.puzzle.number, player.shown.own_moves) == (9, 0)
    solve_it(player)
    assert (words(player.result()["title"]), screen(player)["rating"]) == ("Solved!", fallen)
    go_on(player)
    assert (player.shown.puzzle.number, len(screen(player)["missed"])) == (5, 1)
    solve_it(player)
    go_on(player)
    assert (player.shown.course, screen(player)["missed"]) == ("", [])


def test_the_next_day_is_the_players_own():
    player = Player()
    player.open("puzzle=5")
    fail(player)
    now = player.request("sync")["now"]
    assert len(player.send("puzzles", now=now + 9000, midnight=now + 5000)["answer"]["missed"]) == 1


def climbed(height, **options):
    player = Player(**options)
    player.open("open=climb")
    for _ in range(height):
        solve_it(player)
        go_on(player)
    return player


def best(player):
    return list(map(words, screen(player)["ways"][1]["tags"]))


def test_a_climb_rises_unrated_until_the_first_losing_move_and_spoils_nothing():
    player = climbed(3)
    assert (player.reload().table["clock"]["shown"], best(player)) == (False, ["In progress"])
    assert (screen(player)["rating"], player.book.steps) == (FIRST_RATING, 3)
    fail(player)
    player.press("finish")
    assert words(player.result()["headline"]) == "3 puzzles in a row"
    share = player.send("share")["answer"]
    assert (words(share["lines"][0]), share["fragment"]) == (
        "Pyramid puzzle climb: 3 in a row, up to a rating of 800. 🟩🟩🟩🟥",
        "open=climb",
    )
    player.send("undo")
    player.send("undo")
    solve_it(player)  # too late
    assert best(player) == ["Your best: 3"]
    go_on(player)
    assert (player.shown.below, screen(player)["missed"]) == (0, [])


def test_only_a_longer_climb_is_a_new_best():
    player = climbed(1)
    for height, is_best in ((1, False), (1, False), (2, True)):
        while player.shown.below < height:
            solve_it(player)
            go_on(player)
        player.send("finish")
        assert (["ending.newBest", {}] in player.result()["facts"]) == is_best
        go_on(player)


def test_nothing_ends_a_climb_without_asking():
    player = climbed(1)
    assert player.send("hint")["ask"]["question"][0] == "ask.climb"
    solve_it(player)
    assert player.send("restart")["ask"]["question"][0] == "ask.newClimb"
    player.open("mode=easy")
    player.open("open=climb")
    assert player.shown.below == 2
    player.agree("hint")
    player.think()
    assert best(player) == ["Your best: 2"]


def test_a_climb_goes_on_on_another_device_and_has_one_end():
    phone, tablet = climbed(1), Player(seed=2)
    solve_it(phone)
    tablet.take_over(phone.hand_over())
    go_on(tablet)
    assert tablet.shown.below == 2
    tablet.send("finish")
    phone.restore(tablet.export())
    phone.open("open=climb")
    assert (phone.shown.below, best(phone), phone.notices) == (0, ["Your best: 2"], [])
