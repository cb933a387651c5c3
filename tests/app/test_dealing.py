"""New games in every mode: proven, of the chosen difficulty, and never in the way of a tap."""

import json

import pytest
from player import Player, words

from pyramid import Position, numbered_deck, solve
from pyramid.app import App
from pyramid.rules import MODES
from tools.site.openings import Opening, opening_deal

PROVEN = [name for name, mode in MODES.items() if mode.proven and name != "daily"]


@pytest.mark.parametrize("mode", [*PROVEN, "house.closed.passes2.overlap.reserve"])
def test_each_mode_deals_proven_games_and_keeps_its_own_save_and_statistics(mode):
    player, numbers = Player(mode=mode), set()
    for _ in range(3):
        player.send("new")
        player.dealt()
        assert solve(player.position).verdict == "winnable"
        assert player.game["difficulty"] in ("gentle", "fair", "tough")
        numbers.add(player.game["number"])
    assert len(numbers) == 3
    first, *rest = solve(player.position).moves
    player.play([first])
    player.open("mode=hard")
    player.reload().open(f"mode={mode}")
    player.play(rest)
    assert (player.tally(), player.tally("hard")) == ((1, 1, 1), (0, 0, 0))
    assert (player.result()["medal"] is None) == (mode == "zen") != player.table["clock"]["shown"]


def test_hard_deals_are_unchecked_and_say_so():
    player = Player(mode="hard")
    assert "1 deal in 25" in player.message
    verdicts = {solve(player.send("new") and player.position).verdict for _ in range(5)}
    assert "unwinnable" in verdicts


def levels_dealt(player):
    return {player.send("new") and player.dealt()["table"]["game"]["difficulty"] for _ in range(4)}


@pytest.mark.parametrize("level", ["gentle", "fair", "tough"])
def test_a_mode_deals_the_difficulty_that_was_chosen_for_it(level):
    player = Player(mode="normal")
    player.send("difficulty", mode="normal", difficulty=level)
    assert player.dealt()["table"]["game"]["difficulty"] == level
    assert levels_dealt(player) == {level}
    player.open("mode=easy")
    assert levels_dealt(player) == {"gentle"}


def test_choosing_a_difficulty_leaves_a_started_game_alone():
    player = Player()
    before = player.send("draw")["table"]["game"]
    assert player.send("difficulty", mode="easy", difficulty="tough")["table"]["game"] == before


def test_the_wait_for_a_deal_can_be_left_and_costs_nothing_until_the_deal_is_there(monkeypatch):
    player = Player(mode="normal")
    before = player.send("draw")["table"]["game"]
    monkeypatch.setattr("pyramid.table.switching.SLICES_AT_ONCE", 0)
    player.agree("new")
    assert (player.said, player.send("draw")["events"][0]["kind"]) == ("table.dealing", "refused")
    assert player.press("stop")["table"]["game"] == before
    assert player.stats()["recent"] == []
    player.agree("new")
    assert player.dealt()["table"]["game"]["id"] != before["id"]
    assert len(player.stats()["recent"]) == 1


def test_a_first_visit_keeps_the_opening_that_was_painted_and_offers_the_tutorial():
    painted = json.loads(json.dumps(Opening(opening_deal(1)).nodes[0]["view"]))
    assert solve(Position.start(numbered_deck(painted["table"]["game"]["number"]), "easy")).moves
    request = Player().request("sync", opening=painted["table"]["game"], stored={})
    reply = json.loads(App().handle(json.dumps(request)))
    assert (reply["table"]["cards"], reply["advice"]) == (
        painted["table"]["cards"],
        painted["advice"],
    )
    assert "add up to 13" in words(reply["advice"]["sentences"][0])
    assert (len(reply["advice"]["pairs"]), reply["advice"]["choices"][0]["action"]) == (
        7,
        "tutorial",
    )
