"""A number for each lane, held as one integer for each of its binary digits."""

from collections.abc import Iterator

Ranking = Iterator[tuple[int, int]]  # each total in order, with the lanes that have it


class Tally:
    def __init__(self) -> None:
        self.base = 0  # common to all lanes
        self._digits: list[list[int]] = []  # for each power of two, the lanes that add it

    def add(self, lanes: int, points: int = 1) -> None:
        for power in range(points.bit_length() if lanes else 0):
            if points >> power & 1:
                self._digit(power).append(lanes)

    def add_ones(self, many: list[int]) -> None:
        self._digit(0).extend(filter(None, many))

    def at_least(self, total: int, lanes: int) -> int:
        """Those of the lanes that reach a total."""
        digits, rest = self._sum(), total - self.base
        if rest <= 0 or rest >> len(digits):
            return lanes if rest <= 0 else 0
        reached = lanes
        for power, digit in enumerate(digits):
            reached = reached & digit if rest >> power & 1 else reached | digit
        return reached & lanes

    def ranked(self, lanes: int, highest_first: bool) -> Ranking:
        """Each total among the lanes, with those that have it."""
        digits = self._sum()
        waiting = [(len(digits), self.base, lanes)] if lanes else []
        while waiting:
            power, total, lanes = waiting.pop()
            if not power:
                yield total, lanes
                continue
            power -= 1
            ones = lanes & digits[power]
            parts = [(power, total, lanes ^ ones), (power, total + (1 << power), ones)]
            waiting += [part for part in parts[:: 1 if highest_first else -1] if part[2]]

    def _digit(self, power: int) -> list[int]:
        while len(self._digits) <= power:
            self._digits.append([])
        return self._digits[power]

    def _sum(self) -> list[int]:
        """Full adders turn three integers of a digit into one, and a carry for the next."""
        for power, terms in enumerate(self._digits):
            while len(terms) > 1:
                first, second = terms.pop(), terms.pop()
                odd, carry = first ^ second, first & second
                if terms:
                    third = terms.pop()
                    odd, carry = odd ^ third, carry | odd & third
                terms.append(odd)
                if carry:
                    self._digit(power + 1).append(carry)
        return [terms[0] if terms else 0 for terms in self._digits]
