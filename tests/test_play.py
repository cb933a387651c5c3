"""Playing at the table, through the page's own requests."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from player import Player, deck_with, losing_line, words

from pyramid import Position, numbered_deck, score, solve
from pyramid.app import App, openings
from pyramid.rules import MODES


def with_deck(mode="easy", **cards):
    player = Player()
    player.open(f"mode={mode}&deck={''.join(deck_with(**cards))}")
    return player


def test_a_tap_picks_up_moves_the_selection_and_puts_down():
    player = with_deck(_8s=27, _5h=26, _9d=25)
    assert player.send("tap", card="8s")["selected"] == "8s"
    assert player.view["message"] == ["table.needs", {"rank": "8", "partner": "5"}]
    assert player.send("tap", card="9d")["selected"] == "9d"
    assert player.send("tap", card="9d")["selected"] is None
    assert not player.game["started"]


def test_an_ace_on_a_queen_does_not_pair_and_the_page_says_why():
    player = with_deck(Ah=27, Qs=20)
    player.send("tap", card="Ah")
    player.send("tap", card="Qs")
    assert player.message.startswith("The Ah lies on the Qs")
    assert player.table["cards"]["removed"] == []


def test_a_drop_takes_the_partner_among_the_cards_that_it_touches():
    player = with_deck(_8s=27, _5h=26, _9d=25, Kh=24)
    player.send("drop", card="8s", targets=[])
    player.send("drop", card="8s", targets=["9d"])
    assert "do not add up" in player.message
    player.send("drop", card="8s", targets=["9d", "5h"])
    player.send("drop", card="Kh", targets=[])
    assert player.table["cards"]["removed"] == ["8s", "5h", "Kh"]


def test_a_draw_from_nothing_spends_no_pass_and_adds_nothing_to_undo():
    stock = [low + suit for suit in "cdhs" for pair in ("AQ", "2J", "3T") for low in pair]
    player = with_deck("classic", **{card: 28 + place for place, card in enumerate(stock)})
    for first, second in zip(stock[::2], stock[1::2], strict=True):
        player.play(["draw", f"{second}+{first}"])
    before = player.table
    assert before["stockMove"] == "empty"
    assert player.send("draw")["table"] == before
    player.send("undo")
    assert player.table["cards"]["stock"] + player.table["cards"]["waste"] == ["Ts", "3s"]


def test_the_stock_reads_as_spent_only_with_no_pass_left():
    player = Player(mode="normal")
    seen = [player.send("draw")["table"]["stockMove"] for _ in range(50)]
    assert seen == ["draw"] * 23 + ["redeal"] + ["draw"] * 24 + ["spent"] * 2
    assert player.table["pass"] == 2


def test_the_view_does_not_tell_the_order_of_face_down_cards():
    stock = Player().table["cards"]["stock"]
    assert stock == sorted(stock)


@settings(max_examples=25)
@given(
    st.sampled_from(list(MODES)[:4]),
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
        assert (player.table["score"], player.table["pass"]) == (
            score(history[-1]),
            history[-1].pass_number,
        )
        if history[-1].won:
            break


def test_undo_works_when_stuck_and_finish_is_a_loss():
    player = Player()
    player.play(losing_line(player.position))
    assert player.game["status"] == "stuck"
    assert player.send("undo")["table"]["game"]["status"] == "playing"
    player.send("redo")
    assert player.send("finish")["table"]["ending"]["won"] is False
    assert player.tally() == (1, 0, 0)


def test_restart_keeps_the_game_its_clock_and_its_assisted_mark():
    player = Player()
    start, game_id = player.position, player.game["id"]
    player.send("draw")
    player.ask("hint")
    player.wait(30)
    player.send("restart")
    assert (player.position, player.game["id"], player.game["assisted"]) == (start, game_id, True)
    assert player.table["clock"] == {"elapsed": 30_000, "running": True}


def test_automatic_kings_are_undone_with_the_move_that_freed_them():
    player = Player()
    player.choose("autoKings")
    player.open(f"mode=easy&deck={''.join(deck_with(Kc=21, _8s=27, _5h=26, Kh=20, Kd=28))}")
    assert player.table["cards"]["removed"] == ["Kc"]
    assert not player.game["started"]
    player.play(["8s+5h", "draw"])
    assert player.table["cards"]["removed"] == ["Kc", "8s", "5h", "Kh", "Kd"]
    player.reload().send("undo")
    assert player.table["cards"]["removed"] == ["Kc", "8s", "5h", "Kh"]
    player.send("undo")
    assert (player.table["cards"]["removed"], player.table["can"]["undo"]) == (["Kc"], False)


def test_partners_are_marked_only_on_request_and_never_among_hidden_cards():
    player = with_deck(_8s=27, _5h=26, _5d=0, _5c=28, _5s=40)
    assert player.send("tap", card="8s")["partners"] == []
    player.choose("markPartners")
    assert player.view["partners"] == ["5d", "5h"]


def test_the_clock_runs_from_the_first_move_to_the_result_but_not_in_a_pause():
    player = Player()
    player.wait(100)
    player.send("draw")
    player.wait(5)
    assert player.send("pause", on=True)["table"]["cards"]["hidden"]
    player.wait(100)
    player.send("pause", on=False)
    player.wait(2)
    player.time_of_day += 3_600_000  # the system clock is changed
    player.send("mode", mode="hard")
    player.wait(100)
    player.send("mode", mode="easy")
    player.send("finish")
    player.wait(100)
    assert player.send("sync")["table"]["clock"] == {"elapsed": 7000, "running": False}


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


@pytest.mark.parametrize("mode", ["easy", "normal", "classic"])
def test_new_deals_are_proven_and_rated(mode):
    player, numbers = Player(mode=mode), set()
    for _ in range(8):
        assert solve(player.position).verdict == "winnable"
        assert player.game["difficulty"] in ("gentle", "fair", "tough")
        numbers.add(player.game["number"])
        player.think()
        player.send("new")
    assert len(numbers) == 8


def test_hard_deals_are_unchecked_and_say_so():
    player = Player(mode="hard")
    assert "1 deal in 30" in player.message
    verdicts = {solve(player.send("new") and player.position).verdict for _ in range(5)}
    assert "unwinnable" in verdicts


@pytest.mark.parametrize("level", ["gentle", "fair", "tough"])
def test_classic_deals_the_difficulty_that_was_asked_for(level):
    player = Player()
    player.send("new", mode="classic", difficulty=level)
    assert [player.send("new")["table"]["game"]["difficulty"] for _ in range(3)] == [level] * 3


def test_a_first_visit_keeps_the_opening_that_was_painted():
    tables = openings()
    for table in tables:
        assert solve(Position.start(numbered_deck(table["game"]["number"]), "easy")).moves
    painted = json.loads(json.dumps(tables[3]))
    request = Player().request("sync", opening=painted["game"], stored={})
    reply = json.loads(App().handle(json.dumps(request)))
    assert reply["table"]["cards"] == painted["cards"]
    assert "add up to 13" in words(reply["message"])
