import random
from collections import Counter
from itertools import islice

import pytest
from coach_cases import EVERY_MODE, along, endgames, every_order, hide, table, wins_with

from pyramid.coach.odds import advise, find_advice
from pyramid.coach.orders import orders
from pyramid.coach.partners import is_harmless
from pyramid.coach.scout import make_scout
from pyramid.coach.trials import Trials
from pyramid.coach.weighing import Weighing
from pyramid.deals import find_deal
from pyramid.rules import DRAW, Position, cards_of, mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.rules.sight import Sight
from pyramid.solver import finish, solve


def proven(name, seed):
    return Position.start(numbered_deck(finish(find_deal(mode_named(name), seed))), name)


def test_a_harmless_move_keeps_every_win():
    kinds = Counter()
    for position in endgames(random.Random(1), 3):
        harmless = [move for move in position.legal_moves() if is_harmless(position, move)]
        if harmless and solve(position).verdict == "winnable":
            for move in harmless:
                assert wins_with(position.play(move)), (position, move)
                kinds[len(cards_of(move))] += 1
    assert min(kinds[0], kinds[1], kinds[2]) > 15


def test_odds_are_the_share_of_orders_that_can_be_won():
    rng, between = random.Random(2), 0
    for position in endgames(rng, 1, most_pairs=5):
        sight = hide(position, rng.randint(0, 3))
        advice, deals = finish(find_advice(sight)), list(every_order(sight))
        assert advice.odds.keys() >= set(position.legal_moves())
        assert advice.exact == (not sight.unseen)
        assert advice.odds[advice.move] == max(advice.odds.values())
        for move, odds in advice.odds.items():
            assert odds == sum(wins_with(deal.play(move)) for deal in deals) / len(deals)
            between += 0 < odds < 1
    assert between > 4


def test_the_scout_sees_just_the_wins_of_a_small_game():
    """Its pool holds every plan of such a game."""
    outcomes = Counter()
    modes = tuple(mode for mode in EVERY_MODE if mode.rules.draw == 1)
    for position in endgames(random.Random(3), 2, modes=modes):
        sight, moves = hide(position, 5), position.legal_moves()
        if len(sight.unseen) > 1 and DRAW in moves:
            scout = finish(make_scout(sight.position, moves))
            for order in islice(orders(sight, 0)[0], 3):
                winning = {move for move in moves if solve(order.play(move)).verdict == "winnable"}
                assert set(scout.shares(order) if scout else ()) == winning, order
                outcomes[bool(winning), len(winning) < len(moves)] += 1
    assert len(outcomes) == 3


@pytest.mark.parametrize("name", ["easy", "normal", "classic", "zen", "house.closed.draw3.overlap"])
def test_games_that_differ_only_in_unseen_cards_get_the_same_advice(name):
    rng, start = random.Random(name), proven(name, 1)
    choices = [
        position
        for position in along(start, solve(start).moves)
        if len(Sight.of(position).unseen) > 5 and any("+" in move for move in position.removals())
    ]
    position = rng.choice(choices)
    shown = position.stock[: position.rules.open_stock]
    hidden = position.stock[len(shown) :]
    advice = advise(position)
    assert advise(position._replace(stock=(*shown, *rng.sample(hidden, len(hidden))))) == advice
    assert set(advice.odds) == set(position.legal_moves())
    assert advice.odds[advice.move] == max(advice.odds.values())
    assert not advice.exact
    # The benchmark of wins asks only for the move.
    assert finish(Weighing(Sight.of(position)).choice()) == advice.move


def test_following_the_advice_ends_every_game_and_wins_once_all_is_seen():
    endings = Counter()
    for position in endgames(random.Random(4), 1, most_pairs=5):
        sure = not Sight.of(position).unseen and wins_with(position)
        for _ in range(200):
            if position.legal_moves():
                position = position.play(finish(Weighing(Sight.of(position)).choice()))
        assert position.status == "won" if sure else position.status != "playing"
        endings[position.status] += 1
    assert min(endings["won"], endings["stuck"]) > 15


def test_a_sample_deals_each_card_to_each_place_about_as_often():
    sight = Sight.of(table("hard", "8s", stock="5c 2c Jd 3c Td Kc 4c 9d"))
    sample = list(islice(orders(sight, 24)[0], 800))
    counts = Counter(place for order in sample for place in enumerate(order.stock))
    assert len(counts) == 64
    assert all(70 < count < 130 for count in counts.values())


def test_a_typed_game_may_hold_any_of_its_spare_cards():
    position = table("hard", "8s", stock="5c 2c Jd")
    sight = Sight(position, (0, 1, 2), spare=("5d", "8d", "Kc", "Kd"))
    stocks = {frozenset(order.stock) for order in islice(orders(sight, 24)[0], 200)}
    assert {frozenset(stock - {"5c", "5d"}) for stock in stocks} == {
        frozenset(rest) for rest in (("2c", "Jd"), ("8d",), ("Kc", "Kd"))
    }
    assert finish(find_advice(sight)).odds == {DRAW: 1}


def test_a_pair_is_not_harmless_where_a_spare_card_could_be_another_partner():
    sight = Sight(table("normal", "8s", stock="2c Jd", waste="5c", pass_number=1), (0, 1))
    assert "8s+5c" in Trials(sight).harmless
    assert "8s+5c" not in Trials(sight._replace(spare=("5d", "8d"))).harmless
