"""The rules and both scorings, on hand-made endgames and on random play."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from player import deck_with, position, random_line

from pyramid import (
    IllegalMoveError,
    InputError,
    Position,
    UnreadableMoveError,
    numbered_deck,
    score,
)
from pyramid.rules import MODES, cards_of
from pyramid.rules.cards import ORDERED_DECK
from pyramid.rules.scoring import medal

deals = st.builds(
    Position.start,
    st.integers(1, 2**32 - 1).map(numbered_deck),
    st.sampled_from([*MODES, "house.closed.reserve"]),
)
seeded = settings(max_examples=40)


def test_the_waste_can_take_the_apex_on_the_last_pass():
    last = position("8s", waste="2c 5h", pass_number=3)
    assert (last.status, last.legal_moves()) == ("playing", ["8s+5h"])
    assert last.play("5h+8s").status == "won"


@pytest.mark.parametrize(
    ("ending", "legal"),
    [
        (position("8s", waste="Kh", pass_number=3), ["Kh"]),
        (position("8s", "Qd", "Ah", "classic", 3), ["Qd+Ah", "draw"]),
        (position("8s", "Qd", "Ah", "easy", 3), ["draw"]),
        (position("8s", "Kd", mode="classic"), ["Kd", "draw"]),
        (position("8s", waste="5h 2c", pass_number=2), ["redeal"]),
        (position("8s", waste="5h 2c", pass_number=3), []),
        (position("8s"), []),
    ],
)
def test_stuck_means_no_move_at_all(ending, legal):
    assert ending.legal_moves() == legal
    assert ending.status == ("playing" if legal else "stuck")


@pytest.mark.parametrize(
    ("start", "move", "why"),
    [
        (position("Kh - 2c"), "Kh", "The Kh is covered by the 2c."),
        (position("Qs Ah"), "Ah+Qs", "The Ah lies on the Qs"),
        (position("8s"), "draw", "The stock is empty"),
        (position("8s"), "redeal", "both empty"),
        (position("8s", "2c", "3c"), "redeal", "The stock still has cards"),
        (position("8s", waste="2c", mode="hard"), "redeal", "the last pass"),
        (position("8s", waste="5h 2c"), "8s+5h", "The 5h is under the top card"),
        (position("8s", "5h"), "8s+5h", "The 5h is still in the stock"),
        (position("8s", "2c 5h", mode="classic"), "8s+5h", "The 5h is still in the stock"),
        (position("8s"), "8s+5h", "The 5h has already been removed"),
        (position("8s"), "8s", "needs a partner"),
        (position("8s", waste="4h"), "8s+4h", "do not add up to 13"),
        (position("Ks"), "Ks+Ks", "do not add up to 13"),
        (position("-", "2c"), "draw", "already won"),
    ],
)
def test_a_refused_move_says_why(start, move, why):
    with pytest.raises(IllegalMoveError, match=why):
        start.play(move)


@pytest.mark.parametrize("text", ["", "Xh", "Qs+", "Qs+Ah+Kd", "Qs Ah", "drew"])
def test_text_that_is_no_move_has_its_own_error(text):
    with pytest.raises(UnreadableMoveError):
        position("8s").play(text)


def test_a_start_needs_a_whole_deck_and_a_mode():
    with pytest.raises(InputError, match="52 cards"):
        Position.start((*ORDERED_DECK[1:], "Ks"), "easy")
    with pytest.raises(InputError, match="not a mode"):
        Position.start(ORDERED_DECK, "tricky")


@pytest.mark.parametrize(
    "call",
    [
        lambda: numbered_deck("2"),
        lambda: numbered_deck(2.0),
        lambda: numbered_deck(10**5000),
        lambda: position("8s").play(None),
        lambda: Position.start(None, "easy"),
        lambda: Position.start([[]] * 52, "easy"),
        lambda: Position.start(ORDERED_DECK, None),
    ],
)
def test_an_argument_of_the_wrong_type_is_an_input_error(call):
    with pytest.raises(InputError):
        call()


def test_a_position_prints_readably():
    table = position("8s Kd 5h", "2c 9d", "Jh", "classic", 2)
    assert str(table).splitlines()[1:3] == [" " * 12 + "8s", " " * 10 + "Kd  5h"]
    assert str(table).splitlines()[-3:] == ["Stock: 2c 9d", "Waste: Jh", "Pass: 2"]
    assert repr(table).startswith("<Position classic; Pyramid: 8s Kd 5h -- ")


def test_a_redeal_keeps_the_order():
    start = table = Position.start(numbered_deck(7), "normal")
    for move in ["draw"] * 24 + ["redeal"]:
        table = table.play(move)
    assert table == start._replace(pass_number=2)


@pytest.mark.parametrize(
    ("mode", "points"), [("easy", [5, 10, 10, 15]), ("classic", [10, 30, 30, 45])]
)
def test_the_first_moves_score(mode, points):
    table = Position.start(deck_with(Kh=27, Qs=26, Ah=25, _8s=24, _5h=28), mode)
    for move, expected in zip(["Kh", "Qs+Ah", "draw", "8s+5h"], points, strict=True):
        table = table.play(move)
        assert score(table) == expected


def test_a_win_scores_its_rows_and_unused_passes():
    assert score(position("-", waste="8s 5h")) == 27 * 5 + 7 * 25 + 150 + 2 * 50
    assert score(position("-", mode="classic", pass_number=2)) == 280 + 120 + 500 + 250


@seeded
@given(deals, st.integers(0, 999))
def test_cards_are_conserved_and_the_score_adds_up_move_by_move(start, seed):
    table, removed, points = start, [], 0
    for move in random_line(start, seed)[0]:
        before, table = table, table.play(move)
        cards = cards_of(move)
        removed += cards
        in_play = [card for card in table.laid + table.stock + table.waste if card]
        assert sorted(in_play + removed) == sorted(ORDERED_DECK)
        unused = ((table.rules.passes or table.pass_number) - table.pass_number) * table.won
        if table.mode.name not in ("easy", "normal", "hard"):
            points += sum(10 if card in before.pyramid else 5 for card in cards)
            points += 500 * table.won + 250 * unused
        else:
            emptied = rows_in_play(before) - rows_in_play(table)
            points += 5 * bool(cards) + 25 * emptied + 150 * table.won + 50 * unused
        assert score(table) == points


def rows_in_play(table):
    rows = [row for row in range(7) for _ in range(row + 1)]
    return len({row for row, card in zip(rows, table.pyramid, strict=True) if card})


@pytest.mark.parametrize(
    ("mode", "gold", "silver"),
    [("easy", 120, 240), ("normal", 105, 210), ("hard", 90, 180), ("daily", 120, 240)],
)
def test_medals_go_by_the_seconds_on_the_clock(mode, gold, silver):
    times = [gold + 0.999, gold + 1, silver + 0.999, silver + 1]
    earned = [medal(MODES[mode], round(time * 1000), assisted=False) for time in times]
    assert earned == ["gold", "silver", "silver", "bronze"]
    assert medal(MODES[mode], 1, assisted=True) == "bronze"
