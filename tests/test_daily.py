"""The Daily: its runs, streak, calendar and leaderboard."""

from datetime import date, timedelta

import pytest
from player import TODAY, Player, words

from pyramid.formats.share import read_run, write_run
from pyramid.record import friends
from pyramid.solver import finish, search_best

YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)
OFFER = ["daily.ready", {}]


def finisher(seed, seconds=60, today=TODAY, won=True):
    player = Player(seed=seed, today=today, mode="daily")
    player.win(seconds) if won else player.give_up(seconds)
    return player


def board(player, day=None):
    return [(row["rank"], row["name"]) for row in player.calendar(day)["board"]]


def day_of(player, day):
    entry = player.calendar(day)["days"][day.day - 1]
    return entry["state"], entry["late"]


def test_a_run_begun_before_midnight_belongs_to_its_date_and_the_new_daily_is_open():
    player = Player(mode="daily")
    player.send("draw")
    player.send("undo")
    player.today = TOMORROW
    assert player.send("sync")["message"] == OFFER
    player.win()
    assert (day_of(player, TODAY), day_of(player, TOMORROW)) == (
        ("won", False),
        ("unplayed", False),
    )
    assert player.tally() == (1, 1, 1)
    player.send("mode", mode="daily")
    assert (player.game["date"], player.game["started"]) == (str(TOMORROW), False)


def test_a_page_opened_on_yesterdays_run_offers_todays_until_play_goes_on():
    player = Player(today=YESTERDAY, mode="daily")
    player.today = TODAY
    assert player.reload().view["message"] == OFFER
    assert player.send("draw")["message"] != OFFER
    assert player.send("finish")["message"] == OFFER


def test_a_page_left_open_overnight_in_another_mode_offers_the_new_deal():
    player = Player()
    assert player.view["message"] != OFFER
    player.today = TOMORROW
    assert player.send("sync")["message"] == OFFER


def test_an_unfinished_run_stays_open_under_its_date_and_new_game_offers_other_modes():
    player = Player(today=YESTERDAY, mode="daily")
    before = player.send("draw")["table"]
    assert player.send("new")["events"] == [{"kind": "offerModes"}]
    player.today = TODAY
    player.reload().open("mode=daily")
    assert day_of(player, YESTERDAY) == ("open", False)
    assert player.open(f"mode=daily&date={YESTERDAY}")["table"] == before


def test_only_the_first_finished_run_counts():
    player = finisher(1, won=False)
    player.send("restart")
    player.win()
    assert (day_of(player, TODAY), player.tally("daily")) == (("lost", False), (1, 0, 0))
    assert player.reload().open("mode=daily")["table"]["ending"]["won"] is False


def test_the_streak_needs_wins_on_their_own_dates():
    player = Player()
    for day in (20, 22, 23, 24):
        player.today = date(2026, 12, day)
        player.open("mode=daily")
        player.win()
    player.today = TODAY
    player.open("mode=daily&date=2026-12-21")
    player.win()
    assert day_of(player, date(2026, 12, 21)) == ("won", True)
    player.open("mode=daily")
    player.send("draw")
    assert (player.calendar()["streak"], player.calendar()["bestStreak"]) == (3, 3)
    player.send("finish")
    assert (player.calendar()["streak"], player.calendar()["bestStreak"]) == (0, 3)


def test_a_full_month_earns_its_badge():
    player = Player()
    for day in range(1, 29):
        assert not player.calendar(date(2026, 2, 1))["fullMonth"]
        player.open(f"mode=daily&date=2026-02-{day:02}")
        player.win()
    assert player.calendar(date(2026, 2, 1))["fullMonth"]


@pytest.mark.parametrize(
    ("day", "why"), [(TOMORROW, "opens on 2026-12-26"), ("2025-12-31", "2026-01-01")]
)
def test_dates_outside_the_calendar_are_refused(day, why):
    player = Player()
    reply = player.open(f"mode=daily&date={day}")
    assert why in words(reply["error"])
    assert (reply["writes"], player.game["mode"]) == ({}, "easy")


def test_a_perfect_game_is_marked_once_the_best_score_is_proven_and_that_is_kept():
    player = Player(mode="daily")
    best = finish(search_best(player.position))
    player.play(best.moves)
    assert player.table["ending"]["best"] is None
    player.think()
    ending = player.reload().table["ending"]
    assert (ending["best"], ending["perfect"]) == (best.score, True)
    assert day_of(player, TODAY) == ("perfect", False)


def test_friends_rank_by_score_then_time_and_each_has_one_row():
    me, fast, quitter = finisher(1, 60), finisher(2, 59), finisher(3, 1, won=False)
    links = [fast.share("Fast"), quitter.share("Quitter"), fast.share("Again"), me.share("Me")]
    notes = [me.open(link)["events"][0]["note"][0] for link in links]
    assert notes == ["friend.added", "friend.added", "friend.known", "friend.own"]
    assert board(me.reload()) == [(1, "Fast"), (2, None), (3, "Quitter")]
    totals = me.calendar()["totals"]
    assert [(row["wins"], row["played"]) for row in totals] == [(1, 1), (1, 1), (0, 1)]
    assert totals[0]["score"] == fast.table["score"]
    me.send("removeFriend", friend=totals[0]["friend"])
    assert board(me) == [(1, None), (2, "Quitter")]


def test_assisted_runs_are_marked_and_can_be_hidden():
    helped, me = Player(seed=2, mode="daily"), Player()
    helped.ask("hint")
    helped.win()
    me.open(helped.share())
    assert me.calendar()["board"][0]["assisted"]
    me.choose("hideAssisted")
    assert (board(me), me.calendar()["totals"]) == ([], [])


def test_a_run_from_further_east_is_kept_until_its_date_opens():
    me = Player()
    me.open(finisher(2, today=TOMORROW).share("East"))
    assert (board(me, TOMORROW), me.calendar()["totals"]) == ([], [])
    assert me.open(finisher(3, today=TODAY + timedelta(3)).share())["error"][0] == "daily.notYet"
    me.today = TOMORROW
    assert board(me) == [(1, "East")]


def test_a_friends_run_can_be_watched_only_after_ones_own():
    friend, me = finisher(2), Player(mode="daily")
    me.open(friend.share())
    watch = {"date": str(TODAY), "friend": me.calendar()["board"][0]["friend"]}
    assert me.send("watch", **watch)["error"][0] == "daily.finishFirst"
    me.give_up()
    mine = me.table
    me.send("watch", **watch)
    assert me.send("step", by=999)["table"]["cards"]["removed"] == friend.table["cards"]["removed"]
    assert me.send("stop")["table"] == mine


def test_a_move_after_the_end_of_the_game_is_refused():
    run = read_run(finisher(2).share().removeprefix("run="))
    reply = Player().open(f"run={write_run(run._replace(packed_moves=10**80))}")
    assert (reply["error"][0], reply["writes"]) == ("link.illegalMove", {})


def test_friends_and_their_runs_are_bounded(monkeypatch):
    for module in ("pyramid.record.friends", "pyramid.app.sharing"):
        monkeypatch.setattr(f"{module}.MOST_FRIENDS", 2)
    monkeypatch.setattr(friends, "MOST_RUNS", 3)
    run, me = read_run(finisher(2, won=False).share().removeprefix("run=")), Player()

    def receive(player, day):
        link = write_run(run._replace(player=player, deal=date(2026, 12, day), packed_moves=1))
        return me.open(f"run={link}").get("error", [None])[0]

    assert [receive(1, 10), receive(2, 11), receive(1, 12), receive(2, 13)] == [None] * 4
    assert (receive(3, 14), receive(1, 9)) == ("friend.tooMany", "friend.tooOld")
    assert [len(board(me, date(2026, 12, day))) for day in (10, 11, 12, 13)] == [0, 1, 1, 1]


def test_the_offer_of_a_new_daily_hides_no_other_message():
    player = Player()
    player.today = TOMORROW
    assert player.send("tap", card=player.position.pyramid[0])["message"][0] == "move.covered"


def test_a_device_whose_date_is_before_the_calendar_still_has_its_daily():
    assert Player(today=date(2025, 6, 1), mode="daily").game["date"] == "2025-06-01"
