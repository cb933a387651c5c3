"""Export and import."""

import json
from datetime import date

import pytest
from player import words
from quick_player import Player

from pyramid import solve
from pyramid.kinds.journey import note_stars, stars_in
from pyramid.record.backup import read_backup
from pyramid.rules import MODES
from pyramid.text import InputError


def everything(player):
    friends = player.calendar()
    games = [player.send("mode", mode=mode)["table"] for mode in ("easy", "normal", "practice")]
    return [player.stats(mode) for mode in MODES], friends, games


@pytest.fixture(scope="module")
def veteran():
    friend = Player(seed=9, mode="daily")
    friend.win()
    player = Player()
    player.win()
    player.choose("theme", "dark")
    for fragment in ("mode=normal", "mode=classic&deal=5"):
        player.open(fragment)
        player.play(["draw", "draw"])
    player.open("mode=daily")
    player.win()
    player.open(friend.share("Zoë"))
    return player


def test_export_wipe_import_brings_everything_back_and_a_second_import_adds_nothing(veteran):
    backup, fresh = veteran.export(), Player(seed=2)
    fresh.restore(backup)
    assert everything(fresh) == everything(veteran)
    before = dict(fresh.storage)
    assert fresh.restore(backup)["writes"] == {}
    assert fresh.storage == before
    veteran.open("mode=daily")
    assert fresh.open(veteran.share())["events"][0]["note"][0] == "friend.own"


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: json.dumps(json.loads(text), indent=4).replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False).encode(),
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_backup_that_an_editor_saved_again_still_loads(veteran, resave):
    fresh = Player(seed=2)
    fresh.restore(resave(veteran.export().decode()))
    assert everything(fresh) == everything(veteran)


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda data: data[:-40], "backup.damaged"),
        (lambda data: data.replace(b'"elapsed":1000', b'"elapsed":1001'), "backup.damaged"),
        (lambda data: data.replace(b'"version":2', b'"version":3'), "backup.newer"),
        (lambda data: b"", "backup.notOurs"),
        (lambda data: b"\x89PNG\0\0\xff", "backup.notOurs"),
    ],
)
def test_a_bad_file_changes_nothing(veteran, spoil, error):
    fresh = Player(seed=2)
    reply = fresh.restore(spoil(veteran.export()))
    assert (reply["error"][0], reply["writes"]) == (error, {})


def test_a_file_over_the_limit_is_refused(veteran):
    with pytest.raises(InputError, match="over 10 MB"):
        read_backup(b" " * (10 * 1024 * 1024 + 1), veteran.book.kinds)


def test_streaks_follow_from_dates_whichever_device_imports():
    devices = [Player(seed=1), Player(seed=2)]
    for day, (device, won) in enumerate([(0, 1), (1, 1), (0, 1), (1, 0), (0, 1), (1, 1)], start=1):
        player = devices[device]
        player.today = date(2026, 12, day)
        for mode in ("classic", "daily"):
            if player.send("mode", mode=mode)["table"]["game"]["result"]:
                player.send("new")
            player.win() if won else player.give_up()
    backups = [device.export() for device in devices]
    for device, backup in zip(devices, reversed(backups), strict=True):
        device.today = date(2026, 12, 6)
        device.restore(backup)
        for mode in ("classic", "daily"):
            assert (*device.tally(mode), device.stats(mode)["bestStreak"]) == (6, 5, 2, 3)


def test_an_old_backup_does_not_bring_back_a_game_that_has_ended():
    player = Player()
    player.send("draw")
    backup = player.export()
    player.agree("new")
    player.restore(backup)
    assert player.tally() == (1, 0, 0)


def test_a_game_that_was_finished_on_another_device_ends_here_too():
    here = Player()
    here.send("draw")
    there = Player(seed=2)
    there.restore(here.export())
    there.send("undo")
    there.win()
    there.send("new")
    here.restore(there.export())
    assert (here.tally(), here.game["started"]) == ((1, 1, 1), False)


def test_the_player_chooses_between_two_games_under_way():
    here, there = Player(), Player(seed=2)
    here.send("draw")
    there.play(["draw", "draw"])
    before, backup = here.game, there.export()
    [clash] = here.restore(backup)["answer"]["clashes"]
    assert [words(clash[part]) for part in ("title", "here", "there")] == [
        "Easy",
        "Started on 2026-12-25: 1 move, 0 points.",
        "Started on 2026-12-25: 2 moves, 0 points.",
    ]
    assert here.game == before
    assert here.restore(backup, take=[clash["slot"]])["answer"]["clashes"] == []
    assert (here.position, here.tally()) == (there.position, (1, 0, 0))


@pytest.mark.parametrize("mode", ["classic", "daily"])
@pytest.mark.parametrize("imports_before_winning", [False, True])
def test_a_game_given_up_on_one_device_and_won_on_the_other_is_a_win_on_both(
    mode, imports_before_winning
):
    first, second = Player(mode=mode), Player(seed=2)
    first.send("draw")
    first.send("undo")
    second.restore(first.export())
    second.send("mode", mode=mode)
    second.send("finish")
    given_up = second.export()
    if imports_before_winning:
        first.restore(given_up)
    first.win(60)
    first.restore(given_up)
    second.restore(first.export())
    assert [(each.tally(), each.game["result"]) for each in (first, second)] == [
        ((1, 1, 1), "won")
    ] * 2


def test_an_import_lowers_no_best_figure_and_no_star():
    slow, quick, loser = Player(), Player(seed=2), Player(seed=3)
    slow.send("draw")
    slow.send("undo")
    quick.restore(slow.export())
    slow.win(200)  # the earlier of one game's two wins, which stands
    quick.time_of_day = 1_000_000
    quick.win(50)
    quick.send("new")
    quick.win(100)
    loser.give_up(300)  # between the two games
    for player, stars in ((slow, {1: 3, 2: 1}), (quick, {2: 2, 3: 1})):
        for level in stars.items():
            note_stars(player.book, *level)
    quick.restore(slow.export())
    [note] = quick.restore(loser.export())["answer"]["notes"]
    assert (note[0], quick.tally()) == ("backup.streakEnded", (3, 2, 1))
    slow.restore(quick.export())
    for player in (slow, quick):
        stats = player.reload().stats()
        assert [stats[name] for name in ("wins", "bestStreak", "bestTime")] == [2, 2, 50_000]
        assert stars_in(player.book) == {1: 3, 2: 2, 3: 1}


def test_a_deal_that_was_not_begun_does_not_come_back_over_a_later_one():
    player = Player()
    backup = player.export()
    player.give_up()
    later = player.send("new")["table"]
    assert player.restore(backup)["table"] == later


def test_a_deal_that_was_not_begun_is_a_game_of_its_own_on_each_device():
    first, second = Player(), Player(seed=2)
    second.restore(first.export())
    assert second.position == first.position
    first.give_up()
    second.win(5)
    second.restore(first.export())
    assert second.tally() == (2, 1, 1)


@pytest.mark.parametrize(("here_draws", "there_draws"), [(10, 1), (1, 10)])
def test_two_copies_of_a_daily_keep_the_further_moves_the_longer_clock_and_the_mark(
    here_draws, there_draws
):
    here, there = Player(mode="daily"), Player(seed=2, mode="daily")
    here.play(["draw"] * here_draws)
    there.play(["draw"] * there_draws)
    there.wait(30)
    there.shown.assisted = True
    table = here.restore(there.export())["table"]
    assert (len(here.cards("waste")), table["clock"]["elapsed"]) == (10, 30_000)
    assert here.game["assisted"]


def test_any_backup_that_is_exported_is_imported():
    parts = {f"pyramid:pets:{number}": '{"v":1}' for number in range(10_001)}
    beyond_room = {"pyramid:damaged:game:easy:0": '"' * (5 * 1024 * 1024)}
    other = Player(seed=2)
    assert "error" not in other.restore(Player(parts | beyond_room).export())
    assert parts.items() <= other.storage.items()


def under_way(player):
    return [slot for slot in player.book.saves.names() if player.book.game(slot).under_way]


@pytest.mark.parametrize("ending", ["won", "given up", "restarted", "won by an older release"])
@pytest.mark.parametrize("link", ["level=18", "puzzle=3", "mode=easy&deal=2"])
def test_an_older_copy_does_not_bring_back_a_try_that_has_ended(link, ending):
    player = Player()
    player.open(link)
    line = player.shown.level.moves if "level" in link else solve(player.position).moves
    player.play(line[:1])
    if ending == "restarted":
        player.agree("hint")
        player.think()
    copy = player.export()
    if ending == "restarted":
        player.send("restart")
        player.play(line[:1])
    player.play(line[1:]) if "won" in ending else player.send("finish")
    player.open("mode=easy")
    if "older" in ending:
        del player.storage["pyramid:ended"]
    player.restore(copy)
    assert under_way(player) == []


@pytest.mark.parametrize("link", ["level=18", "puzzle=3"])
def test_a_try_ends_here_once_it_is_won_over_there_and_a_replay_still_travels(link):
    phone, tablet = Player(), Player(seed=2)
    phone.open(link)
    line = phone.shown.level.moves if "level" in link else solve(phone.position).moves
    phone.play(line[:1])
    tablet.restore(phone.export())
    assert under_way(tablet) == [phone.game["slot"]]
    phone.play(line[1:])
    tablet.restore(phone.export())
    assert under_way(tablet) == []
    phone.send("restart")
    phone.play(line[:1])
    tablet.restore(phone.export())
    assert under_way(tablet) == [phone.game["slot"]]
