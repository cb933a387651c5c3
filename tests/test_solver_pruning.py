"""Each rule by which the solver skips work, against plain search."""

from functools import partial, reduce
from math import prod
from unittest.mock import patch

from hypothesis import HealthCheck, assume, given, seed, settings
from hypothesis import strategies as st
from plain_search import can_win, positions, replay, winning_pair_sets, wins

from pyramid.rules import removal
from pyramid.rules.scoring import score
from pyramid.solver import explore, finish, search_best, solve
from pyramid.solver.batch import Batch, bits
from pyramid.solver.groups import groups_of
from pyramid.solver.leftovers import tidy_winners
from pyramid.solver.line import greedy_line
from pyramid.solver.playout import winners
from pyramid.solver.table import Table

BY_CARDS = ("classic", "daily")
LIMITED = ("easy", "normal", "hard", "classic", "traditional", "giza")
BY_PLANS = (*LIMITED, "zen")
RNGS = st.randoms(use_true_random=True)


def examples(count):
    options = settings(
        max_examples=count, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    return lambda test: seed(13)(options(test))


def prepared(position):
    table = Table.of(position)
    groups = groups_of(table)
    assume(all(group.pairings for group in groups))
    return table, groups


def batch_of(groups):
    return reduce(Batch.times, groups, Batch.of(1, [], []))


def moves_of(table, plan):
    """The pairs that a plan, or a part of one, removes."""
    return {
        removal(table.cards[first], table.cards[second])
        for group in plan
        for (first, second), pairings in group.pairs.items()
        if pairings & group.pairings
    }


def narrow_batches():
    """Widths at which even an endgame is searched in several levels and batches."""
    return patch.multiple(explore, SAMPLE_WIDTH=1, FIRST_WIDTH=24, FULL_WIDTH=48)


@examples(400)
@given(positions(BY_PLANS))
def test_the_verdict_is_that_of_plain_search(position):
    solution = solve(position)
    assert solution.verdict == ("winnable" if can_win(position) else "unwinnable")
    assert replay(position, solution.moves).won == (solution.verdict == "winnable")


@examples(300)
@given(positions(BY_PLANS))
def test_the_search_through_plans_misses_none(position):
    table, groups = prepared(position)
    with narrow_batches():
        plan = finish(explore.find_plan(table, groups, winners, None))
    assert can_win(position, moves_of(table, plan)) if plan else not can_win(position)


@examples(150)
@given(positions(LIMITED, most_pairs=6))
def test_no_win_uses_a_pairing_that_was_dropped_as_blocked_or_idle(position):
    assume(can_win(position))
    table = Table.of(position)
    batch = batch_of(groups_of(table))
    plans = [moves_of(table, batch.plan(lane)) for lane in range(batch.size)]
    for pairs in winning_pair_sets(position):
        assert any(pairs <= plan for plan in plans)


@examples(200)
@given(positions(BY_PLANS))
def test_a_group_with_no_pairing_means_no_win(position):
    if not all(group.pairings for group in groups_of(Table.of(position))):
        assert not can_win(position)


@examples(150)
@given(positions(BY_PLANS))
def test_no_two_pairings_of_a_group_play_alike(position):
    table, groups = prepared(position)
    for group in groups:
        batch = batch_of([group])
        played = {frozenset(moves_of(table, batch.plan(lane))) for lane in range(batch.size)}
        assert len(played) == batch.size


@examples(250)
@given(positions(BY_PLANS), RNGS)
def test_taking_kings_and_planned_pairs_at_once_is_as_good_as_any_order(position, rng):
    table, groups = prepared(position)
    batch = batch_of(groups)
    for lane in rng.choices(range(batch.size), k=3):
        plan = batch.plan(lane)
        expected = can_win(position, moves_of(table, plan))
        assert finish(winners(table, batch.only([lane]))) == expected
        assert replay(position, greedy_line(table, plan)).won == expected


@examples(250)
@given(positions(BY_PLANS), RNGS)
def test_wild_cards_never_turn_a_win_into_a_loss(position, rng):
    table, groups = prepared(position)
    part = batch_of(rng.sample(groups, rng.randint(1, 5)))
    assume(part.size <= 100)
    losers = ~finish(winners(table, part)) & (1 << part.size) - 1
    wild = [group for group in groups if group not in part.groups]
    for lane in list(bits(losers))[:4]:
        assert not can_win(position, moves_of(table, part.plan(lane) + wild))


@examples(200)
@given(positions(BY_CARDS, most_pairs=7), RNGS)
def test_a_plan_and_its_parts_leave_no_more_cards_than_its_best_order(position, rng):
    table, groups = prepared(position)
    plan = finish(explore.find_plan(table, groups, winners, None))
    assume(plan)
    fewest = min(len(end.stock + end.waste) for end in wins(position, moves_of(table, plan)))
    part = rng.sample(plan, rng.randint(1, 5))
    assert finish(tidy_winners(fewest, table, batch_of(plan)))
    assert finish(tidy_winners(fewest, table, batch_of(part)))
    assert not (fewest and finish(tidy_winners(fewest - 1, table, batch_of(plan))))
    end = replay(position, greedy_line(table, plan, fewest))
    assert (end.won, len(end.stock + end.waste)) == (True, fewest)


@examples(200)
@given(positions(BY_CARDS, most_pairs=7))
def test_fewest_passes_then_fewest_cards_is_the_best_score(position):
    with narrow_batches():
        best = finish(search_best(position, limit=None))
    expected = max(map(score, wins(position)), default=None)
    assert (best and best.score) == expected
    if best:
        end = replay(position, best.moves)
        assert (end.won, score(end), best.proven) == (True, expected, True)


@examples(100)
@given(positions(BY_PLANS), RNGS)
def test_lanes_do_not_disturb_each_other(position, rng):
    table, groups = prepared(position)
    part = rng.sample(groups, 5)
    assume(prod(group.choices for group in part) <= 200)
    batch = batch_of(part)
    judges = [winners] + [partial(tidy_winners, 1)] * table.open_stock
    for judge in judges:
        alone = [lane for lane in range(batch.size) if finish(judge(table, batch.only([lane])))]
        assert list(bits(finish(judge(table, batch)))) == alone
