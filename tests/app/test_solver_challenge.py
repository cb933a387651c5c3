"""The Solver screen over the boards of another app's challenge."""

import pytest
from player import Player, position
from solver_user import User

from pyramid import Position, advise, numbered_deck, solve
from pyramid.coach.goal_advice import find_goal_advice
from pyramid.rules import cards_of
from pyramid.rules.goals import goal_named
from pyramid.rules.sight import Sight
from pyramid.solver import finish


def start(number, mode="classic"):
    return Position.start(numbered_deck(number), mode)


def board(number):
    return " ".join(numbered_deck(number))


def first_deal(verdict):
    return next(number for number in range(1, 99) if solve(start(number)).verdict == verdict)


def line_end(user, number, mode="classic"):
    table = start(number, mode)
    while "next" in user.view["offers"]:
        table, _ = user.follow(numbered_deck(number), table)
        user.do("next")
    return table


def test_a_cleared_board_is_free_and_a_stuck_one_costs_a_deal():
    user = User(goal="shortest")
    user.do("challenge", target="2", deals="2")
    for verdict, after in (("winnable", (1, 2)), ("unwinnable", (1, 1)), ("winnable", (2, 1))):
        user.do("text", text=board(first_deal(verdict)))
        user.solve()
        user.do("nextBoard")
        figures = user.reload()["goal"]["figures"]
        assert ((figures["total"], figures["deals"]), any(user.faces)) == (after, False)
    assert "complete" in user.said
    assert user.do("restore")["goal"]["figures"]["total"] == 1


@pytest.mark.parametrize("number", range(2, 6))
def test_the_line_stops_at_what_is_needed_or_else_keeps_the_board(number):
    user = User(goal="rank:A", text=board(number))
    user.do("challenge", target="8", total="6")
    user.solve()
    end = line_end(user, number)
    assert (goal_named("rank:A").value(end, 0), end.won) == (2, False)
    user.do("restart")
    user.do("challenge", total="0")
    user.wait()
    assert line_end(user, number).won
    assert user.do("nextBoard")["goal"]["figures"] == {"target": 8, "total": 4, "deals": 2}


@pytest.mark.parametrize(("target", "first"), [("4", (4, False)), ("8", (3, True))])
def test_what_is_still_needed_chooses_between_the_most_cards_and_a_clear(target, first):
    def end():
        last = line_end(user, 3, "hard")
        return goal_named("rank:7").value(last, 0), last.won

    user = User(mode="hard", goal="rank:7", text=board(3))
    user.do("challenge", target=target)
    user.solve()
    assert end() == first
    if first[1]:
        user.do("restart")
        user.do("other")
        user.wait()
        assert end() == (4, False)


def test_playing_along_takes_the_goals_cards_where_a_win_would_leave_them():
    table = position("Kd", stock="Ah", waste="Qh", mode="classic", pass_number=3)
    assert advise(table).move == "Kd"
    advice = finish(find_goal_advice(Sight.of(table), goal_named("rank:Q")))
    assert sorted(cards_of(advice.move)) == ["Ah", "Qh"]


@pytest.mark.parametrize(("mode", "points"), [("classic", "challenge"), ("easy", "score")])
def test_one_goal_for_points_is_offered_and_it_fits_the_rules(mode, points):
    names = [each["name"] for each in User(mode=mode).view["goal"]["choices"]]
    assert names[:3] == ["shortest", points, "rank:A"]


@pytest.mark.parametrize("typed", ["x", "-1", "2.5", "9" * 30])
def test_a_figure_that_is_none_is_refused_and_the_old_one_stays(typed):
    user = User(goal="challenge")
    user.do("challenge", target="2,500")
    user.do("challenge", target=typed)
    assert typed[:10] in user.refusal
    assert user.do("view")["goal"]["figures"]["target"] == 2500


def test_the_overview_holds_every_move_of_the_line_in_fewer_rows():
    number = first_deal("winnable")
    user = User(text=board(number))
    user.solve()
    user.do("overview")
    runs, moves = user.reload()["overview"], user.history.draft.moves
    removals = [removal for run in runs for removal in run["removals"]]
    turns = sum(run["turn"][1].get("count", 1) for run in runs if run["turn"])
    assert len(removals) + turns == len(moves)
    assert len(runs) < len(user.view["steps"])
    assert sum(map(len, removals)) >= 28


def test_the_solver_asks_before_it_costs_a_daily_its_stars():
    player = Player(mode="daily")
    player.dealt()
    player.send("draw")
    user = User(player, text=" ".join(player.app._session.game.deck))
    assert player.send("solver", do="solve")["ask"]["question"][0] == "ask.line"
    assert user.do("view")["stage"] == "cards"
    assert not player.app._session.game.assisted
