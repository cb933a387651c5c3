"""Results, statistics, and two tabs."""

import json
import random
from datetime import date

import pytest
from player import losing_line
from quick_player import Player, winning_line
from veteran import DAYS, GAMES, MODES, veteran_storage

from pyramid import solve
from pyramid.kinds.regular import RegularGame
from pyramid.record.results import Result, Results


def test_a_game_is_played_from_its_first_move_and_each_mode_keeps_its_own():
    player = Player()
    player.send("new")
    assert player.tally() == (0, 0, 0)
    player.send("draw")
    easy = player.table
    player.send("mode", mode="normal")
    assert (player.tally("easy"), player.tally("normal")) == ((1, 0, 0), (0, 0, 0))
    assert player.reload().game["mode"] == "normal"
    assert player.send("mode", mode="easy")["table"] == easy


def test_win_restart_win_again_reload_is_one_win():
    player = Player()
    player.win()
    player.send("restart")
    assert player.game["practice"]
    player.win()
    assert player.reload().tally() == (1, 1, 1)


@pytest.mark.parametrize("request_type", ["new", "undo", "redo", "finish", "draw", "hint", "sync"])
def test_a_result_is_final(request_type):
    player = Player()
    player.win()
    player.send(request_type)
    assert player.reload().tally() == (1, 1, 1)


def test_replacing_a_started_game_asks_first_unless_it_is_stuck():
    player = Player()
    player.send("draw")
    before = player.table
    assert player.send("new")["ask"]["question"][0] == "ask.newGame"
    assert player.send("new", replacing=1)["table"] == before
    player.agree("new")
    player.play(losing_line(player.position))
    assert "ask" not in player.send("new")
    assert player.tally() == (2, 0, 0)


def test_leaving_practice_costs_no_real_game():
    player = Player()
    player.send("draw")
    real = player.game
    player.open("mode=easy&deal=5")
    player.send("draw")
    assert (
        player.send("link", fragment="mode=easy&deal=6")["ask"]["question"][0] == "ask.newPractice"
    )
    assert player.send("new")["table"]["game"] == real
    assert player.send("mode", mode="practice")["table"]["game"]["number"] == 5


def test_statistics_of_an_evening():
    player, scores = Player(mode="classic"), []
    for seconds in (100, 200, None, 300, 90, 130):
        player.win(seconds) if seconds else player.give_up()
        scores.append(player.table["score"])
        player.book.accuracies.note(player.shown, 0, 100 if seconds else 40)
        player.send("new")
    player.shown.assisted = True
    player.win(2)
    scores.append(player.table["score"])
    player.send("new")
    player.send("draw")
    stats = player.reload().stats()
    assert [stats[name] for name in ("played", "wins", "winRate")] == [8, 6, 86]
    assert (stats["streak"], stats["bestStreak"], stats["worthKeeping"]) == (4, 4, True)
    assert (stats["bestTime"], stats["bestScore"]) == (90_000, max(scores[:6]))
    assert (stats["averageTime"], stats["averageScore"]) == (137_000, round(sum(scores) / 7))
    assert [medal["count"] for medal in stats["medals"]] == [2, 2, 2]
    assert [game["score"] for game in stats["recent"]] == scores
    assert (stats["accuracy"], stats["recent"][2]["accuracy"]) == (90, 40)


def test_each_rule_set_has_its_own_figures_and_zen_has_no_medals_or_times():
    player = Player(mode="zen")
    player.win()
    player.send("mode", mode="house.overlap.all")
    player.give_up()
    player.open("level=1")
    player.play(player.shown.level.moves)
    zen = player.reload().stats("zen")
    assert (zen["wins"], zen["medals"], zen["bestTime"], zen["averageTime"]) == (1, [], None, None)
    assert (zen["recent"][0]["won"], zen["recent"][0]["medal"]) == (True, None)
    assert [player.tally(mode)[0] for mode in ("house.overlap", "house.overlap.all")] == [0, 1]
    assert player.book.modes_with_results() == {"zen", "house.overlap.all"}


@pytest.mark.parametrize("mode", ["classic", "daily"])
def test_undo_takes_back_a_loss_through_a_reload_and_the_game_can_then_be_won(mode):
    player = Player(mode=mode)
    player.give_up()
    player.book.accuracies.note(player.shown, 0, 50)
    assert (player.reload().stats()["winRate"], player.game["result"]) == (0, "lost")
    player.send("undo")
    assert (player.tally(), player.stats()["recent"]) == ((1, 0, 0), [])
    assert player.book.accuracies.of(mode) == {}
    player.send("undo")
    player.win()
    assert player.reload().tally() == (1, 1, 1)


def test_a_new_best_has_to_beat_an_earlier_win_as_it_was_shown():
    player, verdicts = Player(), []
    for seconds in (100.9, 100.2, 99):
        player.win(seconds)  # each scores the same
        verdicts.append(player.shown.is_new_best(player.book))
        player.app._session.show(RegularGame(len(verdicts), player.shown.deck, "easy"))
    assert verdicts == [False, False, True]


def test_a_game_played_with_the_clock_a_year_ahead_does_not_pin_the_streak():
    player = Player(today=date(2027, 12, 25))
    player.give_up()
    player.today = date(2026, 12, 25)
    player.send("new")
    player.win()
    assert player.tally() == (2, 1, 1)


def test_a_system_clock_that_is_set_back_does_not_reorder_a_streak():
    player = Player()
    player.time_of_day = 80_000_000
    player.give_up()
    player.time_of_day = 0
    player.send("new")
    player.win()
    assert player.tally() == (2, 1, 1)


def test_results_merge_to_the_same_rows_in_any_order():
    results = [Result(1000 + at, at, 5, 400, "gold" if at % 4 else None, False) for at in range(30)]
    for seed in range(10):
        merged = Results()
        for result in random.Random(seed).sample(results * 2, 60):
            merged = merged.merged(Results.of([result]))
        assert merged.unpacked() == results


def test_a_win_survives_a_move_in_an_older_tab():
    first = Player()
    older = Player(first.storage, seed=2)
    first.win()
    older.send("draw")
    assert older.game["status"] == "won"
    assert Player(first.storage).tally() == (1, 1, 1)


def test_two_tabs_keep_each_others_moves_and_results():
    first = Player()
    second = Player(first.storage, seed=2)
    for tab in (first, second) * 3:
        tab.send("draw")
    assert len(second.cards("waste")) == 6
    second.send("mode", mode="classic")
    second.win()
    first.send("finish")
    assert (first.tally("classic"), second.tally("easy")) == ((1, 1, 1), (1, 0, 0))


def test_a_reply_that_lost_the_race_with_another_tab_is_played_again_once():
    player = Player()
    *moves, last = solve(player.position).moves
    player.play(moves)
    *held, partner = last.split("+")
    for card in held:
        player.send("tap", card=card)
    player.app.handle(json.dumps(player.request("tap", card=partner)))  # its writes are dropped
    Player(player.storage, seed=2).choose("sound")
    player.send("tap", card=partner, again=True)
    assert (player.tally(), player.table["settings"]["sound"]) == ((1, 1, 1), True)


def test_a_second_tab_does_not_turn_the_clock_back():
    first = Player()
    first.send("draw")
    second = Player(first.storage, seed=2)
    first.storage["pyramid:clock:easy"] = f"{first.game['id']}:300000"
    assert second.send("draw")["table"]["clock"]["elapsed"] == 300_000


def test_a_quiet_tab_writes_nothing_back():
    first = Player(mode="classic")
    second = Player(first.storage, seed=2)
    first.think()
    first.send("draw")
    second.wait(5)
    assert second.send("sync")["writes"] == {}


def test_an_old_copy_of_a_won_game_does_not_count_again():
    player = Player()
    player.send("draw")
    old = player.storage["pyramid:game:easy"]
    player.send("undo")
    player.win()
    player.storage["pyramid:game:easy"] = old
    player.reload().send("undo")
    player.win()
    assert player.tally() == (1, 1, 1)


def test_a_long_record_fits_in_a_fifth_of_the_storage_and_stays_exact():
    player = Player(veteran_storage(), today=date(2035, 12, 31))
    player.win()
    assert sum(len(key + text) for key, text in player.storage.items()) < 5 * 2**20 / 5
    assert sum(len(text) for text in player.view["writes"].values()) < 10_000
    assert sum(player.stats(mode)["played"] for mode in MODES) == GAMES + 1
    assert player.tally("daily") == (DAYS, DAYS, DAYS)
    moved = Player(today=player.today, seed=2)
    moved.restore(player.export())
    assert [moved.stats(mode) for mode in MODES] == [player.stats(mode) for mode in MODES]


@pytest.mark.parametrize("ending", ["win", "give_up", "leave"])
def test_a_result_gets_its_accuracy_through_a_new_deal_and_a_reload_at_once(ending):
    player = Player()
    line = winning_line(player.position)
    if ending == "win":
        player.win()
    else:
        player.play(line[:-4])
        player.send("finish" if ending == "give_up" else "sync")
    player.agree("new")
    player.reload().think()
    assert player.stats()["recent"][0]["accuracy"] > 0
    assert not any("ungraded" in key for key in player.storage)


def test_the_statistics_list_a_mode_whose_only_game_is_under_way():
    player = Player()
    for mode in ("tut", "daily", "house.overlap"):
        player.send("mode", mode=mode)
        player.send("draw")
    player.send("mode", mode="giza")  # only looked at
    player.send("mode", mode="easy")
    listed = [each["mode"] for each in player.stats()["modes"]]
    assert listed == ["easy", "daily", "tut", "house.overlap"]
