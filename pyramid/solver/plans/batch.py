"""Many plans side by side, and the walk through all plans that every search over them makes.

A *plan* is one pairing for each group. A batch gives each of its plans a *lane*: one bit, at the
same offset in every integer that describes the batch.
"""

from collections.abc import Callable, Generator, Iterator
from functools import cache, lru_cache
from itertools import compress, islice
from operator import itemgetter
from typing import NamedTuple, TypeVar

from pyramid.rules.shuffle import SplitMix64
from pyramid.solver.places import Pair, Places, bits
from pyramid.solver.plans.pairings import GROUPS, Group
from pyramid.solver.slices import LimitError

FULL_WIDTH = 16384  # lanes. A narrow batch is soon played, and a wide one costs less for each lane

# A search holds one position in each lane, and at most one batch for each group, so it never
# needs more than this. It comes to about 2.5 MB in Pyodide.
MEMORY_LIMIT = GROUPS * FULL_WIDTH

Plan = list[Group]  # each with one pairing
_Found = TypeVar("_Found")


class Batch(NamedTuple):
    """Plans for all the groups, or partial plans for some of them."""

    size: int
    groups: list[Group]
    columns: list[bytes]  # for each group, the number of its pairing in each lane
    pairs: dict[Pair, int]  # the lanes whose plan has each pair

    @classmethod
    def of(cls, size: int, groups: list[Group], columns: list[bytes]) -> "Batch":
        pairs = {}
        for group, column in zip(groups, columns, strict=True):
            highest_first = column[::-1]
            for pair, pairings in group.pairs.items():
                pairs[pair] = int(highest_first.translate(_digits(pairings)), 2)
        return cls(size, groups, columns, pairs)

    @classmethod
    def sample(cls, size: int, groups: list[Group]) -> "Batch":
        """Plans scattered over all that there are, and the same ones every time."""
        columns = [scattered(group, noise(size, seed)[7::8]) for seed, group in enumerate(groups)]
        return cls.of(size, groups, columns)

    def times(self, group: Group) -> "Batch":
        """Each of these plans with each pairing of one more group, a block of lanes a pairing."""
        size, numbers = self.size, _numbers(group.pairings)
        pairs = self.pairs
        copies = 1
        while more := min(copies, len(numbers) - copies):
            pairs = {pair: lanes | lanes << size * more for pair, lanes in pairs.items()}
            copies += more
        blocks = [(1 << size) - 1 << size * index for index in range(copies)]
        pairs = pairs | {
            pair: sum(compress(blocks, _flags(pairings, group.pairings)))
            for pair, pairings in group.pairs.items()
        }
        columns = [column * copies for column in self.columns]
        columns.append(b"".join([bytes([number]) * size for number in numbers]))
        return Batch(size * copies, [*self.groups, group], columns, pairs)

    def only(self, lanes: list[int]) -> "Batch":
        """Some of these plans, moved close together."""
        pick = itemgetter(*lanes, 0)  # one more, so that even a single lane gives a tuple
        columns = [bytes(pick(column))[:-1] for column in self.columns]
        return Batch.of(len(lanes), self.groups, columns)

    def plan(self, lane: int) -> Plan:
        """The groups, each left with the one pairing that a lane gives it."""
        return [
            group._replace(pairings=1 << column[lane])
            for group, column in zip(self.groups, self.columns, strict=True)
        ]


NO_PLANS = Batch.of(1, [], [])  # one lane, in which no group is planned yet


def explore(
    judge: Callable[[Batch, list[Group]], Generator[_Found | None, None, Iterator[int]]],
    batch: Batch,
    rest: list[Group],
    width: int,
    room: int = MEMORY_LIMIT,
) -> Generator[_Found | None, None, Plan | None]:
    """Add the rest of the groups to a batch, depth first, until the judge keeps a whole plan.

    Given a batch and the groups that it lacks, the judge gives the lanes worth going on with.
    """
    batch, rest = widen(batch, rest, width)
    room -= batch.size
    if room < 0:
        raise LimitError
    yield None
    lanes = yield from judge(batch, rest)
    if not rest:
        return next(map(batch.plan, lanes), None)
    # Take as many as will fill the width, but no more than one slice can move together.
    while kept := list(islice(lanes, width // max(rest[0].choices, 8))):
        yield None
        survivors = batch.only(kept)
        yield None
        if plan := (yield from explore(judge, survivors, rest, width, room)):
            return plan
        width = min(width * 4, FULL_WIDTH)
    return None


def widen(batch: Batch, groups: list[Group], width: int) -> tuple[Batch, list[Group]]:
    """The batch with as many of the groups as fit the width, and the groups that did not."""
    while groups and batch.size * groups[0].choices <= width:
        batch, groups = batch.times(groups[0]), groups[1:]
    return batch, groups


def tightest_first(places: Places, groups: list[Group]) -> list[Group]:
    """Groups with few pairings for many and deeply buried slots go first: they rule out most."""
    laid, blockers = places.laid, places.shape.blockers

    def slack(group: Group) -> float:
        weight = sum([3 + blockers[place].bit_count() for place in group.places if place < laid])
        return group.choices / (3 + weight)

    return sorted(groups, key=slack)


def scattered(group: Group, chance: bytes) -> bytes:
    """One of a group's pairings for each byte of chance."""
    return chance.translate((_numbers(group.pairings) * 256)[:256])


@cache
def noise(words: int, seed: int) -> bytes:
    """Eight bytes of chance for each word."""
    generator = SplitMix64(seed)
    return b"".join([generator.word().to_bytes(8) for _ in range(words)])


@lru_cache(maxsize=1024)
def _numbers(pairings: int) -> bytes:
    return bytes(bits(pairings))


@lru_cache(maxsize=4096)
def _flags(some: int, pairings: int) -> bytes:
    """For each of the pairings, whether it is among some of them."""
    return bytes([some >> number & 1 for number in _numbers(pairings)])


@lru_cache(maxsize=1024)
def _digits(pairings: int) -> bytes:
    """A table for `bytes.translate` that turns these pairings into "1" and all others into "0"."""
    return f"{pairings:0256b}"[::-1].encode()
