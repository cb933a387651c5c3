"""Results, statistics, two tabs, and storage that is damaged or from a newer release."""

import json
import random
from datetime import date

import pytest
from player import Player, losing_line

from benchmarks.veteran import DAYS, GAMES, MODES, veteran_storage
from pyramid import solve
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
    player, scores = Player(), []
    for seconds in (100, 200, None, 300, 90, 130):
        player.win(seconds) if seconds else player.give_up()
        scores.append(player.table["score"])
        player.send("new")
    player.ask("hint")
    player.win(1)
    stats = player.reload().stats()
    assert [stats[name] for name in ("played", "wins", "winRate")] == [7, 6, 86]
    assert (stats["streak"], stats["bestStreak"], stats["worthKeeping"]) == (4, 4, True)
    assert (stats["bestTime"], stats["bestScore"]) == (90_000, max(scores))
    assert stats["medals"] == {"gold": 2, "silver": 2, "bronze": 2}
    assert [game["score"] for game in stats["recent"]][:6] == scores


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
    assert len(second.table["cards"]["waste"]) == 6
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


@pytest.fixture(scope="module")
def evening():
    player = Player()
    player.win()
    player.send("new")
    player.send("draw")
    player.choose("sound")
    player.send("mode", mode="daily")
    player.win()
    player.export()
    player.send("mode", mode="easy")
    return player.storage


PARTS = ["game:easy", "results:easy:2026-12", "daily:2026-12", "settings", "player", "shown"]


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("damage", ["{", "[]", '{"v":1}', "[" * 100_000], ids=range(4))
def test_a_damaged_part_is_set_aside_and_the_others_load(evening, part, damage):
    player = Player(evening | {f"pyramid:{part}": damage})
    player.export()
    assert player.notices == [f"storage.damaged.{part.split(':')[0]}"]
    aside = [text for key, text in player.storage.items() if key.startswith("pyramid:damaged:")]
    assert aside == [damage]
    others = [f"pyramid:{other}" for other in PARTS if other != part]
    assert [player.storage[key] for key in others] == [evening[key] for key in others]
    assert player.reload().notices == []


@pytest.mark.parametrize("part", PARTS)
def test_data_from_a_newer_version_is_never_overwritten(evening, part):
    newer = '{"v":2,"more":"than we know"}'
    player = Player(evening | {f"pyramid:{part}": newer})
    player.choose("fourColour")
    player.agree("new")
    player.win()
    player.send("mode", mode="daily", date="2026-12-01")
    player.win()
    backup = player.export()
    assert player.restore(backup)["error"][0] == "backup.storageNewer"
    assert (player.storage[f"pyramid:{part}"], player.notices) == (newer, ["storage.newer"])
    assert player.table["settings"]["fourColour"]


def test_a_long_record_fits_in_a_million_characters_and_stays_exact():
    player = Player(veteran_storage(), today=date(2035, 12, 31))
    player.win()
    assert sum(len(key + text) for key, text in player.storage.items()) < 1_000_000
    assert sum(len(text) for text in player.view["writes"].values()) < 3000
    assert sum(player.stats(mode)["played"] for mode in MODES) == GAMES + 1
    assert player.tally("daily") == (DAYS, DAYS, DAYS)
    moved = Player(today=player.today, seed=2)
    moved.restore(player.export())
    assert [moved.stats(mode) for mode in MODES] == [player.stats(mode) for mode in MODES]
