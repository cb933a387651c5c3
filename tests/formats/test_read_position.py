"""`read_position`, which undoes `str`."""

import pytest
from player import random_line

from pyramid import InputError, Position, numbered_deck, read_position, solve
from pyramid.rules import MODES

DECK = " ".join(numbered_deck(2))


@pytest.mark.parametrize("mode", [*MODES, "house.reserve.draw3.all", "house.closed.endless"])
def test_every_position_of_a_game_is_read_back(mode):
    for number in (1, 2, 3):
        position = Position.start(numbered_deck(number), mode)
        line = solve(position).moves if number == 2 else random_line(position, number)[0][:200]
        for move in (None, *line):
            position = position.play(move) if move else position
            assert read_position(str(position), mode) == position


@pytest.mark.parametrize(
    ("text", "mode", "cause"),
    [
        (f"{DECK}\n{DECK}", "easy", "another begins on line 2"),
        (f"Pyramid: {DECK[:83]}\nStock: {'?? ' * 24}\nWaste:", "easy", "24 unseen cards"),
        (DECK[:-3], "easy", "missing"),
        (DECK, "eezy", "eezy"),
    ],
)
def test_anything_but_one_known_game_is_refused(text, mode, cause):
    with pytest.raises(InputError, match=cause):
        read_position(text, mode)
