"""Each rule by which the plan search skips work, against plain search."""

import random
from functools import reduce
from math import prod

from plain_search import can_win, replay, samples, winning_pair_sets

from pyramid.rules import Position, removal
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish
from pyramid.solver.places import Places, bits
from pyramid.solver.plans import verdict
from pyramid.solver.plans.batch import Batch
from pyramid.solver.plans.one_plan import greedy_win
from pyramid.solver.plans.pairings import alike, complete_groups, distinct, groups_of
from pyramid.solver.plans.playout import Playout

LIMITED = [
    "normal",
    "classic",
    "giza",
    "house.passes2.overlap.all",
    "house.closed.passes1.draw3.overlap.reserve",
]
AT_HAND = ["zen", "house.closed.endless.reserve"]
BY_PLANS = [*LIMITED, *AT_HAND, "house.endless.all"]


def prepared(count, modes=BY_PLANS, most_pairs=6):
    """Those of so many positions in which each group has a pairing, with places and groups."""
    tables = {position: Places.of(position) for position in samples(count, modes, most_pairs)}
    kept = [(each, places, complete_groups(places)) for each, places in tables.items()]
    kept = [(position, places, groups) for position, places, groups in kept if groups]
    assert len(kept) > count // 2
    return kept


def batch_of(groups):
    return reduce(Batch.times, groups, Batch.of(1, [], []))


def winners(places, batch):
    return Playout(places, batch).winners()


def moves_of(places, plan):
    """The pairs that a plan, or a part of one, removes."""
    return {
        removal(places.cards[first], places.cards[second])
        for group in plan
        for (first, second), pairings in group.pairs.items()
        if pairings & group.pairings
    }


def test_the_search_through_plans_misses_none(monkeypatch):
    """At widths where even an endgame is searched in several levels and batches."""
    monkeypatch.setattr(verdict, "SAMPLE_WIDTH", 1)
    monkeypatch.setattr(verdict, "FIRST_WIDTH", 24)
    monkeypatch.setattr("pyramid.solver.plans.batch.FULL_WIDTH", 48)
    for position, places, groups in prepared(160, most_pairs=7):
        if plan := finish(verdict.winning_plan(places, groups, None)):
            assert replay(position, greedy_win(places, plan).line()).won, position
        else:
            assert not can_win(position), position


def test_no_win_uses_a_pairing_that_was_dropped_as_blocked_or_idle():
    for position in samples(80, LIMITED, most_pairs=5):
        places = Places.of(position)
        groups = groups_of(places)
        batch = batch_of(groups) if complete_groups(places) else Batch.of(0, [], [])
        plans = [moves_of(places, batch.plan(lane)) for lane in range(batch.size)]
        for pairs in winning_pair_sets(position):
            assert any(pairs <= plan for plan in plans), position


def test_no_two_pairings_of_a_group_play_alike():
    for position, places, groups in prepared(80):
        for group in groups:
            batch = batch_of([group])
            played = {frozenset(moves_of(places, batch.plan(lane))) for lane in range(batch.size)}
            assert len(played) == batch.size, position


def test_with_the_pile_at_hand_each_pairing_has_one_distinct_stand_in():
    merged = 0
    for position, places, groups in prepared(60, AT_HAND, most_pairs=8):
        for group, fewer in zip(groups, distinct(places, groups), strict=True):
            planned = (fewer._replace(pairings=1 << number) for number in bits(fewer.pairings))
            stood_for = [alike(places, group, each).pairings for each in planned]
            assert sorted(n for each in stood_for for n in bits(each)) == list(
                bits(group.pairings)
            ), position
            merged += group.choices - fewer.choices
    assert merged


def test_taking_kings_and_planned_pairs_at_once_is_as_good_as_any_order():
    rng = random.Random(1)
    for position, places, groups in prepared(150):
        batch = batch_of(groups)
        for lane in rng.sample(range(batch.size), min(2, batch.size)):
            plan = batch.plan(lane)
            expected = can_win(position, moves_of(places, plan))
            assert finish(winners(places, batch.only([lane]))) == expected, position
            game = greedy_win(places, plan)
            assert bool(game) == expected, position
            assert not game or replay(position, game.line()).won, position


def test_wild_cards_never_turn_a_win_into_a_loss():
    rng, checked = random.Random(2), 0
    for position, places, groups in prepared(150):
        part = batch_of(rng.sample(groups, rng.randint(2, 5)))
        losers = ~finish(winners(places, part)) & (1 << part.size) - 1
        wild = [group for group in groups if group not in part.groups]
        for lane in list(bits(losers))[:2]:
            assert not can_win(position, moves_of(places, part.plan(lane) + wild)), position
            checked += 1
    assert checked > 20


def test_a_last_pass_in_packets_drops_no_pairing_that_a_win_needs():
    modes = ["house.closed.passes1.draw3", "house.closed.passes1.draw3.reserve"]
    deals = [Position.start(numbered_deck(number), modes[1]) for number in range(1, 150)]
    wins = refuted = 0
    for position in *samples(100, modes, most_pairs=6), *deals:
        places = Places.of(position)
        every, hopeful = complete_groups(places), verdict.hopeful_groups(places)
        won = bool(every and finish(verdict.winning_plan(places, every, None)))
        plan = hopeful and finish(verdict.winning_plan(places, hopeful, None))
        assert bool(plan) == won, position
        wins += won
        refuted += bool(every) and not hopeful
    assert min(wins, refuted) > 10


def test_lanes_do_not_disturb_each_other():
    rng = random.Random(3)
    for position, places, groups in prepared(80, most_pairs=8):
        part = rng.sample(groups, 5)
        if prod(group.choices for group in part) <= 60:
            batch = batch_of(part)
            alone = [n for n in range(batch.size) if finish(winners(places, batch.only([n])))]
            assert list(bits(finish(winners(places, batch)))) == alone, position
