"""Playing at the table, through the page's own requests."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from player import Player, deck_with, losing_line

from pyramid import Position, numbered_deck, score, solve
from pyramid.app import make_reply
from pyramid.rules import MODES


def with_deck(mode="easy", **cards):
    player = Player()
    player.open(f"mode={mode}&deck={''.join(deck_with(**cards))}")
    return player


def test_a_tap_picks_up_moves_the_selection_and_puts_down():
    player = with_deck(_8s=27, _5h=26, _9d=25)
    assert player.send("tap", card="8s")["selected"] == "8s"
    assert player.message == "8 needs 5"
    assert player.send("tap", card="9d")["selected"] == "9d"
    assert player.send("tap", card="9d")["selected"] is None
    assert not player.game["started"]


def test_an_ace_on_a_queen_does_not_pair_and_the_page_says_why():
    player = with_deck(Ah=27, Qs=20)
    player.send("tap", card="Ah")
    player.send("tap", card="Qs")
    assert player.message.startswith("The Ah lies on the Qs")
    assert player.cards("removed") == []


def test_a_drop_takes_the_partner_among_the_cards_that_it_touches():
    player = with_deck(_8s=27, _5h=26, _9d=25, Kh=24)
    player.send("drop", card="8s", targets=[])
    player.send("drop", card="8s", targets=["9d"])
    assert "do not add up" in player.message
    player.send("drop", card="8s", targets=["9d", "5h"])
    player.send("drop", card="Kh", targets=[])
    assert player.cards("removed") == ["8s", "5h", "Kh"]


def test_a_draw_from_nothing_spends_no_pass_and_adds_nothing_to_undo():
    stock = [low + suit for suit in "cdhs" for pair in ("AQ", "2J", "3T") for low in pair]
    player = with_deck("classic", **{card: 28 + place for place, card in enumerate(stock)})
    for first, second in zip(stock[::2], stock[1::2], strict=True):
        player.play(["draw", f"{second}+{first}"])
    before = player.table
    assert before["stock"]["move"] == "empty"
    assert player.send("draw")["table"] == before
    player.send("undo")
    assert player.cards("stock") + player.cards("waste") == ["Ts", "3s"]


def test_the_stock_reads_as_spent_only_with_no_pass_left():
    player = Player(mode="normal")
    seen = [player.send("draw")["table"]["stock"]["move"] for _ in range(50)]
    assert seen == ["draw"] * 23 + ["redeal"] + ["draw"] * 24 + ["spent"] * 2
    assert player.table["stock"]["passNumber"] == 2


def test_the_view_does_not_tell_the_order_of_face_down_cards():
    stock = Player().cards("stock")
    assert stock == sorted(stock)


@settings(max_examples=25)
@given(
    st.sampled_from([*MODES, "house.closed.draw3.reserve"]).filter(lambda mode: mode != "daily"),
    st.integers(1, 9999),
    st.lists(
        st.sampled_from(["undo", "redo", "reload", 0, 0, 0, 0, 1, -1]), min_size=20, max_size=90
    ),
)
def test_any_run_of_moves_undos_and_reloads_equals_a_fresh_replay(mode, number, steps):
    player = Player()
    player.open(f"mode={mode}&deal={number}")
    history, ahead = [Position.start(numbered_deck(number), mode)], []
    for step in steps:
        if step == "reload":
            before = player.table
            assert player.reload().table == before
        elif step in ("undo", "redo"):
            player.send(step)
            if step == "undo" and len(history) > 1:
                ahead.append(history.pop())
            elif step == "redo" and ahead:
                history.append(ahead.pop())
        elif legal := history[-1].legal_moves():
            move = legal[step % len(legal)]
            player.play([move])
            history, ahead = [*history, history[-1].play(move)], []
        assert player.position == history[-1]
        assert (player.table["score"], player.table["stock"]["passNumber"]) == (
            score(history[-1]),
            history[-1].pass_number,
        )
        if history[-1].won:
            break


def test_undo_works_when_stuck_and_giving_up_is_a_loss():
    player = Player()
    player.play(losing_line(player.position))
    assert player.game["status"] == "stuck"
    assert player.send("undo")["table"]["game"]["status"] == "playing"
    player.send("redo")
    assert player.send("finish")["table"]["game"]["result"] == "lost"
    assert player.tally() == (1, 0, 0)


def test_restart_keeps_the_game_its_clock_and_its_assisted_mark():
    player = Player()
    start, game_id = player.position, player.game["id"]
    player.send("draw")
    player.ask("hint")
    player.wait(30)
    player.send("restart")
    assert (player.position, player.game["id"], player.game["assisted"]) == (start, game_id, True)
    assert player.table["clock"] == {"elapsed": 30_000, "running": True, "shown": True}


def test_automatic_kings_are_undone_with_the_move_that_freed_them():
    player = Player()
    player.choose("autoKings")
    player.open(f"mode=easy&deck={''.join(deck_with(Kc=21, _8s=27, _5h=26, Kh=20, Kd=28))}")
    assert player.cards("removed") == ["Kc"]
    assert not player.game["started"]
    player.play(["8s+5h", "draw"])
    assert player.cards("removed") == ["Kc", "8s", "5h", "Kh", "Kd"]
    player.reload().send("undo")
    assert player.cards("removed") == ["Kc", "8s", "5h", "Kh"]
    player.send("undo")
    assert (player.cards("removed"), player.table["can"]["undo"]) == (["Kc"], False)


def test_partners_are_marked_only_on_request_and_never_among_hidden_cards():
    player = with_deck(_8s=27, _5h=26, _5d=0, _5c=28, _5s=40)
    player.send("tap", card="8s")
    assert player.marked("partner") == []
    player.choose("markPartners")
    assert player.marked("partner") == ["5d", "5h"]


def test_the_clock_runs_from_the_first_move_to_the_result_but_not_in_a_pause():
    player = Player()
    player.wait(100)
    player.send("draw")
    player.wait(5)
    assert player.send("pause", on=True)["table"]["paused"]
    player.wait(100)
    player.send("pause", on=False)
    player.wait(2)
    player.time_of_day += 3_600_000  # the system clock is changed
    player.send("mode", mode="hard")
    player.wait(100)
    player.send("mode", mode="easy")
    player.send("finish")
    player.wait(100)
    assert player.send("sync")["table"]["clock"] == {
        "elapsed": 7000,
        "running": False,
        "shown": True,
    }


@pytest.mark.parametrize(
    ("note", "elapsed"), [("{}:9000", 9000), ("{}:10", 2000), ("1:9000", 2000), ("{}:²", 2000)]
)
def test_the_note_of_a_closing_page_moves_its_own_clock_forward_only(note, elapsed):
    player = Player()
    player.send("draw")
    player.wait(2)
    player.send("draw")
    player.storage["pyramid:clock:easy"] = note.format(player.game["id"])
    assert player.reload().table["clock"]["elapsed"] == elapsed


def test_one_tap_plays_a_card_that_has_only_one_partner_in_sight():
    player = with_deck(_8s=27, _5h=26, _9d=25, _4c=24, _4d=23)
    player.choose("oneTap")
    assert player.send("tap", card="9d")["selected"] == "9d"
    player.send("tap", card="8s")
    assert player.cards("removed") == ["8s", "5h"]


def test_the_stock_card_dragged_to_the_waste_draws_unless_it_pairs_there():
    player = with_deck("classic", _2c=28, Qd=29, Ah=30)
    player.send("drop", card="2c", targets=[], onWaste=True)
    player.send("drop", card="Qd", targets=["2c"], onWaste=True)
    assert player.cards("waste") == ["2c", "Qd"]
    player.send("drop", card="Ah", targets=["Qd"], onWaste=True)
    assert (player.cards("waste"), player.cards("removed")) == (["2c"], ["Qd", "Ah"])


@pytest.mark.parametrize(("first", "second"), [("Ah", "Qs"), ("Qs", "Ah")])
def test_a_covering_pair_is_tapped_in_either_order_where_the_rules_allow_it(first, second):
    for mode, removed in [("zen", ["Kc", "Qs", "Ah"]), ("classic", ["Kc"])]:
        player = with_deck(mode, Ah=27, Kc=26, Qs=20)
        for card in ("Kc", first, second):
            player.send("tap", card=card)
        assert player.cards("removed") == removed
    player.send("drop", card="Ah", targets=["Qs"])
    assert "A house rule allows it" in player.message


def test_a_draw_of_three_shows_all_three_and_plays_the_last():
    player = with_deck("tut", _2c=28, _9d=29, _7h=30)
    waste = [card for card in player.send("draw")["table"]["cards"] if card["place"] == "waste"]
    shown = [(card["card"], card["fanned"], "playable" in card) for card in waste]
    assert shown == [("2c", 0, False), ("9d", 1, False), ("7h", 2, True)]


def test_a_move_tells_its_points_and_the_row_that_it_cleared():
    player = with_deck(Kc=21, _8s=22, _5h=23, _9d=24, _4c=25, Qs=26, Ah=27)
    player.play(["Kc", "8s+5h", "9d+4c", "Qs+Ah"])
    [event] = player.view["events"]
    assert (event["cards"], event["points"], event["rows"]) == (
        ["Qs", "Ah"],
        30,
        [[*range(21, 28)]],
    )


def test_a_pair_stirs_for_free_and_no_pair_is_never_said_beside_one():
    player = Player()
    for move in solve(player.position).moves[:5]:
        player.play([move])
        in_sight = player.position.removals()
        assert player.marked("stirring") == sorted(in_sight[0].split("+") if in_sight else [])
        assert (player.said == "table.drawStock") == (not in_sight)
    assert not player.game["assisted"]
    player.choose("stir", False)
    assert player.view["marks"] == {}


def test_the_rank_counter_sets_partners_side_by_side():
    player = with_deck(Kc=21)
    player.choose("rankCounts")
    player.play(["Kc"])
    counts = [
        " ".join(f"{rank}{left}" for rank, left in pair) for pair in player.table["ranksLeft"]
    ]
    assert counts == ["A4 Q4", "24 J4", "34 T4", "44 94", "54 84", "64 74", "K3"]


def test_drawing_changes_nothing():
    player = Player()
    player.play(losing_line(player.position))
    player.send("rewind")
    while player.app.work() != "idle":
        pass
    session = player.app._session
    before = pickle.dumps((session.game, session.activity))
    assert make_reply(session) == make_reply(session)
    assert (make_reply(session)["writes"], pickle.dumps((session.game, session.activity))) == (
        {},
        before,
    )
