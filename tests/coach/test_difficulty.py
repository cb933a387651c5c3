"""The plain player, the levels that its wins give deals, and the hunt for a deal of a level."""

from collections import Counter

import pytest
from coach_cases import EVERY_MODE, along

from pyramid.deals import find_deal, find_rated_deal
from pyramid.deals.difficulty import DIFFICULTIES, GAMES, WIN, count_wins, difficulty_of, rate
from pyramid.deals.plain import PlainPlayer, plain_line
from pyramid.deals.thresholds import KEEP_USUAL, MEASURED, row_name
from pyramid.rules import MODES, Mode, Position, Rules, cards_of
from pyramid.rules.cards import ORDERED_DECK
from pyramid.rules.layouts import Layout, RowShape
from pyramid.rules.shuffle import SplitMix64, numbered_deck
from pyramid.solver import finish, solve


def test_the_player_keeps_all_rules_and_plays_to_the_end():
    endings, looks = Counter(), Counter()
    for number, mode in enumerate(EVERY_MODE * 2, 1):
        start = Position.deal(numbered_deck(number), mode)
        # Every other game is taken up in the middle.
        start = along(start, plain_line(start, 0)[: number % 2 * 12])[-1]
        moves = plain_line(start, number)
        positions = along(start, moves)
        for position, move in zip(positions, moves, strict=False):
            removals = position.removals()
            if any("+" not in each for each in removals):
                assert len(cards_of(move)) == 1
            elif removals:
                looks[bool(cards_of(move))] += 1
        assert PlainPlayer(start).play_out(SplitMix64(number))[0] == positions[-1].won
        endings[positions[-1].status] += 1
    assert endings.keys() == {"won", "stuck"}
    assert 0.07 < looks[False] / looks.total() < 0.13


@pytest.mark.parametrize(("mode", "hidden"), [("easy", 12), ("classic", 13)])
def test_the_player_cannot_see_face_down_cards(mode, hidden):
    for number in range(1, 20):
        position = Position.start(numbered_deck(number), mode)
        other = position._replace(stock=position.stock[:-12] + position.stock[:-13:-1])
        for move, twin in zip(plain_line(position, 1), plain_line(other, 1), strict=False):
            assert move == twin
            position = position.play(move)
            if len(position.stock) < hidden:  # the first card that differs has shown
                break


def test_wins_are_counted_truly():
    for number in range(1, 15):
        start = Position.start(numbered_deck(number), "normal")
        if solve(start).verdict == "unwinnable":
            assert finish(count_wins(start)) == 0
    # Each pair lies side by side, from the bottom row up.
    kings = [card for card in ORDERED_DECK if card[0] == "K"]
    pairs = iter(card for at in range(24) for card in (ORDERED_DECK[at], ORDERED_DECK[47 - at]))
    deck = []
    for length in range(1, 8):
        deck += [kings.pop()] if length % 2 else []
        deck += [next(pairs) for _ in range(length - length % 2)]
    assert finish(rate(Position.start([*deck, *pairs], "easy"))) == "gentle"


@pytest.mark.parametrize(
    ("mode", "wins"),
    [("easy", [8, 39, 54, 15]), ("normal", [2, 22, 29, 10]), ("classic", [1, 27, 55, 20])],
)
def test_the_first_modes_keep_their_levels(mode, wins):
    starts = [Position.start(numbered_deck(number), mode) for number in range(2, 6)]
    assert [finish(count_wins(start)) for start in starts] == wins
    eases = (GAMES * WIN, 20 * WIN, 20 * WIN - 1, 3 * WIN, 3 * WIN - 1, 0)
    levels = [difficulty_of(ease, MODES[mode].rules) for ease in eases]
    assert levels == [name for name in DIFFICULTIES for _ in range(2)]


def test_every_rule_set_has_thresholds():
    assert {row_name(mode.rules) for mode in EVERY_MODE} == {*MEASURED, *KEEP_USUAL}
    assert all(gentle > fair for gentle, fair in MEASURED.values())


@pytest.mark.parametrize("name", ["classic", "traditional", "zen", "tut", "giza"])
def test_each_level_is_common(name):
    numbers = [finish(find_deal(MODES[name], seed)) for seed in range(18)]
    levels = Counter(finish(rate(Position.start(numbered_deck(each), name))) for each in numbers)
    assert all(levels[each] >= 2 for each in DIFFICULTIES)


def test_a_game_with_no_thresholds_gets_winnable_deals_with_their_true_levels():
    mode = Mode("made-up", Rules(Layout("diamond", RowShape((1, 2, 3, 4, 5, 4, 3, 2, 1)))))
    for wanted in DIFFICULTIES:
        number, found = finish(find_rated_deal(mode, wanted, 1))
        start = Position.deal(numbered_deck(number), mode)
        assert (finish(rate(start)), solve(start).verdict) == (found, "winnable")


def test_new_game_passes_over_slow_verdicts_only_under_draws_of_three(monkeypatch):
    def dealt(name):
        return [finish(find_rated_deal(MODES[name], "any", seed)).number for seed in range(6)]

    singly, in_threes = dealt("normal"), dealt("tut")
    monkeypatch.setattr("pyramid.deals.PATIENCE", 15)
    assert dealt("normal") == singly
    hasty = dealt("tut")
    assert hasty != in_threes
    for number in hasty:
        assert solve(Position.start(numbered_deck(number), "tut")).verdict == "winnable"


def test_a_deal_of_a_chosen_level():
    for wanted in DIFFICULTIES:
        number, found = finish(find_rated_deal(MODES["giza"], wanted, 1))
        start = Position.start(numbered_deck(number), "giza")
        assert (found, finish(rate(start)), solve(start).verdict) == (wanted, wanted, "winnable")
    assert finish(find_rated_deal(MODES["hard"], "gentle", 1)).difficulty is None
