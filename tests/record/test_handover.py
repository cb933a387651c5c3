"""Hand-overs: what they carry, what they leave behind, and links that went wrong on the way."""

import json
from datetime import timedelta

import pytest
from player import TODAY, words
from quick_player import Player
from records import record

from pyramid.formats.handover import read_handover, write_handover
from pyramid.record.backup import LARGEST_BACKUP


def aged(age="year", seed=1):
    player = Player(record(age), seed=seed)
    player.send("draw")
    return player


def figures(player):
    return [player.tally(mode) for mode in ("easy", "normal", "daily")], player.book.steps


def has_gap(player):
    return player.stats()["hasGap"]


def on_day(day, *players):
    for player in players:
        player.today = TODAY + timedelta(day)


def play(player, won):
    player.agree("new")
    player.win() if won else player.give_up()


@pytest.mark.parametrize(
    "fragment",
    ["mode=classic", "mode=daily", "level=9", "puzzle=123", "expedition=open", "mode=easy&deal=7"],
)
@pytest.mark.parametrize("moves", [0, 1])
def test_the_game_on_the_table_is_on_the_table_there(fragment, moves):
    phone, tablet = aged(), Player(record("week"), seed=2, mode="classic")
    phone.open(fragment)
    for _ in range(moves):
        phone.play(phone.position.legal_moves()[:1])
    tablet.send("mode", mode="normal")
    code = phone.hand_over()
    assert tablet.open(f"record={code}")["writes"] == {}  # until the player agrees
    tablet.take_over(code)
    assert (tablet.game["slot"], tablet.position) == (phone.game["slot"], phone.position)
    assert tablet.take_over(code)["writes"] == {}


def test_a_small_record_goes_whole_and_names_its_player():
    phone, tablet = Player(), Player(seed=2)
    phone.win()
    phone.send("rename", name="Ada")
    made = phone.send("handover", address="https://example.org/")["answer"]
    assert made["qr"] == made["link"]
    assert made["qr"]["partial"] is None
    offer = tablet.send("offer", handover=phone.hand_over())["answer"]
    assert list(map(words, [offer["question"], *offer["holdings"][:2]])) == [
        "Bring Ada's games here?",
        "On the table: Easy",
        "1 finished game",
    ]
    tablet.take_over(phone.hand_over())
    assert (figures(tablet), has_gap(tablet)) == (figures(phone), False)


def test_a_code_holds_a_week_and_the_statistics_say_so_until_the_rest_comes():
    phone, tablet = aged(), Player(seed=2)
    made = phone.send("handover", address="https://example.org/")["answer"]
    assert len(made["qr"]["link"]) <= 2068
    assert made["qr"]["partial"][1]["count"] >= 7
    code = phone.hand_over()
    assert tablet.send("offer", handover=code)["answer"]["partial"] == made["qr"]["partial"]
    assert ["handover.gap", {}] in tablet.take_over(code)["answer"]["notes"]
    assert has_gap(tablet)

    third = Player(seed=3)
    third.restore(tablet.export())
    phone.restore(tablet.export())
    assert (has_gap(third), has_gap(phone)) == (True, False)
    tablet.take_over(phone.hand_over("link"))
    third.restore(tablet.export())
    assert figures(third) == figures(tablet) == figures(phone)
    assert (has_gap(third), has_gap(tablet)) == (False, False)


def test_codes_alone_keep_two_devices_level_unless_one_stays_away_too_long():
    phone, tablet = aged(), Player(seed=2)
    tablet.restore(phone.export())
    for day, (here, there) in enumerate([(phone, tablet), (tablet, phone)] * 2):
        on_day(day, here, there)
        play(here, won=True)
        assert there.take_over(here.hand_over())["answer"]["notes"] == []
        assert figures(there) == figures(here)
    for day in range(4, 64):
        on_day(day, phone, tablet)
        play(phone, won=False)
    tablet.take_over(phone.hand_over())
    assert has_gap(tablet)


def test_no_streak_runs_across_a_gap_and_no_lesser_win_is_a_best():
    phone, tablet = aged(), Player(seed=2)
    tablet.win(200)
    for day, won in ((1, False), (2, True), (5000, True)):
        on_day(day, phone, tablet)
        play(phone, won)
    on_day(5001, phone, tablet)
    tablet.take_over(code := phone.hand_over())
    assert json.loads(read_handover(code, LARGEST_BACKUP))["days"] < 4999
    assert (tablet.tally()[2], phone.tally()[2]) == (1, 2)
    tablet.send("new")
    tablet.win(100)
    assert not tablet.shown.is_new_best(tablet.book)
    assert tablet.stats()["bestTime"] == phone.stats()["bestTime"]


def test_a_win_left_on_the_table_long_ago_is_not_dated_afresh():
    phone, tablet = aged(), Player(seed=2)
    phone.win()
    on_day(9000, phone, tablet)
    tablet.take_over(phone.hand_over())
    tablet.restore(phone.export())
    assert tablet.book.results("easy") == phone.book.results("easy")


def test_an_old_link_does_not_deal_its_fresh_game_again():
    phone, tablet = Player(), Player(seed=2)
    tablet.take_over(code := phone.hand_over())
    tablet.win()
    tablet.send("new")
    tablet.take_over(code)
    assert tablet.game["number"] != phone.game["number"]


@pytest.mark.parametrize("played_on", [False, True])
@pytest.mark.parametrize("loser_sent_it", [False, True])
def test_a_game_lost_over_there_ends_here_unless_it_went_on_here(played_on, loser_sent_it):
    here, there = Player(), Player(seed=2)
    sender, receiver = (there, here) if loser_sent_it else (here, there)
    sender.send("draw")
    receiver.take_over(sender.hand_over())
    there.wait(5)
    there.agree("new")
    there.send("draw")
    if played_on:
        here.send("draw")
    clashes = here.take_over(there.hand_over())["answer"]["clashes"]
    assert (len(clashes), here.position == there.position) == (played_on, not played_on)
    assert len(here.book.results("easy")) == (not played_on)


def test_the_link_of_a_very_long_record_is_partial_too():
    made = aged("last rank").send("handover", address="https://example.org/")["answer"]["link"]
    assert 50_000 < len(made["link"]) < 64 * 1024
    assert made["partial"][1]["count"] > 100


def test_a_link_is_found_in_a_pasted_message():
    code, tablet = aged().hand_over("link"), Player(seed=2)
    [event] = tablet.send("link", pasted=f"Mine: <https://example.org/#record={code}>.")["events"]
    assert (event["screen"], event["handover"]) == ("arrival", code)


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda code: code[:-1], "handover.damaged"),
        (lambda code: code[:200], "handover.damaged"),
        (lambda code: "", "handover.damaged"),
        (lambda code: code + "A", "handover.damaged"),
        (lambda code: code.lower(), "handover.damaged"),
        (lambda code: f"{code[:99]}%20{code[99:]}", "handover.damaged"),
        (lambda code: f"{code[:99]}é{code[99:]}", "handover.damaged"),
        (lambda code: "2" + code[1:], "link.newer"),
        (lambda code: code + "A" * 65_536, "handover.tooLarge"),
        (lambda code: write_handover(" " * (LARGEST_BACKUP + 1)), "handover.tooLarge"),
        (lambda code: write_handover("[]"), "backup.notOurs"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(spoil, error):
    reply = Player(seed=2).send("link", fragment=f"record={spoil(Player().hand_over())}")
    assert (reply["error"][0], reply["writes"], reply["events"]) == (error, {}, [])
