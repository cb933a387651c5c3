from collections import Counter

import pytest

from pyramid.coach.deals import find_deal
from pyramid.coach.difficulty import GAMES, LEVELS, count_wins, level, play_out, rate
from pyramid.rules import MODES, Position, cards_of, removal
from pyramid.rules.cards import ORDERED_DECK, VALUE
from pyramid.rules.shuffle import SplitMix64, numbered_deck
from pyramid.solver import finish, solve


def simulate(deck, mode, seed):
    values = [VALUE[card] for card in deck]
    return play_out(
        values, MODES[mode].rules.open_stock, MODES[mode].rules.passes, SplitMix64(seed)
    )


def play(position, deck, places):
    return position.play(removal(*(deck[place] for place in places)) or position.stock_move())


@pytest.mark.parametrize("mode", ["easy", "normal", "classic"])
def test_the_player_keeps_the_rules_and_plays_to_the_end(mode):
    endings, looks = Counter(), Counter()
    for number in range(1, 80):
        deck = numbered_deck(number)
        position = Position.start(deck, mode)
        for places in simulate(deck, mode, number):
            removals = [move for move in position.legal_moves() if cards_of(move)]
            if any("+" not in move for move in removals):
                assert len(places) == 1
            elif removals:
                looks[bool(places)] += 1
            position = play(position, deck, places)
        endings[position.status] += 1
    assert endings.keys() == {"won", "stuck"}
    assert 0.07 < looks[False] / looks.total() < 0.13


@pytest.mark.parametrize(("mode", "hidden"), [("easy", 12), ("classic", 13)])
def test_the_player_cannot_see_face_down_cards(mode, hidden):
    for number in range(1, 30):
        deck = numbered_deck(number)
        other = deck[:-12] + deck[:-13:-1]
        position = Position.start(deck, mode)
        for places, twin in zip(simulate(deck, mode, 1), simulate(other, mode, 1), strict=False):
            assert places == twin
            position = play(position, deck, places)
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


def test_levels():
    assert [level(wins) for wins in (GAMES, 20, 19, 3, 2, 0)] == [
        name for name in LEVELS for _ in range(2)
    ]


def test_each_level_is_common_in_classic_and_a_deal_keeps_its_level():
    numbers = [finish(find_deal(MODES["classic"], seed)) for seed in range(60)]
    starts = [Position.start(numbered_deck(number), "classic") for number in numbers]
    levels = [finish(rate(start)) for start in starts]
    assert all(levels.count(name) >= 12 for name in LEVELS)
    assert [finish(rate(start)) for start in starts[:10]] == levels[:10]
