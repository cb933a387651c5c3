import random
from collections import Counter

import pytest
from coach_cases import endgames, every_order, hide, reaches, table

from pyramid.coach.dead import is_dead
from pyramid.rules import cards_of
from pyramid.rules.sight import Sight


def can_move_the_pyramid(start):
    return reaches(start, lambda position: position.pyramid != start.pyramid)


def test_dead_means_that_no_order_lets_a_pyramid_card_leave():
    rng, verdicts = random.Random(1), Counter()
    for position in endgames(rng, 6, most_pairs=7):
        # Play on until the pyramid has nothing in sight, where the question is a real one.
        while moves := [
            move for move in position.removals() if set(cards_of(move)) & set(position.pyramid)
        ]:
            position = position.play(rng.choice(moves))
        sight = hide(position, rng.randint(0, 3))
        dead = any(position.pyramid) and not any(map(can_move_the_pyramid, every_order(sight)))
        assert is_dead(sight) == dead, position
        verdicts[dead] += 1
    assert min(verdicts[True], verdicts[False]) > 50


@pytest.mark.parametrize(
    ("position", "dead"),
    [
        (table("easy", "8s 2s 3s", stock="5c 4d", pass_number=1), True),
        (table("hard", "8s", stock="2c Jd", waste="5c Kd"), False),
        (table("hard", "8s", stock="Jd", waste="5c 2c"), True),
        (table("house.passes1", "8s", stock="Jd", waste="5c 2c"), False),
        (table("classic", "8s 5c", stock="2c Jd"), True),
        (table("house.overlap", "8s 5c", stock="2c Jd"), False),
        (table("tut", "8s", stock="5c 2c Jd", pass_number=2), True),
    ],
)
def test_examples(position, dead):
    assert is_dead(Sight(position)) == dead


def test_a_card_that_a_typed_game_leaves_open_may_be_the_partner():
    position = table("hard", "8s 5c", stock="3c Td")
    assert is_dead(Sight(position, (0, 1)))
    assert not is_dead(Sight(position, (0, 1), spare=("5d", "8d")))
