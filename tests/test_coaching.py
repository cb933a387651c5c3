"""Hints, the way back, shown lines, reviews, and the assisted mark that they leave."""

import pytest
from player import Player, losing_line

from pyramid import Position, Solution, numbered_deck, solve

HOPELESS = next(
    n for n in range(1, 99) if not solve(Position.start(numbered_deck(n), "hard")).moves
)


def last_winnable(start, moves):
    for index, move in enumerate(moves):
        start = start.play(move)
        if solve(start).verdict == "unwinnable":
            return index
    raise AssertionError("the line wins")


@pytest.mark.parametrize("mode", ["easy", "normal", "classic", "daily"])
@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_win_also_after_harmless_detours(mode, seed):
    player, hints = Player(seed=seed, mode=mode), []
    while player.game["status"] != "won":
        reply = player.ask("hint")
        assert reply["verdict"] == "winnable"
        move = reply["hint"]
        hints.append(move)
        if len(hints) % 7 == 0:
            others = [each for each in player.position.legal_moves() if each != move]
            move = next((m for m in others if solve(player.position.play(m)).moves), move)
        player.play([move])
        assert (player.view["hint"], player.view["verdict"]) == (None, None)
    assert "draw" in hints
    stats = player.stats()
    assert (stats["streak"], stats["medals"]["bronze"], stats["bestScore"]) == (1, 1, None)


def test_a_hint_never_sends_the_player_round_a_dead_stock():
    player = Player()
    moves = losing_line(player.position)
    player.play(moves[: last_winnable(player.position, moves) + 1])
    assert player.position.stock_move()
    reply = player.ask("hint")
    assert (reply["verdict"], reply["hint"], reply["canRewind"]) == ("unwinnable", None, True)


def test_an_unfinished_search_says_so_is_cancelled_by_a_move_and_leaves_no_mark():
    player = Player()
    assert player.send("hint")["verdict"] == "searching"
    player.send("draw")
    assert (player.think()["verdict"], player.game["assisted"]) == (None, False)


def test_a_search_that_reaches_its_limit_is_not_known_and_leaves_no_mark(monkeypatch):
    def exhausted(position):
        yield
        return Solution("unknown", ())

    player = Player()
    monkeypatch.setattr("pyramid.app.coaching.search", exhausted)
    assert (player.ask("hint")["verdict"], player.game["assisted"]) == ("unknown", False)
    assert player.message.startswith("Not known")


@pytest.mark.parametrize("mode", ["easy", "classic"])
def test_rewind_goes_to_the_last_position_that_could_be_won(mode):
    player = Player(mode=mode)
    start, moves = player.position, losing_line(player.position)
    player.play(moves)
    assert player.view["canRewind"]
    player.ask("rewind")
    for move in moves[: last_winnable(start, moves)]:
        start = start.play(move)
    assert (player.position, player.reload().game["assisted"]) == (start, True)


def test_a_deal_that_never_could_be_won_is_called_that():
    player = Player(mode="hard")
    assert solve(player.position).verdict == "unwinnable"
    player.play(losing_line(player.position))
    stuck = player.position
    player.ask("rewind")
    assert (player.view["message"][0], player.position) == ("coach.never", stuck)
    player.send("finish")
    assert player.ask("review")["message"][0] == "coach.never"
    player.open(f"mode=hard&deal={HOPELESS}")
    assert player.think()["message"][0] == "coach.never"


def test_show_me_plays_to_a_win_and_leaves_the_game_as_it_was():
    player = Player()
    player.send("draw")
    player.send("undo")
    before = player.table
    count = player.ask("show")["playback"]["count"]
    player.wait(60)
    assert player.send("draw")["events"][0]["kind"] == "refused"
    assert player.send("step", to=count)["table"]["cards"]["rows"][0] == [None]
    after = player.send("stop")["table"]
    assert after == before | {"game": before["game"] | {"assisted": True}, "helpCosts": False}
    assert player.tally() == (1, 0, 0)


def test_a_review_sets_the_losing_move_beside_a_better_one_to_try():
    player = Player()
    start, moves = player.position, losing_line(player.position)
    player.play(moves)
    player.send("finish")
    reply, index = player.ask("review"), last_winnable(start, moves)
    assert (reply["playback"]["index"], reply["playback"]["losingMove"]) == (index, moves[index])
    player.send("retry")
    assert player.game["practice"]
    player.play([reply["hint"]])
    player.win()
    assert player.tally() == (1, 0, 0)


def test_the_light_is_off_until_chosen_and_then_follows_each_move():
    player = Player()
    moves = losing_line(player.position)
    turning = last_winnable(player.position, moves)
    player.play(moves[:1])
    assert (player.think()["light"], player.game["assisted"]) == (None, False)
    player.send("undo")
    player.choose("light")
    for index, move in enumerate(moves[: turning + 2]):
        player.play([move])
        assert player.think()["light"] == ("winnable" if index < turning else "unwinnable")
    assert player.game["assisted"]


@pytest.mark.parametrize("begun", [True, False])
def test_help_on_the_same_deck_as_practice_marks_the_real_game(begun):
    number = Player(mode="daily").game["number"]
    player = Player()
    if begun:
        player.open("mode=daily")
        player.send("draw")
    player.send("chosen", mode="easy", deck=" ".join(card[0] for card in numbered_deck(number)))
    player.ask("hint")
    assert player.reload().open("mode=daily")["table"]["game"]["assisted"]


def test_help_after_the_result_does_not_change_it():
    player = Player()
    player.win()
    player.send("restart")
    player.ask("hint")
    assert player.send("mode", mode="easy")["table"]["ending"]["medal"] == "gold"


@pytest.mark.parametrize("mode", ["easy", "daily"])
def test_help_before_the_first_move_is_not_forgotten(mode):
    player = Player(mode=mode)
    player.ask("show")
    player.send("mode", mode="hard")
    assert player.reload().send("mode", mode=mode)["table"]["game"]["assisted"]
