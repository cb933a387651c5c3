"""The search for a plan that wins: add a group, play the batch, keep the lanes that still win."""

from collections.abc import Generator, Iterator
from math import prod

from pyramid.solver.places import Places, bits
from pyramid.solver.plans.batch import MEMORY_LIMIT, NO_PLANS, Batch, Plan, explore, tightest_first
from pyramid.solver.plans.pairings import Group, alike, distinct
from pyramid.solver.plans.playout import Playout

SAMPLE_WIDTH = 128
FIRST_WIDTH = 1024
LONG_SEARCH = 400  # slices; hardly any shuffled deck takes more

Search = Generator[None, None, Plan | None]


def winning_plan(places: Places, groups: list[Group], limit: int | None) -> Search:
    """None proves the game lost under any rules. A plan proves it won where plans decide."""
    if not places.pile_at_hand:
        return (yield from find_plan(places, groups, limit))
    plan = yield from find_plan(places, distinct(places, groups), limit)
    whole = {tuple(group.places): group for group in groups}
    return plan and [alike(places, whole[tuple(each.places)], each) for each in plan]


def find_plan(places: Places, groups: list[Group], limit: int | None) -> Search:
    """A winning plan of just these pairings, or None. Each group must have a pairing."""

    def winners(batch: Batch, rest: list[Group]) -> Generator[None, None, Iterator[int]]:
        return bits((yield from Playout(places, batch).winners(any_will_do=not rest)))

    room = MEMORY_LIMIT if limit is None else limit
    if not places.long_odds and prod(group.choices for group in groups) > FIRST_WIDTH:
        sample = Batch.sample(SAMPLE_WIDTH, groups)  # where any plan wins, many usually do
        if plan := (yield from explore(winners, sample, [], 0, room)):
            return plan
    groups = tightest_first(places, groups)
    return (yield from explore(winners, NO_PLANS, groups, FIRST_WIDTH, room))
