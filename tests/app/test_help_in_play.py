"""Hints, the way back, shown lines, reviews, and the assisted mark that they leave."""

import pytest
from player import Player, losing_line, words

from pyramid import Position, advise, numbered_deck, score, solve

HOPELESS = next(
    n for n in range(1, 99) if not solve(Position.start(numbered_deck(n), "hard")).moves
)


def last_winnable(start, moves):
    for index, move in enumerate(moves):
        start = start.play(move)
        if solve(start).verdict == "unwinnable":
            return index
    raise AssertionError("the line wins")


@pytest.mark.parametrize("mode", ["easy", "normal", "daily", "zen", "giza", "triangle", "pharaohs"])
def test_hints_alone_win_also_after_harmless_detours(mode):
    player, hints = Player(mode=mode), []
    assert player.badges == []
    while player.game["status"] != "won":
        assert player.ask("hint")["verdict"] == "winnable"
        assert player.said.startswith("coach.hint")
        assert player.badges == ([] if hints else ["note"])  # the price is said once
        move = player.hint
        hints.append(move)
        if len(hints) % 7 == 0:
            others = [each for each in player.position.legal_moves() if each != move]
            move = next((m for m in others if solve(player.position.play(m)).moves), move)
        player.play([move])
        assert (player.hint, player.view["verdict"]) == (None, None)
    assert ("draw" in hints) == (mode not in ("giza", "pharaohs"))
    assert (player.tally(), player.stats()["bestScore"]) == ((1, 1, 1), None)
    assert player.result()["medal"] == (None if mode == "zen" else "bronze")


def test_a_hint_never_sends_the_player_round_a_dead_stock():
    player = Player()
    moves = losing_line(player.position)
    player.play(moves[: last_winnable(player.position, moves) + 1])
    assert player.position.stock_move()
    assert (player.ask("hint")["verdict"], player.hint) == ("unwinnable", None)
    assert player.choices[0] == "rewind"


def test_an_unfinished_search_says_so_is_cancelled_by_a_move_and_leaves_no_mark():
    player = Player()
    assert player.send("hint")["verdict"] == "searching"
    player.send("draw")
    assert (player.think()["verdict"], player.game["assisted"]) == (None, False)


def test_a_search_that_reaches_its_limit_is_not_known_and_leaves_no_mark(monkeypatch):
    def exhausted(position):
        yield
        return "unknown"

    player = Player()
    monkeypatch.setattr("pyramid.coach.hints.search_verdict", exhausted)
    assert (player.ask("hint")["verdict"], player.game["assisted"]) == ("unknown", False)
    assert player.message.endswith("too hard to work out.")


@pytest.mark.parametrize("mode", ["easy", "classic"])
def test_rewind_goes_to_the_last_position_that_could_be_won(mode):
    player = Player(mode=mode)
    start, moves = player.position, losing_line(player.position)
    player.play(moves)
    player.press("rewind")
    player.think()
    for move in moves[: last_winnable(start, moves)]:
        start = start.play(move)
    assert (player.position, player.reload().game["assisted"]) == (start, True)


def test_a_deal_that_never_could_be_won_is_called_that_at_once():
    player = Player(mode="hard")
    assert solve(player.position).verdict == "unwinnable"
    first, *rest = losing_line(player.position)
    player.play([first])
    assert player.ask("hint")["verdict"] == "unwinnable"
    assert (player.said, player.choices) == ("coach.never", [])
    player.play(rest)
    stuck = player.position
    player.ask("rewind")
    assert ("cannot be won" in player.message, player.position) == (True, stuck)
    player.send("finish")
    assert player.ending()["finding"][0] == "finding.never"
    player.ask("review")
    assert player.said == "coach.never"
    player.open(f"mode=hard&deal={HOPELESS}")
    player.think()
    assert player.said == "coach.never"


def test_show_me_plays_to_a_win_and_leaves_the_game_as_it_was():
    player = Player()
    player.send("draw")
    player.send("undo")
    before = player.table
    count = player.ask("show")["playback"]["count"]
    player.wait(60)
    assert player.send("draw")["events"][0]["kind"] == "refused"
    assert player.said == "table.inPlayback"
    player.send("step", to=count)
    assert player.cards("pyramid") == []
    after = player.send("stop")["table"]
    assert [after[part] for part in ("cards", "clock")] == [before["cards"], before["clock"]]
    assert (player.game["assisted"], player.tally()) == (True, (1, 0, 0))


def test_a_playback_obeys_pause_and_keeps_its_place_through_a_reload():
    player = Player()
    assert player.ask("show")["playback"]["running"]
    player.send("step", by=1, auto=True)
    player.send("pause", on=True)
    place = player.send("step", by=1, auto=True)["playback"]
    assert (place["index"], place["running"]) == (1, False)
    assert player.reload().view["playback"] == place
    player.send("stop")
    assert player.reload().view["playback"] is None


def test_a_review_opens_at_the_losing_move_beside_a_better_one_to_try():
    player = Player(mode="giza")  # nothing is hidden, so no loss is bad luck
    start, moves = player.position, losing_line(player.position)
    player.play(moves)
    player.send("finish")
    assert words(player.ending()["finding"]) == "One mistake cost you this game."
    playback, index = player.ask("review")["playback"], last_winnable(start, moves)
    assert (playback["index"], player.marked("losing")) == (index, sorted(moves[index].split("+")))
    keys = [key.split(".")[1] for key, _ in player.view["advice"]["sentences"]]
    assert (len(keys), keys[0], keys[2]) == (3, "mistake", "better")
    chart = playback["chart"]
    assert chart["odds"] == [100] * index + [0] * (len(moves) + 1 - index)
    assert [mistake["index"] for mistake in chart["mistakes"]] == [index]
    better = player.hint
    player.send("retry")
    assert player.game["practice"]
    player.play([better])
    player.win()
    assert (player.tally(), player.stats()["accuracy"]) == ((1, 0, 0), chart["accuracy"])


def test_a_game_given_up_with_hope_gets_no_finding_and_its_review_counts_if_it_goes_on():
    player = Player()
    player.give_up()
    ending = player.ending()
    assert (ending["finding"], ending["warning"][0]) == (None, "ending.costs.undo")
    player.ask("review")
    assert (player.said, player.game["assisted"]) == ("review.stillWinnable", False)
    player.send("stop")
    assert player.send("undo")["table"]["game"]["assisted"]


def test_a_win_shows_where_points_were_left_and_plays_the_best_game():
    player = Player(mode="daily")
    player.win()
    ending = player.ending()
    assert ending["best"]["proven"] == 1150
    assert ending["score"] + ending["best"]["missed"][1]["points"] == 1150
    assert [choice["action"] for choice in ending["choices"]] == ["play", "restart", "share"]
    assert [choice["action"] for choice in ending["more"]] == ["review", "perfect"]
    assert (player.ask("perfect")["ask"]["question"][0], player.think()["playback"]) == (
        "ask.line",
        None,
    )
    player.agree("perfect")
    count = player.think()["playback"]["count"]
    assert player.send("step", to=count)["table"]["score"] == 1150
    player.send("stop")
    assert (score(player.position), player.game["assisted"]) == (ending["score"], False)
    again = player.send("restart")["table"]["game"]
    assert (again["practice"], again["date"], again["assisted"]) == (False, "2026-12-25", True)
    assert player.calendar()["chosen"]["notes"] == [["daily.helped", {}]]


@pytest.mark.parametrize("help_", ["hint", "rewind", "review"])
def test_help_short_of_a_whole_line_costs_a_daily_that_try_only(help_):
    player = Player(mode="daily")
    player.send("draw")
    if help_ == "review":
        player.send("finish")
    player.ask(help_)
    player.send("stop")
    player.send("undo")
    assert player.reload().game["assisted"]
    player.send("finish")
    player.send("restart")
    assert (player.reload().game["assisted"], player.calendar()["chosen"]["notes"]) == (False, [])


def test_a_hint_in_the_tutorial_is_free_and_says_so():
    player = Player()
    player.open("level=4")
    assert player.ask("hint")["badges"][0]["text"][0] == "hint.cost.free"
    while not player.game["result"]:
        player.ask("hint")
        player.play([player.hint])
    assert player.table["goal"]["stars"] == 3


def test_the_light_is_off_until_chosen_and_then_follows_each_move():
    player = Player()
    moves = losing_line(player.position)
    turning = last_winnable(player.position, moves)
    player.play(moves[:1])
    player.think()
    assert (player.badges, player.game["assisted"]) == ([], False)
    player.send("undo")
    player.choose("light")
    for index, move in enumerate(moves[: turning + 2]):
        player.play([move])
        player.think()
        assert player.badges[0] == ("winnable" if index < turning else "unwinnable")
    assert player.game["assisted"]


def test_the_odds_on_the_table_are_the_coachs_and_mark_the_game():
    player = Player(mode="normal")
    player.choose("showOdds")
    odds = advise(player.position).odds
    assert player.think()["odds"]["draw"] == round(100 * odds["draw"])
    assert (player.badges, player.game["assisted"]) == (["odds", "note"], True)


def test_a_card_stays_seen_when_its_draw_is_undone():
    player = Player()
    player.play(["draw"] * 3)
    player.send("restart")
    player.send("draw")
    game = player.reload().app._session.game
    assert [len(sight.unseen) for sight in game.sights()] == [21, 21]


def test_help_after_the_result_does_not_change_it():
    player = Player()
    player.win()
    player.send("restart")
    player.ask("hint")
    player.send("mode", mode="easy")
    assert player.result()["medal"] == "gold"


@pytest.mark.parametrize("mode", ["easy", "daily"])
def test_help_before_the_first_move_is_not_forgotten(mode):
    player = Player(mode=mode)
    player.agree("show")
    player.think()
    player.send("mode", mode="hard")
    assert player.reload().send("mode", mode=mode)["table"]["game"]["assisted"]


def test_a_hint_that_adds_nothing_to_a_dead_game_is_no_help():
    player = Player()
    for move in losing_line(player.position):
        if not player.game["dead"]:
            player.play([move])
    said = player.said
    assert player.ask("hint")["verdict"] == "unwinnable"
    assert (player.said, player.game["assisted"]) == (said, False)
