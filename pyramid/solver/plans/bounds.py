"""Each lane's gain: exactly for a whole plan, and at most for a partial one."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from pyramid.rules.cards import KING
from pyramid.solver.gain import Gains, is_high
from pyramid.solver.places import Pair, Places, bits
from pyramid.solver.plans.batch import Batch
from pyramid.solver.plans.pairings import Group
from pyramid.solver.plans.playout import TURNS_A_SLICE, Playout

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


class Quota(NamedTuple):
    """What a win must also gain, from the cards that it does not need."""

    points: list[int]  # by place
    total: int


def fewest_moves(
    places: Places, batch: Batch, loose: list[Group], best: int, quota: Quota | None = None
) -> Generator[None, None, Ranking]:
    """The lanes that win, with their moves as a negative gain. Those short of `best` may be cut.

    A card of the pile costs one move each time that it comes to the top of the stock: it is drawn,
    or it leaves a face-up stock instead. Any other removal is a move more, and so is a redeal.
    """
    game = _CountedPlayout(places, batch, loose, quota)
    cost, alive, winners = _sure_moves(places, batch, loose), game.every, 0
    yield from game.begin()
    for number, depths in enumerate(game.passes()):
        moves = [alive] if number else []  # the redeal
        for depth in depths:
            if not (playing := alive ^ (alive & game.won())):
                break
            moves.append(playing & game.paid_turn(depth))
            if depth % TURNS_A_SLICE == 0:
                yield
        cost.add_ones(moves + game.paid_from_waste())
        won = alive & game.won()
        winners, alive = winners | won, alive ^ won
        alive ^= cost.at_least(-best - 2, alive)  # a redeal and another move are still to come
        if not alive:
            break
    return ((-moves, lanes) for moves, lanes in cost.ranked(winners, highest_first=False))


class _CountedPlayout(Playout):
    """Says which lanes pay for each card of the pile, and leaves shy cards on the waste."""

    def __init__(
        self, places: Places, batch: Batch, loose: list[Group], quota: Quota | None
    ) -> None:
        super().__init__(places, batch, loose)
        self.quota = quota
        self.shy = {
            first: lanes for (first, second), lanes in batch.pairs.items() if first == second
        }
        self.dug: dict[int, int] = {}  # by planned card, where it left the waste before a win
        self.owing = [self.every] * len(places.cards)
        self.later: list[list[Pair]] = [[] for _ in places.cards]
        for pair in self.within_pile:
            self.later[pair[0]].append(pair)

    def won(self) -> int:
        lanes = Playout.won(self)
        if not (lanes and self.quota):
            return lanes
        gain, needed = Tally(), self.places.needed
        for gone, points in zip(self.gone[needed:], self.quota.points[needed:], strict=True):
            if points:
                gain.add(gone & lanes, points)
        return gain.at_least(self.quota.total, lanes)

    def paid_turn(self, depth: int) -> int:
        """Play a card's turn, and give the lanes in which that takes a move."""
        place = self.pile[depth]
        if not (self.loose[place] and self.places.open_stock):
            owing = self.every ^ self.gone[place]
            self.turn(depth)
            return owing
        # A loose card that left the waste may really have stayed there. Either way it costs a
        # move by its next turn, unless it could go with a later card of the stock.
        owing = self.owing[place]
        for pair in self.later[place]:
            owing ^= owing & self.met.get(pair, 0)
        self.turn(depth)
        self.owing[place] = self.every ^ self.gone[place]
        return owing

    def paid_from_waste(self) -> list[int]:
        """For each planned card, the lanes that have just taken it with a move not yet counted."""
        moves = []
        while self.dug:
            place, lanes = self.dug.popitem()
            for slot, planned in self.in_layout[place]:
                if _is_sure(self.places, slot, place):
                    lanes ^= lanes & planned
            moves.append(lanes)
        return moves

    def _take(self, place: int, lanes: int, from_waste: bool, /) -> int:
        if from_waste and not self.loose[place]:
            if place in self.shy:
                lanes ^= lanes & self.shy[place]
            self.dug[place] = self.dug.get(place, 0) | lanes ^ (lanes & self.won())
        return Playout._take(self, place, lanes, from_waste)


def _is_sure(places: Places, first: int, second: int) -> bool:
    """Whether a win must remove a planned pair, and cannot do that in place of a draw."""
    return first < min(places.laid, places.needed) and (
        second < places.laid or not places.open_stock
    )


def _sure_moves(places: Places, batch: Batch, loose: list[Group]) -> Tally:
    cost = Tally()
    cost.base = sum(_is_sure(places, king, king) for king in places.by_value[KING])
    by_slot: dict[int, int] = {}
    for (first, second), lanes in batch.pairs.items():
        if _is_sure(places, first, second):
            by_slot[first] = by_slot.get(first, 0) | lanes
    cost.add_ones(list(by_slot.values()))
    for group in loose:
        having = [these for pair, these in group.pairs.items() if _is_sure(places, *pair)]
        cost.base += min(sum([these >> n & 1 for these in having]) for n in bits(group.pairings))
    return cost


def most_points(
    places: Places,
    gains: Gains,
    held: int | None,
    win: int | None,
    batch: Batch,
    loose: list[Group],
    _best: int,
) -> Generator[None, None, Ranking]:
    """Given the points for a `win`, only the lanes that win count, and the held slot goes last."""
    game = Playout(places, batch, loose, held)
    endings = None if win is None or held is None else _Endings(places, game, held)
    yield from game.begin()
    for number, depths in enumerate(game.passes(), 1):
        before = game.gone.copy()
        watcher = endings if number == places.passes else None
        if watcher:
            watcher.note(len(places.cards) - len(depths))
        for depth in depths:
            game.turn(depth)
            if watcher:
                watcher.note(game.pile[depth] + 1)
            if depth % TURNS_A_SLICE == 0:
                yield
    lanes, gone = game.every if win is None else game.won(), game.gone
    if endings:
        lanes, gone = endings.outcome(before)
    if not lanes:
        return iter(())
    yield
    gain = _points(gains, game, gone, loose)
    gain.base += win or 0
    yield
    return gain.ranked(lanes, highest_first=True)


def _points(gains: Gains, game: Playout, gone: list[int], loose: list[Group]) -> Tally:
    gain, points = Tally(), gains.points.copy()
    for group in loose:
        # Loose cards share their partners, so count the pairs that could really be made, at the
        # least that a pair is worth, and leave each card only what it is worth beyond that.
        highs = [place for place in group.places if is_high(game.places.cards[place])]
        lows = [place for place in group.places if place not in highs]
        each = 0
        for rank in lows, highs:
            least = min((points[place] for place in rank), default=0)
            each += least
            for place in rank:
                points[place] -= least
        for lanes in _pairs_made(game, gone, lows, highs) if each else ():
            gain.add(lanes, each)
    for place, each in enumerate(points):
        if each:
            gain.add(gone[place], each)
    for row, each in gains.rows:
        lanes = game.every
        for slot in bits(row):
            lanes &= gone[slot]
        gain.add(lanes, each)
    return gain


def _pairs_made(game: Playout, gone: list[int], lows: list[int], highs: list[int]) -> list[int]:
    """The lanes in which a loose group can make one pair, two pairs, and so on."""
    using = {0: game.every}  # by the set of high cards that are paired
    for low in lows:
        after = using.copy()
        for index, high in enumerate(highs):
            pair = (low, high) if low < high else (high, low)
            if pair in game.pairs and (met := gone[low] & gone[high]):
                if pair[0] >= game.places.laid:
                    met &= game.met.get(pair, 0)
                for used, lanes in using.items():
                    if not used >> index & 1 and (both := lanes & met):
                        more = used | 1 << index
                        after[more] = after.get(more, 0) | both
        using = after
    sizes = [0] * (len(highs) + 1)
    for used, lanes in using.items():
        sizes[used.bit_count()] |= lanes
    return sizes[1:]


class _Endings:
    """A win ends the game, so its last removal is best made at the last moment that allows it.

    This watches the last pass of a playout that holds back one slot.
    """

    def __init__(self, places: Places, game: Playout, held: int) -> None:
        self.places, self.game, self.held = places, game, held
        self.partners = {
            first + second - held: lanes
            for (first, second), lanes in game.pairs.items()
            if held in (first, second)
        }
        self.in_pile = [place for place in self.partners if place >= places.laid]
        # The lanes that can end...
        self.moments: dict[int, int] = {}  # at each border
        self.used = dict.fromkeys(self.partners, 0)  # with each partner
        self.reserve = dict.fromkeys(
            range(places.needed, places.laid), 0
        )  # with each of these gone

    def note(self, border: int) -> None:
        """Look for the lanes that can end now, with a card of the pile."""
        # A partner on top of the stock can be drawn first, so the waste is the one place to look.
        gone, able = self.game.gone, 0
        for partner in self.in_pile:
            if partner < border and (lanes := self._ready(partner) & self.partners[partner]):
                for above in range(partner + 1, border):
                    if not (lanes := lanes & gone[above]):
                        break
                self.used[partner] |= lanes
                able |= lanes
        if able:
            self.moments[border] = able
            for slot in self.reserve:
                self.reserve[slot] |= able & gone[slot]

    def outcome(self, before: list[int]) -> tuple[int, list[int]]:
        """The lanes that win, and what is gone then. `before` is what was as the pass began."""
        places, gone = self.places, self.game.gone
        # `late` has the lanes that can end after a place's turn. To begin with, after them all.
        late = self._ready(self.held) if self.held in places.by_value[KING] else 0
        for partner, planned in self.partners.items():
            if partner < places.laid:
                self.used[partner] = self._ready(partner) & planned & self.game.freed[partner]
                late |= self.used[partner]
            elif not places.passes:
                self.used[partner] = self._ready(partner) & planned
                late |= self.used[partner]
        final = gone.copy()
        for slot, early in self.reserve.items():
            final[slot] = early | late & gone[slot]
        for place in reversed(range(places.laid, len(gone))):
            late |= self.moments.get(place + 1, 0)
            final[place] = before[place] | late & gone[place]
        for partner, lanes in self.used.items():
            final[partner] |= lanes
        final[self.held] = late
        return late, final

    def _ready(self, partner: int) -> int:
        """The lanes in which the pyramid has nothing but the held slot, and perhaps its partner."""
        game, shape = self.game, self.places.shape
        lanes = game.freed[self.held]
        if (self.held, partner) in shape.overlaps:
            lanes = game.gone[dict(shape.lies_on[partner])[self.held]]
            if len(shape.covers[self.held]) == 1:
                lanes = game.every
        for slot in game.last:
            if slot not in (self.held, partner):
                lanes &= game.gone[slot]
        return lanes
