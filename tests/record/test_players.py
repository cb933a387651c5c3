"""Several players on one device, as far as Python sees them."""

import pytest
from player import TODAY, words
from quick_player import Player

SECOND = "pyramid:@2.5:"


def named(name, seed):
    player = Player(seed=seed, mode="daily")
    player.send("rename", name=name)
    return player


def test_the_table_says_whose_it_is_only_where_there_are_several():
    player = Player()
    assert player.table["player"] is None
    player.send("sync", seats=[SECOND, "pyramid:"])
    assert words(player.table["player"]) == "Player 2"
    player.send("rename", name=" <b>Ada</b> ")
    assert words(player.table["player"]) == "<b>Ada</b>"


@pytest.mark.parametrize(
    ("name", "others", "error"),
    [
        (" ", 1, "players.noName"),
        ("ada", 1, "players.taken"),
        ("BEN", 1, "players.taken"),
        ("x" * 25, 1, "share.longName"),
        ("Cy", 7, "players.full"),
    ],
)
def test_a_new_player_needs_a_name_of_their_own_and_a_seat(name, others, error):
    ada, ben = named("Ada", 1), named("Ben", 2)
    seats = {f"pyramid:@{number + 2}.1:": ben.storage for number in range(others)}
    assert ada.send("addPlayer", name=name, others=seats)["error"][0] == error
    assert ada.send("addPlayer", name="Cy", others=dict([*seats.items()][:6]))["answer"]


def test_players_see_each_other_on_the_board_once_even_if_they_swapped_links():
    ada, ben = named("Ada", 1), named("Ben", 2)
    ada.win(90)
    ben.win(60)
    ada.open(ben.share("Ben"))
    others = {SECOND: ben.storage}
    board = ada.send("calendar", others=others)["answer"]["board"]
    assert [(row["name"], row["elapsed"]) for row in board] == [("Ben", 60_000), (None, 90_000)]
    ada.agree("watch", date=str(TODAY), friend=board[0]["friend"], others=others)
    assert ada.view["playback"]["kind"] == "watch"


def test_a_copy_is_offered_to_the_player_whose_it_is():
    ada, ben, stranger = named("Ada", 1), named("Ben", 2), named("Cy", 3)
    ada.win()

    def offer(sender):
        made = ada.send("offer", handover=sender.hand_over(), others={SECOND: ben.storage})[
            "answer"
        ]
        return made["isRoutine"], made["owner"] and made["owner"]["seat"], made["isStranger"]

    assert offer(ada) == (True, None, False)
    assert offer(ben) == (False, SECOND, False)
    assert offer(stranger) == (False, None, True)
