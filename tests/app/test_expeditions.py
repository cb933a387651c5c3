"""Runs of boards: the table, the record, links, and the coach."""

import json
import random
from datetime import date, timedelta
from itertools import accumulate

import pytest
from player import TODAY, losing_line, words
from quick_player import Player as QuickPlayer
from records import add_expeditions

from pyramid import Position, solve
from pyramid.deals.plain import plain_line
from pyramid.kinds.expedition import ExpeditionGame
from pyramid.kinds.expedition.coach import find_board_blame
from pyramid.kinds.expedition.routes import GRADES, Route
from pyramid.rules.goals import GOALS
from pyramid.solver import finish
from pyramid.solver.best_line import best_line

# On the tests' date: 2000 points in 2 deals, 12 Jacks in 2, and 3 boards in 3.
EASY, MEDIUM, HARD = (f"expedition={grade}&date={TODAY}" for grade in GRADES)


class Player(QuickPlayer):
    @classmethod
    def on(cls, fragment="expedition=open", *given, **named):
        player = cls(*given, **named)
        player.open(fragment)
        return player

    @property
    def standing(self):
        return tuple(figure["value"] for figure in self.table["goal"]["figures"])

    def go_on(self):
        return self.agree("nextBoard", board=len(self.shown.legs))

    def clear(self):
        self.win()
        self.go_on()

    def meet(self):
        route = self.shown.route
        for line in route.proof(finish(route.find_board(index)) for index in range(4)):
            self.play(line)
            self.go_on()

    def tags(self, day=None):
        return [list(map(words, each["tags"])) for each in self.calendar(day)["others"]]

    def figures(self):
        return [[each["value"] for each in group["figures"]] for group in self.stats()["groups"]]

    @property
    def facts(self):
        return list(map(words, self.result()["facts"]))


def test_points_carry_over_and_only_a_board_that_is_not_cleared_costs_a_deal():
    player = Player.on()
    first = player.game["number"]
    player.win()
    points = GOALS["challenge"].value(player.position, 0)
    [cleared] = [each for each in player.view["events"] if each["kind"] == "cleared"]
    assert (player.standing, player.game["result"], player.book.steps) == ((points, 3), None, 1)
    assert (player.table["can"]["undo"], player.ask("hint")["verdict"]) == (False, None)
    request = dict(cleared["then"]["request"])
    for _ in ("the page's timer", "a tap as well"):
        assert "ask" not in player.send("nextBoard", **request)
    assert (player.standing, len(player.shown.legs)) == ((points, 3), 1)
    assert player.game["number"] != first
    assert not player.table["can"]["undo"]

    assert player.send("nextBoard", board=1)["ask"]["question"][0] == "ask.nextBoard"
    player.play(losing_line(player.position))
    points += GOALS["challenge"].value(player.position, 0)
    assert player.choices == ["next-board", "rewind"]
    assert "ask" not in player.send("nextBoard", board=1)
    assert player.reload().standing == (points, 2)

    player.go_on()
    player.go_on()
    assert (player.standing, player.game["result"]) == ((points, 0), "lost")
    ending = player.result()
    assert sum(line["points"] for line in ending["points"]) == ending["score"] == points
    assert (player.book.steps, player.figures()) == (1, [[1, 1, points, 1]])
    assert player.tally("classic") == (0, 0, 0)
    player.send("undo")
    assert (player.standing, player.game["result"]) == ((points, 1), None)


def test_a_rows_points_are_told_as_they_are_earned():
    player, told = Player.on(), []
    for move in solve(player.position).moves[:-1]:
        before = player.standing[0]
        player.play([move])
        assert player.view["events"][0]["points"] == player.standing[0] - before
        told += [player.message] * bool(player.message)
    assert told == [f"Row cleared: {points} points." for points in (25, 50, 75, 100, 150, 250)]


def test_a_new_run_asks_even_on_a_stuck_board_and_the_old_one_keeps_its_best():
    player = Player.on()
    player.play(losing_line(player.position))
    points = player.standing[0]
    assert player.send("new")["ask"]["question"][0] == "ask.newExpedition"
    player.agree("new")
    assert (player.standing, player.figures()) == ((0, 3), [[1, 0, points, 0]])
    player.clear()
    player.send("finish")
    assert "A new personal best!" in player.facts


def test_a_run_with_help_counts_and_sets_no_best():
    player = Player.on()
    assert player.ask("hint")["badges"][0]["text"][0] == "hint.cost.expedition"
    player.clear()
    player.send("finish")
    assert (player.game["assisted"], player.figures()) == (True, [[1, 1, 0, 0]])


def test_help_on_the_same_deal_as_practice_marks_the_run():
    player = Player.on()
    player.send("draw")
    player.open(f"mode=classic&deal={player.game['number']}")
    assert player.message.startswith("Your Expedition game has these same cards.")
    player.ask("hint")
    assert player.open("expedition=open")["table"]["game"]["assisted"]


def test_automatic_kings_stop_at_a_cleared_board():
    for seed in range(4):
        player = Player.on(seed=seed)
        player.choose("autoKings")
        while not player.position.won:
            player.play(solve(player.position).moves[:1])
        assert player.said == "expedition.boardCleared"


def test_a_friend_gets_the_same_boards_as_practice_with_the_points_to_beat():
    player = Player.on()
    first = player.game["number"]
    player.clear()
    second, points = player.game["number"], player.standing[0]
    player.send("finish")
    friend = Player.on(player.share(), seed=2)
    assert (friend.game["number"], words(friend.table["goal"]["text"])) == (
        first,
        f"Board 1 · {points} to beat",
    )
    friend.clear()
    assert friend.reload().game["number"] == second
    assert friend.send("link", fragment="expedition=5")["ask"]["question"][0] == "ask.newPractice"
    friend.send("finish")
    assert f"You tied with your friend, on {points} points." in friend.facts
    assert (friend.book.steps, friend.figures()) == (0, [])


@pytest.mark.parametrize(
    ("fragment", "error"),
    [
        ("expedition=0", "expedition.badNumber"),
        ("expedition=", "expedition.badNumber"),
        ("expedition=5&beat=lots", "link.damaged"),
        ("expedition=5&date=2026-12-01", "expedition.badGrade"),
        ("expedition=easy&date=2026-12-26", "expedition.notYet"),
        ("expedition=easy&date=2025-12-31", "expedition.tooEarly"),
        ("expedition=easy&date=soon", "deal.badDate"),
        ("expedition=5&level=3", "link.ambiguous"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(fragment, error):
    player = Player()
    assert player.send("link", fragment=fragment)["writes"] == {}
    assert player.error == error


def test_a_target_ends_the_run_when_it_is_met_and_counts_once():
    player = Player.on(EASY)
    assert words(player.table["goal"]["text"]) == "Score 2000 points in 2 deals"
    player.send("draw")
    assert player.tags() == [["In progress"], [], []]
    player.send("finish")
    assert player.tags() == [["Not done yet"], [], []]
    for _ in range(2):
        player.send("restart")
        player.meet()
        assert (player.game["result"], player.book.steps) == ("won", 1)
        assert not player.table["can"]["undo"]
    assert player.shown.points(player.shown.positions[-2]) < 2000 <= player.standing[0]
    assert player.result()["choices"][0]["request"]["grade"] == "medium"
    calendar = player.calendar()
    assert calendar["days"][TODAY.day - 1]["met"] == [True, False, False]
    assert (calendar["streak"], calendar["monthStars"], player.table["dailyWaits"]) == (0, 0, True)
    assert (player.tags(), player.figures()) == ([["Done"], [], []], [[1, 0, 0]])
    player.open("mode=easy")
    assert not [key for key in player.storage if key.startswith("pyramid:expedition:")]


def test_each_run_under_way_has_its_own_save():
    player, links = Player(), (EASY, HARD, "expedition=hard&date=2026-01-01", "expedition=open")
    for draws, link in enumerate(links, 1):
        player.open(link)
        player.play(["draw"] * draws)
    player.reload()
    assert [len(player.open(link) and player.cards("waste")) for link in links] == [1, 2, 3, 4]


def test_the_daily_says_how_hard_it_is_and_that_is_no_help():
    player = Player()
    line = player.send("games")["answer"]["today"][0]["line"]
    assert line == player.calendar()["chosen"]["difficulty"]
    player.open("mode=daily")
    assert line[0] == f"daily.{player.game['difficulty']}"
    assert words(line) in player.message
    assert not player.game["assisted"]


def test_hints_alone_meet_a_target_and_lose_no_board_or_card():
    player = Player.on(MEDIUM)
    while not player.game["result"]:
        player.ask("hint")
        player.play([player.hint])
        if player.position.won:
            player.go_on()
    assert (player.standing, len(player.shown.legs)) == ((12, 2), 2)
    assert player.tags()[1] == ["Done, with help"]


def test_on_a_lost_board_hints_take_the_cards_that_are_left():
    player = Player.on(MEDIUM)
    while solve(player.position).verdict == "winnable":
        player.send("draw")
    most = best_line(player.position, "rank:J").value
    assert most > player.standing[0]
    while player.ask("hint")["verdict"] == "unwinnable" and player.hint:
        player.play([player.hint])
    assert player.standing[0] == most


@pytest.mark.parametrize("link", [MEDIUM, HARD])
def test_a_missed_targets_review_names_the_board_and_the_move(link):
    player = Player.on(link)
    while not player.game["result"]:
        player.play(losing_line(player.position))
        player.go_on()
    finding = player.ending()["finding"]
    player.ask("review")
    where, verdict, *_ = player.view["advice"]["sentences"]
    board, move = where[1]["board"], where[1]["move"]
    assert verdict[0].startswith("review.mistake") == (finding[0] != "finding.luck")
    assert finding[1].get("number", board) == board
    lost = player.shown.board(board - 1)
    assert player.view["playback"]["index"] == move - 1
    assert player.cards("pyramid") == list(filter(None, lost.positions[move - 1].pyramid))
    verdicts = [solve(position).verdict for position in lost.positions[move - 1 : move + 1]]
    assert verdicts == ["winnable", "unwinnable"]
    assert player.reload().think()["advice"]["sentences"][0] == where


def test_a_board_left_too_soon_is_not_put_down_to_luck():
    player = Player.on(EASY)
    player.go_on()
    player.play(losing_line(player.position))
    player.go_on()
    assert player.ending()["finding"][0].startswith("expedition.finding.")


def test_the_move_that_loses_the_last_needed_card_is_blamed_and_not_the_one_that_lost_the_board():
    player = Player.on(MEDIUM)
    player.go_on()
    for _ in range(2):
        player.win(line=best_line(player.position, "rank:J").moves)
        player.go_on()
    start, need = player.position, player.shown.before.need

    def is_apt(seed):
        positions = list(accumulate(plain_line(start, seed), Position.play, initial=start))
        dead = next((at for at in positions if solve(at).verdict == "unwinnable"), None)
        is_short = GOALS["rank:J"].value(positions[-1], 0) < need
        return dead and is_short and best_line(dead, "rank:J").value >= need

    seed = next(filter(is_apt, range(200)))
    player.play(plain_line(start, seed))
    player.go_on()
    blamed = finish(find_board_blame(player.shown, 12 - player.standing[0]))
    before, after = player.shown.positions[blamed.move_index : blamed.move_index + 2]
    assert solve(before).verdict == "unwinnable"
    assert best_line(before, "rank:J").value >= need > best_line(after, "rank:J").value
    assert best_line(before.play(blamed.better), "rank:J").value >= need


def test_two_devices_merge_with_nothing_lost_or_counted_twice():
    phone = Player.on()
    phone.clear()
    old = phone.export()
    tablet = Player(seed=2)
    tablet.restore(old)
    tablet.open("expedition=open")
    tablet.clear()
    tablet.send("draw")
    phone.open(EASY)
    phone.meet()
    for _ in range(2):
        assert phone.restore(tablet.export())["answer"]["clashes"] == []
        assert tablet.restore(phone.export())["answer"]["clashes"] == []
        phone.restore(old)
    for player in phone, tablet:
        player.open("expedition=open")
        assert (len(player.shown.legs), player.shown.moves) == (2, ["draw"])
        assert (player.book.steps, player.figures()) == (3, [[1, 2, 0, 0], [1, 0, 0]])

    phone.go_on()
    tablet.send("draw")
    [clash] = tablet.restore(phone.export())["answer"]["clashes"]
    assert [words(clash[side])[:7] for side in ("here", "there")] == ["Board 3", "Board 4"]


def test_an_old_copy_does_not_bring_back_a_run_that_has_ended():
    player = Player.on(EASY)
    player.send("draw")
    old = player.export()
    player.send("undo")
    player.meet()
    player.open("mode=easy")
    player.restore(old)
    assert player.tags()[0] == ["Done"]


def test_a_second_tab_follows_the_run_and_cannot_leave_a_board_twice():
    first = Player.on(HARD)
    first.send("draw")
    second = Player.on(HARD, first.storage, seed=2)
    consent = second.send("nextBoard", board=0)["ask"]["replacing"]
    first.go_on()
    second.send("nextBoard", board=0, replacing=consent)
    assert second.standing == first.standing == (0, 2)
    first.send("finish")
    first.open("mode=easy")
    second.send("sync")
    assert (second.standing, second.game["started"]) == ((0, 3), False)


@pytest.mark.parametrize(
    "damage",
    [
        {"legs": [[5, "z" * 90, []]]},
        {"legs": [[5, "", []]] * 3},
        {"expedition": ["2026-12-25", "epic"]},
    ],
)
def test_a_damaged_run_is_set_aside_and_the_record_stays(damage):
    player = Player.on()
    player.clear()
    key = "pyramid:expedition:expedition:open"
    player.storage[key] = json.dumps(json.loads(player.storage[key]) | damage)
    assert (player.reload().notices, player.book.steps) == (["storage.damaged.game"], 1)


def test_ten_years_fit_in_300_kb():
    """With all three of each date, three open runs a day, and one left half-way each month."""
    player, rng = Player(), random.Random(1)
    dates = [date(2026, 1, 1) + timedelta(days) for days in range(3653)]
    add_expeditions(player.book.store, dates, 3, rng)
    half_way = Player.on(HARD)
    half_way.clear()
    half_way.play(plain_line(half_way.position, 1)[:25])
    run = half_way.shown
    for day in dates[::30]:
        game = ExpeditionGame(run.id, Route.dated(day, "hard"), run.number, run.legs)
        game.play_all(run.moves)
        game.began = day
        player.book.save(game, 0)
    backup = player.export()
    assert 200_000 < sum(len(key + text) for key, text in player.storage.items()) < 300_000
    other = Player(seed=2)
    other.restore(backup)
    assert (other.figures(), len(backup) < 300_000) == (player.figures(), True)
