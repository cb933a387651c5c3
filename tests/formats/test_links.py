"""Links to games, and links that carry a run."""

import random

import pytest
from player import losing_line, position, words
from quick_player import Player

from pyramid import numbered_deck
from pyramid.formats.packing import unpack_moves
from pyramid.formats.share import read_run
from pyramid.kinds.practice import PracticeGame
from pyramid.rules import IllegalMoveError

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
    assert ("".join(player.cards("pyramid")), player.game["dealLink"]) == (DECK[:56], fragment)
    before = player.send("draw")["table"]
    assert player.reload().send("link", fragment=fragment)["table"] == before


@pytest.mark.parametrize(
    ("fragment", "why"),
    [
        ("mode=tricky", '"tricky" is not a mode'),
        ("hello", "does not say which game"),
        ("mode=easy&deal=0", "not a deal number"),
        ("mode=easy&deal=4294967296", "not a deal number"),
        ("mode=easy&deal=-3", "not a deal number"),
        ("mode=easy&deal=", "Type a deal number"),
        ("mode=easy&deal=1&deal=2", "more than one game"),
        (f"mode=easy&deal=1&deck={DECK}", "more than one game"),
        (f"mode=easy&deck={DECK[:-2]}", f"the {DECK[-2:]} is missing"),
        ("mode=daily&date=2026-02-30", "not a date"),
        ("mode=daily&date=2026-W01-1", "not a date"),
        ("mode=easy&date=2026-12-01", "only the Daily has dates"),
        ("mode=easy&" + "x" * 8192, "too long"),
        ("run=", "cut off or damaged"),
        ("run=3abc", "newer version"),
        ("run=1" + "z" * 1000, "too long"),
        ("mode=house.draw4", "draw4"),
        ("level=0", "level"),
        ("level=1&open=help", "more than one game"),
        ("open=ending", '"ending" is not a screen'),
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


@pytest.mark.parametrize("end", [".", ")", "!", ",", ").", "%22", "%E3%80%82", "?!"])
def test_punctuation_on_the_end_of_a_link_is_no_damage(sender, end):
    player = Player()
    assert player.open(sender.share() + end)["events"][0]["note"][0] == "friend.added"
    player.open(f"mode=hard&deal=77{end}")
    assert player.game["number"] == 77


def test_an_escaped_digit_on_the_end_of_a_link_is_no_punctuation():
    assert Player().open("mode=hard&deal=123%EF%BC%94")["table"]["game"]["number"] == 1234


def test_links_open_levels_screens_and_house_rules():
    player = Player()
    assert player.open("open=stats")["events"][0]["screen"] == "stats"
    player.send("link", pasted="Try https://example.org/#mode=house.overlap.passes1&deal=3.")
    assert player.game["dealLink"] == "mode=house.passes1.overlap&deal=3"
    player.open("level=02")
    player.play(player.shown.level.moves)
    share = player.send("share")["answer"]
    assert (player.game["dealLink"], share["fragment"]) == ("level=2", "level=2")
    assert list(map(words, share["lines"])) == ["Pyramid Journey, level 2: ★★★"]


def test_practice_under_the_dailys_rules_is_not_shared_as_the_daily():
    player = Player()
    player.open("mode=daily&deal=5")
    player.give_up()
    assert "Daily" not in words(player.send("share")["answer"]["lines"][0])
    assert read_run(player.share().removeprefix("run=")).mode == "classic"


@pytest.mark.parametrize(
    "fragment", ["mode=normal", f"mode=giza&deck={DECK}", "mode=house.draw3.reserve&deal=9"]
)
def test_a_finished_game_is_a_challenge_on_the_same_deal(fragment):
    sender, friend = Player(seed=3), Player()
    sender.open(fragment)
    assert sender.send("share")["error"][0] == "share.notFinished"
    start, moves = sender.position, losing_line(sender.position)
    sender.play(moves[:1])
    sender.wait(40)
    sender.shown.play_all(moves[1:])
    sender.shown.assisted = True
    sender.send("finish")
    friend.open(sender.share())
    assert (friend.position, friend.game["practice"]) == (start, True)
    assert friend.reload().shown.rival == ("Ada", sender.table["score"], 40_000, True)


@pytest.mark.parametrize("mode", ["zen", "tut"])
def test_an_endless_game_of_any_length_fits_in_a_link(mode):
    game, rng = PracticeGame.of(1, mode, 4), random.Random(1)
    for _ in range(2500):
        removals = game.position.removals() if rng.random() < 0.01 else []
        game.play((removals or [game.position.stock_move()])[0])
    player = Player()
    link = game.share(player.book, player.book.player(0, 1))["fragment"]
    end = read_run(link.removeprefix("run=")).end(game.positions[0])
    assert end.cards() == game.position.cards() != game.positions[0].cards()


def test_a_link_cannot_turn_an_endless_stock_for_ever():
    stuck = position("Ah", stock="2h 3h", mode="zen")
    with pytest.raises(IllegalMoveError):
        unpack_moves(stuck, 10**100)
