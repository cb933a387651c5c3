"""Many plans side by side.

A *plan* is one pairing for each group. A batch gives each of its plans a *lane*: one bit, at the
same offset in every integer that describes the batch.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from pyramid.rules.shuffle import SplitMix64
from pyramid.solver.groups import Group
from pyramid.solver.table import Pair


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
        columns = [
            _noise(size, seed).translate((_numbers(group.pairings) * 256)[:256])
            for seed, group in enumerate(groups)
        ]
        return cls.of(size, groups, columns)

    def times(self, group: Group) -> "Batch":
        """Each of these plans with each pairing of one more group, a block of lanes a pairing."""
        size, numbers = self.size, _numbers(group.pairings)
        pairs = self.pairs
        copies = 1
        while more := min(copies, len(numbers) - copies):
            pairs = {pair: lanes | lanes << size * more for pair, lanes in pairs.items()}
            copies += more
        blocks = [(1 << size) - 1 << size * index for index in range(len(numbers))]
        pairs = pairs | {
            pair: sum([blocks[index] for index in _indexes(pairings, group.pairings)])
            for pair, pairings in group.pairs.items()
        }
        columns = [column * copies for column in self.columns]
        columns.append(b"".join([bytes([number]) * size for number in numbers]))
        return Batch(size * copies, [*self.groups, group], columns, pairs)

    def only(self, lanes: list[int]) -> "Batch":
        """Some of these plans, moved close together."""
        columns = [bytes([column[lane] for lane in lanes]) for column in self.columns]
        return Batch.of(len(lanes), self.groups, columns)

    def plan(self, lane: int) -> list[Group]:
        """The groups, each left with the one pairing that a lane gives it."""
        return [
            group._replace(pairings=1 << column[lane])
            for group, column in zip(self.groups, self.columns, strict=True)
        ]


def bits(number: int) -> Iterator[int]:
    """The offset of each bit that is set, from the lowest."""
    digits = f"{number:b}"[::-1]
    offset = -1
    while (offset := digits.find("1", offset + 1)) >= 0:
        yield offset


@lru_cache(maxsize=1024)
def _numbers(pairings: int) -> bytes:
    return bytes(bits(pairings))


@lru_cache(maxsize=4096)
def _indexes(some: int, pairings: int) -> bytes:
    """Where some of the pairings stand among all of them."""
    return bytes([index for index, number in enumerate(_numbers(pairings)) if some >> number & 1])


@lru_cache(maxsize=1024)
def _digits(pairings: int) -> bytes:
    """A table for `bytes.translate` that turns these pairings into "1" and all others into "0"."""
    return f"{pairings:0256b}"[::-1].encode()


@cache
def _noise(size: int, seed: int) -> bytes:
    generator = SplitMix64(seed)
    return bytes([generator.below(256) for _ in range(size)])
