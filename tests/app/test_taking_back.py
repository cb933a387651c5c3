"""No tap costs what the player did not mean: giving up, pauses, automatic Kings, dead games."""

import pytest
from player import Player, deck_with, losing_line

from pyramid import numbered_deck, solve


@pytest.mark.parametrize("mode", ["easy", "daily", "giza"])
def test_undo_takes_back_giving_up_also_after_a_reload(mode):
    player = Player(mode=mode)
    player.play(solve(player.position).moves[:1])
    before = player.table
    player.send("finish")
    assert player.tally() == (1, 0, 0)
    assert player.reload().send("undo")["table"] == before
    assert player.stats()["recent"] == []
    player.win()
    assert player.tally() == (1, 1, 1)
    assert player.send("undo")["table"]["game"]["result"] == "won"


def test_a_pause_lasts_through_a_reload_in_every_tab_and_spends_no_hint():
    player = Player()
    player.send("draw")
    other = Player(player.storage, seed=2)
    player.wait(5)
    player.send("pause", on=True)
    assert other.send("sync")["table"]["paused"]
    player.choose("autoKings")
    for tab in (player.reload(), other):
        tab.wait(60)
        tab.ask("hint")
        assert (tab.table["paused"], tab.game["assisted"], tab.hint) == (True, False, None)
        assert all(card["faceDown"] for card in tab.table["cards"])
    assert other.press("resume")["table"]["clock"]["elapsed"] == 5000
    assert not player.send("sync")["table"]["paused"]


def with_kings():
    player = Player()
    player.open(f"mode=easy&deck={''.join(deck_with(Kc=21, _8s=27, _5h=26, Kh=20, Kd=28))}")
    return player


def test_turning_on_automatic_kings_keeps_redo():
    player = with_kings()
    player.play(["draw", "8s+5h", "Kc", "draw"])
    for _ in range(4):
        player.send("undo")
    player.choose("autoKings")
    assert player.cards("removed") == ["Kc"]
    for _ in range(3):
        player.reload().send("redo")
    assert player.cards("removed") == ["Kc", "Kd", "8s", "5h", "Kh"]
    assert (len(player.cards("stock")), player.table["can"]["redo"]) == (22, False)


@pytest.mark.parametrize("then", ["undo", "restart", "switch"])
def test_no_king_stays_playable_with_automatic_kings(then):
    player = with_kings()
    player.play(["8s+5h", "Kc", "Kh"] if then != "switch" else ["8s+5h"])
    if then == "switch":
        player.open("mode=hard")
    player.choose("autoKings")
    player.send("mode", mode="practice") if then == "switch" else player.send(then)
    assert player.cards("removed") == (["8s", "5h", "Kh", "Kc"] if then == "switch" else ["Kc"])


def test_automatic_kings_leave_the_threes_of_the_stock_alone():
    player = Player()
    player.choose("autoKings")
    player.open(f"mode=tut&deck={''.join(deck_with(Kc=21, Kd=30))}")
    player.send("draw")
    assert player.cards("removed") == ["Kc"]


def until_dead(player):
    for move in losing_line(player.position):
        player.play([move])
        if player.game["dead"]:
            return player.game["status"] == "playing"
    return False


def test_a_dead_game_says_so_for_free_and_offers_the_way_back():
    player = next(each for seed in range(9) if until_dead(each := Player(seed=seed)))
    assert (player.said, player.choices) == ("table.dead", ["rewind", "new"])
    assert not player.game["assisted"]
    player.press("rewind")
    assert (player.think()["verdict"], solve(player.position).verdict) == (None, "winnable")
    assert (player.said, player.badges, player.game["assisted"]) == (
        "coach.rewound",
        ["note"],
        True,
    )


def test_with_endless_passes_a_stuck_game_takes_no_more_draws():
    player = Player()
    player.open("mode=house.closed.endless&deal=1")
    player.play(losing_line(player.position))
    before = player.position
    assert (player.said, player.game["status"]) == ("table.stuck", "stuck")
    assert (player.send("draw")["events"][0]["kind"], player.position) == ("refused", before)


@pytest.mark.parametrize(("mode", "begun"), [("easy", True), ("daily", True), ("daily", False)])
def test_practice_says_that_help_would_mark_the_real_game_and_then_does(mode, begun):
    number = Player(mode=mode).game["number"]
    player = Player(mode=mode if begun else None)
    player.send("draw")
    player.send("chosen", mode="easy", deck=" ".join(card[0] for card in numbered_deck(number)))
    player.think()
    assert player.said == "table.helpSpills"
    player.ask("hint")
    assert player.reload().open(f"mode={mode}")["table"]["game"]["assisted"]


def test_opening_the_link_of_a_hard_game_does_not_mark_it():
    player = Player(mode="hard")
    assert solve(player.position).verdict == "unwinnable"
    player.open(player.send("draw")["table"]["game"]["dealLink"])
    player.think()
    assert player.said == "table.helpSpills"
    assert not player.open("mode=hard")["table"]["game"]["assisted"]


@pytest.mark.parametrize("setting", ["light", "showOdds"])
def test_standing_help_says_so_before_it_marks_a_game_that_was_switched_to(setting):
    player = Player()
    player.send("draw")
    player.open("mode=normal")
    player.choose(setting)
    player.open("mode=easy")
    for _ in range(2):
        player.think()
        assert (player.said, player.game["assisted"]) == (f"table.waits.{setting}", False)
        player.reload()
    player.send("draw")
    assert player.think()["table"]["game"]["assisted"]
