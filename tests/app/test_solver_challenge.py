"""The Solver screen over the boards of another app's challenge."""

from pathlib import Path

import pytest
from player import Player, position
from solver_user import User

from pyramid import Position, advise, numbered_deck, solve
from pyramid.coach.goal_advice import find_goal_advice
from pyramid.rules import cards_of
from pyramid.rules.goals import goal_named
from pyramid.rules.sight import Sight
from pyramid.solver import finish
from pyramid.solver.goals import search_goal
from pyramid.solver_screen.draft_game import game_of

DRAFTS = Path(__file__).parents[1] / "fixtures" / "solver-drafts"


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


def figures(user):
    shown = user.reload()["goal"]["figures"]
    return shown["target"], shown["total"], shown["deals"]


def after_a_lost_board(target, deals):
    """A challenge for Kings, with the figures that one unwinnable board leaves."""
    with_a_king = (n for n in range(1, 99) if any(c[0] == "K" for c in numbered_deck(n)[21:28]))
    number = next(n for n in with_a_king if solve(start(n)).verdict == "unwinnable")
    user = User(goal="rank:K", text=board(number))
    user.do("challenge", target=str(target), deals=str(deals))
    user.solve()
    while not user.history.draft.proof:  # the verdict comes before the line
        user.player.app.work()
        user.do("view")
    user.do("nextBoard")
    return user


def test_figures_that_are_typed_first_go_to_the_goal_that_is_tapped_second():
    user = User()
    user.do("challenge", target="8")
    user.do("challenge", total="6", deals="3")
    for goal in ("rank:K", "challenge", "rank:Q"):
        user.do("goal", goal=goal)
        assert figures(user) == (8, 6, 3)
    user.do("text", text=board(2))
    user.solve()
    user.do("goal", goal="shortest")
    assert figures(user) == (None, 0, 2)


def test_a_challenge_waits_with_its_goal_and_a_new_one_has_its_own_deals():
    user = after_a_lost_board(target=12, deals=2)
    played = figures(user)
    assert (played[1] > 0, played[2]) == (True, 1)
    for goal, fresh in (("rank:Q", (12, 0, 2)), ("challenge", (None, 0, 2)), ("rank:K", played)):
        user.do("goal", goal=goal)
        assert figures(user) == fresh
    user.do("goal", goal="shortest")
    user.do("challenge", target="5")
    user.do("goal", goal="rank:K")
    assert figures(user) == (5, 0, 2)


@pytest.mark.parametrize(
    ("action", "details", "fresh"),
    [
        ("goal", {"goal": "rank:K"}, (1, 0, 2)),
        ("goal", {"goal": "shortest"}, (None, 0, 2)),
        ("challenge", {"target": "8"}, (8, 0, 2)),
    ],
)
def test_an_ended_challenge_leaves_nothing_to_the_next(action, details, fresh):
    user = after_a_lost_board(target=1, deals=1)
    assert "complete" in user.said
    user.do(action, **details)
    assert figures(user) == fresh


def test_going_for_points_takes_no_count_of_boards_as_its_target():
    user = User(text=board(first_deal("unwinnable")))
    user.solve()
    user.do("challenge", target="2")
    user.do("points")
    assert figures(user) == (None, 0, 2)
    user.do("goal", goal="shortest")
    assert figures(user) == (2, 0, 2)


def with_two_gone(goal, **challenge):
    """Deal 2 less a 4 and a 9, which for all that is written could have been two Kings."""
    deck = numbered_deck(2)
    laid = [*deck[:21], *("--" if card[0] in "49" else card for card in deck[21:28])]
    user = User(goal=goal, text=f"Pyramid: {' '.join(laid)}\nStock: {'?? ' * 24}")
    user.do("challenge", **challenge)
    user.solve()
    return user


@pytest.mark.parametrize(("gone", "total"), [(0, 6), (2, 8)])
def test_the_solver_asks_how_many_have_gone_where_the_cards_do_not_tell(gone, total):
    user = with_two_gone("rank:K", target="8", total="6")
    assert "have gone from this board" in user.said
    for action, details in (
        ("nextBoard", {}),
        ("rank", {"rank": "5"}),
        ("goneCount", {"count": 1}),
    ):
        assert user.do(action, **details)["goneCounts"] == [0, 2]
    user.do("goneCount", count=gone)
    user.reload()
    assert ("complete" in user.said) == (total == 8)
    assert user.do("nextBoard")["goal"]["figures"]["total"] == total


@pytest.mark.parametrize(("kings", "points"), [(0, 5), (2, 10)])
def test_points_depend_on_the_kings_that_have_gone(kings, points):
    user = with_two_gone("challenge", target="500")
    user.do("goneCount", count=kings)
    assert user.do("nextBoard")["goal"]["figures"]["total"] == points


def test_the_count_is_asked_only_where_it_matters_and_again_after_a_correction():
    assert not with_two_gone("shortest", target="2").view["goneCounts"]
    assert not with_two_gone("rank:K").view["goneCounts"]
    user = with_two_gone("rank:9", target="8")
    assert user.view["goneCounts"] == [0, 1]
    user.do("goneCount", count=1)
    assert "K" in user.view["keys"]["ranks"]
    user.do("edit")
    assert user.solve()["goneCounts"] == [0, 1]


def test_a_count_that_is_asked_late_includes_the_moves_made():
    user = with_two_gone("rank:K")
    user.do("rank", rank="K")
    user.do("choose", id="28")
    assert user.do("challenge", target="8")["goneCounts"] == [1, 3]


def test_advice_for_a_need_samples_no_order_in_which_more_have_gone(monkeypatch):
    user = with_two_gone("rank:K", target="8", total="6")
    user.do("goneCount", count=0)
    user.do("rank", rank="K")
    goal, left = goal_named("rank:K"), set()

    def search(table, *_):
        left.add(goal.value(table, 0))
        return search_goal(table, goal, 1)

    monkeypatch.setattr("pyramid.coach.goal_advice.search_goal", search)
    finish(find_goal_advice(game_of(user.history.draft).sight, goal, need=2))
    assert left == {0, 1}  # before and after the King on the stock is taken


@pytest.mark.parametrize(
    ("name", "asked", "aces"), [("challenge", [0, 2], 0), ("shelved-and-gone", [], 3)]
)
def test_a_stored_challenge_opens_whole(name, asked, aces):
    player = Player()
    player.storage["pyramid:solver"] = (DRAFTS / f"{name}.json").read_text()
    player.reload()
    user = User(player)
    assert (figures(user), user.view["goneCounts"]) == ((8, 6, 3), asked)
    user.do("goal", goal="rank:A")
    assert figures(user)[1] == aces
