"""House rules, the further games, and layouts as data."""

import pickle

import pytest
from player import deck_with, position

from pyramid import IllegalMoveError, InputError, Position, numbered_deck, score
from pyramid.rules import Mode, Rules, mode_named
from pyramid.rules.goals import goal_named
from pyramid.rules.layouts import Layout, RowShape
from pyramid.rules.sight import Sight


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("house", "classic"),
        ("house.all.passes1", "traditional"),
        ("house.overlap.endless", "zen"),
        ("house.overlap.draw3.closed.endless", "tut"),
        ("house.passes1.closed", "house.closed.passes1"),
        ("house.all.reserve.overlap.overlap", "house.overlap.reserve.all"),
    ],
)
def test_words_are_read_in_any_order_and_rules_that_have_a_name_take_it(written, name):
    assert mode_named(written).name == name


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("house.passes4", '"passes4" is not a house rule'),
        ("house.", '"" is not a house rule'),
        ("house.passes1.endless", '"passes1" and "endless" clash'),
        ("house.all.closed", '"closed" and "all" clash'),
        ("zen.draw3", '"zen.draw3" is not a mode'),
    ],
)
def test_a_bad_or_clashing_word_is_named(written, named):
    with pytest.raises(InputError, match=named):
        mode_named(written)


@pytest.mark.parametrize(
    ("pyramid", "legal"),
    [("Qs Ah", ["Qs+Ah"]), ("Qs Ah 2c", []), ("Qs Ah - 2c", []), ("Qs - Ah - - Qd", ["Qd+Ah"])],
)
def test_a_card_pairs_with_its_only_cover_if_that_is_playable(pyramid, legal):
    table = position(pyramid, mode="house.overlap")
    assert table.legal_moves() == legal
    if "Qs+Ah" not in legal:
        with pytest.raises(IllegalMoveError, match="is covered by"):
            table.play("Qs+Ah")


def test_a_draw_takes_three_or_as_many_as_are_left():
    table = position("8s", "2c 3c 4c 5h", mode="house.closed.draw3").play("draw")
    assert (table.waste, table.stock) == (("2c", "3c", "4c"), ("5h",))
    assert table.play("draw").legal_moves() == ["8s+5h", "redeal"]


def test_the_reserve_is_playable_scores_five_and_need_not_go():
    table = Position.start(deck_with(Kh=28, _8s=34, _5h=27), "house.reserve")
    assert (len(table.reserve), len(table.stock)) == (7, 17)
    assert score(table.play("Kh").play("8s+5h")) == 5 + 5 + 10
    assert table._replace(pyramid=(None,) * 28).won


def test_gizas_columns_play_from_their_last_card_and_must_go_too():
    table = Position.start(deck_with(Kh=36, Kd=44, _8s=45, _5h=37), "giza")
    assert (table.stock, table.stock_move()) == ((), None)
    for covered in ("Kh", "8s+5h"):
        with pytest.raises(IllegalMoveError):
            table.play(covered)
    assert "Kh" in table.play("Kd").legal_moves()
    assert not table._replace(pyramid=(None,) * 28).won


def test_with_all_the_game_goes_on_after_the_apex():
    table = position("Ks", "Qd Ah", mode="traditional").play("Ks")
    assert table.status == "playing"
    assert table.play("draw").play("Qd+Ah").status == "won"


@pytest.mark.parametrize(
    ("mode", "stock", "waste", "status"),
    [
        ("house.closed.endless", "2c", "5h 3c", "playing"),
        ("house.closed.endless", "2c Jd", "3c", "stuck"),
        ("house.endless", "2c Jd", "3c", "playing"),
        ("tut", "2c 5h 3c", "", "stuck"),
        ("tut", "2c 5h 3c", "4c", "playing"),
    ],
)
def test_endless_passes_are_stuck_when_no_turning_reaches_a_removal(mode, stock, waste, status):
    assert position("8s", stock, waste, mode).status == status


def test_endless_passes_earn_no_pass_bonus():
    assert score(position("-", mode="zen")) == 280 + 120 + 500


def test_a_further_layout_is_one_row_of_data():
    diamond = Layout("diamond", RowShape((1, 2, 3, 2, 1)))
    assert diamond.covers == ((1, 2), (3, 4), (4, 5), (6,), (6, 7), (7,), (8,), (8,), ())
    table = Position.deal(deck_with(Kh=8, _8s=6, _5h=7), Mode("diamond", Rules(diamond)))
    assert (len(table.stock), table.play("Kh").removals()) == (43, ["8s+5h"])
    assert pickle.loads(pickle.dumps(table)) == table


@pytest.mark.parametrize(
    ("goal", "value"), [("shortest", 40), ("challenge", 1290), ("rank:10", 4), ("score", 1400)]
)
def test_the_goals_value_a_clean_sweep(goal, value):
    assert goal_named(goal).value(position("-", mode="classic"), 40) == value


@pytest.mark.parametrize(("mode", "unseen"), [("easy", 24), ("classic", 23), ("giza", 0)])
def test_a_sight_is_the_same_whatever_the_order_of_the_unseen_cards(mode, unseen):
    deck = numbered_deck(5)
    other = deck[: 52 - unseen] + deck[52 - unseen :][::-1]
    sight = Sight.of(Position.start(deck, mode))
    assert (len(sight.unseen), sight) == (unseen, Sight.of(Position.start(other, mode)))
