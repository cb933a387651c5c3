"""What a number or a date names: the target, the deals and the boards.

Frozen, with the plain player that judges the boards: any change would change players' cards.
"""

from collections.abc import Generator, Iterable
from datetime import date
from typing import NamedTuple

from pyramid.rules import MODES, Move, Position
from pyramid.rules.goals import GOALS, Challenge, Goal
from pyramid.rules.shuffle import (
    LAST_DEAL,
    SplitMix64,
    date_seed,
    deal_numbers,
    numbered_deck,
    read_deal_number,
)
from pyramid.solver import search_verdict
from pyramid.text import InputError, quoted

MODE = MODES["classic"]
FIRST_DAY = date(2026, 1, 1)
GRADES = ("easy", "medium", "hard")
BOARDS, POINTS = GOALS["shortest"], GOALS["challenge"]
ENDLESS = 2**40  # the target of an open expedition, which no run reaches
GAMES = 16  # that the plain player has on each candidate
_RANKS = "AJQ"  # Kings need no partner, and "12 8s" is no plain sentence

Band = tuple[int, int]  # the fewest and the most of those games that it wins

# An open expedition's bands, board by board. The last goes on for good.
_OPEN = ((11, 16), (9, 14), (7, 11), (5, 9), (3, 6), (2, 4), (1, 3), (1, 2), (0, 1))
# For each grade, the targets of each kind: how many, within how many deals, and on which boards.
# A cleared board gives 1,220 points or more, and can give all four of the rank. So two boards
# meet any easy target, three any medium one and four any hard one.
_TARGETS: tuple[tuple[tuple[tuple[int, int, Band], ...], ...], ...] = (
    (
        ((2, 2, (10, 14)), (2, 3, (8, 12))),
        ((1500, 2, (7, 11)), (2000, 2, (10, 14)), (2400, 3, (8, 12))),
        ((7, 2, (5, 10)), (8, 2, (8, 12))),
    ),
    (
        ((2, 2, (5, 9)), (3, 2, (8, 11)), (3, 3, (6, 9))),
        ((2500, 2, (6, 9)), (3000, 2, (7, 11)), (3500, 3, (5, 8))),
        ((10, 2, (3, 6)), (11, 2, (5, 9)), (12, 2, (6, 10))),
    ),
    (
        ((3, 2, (3, 6)), (3, 3, (2, 5))),
        ((3600, 2, (3, 6)), (4000, 2, (4, 7)), (4500, 3, (2, 5))),
        ((13, 2, (2, 5)), (14, 2, (3, 6)), (15, 2, (3, 7))),
    ),
)


class ProvenBoard(NamedTuple):
    number: int  # of its deal
    proof: int | None  # the seed of a plain game that clears it, with all four of any rank


class Route(NamedTuple):
    """An open expedition has a number, and a dated one a day and a grade."""

    number: int = 0
    day: date | None = None
    grade: str = ""
    goal: Goal = POINTS
    start: Challenge = Challenge(ENDLESS, deals=3)
    bands: tuple[Band, ...] = _OPEN

    @classmethod
    def dated(cls, day: date, grade: str) -> "Route":
        step, generator = GRADES.index(grade), SplitMix64(date_seed(day))
        rank = _RANKS[generator.below(len(_RANKS))]
        kind = (day.toordinal() + step) % len(GRADES)
        choices = _TARGETS[step][kind]
        target, deals, band = choices[(generator.word() >> 16 * step) % len(choices)]
        goal = (BOARDS, POINTS, Goal("rank", rank))[kind]
        return cls(0, day, grade, goal, Challenge(target, deals=deals), (band,))

    def find_board(self, index: int) -> Generator[None, None, ProvenBoard]:
        """The first deal of a fixed sequence that is in the band and can be cleared."""
        name = self.number
        if self.day:
            name = 2**32 + len(GRADES) * self.day.toordinal() + GRADES.index(self.grade)
        band = self.bands[min(index, len(self.bands) - 1)]
        numbers = deal_numbers(2**62 + name * 2**24 + index)
        while True:
            number = next(numbers)
            start = start_of(number)
            wins = _plain_wins(start, band, self.goal.rank)
            if wins and any(wins.values()):
                return ProvenBoard(number, min(seed for seed, whole in wins.items() if whole))
            if wins == {} and (yield from search_verdict(start, limit=None)) == "winnable":
                return ProvenBoard(number, None)
            yield

    def proof(self, boards: Iterable[ProvenBoard]) -> list[list[Move]]:
        """Moves for the first boards, which together meet a target."""
        from pyramid.deals.plain import plain_line

        standing = self.start
        lines: list[list[Move]] = []
        for number, seed in boards:
            if not standing.need or seed is None:
                break
            position = start_of(number)
            lines.append([])
            for move in plain_line(position, seed):
                if standing.after(self.goal, position).total < standing.target:
                    position = position.play(move)
                    lines[-1].append(move)
            standing = standing.after(self.goal, position)
        return lines


def dated_route(day: date, grade: str, first: date = FIRST_DAY) -> Route:
    if grade not in GRADES:
        raise InputError("expedition.badGrade", grade=quoted(grade), grades=GRADES)
    if day < first:
        raise InputError("expedition.tooEarly", date=str(FIRST_DAY))
    return Route.dated(day, grade)


def numbered_route(text: str) -> Route:
    try:
        return Route(read_deal_number(text))
    except InputError:
        raise InputError("expedition.badNumber", number=quoted(text), last=LAST_DEAL) from None


def start_of(number: int) -> Position:
    return Position.deal(numbered_deck(number), MODE)


def _plain_wins(start: Position, band: Band, rank: str) -> dict[int, bool] | None:
    """By the seed of each win, whether it took all four of any rank. None outside the band."""
    from pyramid.deals.plain import PlainPlayer

    player, (fewest, most), wins = PlainPlayer(start), band, {}
    wanted = {place for place, card in enumerate(player.cards) if card and card[0] == rank}
    for seed in range(GAMES):
        won, moves = player.play_out(SplitMix64(seed))
        if won:
            wins[seed] = wanted <= {place for move in moves for place in move}
        if len(wins) > most or len(wins) + GAMES - seed - 1 < fewest:
            return None
    return wins
