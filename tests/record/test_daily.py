"""The Daily: its runs, streak, calendar and leaderboard."""

from datetime import date, timedelta

import pytest
from player import TODAY, words
from quick_player import Player

from pyramid import Position, numbered_deck
from pyramid.formats.share import read_run, write_run
from pyramid.kinds.daily import friends
from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.daily.tries import Day, Run, Try
from pyramid.rules.goals import GOALS
from pyramid.solver import finish
from pyramid.solver.goals import search_goal

YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)
OFFER = "table.newDaily"


def finisher(seed, seconds=60, today=TODAY, won=True):
    player = Player(seed=seed, today=today, mode="daily")
    player.win(seconds) if won else player.give_up(seconds)
    return player


def says(player, request, **details):
    player.send(request, **details)
    return player.said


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
    assert says(player, "sync") == OFFER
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
    assert player.reload().said == OFFER
    assert says(player, "draw") != OFFER
    assert says(player, "finish") == OFFER


def test_a_page_left_open_overnight_in_another_mode_offers_the_new_deal():
    player = Player()
    assert player.said != OFFER
    player.today = TOMORROW
    assert says(player, "sync") == OFFER


def test_an_unfinished_run_stays_open_under_its_date_and_new_game_offers_other_modes():
    player = Player(today=YESTERDAY, mode="daily")
    before = player.send("draw")["table"]
    assert player.send("new")["events"][0]["screen"] == "play"
    player.today = TODAY
    player.reload().open("mode=daily")
    assert day_of(player, YESTERDAY) == ("open", False)
    assert player.open(f"mode=daily&date={YESTERDAY}")["table"] == before | {"dailyWaits": True}


def test_any_try_fills_the_date_and_the_first_stays_on_the_board_and_in_the_link():
    player, friend = finisher(1, 7, won=False), Player(seed=2)
    assert words(player.send("share")["answer"]["lines"][0]) == "Pyramid Daily, 2026-12-25: ☆☆☆"
    player.send("tryDaily", date=str(TODAY))
    player.send("draw")
    assert (day_of(player.reload(), TODAY), player.tally()) == (("open", False), (1, 0, 0))
    player.send("undo")
    player.win()
    assert (day_of(player, TODAY), player.tally()) == (("won", False), (1, 0, 1))
    heading, run = map(words, player.send("share")["answer"]["lines"])
    stars = "★" * sum(Dailies(player.book.store).on(TODAY).stars)
    assert heading == f"Pyramid Daily, 2026-12-25: {stars:☆<3} in 2 tries"
    assert run == "First try: gave up at 0 points after 7000."
    friend.open(player.share())
    for each in (player, friend):
        assert [(row["wins"], row["elapsed"]) for row in each.calendar()["board"]] == [(0, 7000)]


def test_a_late_loss_can_be_taken_back_after_other_dates_and_is_still_late():
    player = Player()
    for day in (YESTERDAY, TODAY):
        player.open(f"mode=daily&date={day}")
        assert bool(player.calendar(day)["chosen"]["notes"]) == (day == YESTERDAY)
        player.give_up()
    player.reload().open(f"mode=daily&date={YESTERDAY}")
    player.send("undo")
    player.send("undo")
    player.win(5)
    assert (day_of(player, YESTERDAY), player.tally()) == (("won", True), (2, 1, 0))
    assert [game["won"] for game in player.stats()["recent"]] == [False, True]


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
    assert player.calendar()["streak"] == 3  # there is time for another try
    player.today = TOMORROW
    assert (player.calendar()["streak"], player.calendar()["bestStreak"]) == (0, 3)


def test_a_month_earns_its_trophies_and_turning_the_months_comes_back_to_today():
    player, won = Player(), Day(Try(0, Run("", 1, 900, True, True), 1, False, 1))
    for day in range(1, 31):
        trophies = player.calendar(date(2026, 11, 1))["trophies"]
        earned = {each["kind"] for each in trophies if each["earned"]}
        assert earned == {kind for kind, days in (("bronze", 10), ("silver", 20)) if day > days}
        Dailies(player.book.store).enter(date(2026, 11, day), won)
    november = player.calendar(player.calendar()["previous"])
    assert ([each["earned"] for each in november["trophies"]], november["monthStars"]) == (
        [True] * 3,
        30,
    )
    assert player.stats()["progress"]["cabinet"][10] == {"metal": "gold", "count": 1}
    assert november["next"] == str(TODAY)


@pytest.mark.parametrize(
    ("day", "why"), [(TOMORROW, "opens on 2026-12-26"), ("2025-12-31", "2026-01-01")]
)
def test_dates_outside_the_calendar_are_refused(day, why):
    player = Player()
    reply = player.open(f"mode=daily&date={day}")
    assert why in words(reply["error"])
    assert (reply["writes"], player.game["mode"]) == ({}, "easy")


@pytest.mark.parametrize(
    ("score", "assisted", "best", "stars"),
    [
        (900, False, 1150, 1),
        (1030, False, 1150, 2),
        (1030, False, 0, 1),
        (1280, False, 0, 2),
        (1150, False, 1150, 3),
        (1150, True, 1150, 1),
        (780, False, 900, 2),
    ],
)
def test_a_wins_stars_follow_from_its_score(score, assisted, best, stars):
    day = Day(Try(0, Run("", 1, score, True, assisted), 1, True, 1), best=best)
    assert day.stars == (True, stars > 1, stars > 2)


def test_a_past_result_earns_the_stars_that_it_proves_and_keeps_them():
    player = Player(mode="daily")
    number = player.game["number"]
    best = finish(search_goal(Position.start(numbered_deck(number), "daily"), GOALS["score"]))
    player.win(line=best.moves)
    passes = player.position.pass_number
    player.send("mode", mode="easy")
    assert Dailies(player.book.store).unproven() == [(TODAY, number)]
    while Dailies(player.book.store).unproven():
        if player.app.work() != "busy":
            player.send("sync")
    player.send("tryDaily", date=str(TODAY))
    player.give_up()
    chosen = player.reload().calendar()["chosen"]
    assert [star["earned"] for star in chosen["stars"]] == [True] * 3
    assert player.book.steps == 4  # the win, and its stars
    figures = [star["text"][1] for star in chosen["stars"]]
    assert (figures, chosen["tries"]) == ([{}, {"count": passes}, {"best": best.value}], 2)


def test_equal_shown_times_share_a_rank():
    me = finisher(1, 60.9)
    me.open(finisher(2, 60.1).share())
    assert [rank for rank, _ in board(me)] == [1, 1]


def test_a_friends_win_replaces_the_give_up_that_they_took_back():
    friend, me = finisher(2, won=False), Player()
    given_up = friend.share()
    friend.send("undo")
    friend.send("undo")
    friend.win()
    for link in (given_up, friend.share(), given_up):
        me.open(link)
    assert [row["wins"] for row in me.calendar()["board"]] == [1]


def test_friends_rank_by_score_then_time_and_each_has_one_row():
    me, fast, quitter = finisher(1, 60), finisher(2, 59), finisher(3, 1, won=False)
    links = [fast.share(""), quitter.share("Quitter"), *[fast.share("Fast")] * 2, me.share("Me")]
    notes = [me.open(link)["events"][0]["note"][0] for link in links]
    assert notes == [f"friend.{note}" for note in ("added", "added", "renamed", "known", "own")]
    assert board(me.reload()) == [(1, "Fast"), (2, None), (3, "Quitter")]
    totals = me.calendar()["totals"]
    assert [(row["wins"], row["played"]) for row in totals] == [(1, 1), (1, 1), (0, 1)]
    assert totals[0]["score"] == fast.table["score"]
    me.send("removeFriend", friend=totals[0]["friend"])
    assert board(me) == [(1, None), (2, "Quitter")]


def test_friends_assisted_runs_can_be_hidden_but_never_ones_own():
    helped, me = Player(seed=2, mode="daily"), Player(mode="daily")
    for player in (helped, me):
        player.shown.assisted = True
        player.win()
    me.open(helped.share())
    assert [row["assisted"] for row in me.calendar()["board"]] == [True, True]
    me.choose("hideAssisted")
    assert (board(me), len(me.calendar()["totals"])) == ([(1, None)], 1)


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
    assert me.send("watch", **watch)["ask"]["question"][0] == "ask.watch"
    me.agree("watch", **watch)
    me.send("step", by=999)
    assert (me.cards("removed"), me.table["clock"]["elapsed"]) == (friend.cards("removed"), 60_000)
    assert me.send("stop")["table"]["cards"] == mine["cards"]
    assert me.view["events"][0]["screen"] == "daily"
    assert "ask" not in me.send("watch", **watch)


def test_a_move_after_the_end_of_the_game_is_refused():
    run = read_run(finisher(2).share().removeprefix("run="))
    reply = Player().open(f"run={write_run(run._replace(packed_moves=10**80))}")
    assert (reply["error"][0], reply["writes"]) == ("link.illegalMove", {})


def test_friends_and_their_runs_are_bounded(monkeypatch):
    for module in ("pyramid.kinds.daily.friends", "pyramid.kinds.daily.sharing"):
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
    assert says(player, "tap", card=player.position.pyramid[0]) == "move.covered"


def test_a_device_whose_date_is_before_the_calendar_still_has_its_daily():
    assert Player(today=date(2025, 6, 1), mode="daily").game["date"] == "2025-06-01"
