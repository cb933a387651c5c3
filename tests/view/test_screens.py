"""What the screens around the table are told, and a level on the table."""

import pytest
from player import Player, words

from pyramid.kinds.journey.levels import level_numbered, levels
from pyramid.rules import MODES


def test_play_lists_each_game_with_its_state():
    player = Player(mode="house.overlap")
    player.send("draw")
    player.open("mode=zen")
    games = player.send("games")["answer"]
    modes = [each["mode"] for each in games["modes"]]
    assert modes == ["easy", "normal", "hard", "classic"]
    assert [(each["mode"], each["current"]) for each in games["own"]] == [("zen", True)]
    assert [each["mode"] for each in games["more"] if each["tags"]] == ["house.overlap"]
    assert "Face-up stock" in words(games["modes"][3]["line"])
    assert next_level(player) == 1
    deals = player.send("options", mode="zen")["answer"]["deals"]
    assert {each["request"]["mode"] for each in deals["options"]} == {"zen"}


def test_only_the_first_game_with_a_face_up_stock_points_it_out():
    player = Player(mode="easy")
    assert "face up" not in player.message
    player.open("mode=classic")
    assert player.message.startswith("Here the stock is face up.")
    assert player.marked("mentioned") == [player.position.stock[0]]
    player.send("draw")
    assert player.marked("mentioned") == []
    player.give_up()
    player.open("mode=zen")
    assert "Here the stock" not in player.message


def next_level(player):
    [(_, values)] = player.send("games")["answer"]["exercises"][1]["tags"]
    return values["number"]


def test_house_rules_that_were_played_stay_on_offer():
    player = Player()
    for mode in ("house.overlap", "house.passes2"):
        player.open(f"mode={mode}")
        player.win()
        player.send("new")
        player.dealt()
    player.open("mode=house.endless")  # only looked at
    player.open("mode=easy")
    tiles = player.reload().send("games")["answer"]["more"]
    assert [each["mode"] for each in tiles[:2]] == ["house.passes2", "house.overlap"]
    assert player.send("house")["answer"]["mode"] == "house.passes2"


def test_each_started_level_keeps_its_game_and_the_tile_names_the_latest():
    first, six = Player(), level_numbered(6).moves
    first.open("level=6")
    first.play(six[:30])
    second = Player(first.storage, seed=2)
    second.open("level=18")
    second.play(level_numbered(18).moves[:1])
    second.open("level=19")  # only looked at
    second.open("mode=easy")
    assert first.send("sync")["table"]["game"]["level"] == 6
    first.play(six[30:31])
    reached = first.position
    first.open("mode=easy")
    stones = [
        each for part in first.send("journey")["answer"]["chapters"] for each in part["levels"]
    ]
    assert [(each["number"], each["locked"]) for each in stones if each["started"]] == [
        (6, None),
        (18, None),
    ]
    assert (next_level(first.reload()), first.send("level", number=6)["events"][0]["kind"]) == (
        6,
        "deal",
    )
    assert first.position == reached
    first.play(six[31:])
    first.open("mode=easy")
    assert next_level(first) == 7
    assert [key for key in first.storage if "game:journey" in key] == ["pyramid:game:journey:18"]


def test_restart_after_a_hint_is_a_fresh_try_at_a_level():
    player, level = Player(), level_numbered(111)
    player.open("level=111")
    player.ask("hint")
    player.play(level.moves[:1])
    player.send("restart")
    player.play(level.moves)
    assert [star["earned"] for star in player.ending()["stars"]] == [True] * 3
    player.send("restart")
    player.ask("hint")
    player.play(level.moves)
    assert words(player.ending()["stars"][2]["text"]) == "Win in 11 moves, without help"


@pytest.mark.parametrize("mode", ["easy", "daily"])
def test_a_results_buttons_stay_as_they_were_first_shown(mode, monkeypatch):
    monkeypatch.setattr("pyramid.kinds.whole.result.SLICES_FOR_A_RESULT", 0)
    player = Player(mode=mode)
    player.win()
    first = player.send("ending")["answer"]
    later = player.ending()
    assert (first["best"], first["choices"]) == (None, later["choices"])
    assert later["best"]["missed"]


def test_the_missed_points_are_the_whole_difference():
    player = Player()
    player.open("mode=normal&deal=466451000")
    player.win()
    ending = player.ending()
    assert ending["best"]["missed"][1]["points"] == ending["best"]["proven"] - ending["score"] > 0


def test_a_zen_challenge_names_no_time_and_time_breaks_no_tie():
    ada, player = Player(mode="zen"), Player(seed=2)
    ada.win(seconds=77)
    player.open(ada.share())
    assert player.message.endswith(f" To beat Ada: {ada.table['score']} points.")
    player.win(seconds=5)
    assert words(player.result()["facts"][0]) == f"You tied with Ada ({ada.table['score']} points)."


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
    return list({level.goal.kind: level.number for level in reversed(levels()[4:])}.values())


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
    assert player.send("looks")["answer"]["steps"] == 3


@pytest.mark.parametrize("number", one_level_of_each_goal())
def test_hints_serve_a_levels_goal_for_one_star_and_the_next_try_is_free(number):
    player = Player()
    player.open(f"level={number}")
    while not player.game["result"]:
        player.ask("hint")
        player.play([player.hint])
    assert [star["earned"] for star in player.ending()["stars"]] == [True, False, False]
    player.send("restart")
    player.play(level_numbered(number).moves)
    assert player.table["goal"]["stars"] == 3


def test_the_result_that_unlocks_a_card_back_says_so():
    player, said = Player(), []
    for number in range(1, 6):
        player.open(f"level={number}")
        player.play(level_numbered(number).moves)
        said.append(
            "card back" in " ".join(words(each["text"]) for each in player.ending()["news"])
        )
    assert said == [False, False, False, True, False]
