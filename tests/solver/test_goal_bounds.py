"""A partial plan is never judged worse than a whole plan that extends it, on whole deals."""

import random

import pytest
from test_verdicts import deal

from pyramid.rules.goals import GOALS
from pyramid.solver import finish
from pyramid.solver.gain import HOPELESS, Gains
from pyramid.solver.places import Places, bits
from pyramid.solver.plans.batch import Batch
from pyramid.solver.plans.best import PlanSearch
from pyramid.solver.plans.bounds import Tally

MODES = ["classic", "easy", "zen", "house.overlap.reserve.all", "house.passes1.overlap.reserve"]


def judged(stage, batch, loose):
    ranking = finish(stage.judge(batch, loose, HOPELESS))
    return {lane: gain for gain, lanes in ranking for lane in bits(lanes)}


def compare(position, goal, rng):
    """How many lanes were compared."""
    places, compared = Places.of(position), 0
    gains = Gains.of(position, places, goal)
    for stage in PlanSearch(places, places, gains, HOPELESS, None).stages():
        if all(group.pairings for group in stage.groups):
            groups = rng.sample(stage.groups, len(stage.groups))
            whole = Batch.sample(1024, groups)
            exact, planned = judged(stage, whole, []), rng.randint(1, 5)
            partial = Batch.of(whole.size, groups[:planned], whole.columns[:planned])
            bounds = judged(stage, partial, groups[planned:])
            assert all(bounds.get(lane, HOPELESS) >= gain for lane, gain in exact.items())
            compared += len(exact)
    return compared


@pytest.mark.parametrize("goal", ["shortest", "score", "challenge", "rank:9"])
@pytest.mark.parametrize("mode", MODES)
def test_loose_groups_only_make_a_plan_look_better(mode, goal):
    rng = random.Random(f"{mode} {goal}")
    assert sum(compare(deal(number, mode), GOALS[goal], rng) for number in range(2, 6)) > 0


def test_a_tally_adds_up_each_lane():
    rng, tally, totals = random.Random(1), Tally(), [7] * 40
    tally.base = 7
    for _ in range(60):
        lanes, points = rng.getrandbits(40), rng.choice([1, 5, 25])
        tally.add(lanes, points)
        totals = [total + points * (lanes >> lane & 1) for lane, total in enumerate(totals)]
    asked = rng.getrandbits(40)
    ranked = [(total, lane) for total, lanes in tally.ranked(asked, True) for lane in bits(lanes)]
    assert ranked == sorted(((totals[n], n) for n in bits(asked)), key=lambda each: -each[0])
    for least in 0, *totals, 10_000:
        assert list(bits(tally.at_least(least, asked))) == [
            lane for lane in bits(asked) if totals[lane] >= least
        ]
