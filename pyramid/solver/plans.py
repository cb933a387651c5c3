"""Batches of plans."""

from collections.abc import Iterator
from typing import NamedTuple

from pyramid.solver.pairings import Pairing
from pyramid.solver.table import Pair


class Batch(NamedTuple):
    size: int = 1
    choices: tuple[tuple[list[Pairing], bytes], ...] = ()
    lanes: dict[Pair, int] = {}

    def times(self, options: list[Pairing]) -> "Batch":
        size = self.size
        repeat = sum(1 << size * index for index in range(len(options)))
        lanes = {pair: mask * repeat for pair, mask in self.lanes.items()}
        block = (1 << size) - 1
        for pairing in options:
            for pair in pairing:
                lanes[pair] = lanes.get(pair, 0) | block
            block <<= size
        choices = [(old, column * len(options)) for old, column in self.choices]
        choices.append((options, b"".join(bytes([index]) * size for index in range(len(options)))))
        return Batch(size * len(options), tuple(choices), lanes)

    def only(self, kept: list[int]) -> "Batch":
        choices = []
        lanes: dict[Pair, int] = {}
        for options, column in self.choices:
            column = bytes([column[lane] for lane in kept])
            choices.append((options, column))
            backwards = column[::-1]
            for index in set(column):
                mask = int(backwards.translate(_IS[index]), 2)
                for pair in options[index]:
                    lanes[pair] = lanes.get(pair, 0) | mask
        return Batch(len(kept), tuple(choices), lanes)

    def plan(self, lane: int) -> list[Pair]:
        return [pair for options, column in self.choices for pair in options[column[lane]]]


_IS = [b"0" * index + b"1" + b"0" * (255 - index) for index in range(24)]


def each_lane(mask: int) -> Iterator[int]:
    digits = f"{mask:b}"[::-1]
    lane = -1
    while (lane := digits.find("1", lane + 1)) >= 0:
        yield lane
