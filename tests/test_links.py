"""Links to games, and links that carry a run."""

import pytest
from player import Player, losing_line, words

from pyramid import numbered_deck

DECK = "".join(numbered_deck(123456))


@pytest.fixture(scope="module")
def sender():
    player = Player(seed=5, mode="daily")
    player.play(losing_line(player.position))
    player.send("finish")
    return player


@pytest.mark.parametrize(
    ("fragment", "number"),
    [("mode=classic&deal=123456", 123456), (f"mode=classic&deck={DECK}", None)],
)
def test_a_chosen_deal_is_practice_and_its_link_carries_on(fragment, number):
    player = Player()
    player.open(fragment)
    assert (player.game["practice"], player.game["number"]) == (True, number)
    assert ("".join(player.table["cards"]["dealt"]), player.game["dealLink"]) == (
        DECK[:56],
        fragment,
    )
    before = player.send("draw")["table"]
    assert player.reload().send("link", fragment=fragment)["table"] == before


@pytest.mark.parametrize(
    ("fragment", "why"),
    [
        ("mode=tricky", '"tricky" is not a mode'),
        ("hello", "does not name a mode"),
        ("mode=easy&deal=0", "not a deal number"),
        ("mode=easy&deal=4294967296", "not a deal number"),
        ("mode=easy&deal=-3", "not a deal number"),
        ("mode=easy&deal=", "not a deal number"),
        ("mode=easy&deal=1&deal=2", "more than one game"),
        (f"mode=easy&deal=1&deck={DECK}", "more than one game"),
        (f"mode=easy&deck={DECK[:-2]}", f"the {DECK[-2:]} is missing"),
        ("mode=daily&date=2026-02-30", "not a date"),
        ("mode=daily&date=2026-W01-1", "not a date"),
        ("mode=easy&date=2026-12-01", "only the Daily has dates"),
        ("mode=easy&" + "x" * 8192, "too long"),
        ("run=", "cut off or damaged"),
        ("run=2abc", "newer version"),
        ("run=1" + "z" * 400, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_says_why_and_leaves_the_game_alone(fragment, why):
    player = Player()
    before = player.send("draw")["table"]
    reply = player.open(fragment)
    assert why in words(reply["error"])
    assert (reply["table"], reply["writes"]) == (before, {})


def test_every_cut_and_every_changed_letter_of_a_run_is_noticed(sender):
    link, player = sender.share(), Player()
    for place in range(len("run="), len(link)):
        other = "y" if link[place] == "x" else "x"
        for spoiled in (link[:place], link[:place] + other + link[place + 1 :]):
            reply = player.open(spoiled)
            assert (reply["error"][0], reply["writes"]) == ("link.damaged", {})


@pytest.mark.parametrize(
    "chat",
    [
        "{}.",
        "Beat this!\n{}\nSee you",
        "({})",
        "<{}>",
        '[10:02] Ada: "{}", ha',
        "見て{}。",
        "{0} {0}",
    ],
)
def test_a_link_can_be_pasted_with_its_chat_message(sender, chat):
    player = Player()
    player.send("link", pasted=chat.format(f"https://example.org/pyramid/#{sender.share()}"))
    assert player.calendar()["board"][0]["score"] == sender.table["score"]
    player.send("link", pasted=chat.format("https://example.org/#deal=77&mode=hard"))
    assert (player.game["mode"], player.game["number"]) == ("hard", 77)


@pytest.mark.parametrize(
    "name", ["É" * 24, "李雷", "مريم", "🂡" * 24, "<img src=x>", "{score}", '[{"\\' * 6, ""]
)
def test_a_name_arrives_as_it_was_written(sender, name):
    player = Player()
    player.open(sender.share(name))
    assert player.reload().calendar()["board"][0]["name"] == name


def test_names_are_bounded_and_links_are_short(sender):
    assert len(sender.share("É" * 24)) < 200
    assert sender.send("share", name="x" * 25)["error"][0] == "share.longName"
    assert sender.send("share", name=" A\u202e\0da\n L ")["answer"]["name"] == "Ada L"


def test_the_shared_text_has_only_the_date_score_time_and_passes(sender):
    facts = {"date": "2026-12-25", "score": sender.table["score"], "time": 0, "count": 3}
    text = sender.send("share")["answer"]["text"]
    assert text == ["share.daily.lost", facts | {"mode": "daily"}]


@pytest.mark.parametrize("fragment", ["mode=normal", f"mode=hard&deck={DECK}"])
def test_a_finished_game_is_a_challenge_on_the_same_deal(fragment):
    sender, friend = Player(seed=3), Player()
    sender.open(fragment)
    assert sender.send("share")["error"][0] == "share.notFinished"
    start, moves = sender.position, losing_line(sender.position)
    sender.play(moves[:1])
    sender.wait(40)
    sender.play(moves[1:])
    sender.send("finish")
    friend.open(sender.share())
    assert (friend.position, friend.game["practice"]) == (start, True)
    rival = {"name": "Ada", "score": sender.table["score"], "elapsed": 40_000}
    assert friend.reload().game["challenge"] == rival
    friend.play(moves)
    assert friend.send("finish")["table"]["ending"]["beatChallenge"] is True
