"""The records that the page's screens are tested with."""

import pytest
from player import TODAY, Player
from records import AGES, record


@pytest.mark.parametrize(
    ("age", "rank", "next_look"),
    [
        ("new", 1, "cardFace"),
        ("week", 8, "scene"),
        ("year", 16, "cardFace"),
        ("last rank", 21, None),
    ],
)
def test_a_record_opens_whole_and_has_what_fits_its_age(age, rank, next_look):
    player = Player(record(age))
    progress, puzzles = player.stats()["progress"], player.send("puzzles")["answer"]
    assert progress["rank"]["number"] == rank
    assert (progress["looks"]["next"] or {}).get("kind") == next_look
    assert len(puzzles["own"]) == AGES[age].mistakes
    friends = player.calendar()["friends"]
    assert len(friends) == AGES[age].friends
    if friends:
        player.open("mode=daily")
        player.give_up()
        assert player.agree("watch", date=str(TODAY), friend=friends[0]["id"])["playback"]
        player.send("stop")
        player.agree("ownPuzzle", number=puzzles["own"][0]["press"]["request"]["number"])
        player.win()
    assert player.notices == []
