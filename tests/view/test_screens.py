"""What the screens around the table are told, and a level on the table."""

import pytest
from player import Player, words

from pyramid.play.journey import level_numbered, levels
from pyramid.rules import MODES


def test_play_lists_each_game_with_its_state():
    player = Player(mode="house.overlap")
    player.send("draw")
    player.open("mode=zen")
    games = player.send("games")["answer"]
    assert [entry["mode"] for entry in games["main"]] == ["easy", "normal", "hard", "classic"]
    assert [entry["current"] for entry in games["more"]] == [False, True, False, False]
    assert [(entry["mode"], entry["underWay"]) for entry in games["own"]] == [
        ("house.overlap", True)
    ]
    assert (games["journey"]["level"], games["deals"]["mode"]) == (1, "zen")


def test_the_switches_reach_every_allowed_set_of_house_rules_and_no_other():
    player, reached, waiting = Player(), set(), {"classic"}
    while waiting:
        reached.add(mode := waiting.pop())
        house = player.send("house", mode=mode)["answer"]
        assert house["mode"] == mode
        waiting |= {each["mode"] for each in house["passes"] + house["switches"]} - reached - {None}
    assert len(reached) == 96
    assert reached & MODES.keys() == {"classic", "traditional", "zen", "tut"}


@pytest.mark.parametrize(
    ("mode", "says", "never"),
    [
        ("easy", "3 passes", "three cards"),
        ("tut", "three cards", "never pairs"),
        ("giza", "each column", "waste"),
        ("zen", "no medals", "gold"),
        ("house.reserve", "within 120000", "column"),
    ],
)
def test_how_to_play_describes_the_rules_on_the_table(mode, says, never):
    player = Player()
    player.open(f"mode={mode}&deal=1")
    rules = player.send("help")["answer"]
    text = " ".join(map(words, rules["steps"] + rules["scoring"]))
    assert (says in text, never in text) == (True, False)


def one_level_of_each_goal():
    return list({level.goal.kind: level.number for level in reversed(levels())}.values())


@pytest.mark.parametrize("number", one_level_of_each_goal())
def test_a_level_ends_at_its_third_star_and_changes_no_statistics(number):
    player, level = Player(), level_numbered(number)
    player.open(f"level={number}")
    assert (player.position, player.table["can"]["undo"]) == (level.position(), False)
    player.play(level.moves[:1])
    player.reload().play(level.moves[1:])
    assert (player.game["result"], player.table["goal"]["stars"]) == ("won", 3)
    assert player.ending()["choices"][0]["request"] == {"type": "level", "number": number + 1}
    assert player.tally(level.mode) == (0, 0, 0)
    assert player.send("undo")["table"]["game"]["result"] is None
    assert player.send("games")["answer"]["journey"]["stars"] == 3


@pytest.mark.parametrize("number", one_level_of_each_goal())
def test_hints_serve_a_levels_goal_for_one_star_and_the_next_try_is_free(number):
    player = Player()
    player.open(f"level={number}")
    while not player.game["result"]:
        player.ask("hint")
        player.play([player.hint])
    assert [star["earned"] for star in player.ending()["stars"]] == [True, False, False]
    player.press("restart")
    player.play(level_numbered(number).moves)
    assert player.table["goal"]["stars"] == 3


def test_the_result_that_unlocks_a_card_back_says_so():
    player, said = Player(), []
    for number in range(1, 6):
        player.open(f"level={number}")
        player.play(level_numbered(number).moves)
        said.append("card back" in " ".join(map(words, player.ending()["facts"])))
    assert said == [False, False, False, True, False]
