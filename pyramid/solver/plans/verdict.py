"""The search for a plan that wins: add a group, play the batch, keep the lanes that still win."""

from collections.abc import Generator, Iterator
from math import prod

from pyramid.rules.cards import KING
from pyramid.solver.places import Places, bits
from pyramid.solver.plans.batch import MEMORY_LIMIT, NO_PLANS, Batch, Plan, explore, tightest_first
from pyramid.solver.plans.pairings import Group, alike, complete_groups, distinct
from pyramid.solver.plans.playout import Playout

SAMPLE_WIDTH = 128
FIRST_WIDTH = 1024
LONG_SEARCH = 400  # slices; hardly any shuffled deck takes more

Search = Generator[None, None, Plan | None]


def hopeful_groups(places: Places) -> list[Group]:
    """The groups, with every pairing that a win could have. None are left if the game is lost."""
    if not places.long_odds or places.shape.overlaps:
        return complete_groups(places)
    # Hardly any such deal can be won, and New Game has to refute hundreds.
    if not (times := _times(places)):
        return []
    groups = []
    for cards, pairs, pairings in complete_groups(places):
        for (slot, other), these in pairs.items():
            if slot < places.needed and other >= places.laid and times[other] < times[slot]:
                pairings &= ~these
        if not pairings:
            return []
        groups.append(Group(cards, pairs, pairings))
    return groups


def _times(places: Places) -> list[int]:
    """By place, the first border at which a slot can leave, or the last for a card of the pile.

    For a last pass in packets, and empty if it is lost. This easier game lets cards share partners,
    so long as enough have come up for all of a rank that lie in one card's way.
    """
    laid, values, shape = places.laid, places.values, places.shape
    of_value, times, blockers = places.slots_by_value, [-1] * len(values), shape.blockers
    board, shown = sum(of_value), [0] * (KING + 1)
    free = [slot for slot in range(laid) if not board & shape.cover_bits[slot] and values[slot]]
    freed = sum([1 << slot for slot in free])
    for border in *range(places.border, len(values), places.draw), len(values):
        before = -1
        while freed != before:
            before, tops, waiting = freed, [0] * (KING + 1), []
            for place in range(border - 1, laid - 1, -1):
                if (value := values[place]) != KING:
                    if tops[value] == (freed & of_value[KING - value]).bit_count():
                        break
                    tops[value] += 1
                    shown[value] += times[place] < 0
                    times[place] = border
            for slot in free:  # which grows
                other = KING - values[slot]
                partners = freed & of_value[other]
                if other and not (
                    (tops[other] or (partners and partners & ~blockers[slot]))
                    and partners.bit_count() + shown[other]
                    > (blockers[slot] & of_value[KING - other]).bit_count()
                ):
                    waiting.append(slot)
                    continue
                board ^= 1 << slot
                times[slot] = border
                for upper, neighbour in shape.lies_on[slot]:
                    if not board >> neighbour & 1:
                        free.append(upper)
                        freed |= 1 << upper
            free = waiting
    return [] if board & (1 << places.needed) - 1 else times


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
