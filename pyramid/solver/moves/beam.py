"""A shorter way to a gain: breadth first, move by move, going on only from the likeliest states.

Where no depth has more states than the beam is wide, no line is shorter than the one it finds.
"""

from collections.abc import Generator, Iterator
from itertools import chain, islice, zip_longest

from pyramid.rules import cards_of
from pyramid.rules.cards import KING
from pyramid.solver.gain import Gains
from pyramid.solver.lines import Line, line_of
from pyramid.solver.moves.boards import Boards
from pyramid.solver.places import Places, bits

WIDTH = 48
NARROW = 16  # enough where the removals are those of a known line

Trail = tuple["Trail", int] | None  # the removals so far, each as a set of places
# How promising it is, its points, the places that are left, the border, the redeals left, and how
# it was reached.
State = tuple[int, int, int, int, int, Trail]


class Beam:
    def __init__(self, places: Places, gains: Gains, gain: int, must_win: bool) -> None:
        self.places, self.gains, self.gain, self.must_win = places, gains, gain, must_win
        self.boards = Boards(places, counts_moves=False)
        self.boards.prompt = 0  # a free King may not be worth its move
        self.values, self.promise = self.boards.values, _promise(places, gains, must_win)
        self.slots, self.needed = (1 << places.laid) - 1, (1 << places.needed) - 1
        self._boards: dict[int, tuple[int, list[int]]] = {}
        self._removals: dict[int, tuple[int, int]] = {}

    def shortened(self, line: Line) -> Generator[None, None, Line]:
        """First with the line's own pairs, which are known to get there, and then with any."""
        index = self.places.cards.index
        own = {sum([1 << index(card) for card in cards_of(move)]) for move in line}
        line = (yield from self._search(len(line), NARROW, own)) or line
        return (yield from self._search(len(line), WIDTH, None)) or line

    def _search(self, moves: int, width: int, only: set[int] | None) -> Generator[None, None, Line]:
        """A line of fewer moves than so many, or an empty one."""
        places, gains = self.places, self.gains
        start = sum([1 << place for place, card in enumerate(places.cards) if card])
        states: list[State] = [(0, 0, start, places.border, (places.passes or 1) - 1, None)]
        seen, most_rows = set[tuple[int, int, int]](), gains.of_rows(0)
        for _ in range(moves - 1):
            # States with fewer cards gone have drawn further, so each count has its own share.
            by_count: dict[int, list[State]] = {}
            for state in states:
                for after in self._after(state, only):
                    _, points, left, border, redeals, trail = after
                    if (key := (left, (left >> border).bit_count(), redeals)) in seen:
                        continue
                    seen.add(key)
                    won = not left & self.needed
                    if won or (not self.must_win and points + most_rows >= self.gain):
                        bonus = won * (gains.win + gains.unused_pass * redeals)
                        if trail and points + gains.of_rows(left) + bonus >= self.gain:
                            return line_of(places, _unwound(trail))
                    if not won:
                        by_count.setdefault(left.bit_count(), []).append(after)
            ranked = [sorted(each, key=lambda state: -state[0]) for each in by_count.values()]
            states = list(islice(filter(None, chain(*zip_longest(*ranked))), width))
            yield
        return ()

    def _after(self, state: State, only: set[int] | None) -> Iterator[State]:
        promise, points, left, border, redeals, trail = state
        places, values, board = self.places, self.values, left & self.slots
        if board not in self._boards:
            free = self.boards.free(board)
            self._boards[board] = free, self.boards.removals(board, free)
        free, removals = self._boards[board]
        stock = left >> border << border
        waste = left ^ stock ^ board
        tops = [waste.bit_length() - 1] if waste else []
        if stock and places.open_stock:
            tops.append((stock & -stock).bit_length() - 1)
            if waste and values[tops[0]] + values[tops[1]] == KING:
                removals = [*removals, 1 << tops[0] | 1 << tops[1]]
        for top in tops:
            if values[top] == KING:
                removals = [*removals, 1 << top]
            elif partners := free & self.boards.of_value[KING - values[top]]:
                removals = removals + [1 << top | 1 << slot for slot in bits(partners)]
        for cards in removals:
            if only is None or cards in only:
                more, gained = self._removals.get(cards) or self._worth(cards)
                yield promise + more, points + gained, left ^ cards, border, redeals, (trail, cards)
        if stock:
            for _ in range(places.draw):
                stock &= stock - 1
            border = (stock & -stock).bit_length() - 1 if stock else len(values)
            yield promise, points, left, border, redeals, trail
        elif waste and (redeals or not places.passes):
            yield promise, points, left, places.laid, max(redeals - 1, 0), trail

    def _worth(self, cards: int) -> tuple[int, int]:
        places = list(bits(cards))
        worth = sum(self.promise[at] for at in places), sum(self.gains.points[at] for at in places)
        return self._removals.setdefault(cards, worth)


def _promise(places: Places, gains: Gains, must_win: bool) -> list[int]:
    """What each card's removal promises: its points, and a share of those that it stands before."""
    blockers, board, values = places.shape.blockers, places.board, places.values
    prizes = [(1 << place, points) for place, points in enumerate(gains.points) if points]
    for slot in bits(board):
        partners = places.by_value[KING - values[slot]]
        worth = gains.points[slot] + max((gains.points[at] for at in partners), default=0)
        prizes.append((blockers[slot] & board, worth))
    for row, points in gains.rows:
        prizes.append((board & -(row & -row), points))  # the row, and all that was dealt after it
    if must_win or gains.win:
        prizes.append((board & (1 << places.needed) - 1, max(gains.win, 2 * sum(gains.points))))
    promise = [0] * len(values)
    for cards, worth in prizes:
        for place in bits(cards):
            promise[place] += 1000 * worth // cards.bit_count()
    return promise


def _unwound(trail: Trail) -> list[tuple[int, ...]]:
    removals = []
    while trail:
        trail, cards = trail
        removals.append(tuple(bits(cards)))
    return removals[::-1]
