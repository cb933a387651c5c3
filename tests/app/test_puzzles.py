"""Puzzles on the table, their rating and record, and the player's own mistakes."""

import json
from functools import cache

import pytest
from player import TODAY, losing_line, words
from quick_player import Player
from solver_user import User

from pyramid import solve
from pyramid.kinds.puzzle.record import PUZZLES, Attempt, Ledger
from pyramid.puzzles import FIRST_RATING, dated_number, find_puzzle
from pyramid.rules import cards_of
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
    assert (words(ending["title"]), ending["idea"][0]) == ("Solved!", f"idea.{puzzle(3).idea}")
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
    monkeypatch.setattr("pyramid.table.switching.SLICES_AT_ONCE", 0)
    player.app.handle(json.dumps(player.request("puzzle")))
    second = player.shown.puzzle
    assert (second.number != first.number, abs(second.rating - rating(player)) <= 150) == (
        True,
        True,
    )


def test_todays_puzzle_is_on_play_and_its_shared_text_names_the_date():
    player = Player()
    tile = player.send("games")["answer"]["today"][-1]
    request = dict(tile["press"]["request"])
    player.send(request.pop("type"), **request)
    player.play(puzzle(dated_number(TODAY)).moves)
    assert str(TODAY) in words(player.send("share")["answer"]["lines"][0])
    assert player.send("games")["answer"]["today"][-1]["tags"] == [["puzzles.done", {}]]


def test_two_records_merge_by_the_earlier_try_and_no_solved_puzzle_is_lost():
    early, late = at(1), at(1, seed=2)
    early.agree("hint")
    early.think()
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
            Attempt(month * 2_600_000 + n, month * 100 + n, 1500, n % 7, n % 2 == 0)
            for n in range(92)
        ]
        player.book.store.put(PUZZLES, f"{2026 + month // 12}-{month % 12 + 1:02}", tries)
    view = player.send("puzzles")["answer"]
    assert sum(len(text) for key, text in player.storage.items() if "puzzles" in key) < 160_000
    assert (view["solved"], len(view["chart"]["ratings"]), len(view["missed"])) == (5520, 61, 50)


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


def test_giving_up_is_entered_at_once_so_closing_the_tab_changes_nothing():
    other = Player()
    player = at(2, storage=other.storage, seed=2)
    player.play(puzzle(2).moves[:1])
    player.send("finish")
    fallen = rating(other)
    other.open("puzzle=2")
    other.play(puzzle(2).moves)
    assert fallen < FIRST_RATING
    assert other.ending()["rating"] == {"rating": fallen, "change": 0}
    assert other.send("share")["answer"]["lines"][0][0] == "share.puzzle.tried"


def test_a_copy_from_between_giving_up_and_undo_does_not_spoil_the_solving():
    player = at(2)
    player.play(puzzle(2).moves[:1])
    player.send("finish")
    copy = player.export()
    player.send("undo")
    player.restore(copy)
    assert rating(player) == FIRST_RATING
    player.wait(60)
    player.play(puzzle(2).moves[1:])
    risen = rating(player)
    player.restore(copy)
    assert rating(player) == risen > FIRST_RATING


@pytest.mark.parametrize("first", ["solved", "given up"])
def test_a_replay_shows_no_change_of_rating(first):
    player = at(3)
    for expected in (True, False):
        player.play(puzzle(3).moves if first == "solved" else puzzle(3).moves[:1])
        player.send("finish")
        assert bool(player.reload().ending()["rating"]["change"]) == expected
        player.send("restart")


@pytest.mark.parametrize("wish", ["hint", "show", "rewind"])
def test_help_asks_first_where_it_would_cost_a_rating_and_only_there(wish):
    player = at(3)
    assert player.send(wish)["ask"]["question"][0] == "ask.rating"
    player.think()
    assert (rating(player), player.game["assisted"]) == (FIRST_RATING, False)
    player.agree(wish)
    player.think()
    assert rating(player) < FIRST_RATING
    player.send("stop")
    player.send("restart")
    assert (player.game["assisted"], "ask" in player.send(wish)) == (False, False)


@pytest.mark.parametrize("is_shown", [True, False])
def test_the_solver_names_a_puzzle_and_asks_before_its_answer_costs_the_rating(is_shown):
    player = at(3)
    if not is_shown:
        player.open("mode=easy")
    user = User(player, mode=puzzle(3).mode, text=str(puzzle(3).position()))
    assert user.said.endswith("Your puzzle has these cards. An answer can lower your rating.")
    assert player.send("solver", do="solve")["ask"]["question"][0] == "ask.rating"
    assert rating(player) == FIRST_RATING
    player.agree("solver", do="solve")
    user.wait()
    assert "(Puzzle), so that now counts as played with help" in user.said
    user.do("close")
    player.open("puzzle=3")
    player.play(puzzle(3).moves)
    assert (player.ending()["title"][0], player.book.steps) == ("ending.puzzle.finished", 0)
    assert rating(player) < FIRST_RATING


def test_puzzles_that_were_only_looked_at_do_not_pile_up(monkeypatch):
    monkeypatch.setattr("pyramid.kinds.puzzle.MOST_LOOKED_AT", 2)
    player = at(1)
    player.play(puzzle(1).moves[:1])
    for link in ("puzzle=5", "puzzle=3", "puzzle=2", "mode=easy"):
        player.wait(1)
        player.open(link)
    assert [key[-1] for key in sorted(player.storage) if "game:puzzle" in key] == ["1", "2", "3"]


def test_a_screen_reader_hears_that_it_is_a_puzzle_and_each_explanation_once():
    player, (*_, moves, _, key, trap, _) = at(5), puzzle(5)
    assert words(player.view["events"][-1]["words"][0]).startswith("On the table: Puzzle.")
    player.play([*moves[:key], trap])
    spoken = [each for event in player.view["events"] for each in event["words"]]
    why = player.view["advice"]["sentences"][1]
    assert (player.said, why in spoken) == ("puzzle.loses", False)


def test_a_mistake_marks_what_went_wrong_and_the_right_move_waits_to_be_asked_for():
    player = at(34)
    player.play(puzzle(34).moves[:1])
    before = player.position
    player.play(["9c+4h"])
    player.think()
    key, values = player.view["advice"]["sentences"][1]
    assert key in ("why.notBoth", "why.neverPaired")
    assert (set(player.marked("doomed")) <= set(values.values()), player.hint) == (True, None)
    player.press("right-move")
    player.think()
    assert (player.position, solve(before.play(player.hint)).verdict) == (before, "winnable")


@pytest.mark.parametrize("number", [3, 34])
def test_one_tap_after_a_solve_shows_this_puzzles_trap_and_why_it_loses(number):
    player, trap = at(number), sorted(cards_of(puzzle(number).trap))
    player.play(puzzle(number).moves)
    ending = player.reload().ending()
    assert all(card in words(ending["finding"]) for card in trap)
    assert ending["choices"][1]["action"] == "trap"
    count = player.ask("trap")["playback"]["count"]
    assert player.marked("losing") == trap
    player.send("step", to=count)
    assert (player.said.startswith("why."), bool(player.marked("doomed"))) == (True, True)
    player.send("stop")
    assert words(player.ending()["title"]) == "Solved!"


def test_show_why_keeps_every_card_in_sight_never_glows_and_keeps_its_reason():
    player = at(34)
    player.play([puzzle(34).moves[0], "9c+4h"])
    player.think()
    count = player.press("why")["playback"]["count"]
    assert player.marked("losing") == ["4h", "9c"]
    for index in range(count + 1):
        player.send("step", to=index)
        assert player.marked("hinted") == []
        assert not any(card.get("faceDown") for card in player.table["cards"])
    ending = player.message, player.marked("doomed")
    assert (player.said.startswith("why."), bool(ending[1])) == (True, True)
    player.reload().think()
    assert (player.message, player.marked("doomed")) == ending


def test_the_charts_ends_are_moments_for_the_page_to_date():
    player = at(3)
    player.wait(23 * 3600)
    now = player.request("sync")["now"]
    player.play(puzzle(3).moves)
    chart = player.send("puzzles")["answer"]["chart"]
    assert (chart["since"], chart["until"]) == (now, now)


def test_the_rating_is_worked_out_once_however_many_requests_and_tries_follow(monkeypatch):
    player = Player()
    player.book.store.put(
        PUZZLES, "2026-01", [Attempt(n, n + 100, 700, 0, True) for n in range(200)]
    )
    player.open("puzzle=3")
    added, add = [], Ledger.add
    monkeypatch.setattr(Ledger, "add", lambda self, each: added.append(each) or add(self, each))
    player.play(puzzle(3).moves)
    live = player.ending()["rating"]
    assert [each.number for each in added] == [3]
    assert player.reload().ending()["rating"] == live


@pytest.mark.parametrize("link", ["puzzle=13", "level=18"])
def test_statistics_open_on_the_last_mode_played_and_not_on_a_set_positions_rules(link):
    player = Player(mode="normal")
    player.give_up()
    player.open(link)
    stats = player.stats()
    assert player.game["mode"] != "normal"
    assert ([each["mode"] for each in stats["modes"]], stats["present"]) == (["normal"], True)
    assert player.send("house")["answer"]["mode"] == "house.closed.passes2"
    assert "gold" not in " ".join(map(words, player.send("help")["answer"]["scoring"]))
