"""What a result and its review say is so: medals, stars, grades, and the ways on from there."""

import pytest
from player import TODAY, losing_line, words
from quick_player import Player

from pyramid import solve


def follow_hints(player):
    moves = []
    while not player.game["result"]:
        player.ask("hint")
        moves.append(player.hint)
        player.play(moves[-1:])
    return moves


def actions(choices):
    return [choice["action"] for choice in choices]


def test_a_move_that_a_hint_gave_is_not_graded_and_a_better_one_that_loses_says_so():
    player = Player()
    player.open("mode=normal&deal=7")
    moves = follow_hints(player)
    assert player.reload().ending()["finding"] is None
    chart = player.ask("review")["playback"]["chart"]
    assert (chart["mistakes"], chart["accuracy"]) == ([], None)

    unaided = Player()
    unaided.open("mode=normal&deal=7")
    unaided.play(moves)
    mistakes, said = unaided.ask("review")["playback"]["chart"]["mistakes"], []
    for index in (mistake["index"] for mistake in mistakes):
        unaided.send("step", to=index)
        better = unaided.app._session.activity.review.mistakes[len(said)].better
        loses = not solve(unaided.shown.positions[index].play(better)).moves
        said.append(unaided.message.endswith("As the cards lay, that would have lost."))
        assert (said[-1], bool(unaided.marked("hinted"))) == (loses, not loses)
    assert (len(mistakes), any(said)) == (2, True)


@pytest.mark.parametrize("way_back", ["rewind", "restart", "undo"])
def test_a_game_that_was_taken_back_from_a_loss_gets_no_accuracy(way_back):
    player = Player(mode="giza")
    player.play(losing_line(player.position))
    while not solve(player.position).moves:
        player.ask(way_back)
    player.win()
    assert player.ending()["details"] == [["finding.recovered", {}]]
    assert player.ask("review")["playback"]["chart"]["accuracy"] is None
    assert player.stats()["accuracy"] is None


def test_a_medal_is_shown_only_where_it_is_counted():
    player, shown = Player(mode="daily"), []
    for _ in range(2):
        player.win()
        shown.append(player.result()["medal"])
        player.send("restart")
    assert player.ask("hint")["badges"][0]["text"][0] == "hint.cost.dailyAgain"
    player.win()
    assert "It counts" not in " ".join(map(words, player.result()["facts"]))
    player.open("mode=easy&deal=2")
    player.win()
    shown.append(player.result()["medal"])
    assert shown == ["gold", None, None]
    assert sum(player.stats()["progress"]["medals"].values()) == 1


def test_a_lost_retry_shows_no_star_and_says_which_are_kept():
    player = Player(mode="daily")
    player.win()
    won = player.ending()
    stars = sum(star["earned"] for star in won["stars"])
    player.send("restart")
    player.give_up()
    lost = player.ending()
    assert [star["earned"] for star in lost["stars"]] == [False] * 3
    assert ["ending.level.kept", {"count": stars}] in lost["facts"]
    assert "ending.level.kept" not in [key for key, _ in won["facts"]]


def test_a_first_win_leads_to_the_best_game_the_review_and_share():
    player = Player()
    player.win()
    ending = player.ending()
    assert actions(ending["choices"]) == ["new", "daily", "journey"]
    assert actions(ending["more"]) == ["review", "perfect", "share"]


def test_calendar_on_a_past_dailys_result_opens_that_date():
    player = Player()
    player.open("mode=daily&date=2026-03-05")
    player.agree("show")
    player.think()
    player.send("stop")
    player.win()
    calendar = player.result()["choices"][0]
    assert (calendar["screen"], calendar["day"]) == ("daily", "2026-03-05")


def test_the_eye_on_a_friends_row_asks_about_their_game():
    friend, player = Player(mode="daily", seed=2), Player(mode="daily")
    friend.win()
    player.give_up()
    player.open(friend.share())
    [row] = [each for each in player.calendar()["board"] if each["watch"]]
    ask = player.send("watch", date=str(TODAY), friend=row["friend"])["ask"]
    assert words(ask["question"]) == "Watch this game?"


def test_hards_winnable_deals_are_headed_hard_and_show_as_in_progress():
    player = Player(mode="house.closed.passes1")
    assert [words(each) for each in (player.game["title"], *player.game["tags"])] == [
        "Hard",
        "Winnable",
    ]
    player.send("draw")
    player.open("mode=easy")
    tile = player.send("games")["answer"]["modes"][2]
    assert (words(tile["press"]["label"]), tile["tags"]) == (
        "Hard, winnable",
        [["games.underWay", {}]],
    )
    player.open("mode=hard")
    tile = player.send("games")["answer"]["modes"][2]
    twins = player.send("options", mode=tile["mode"])["answer"]["tiles"]
    assert (tile["mode"], [bool(each["tags"]) for each in twins]) == ("hard", [False, True])
