"""Dead games: no card of the pyramid can ever leave, in whatever order the unseen cards lie."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from pyramid.coach.orders import usable_spares
from pyramid.rules.cards import KING, VALUE
from pyramid.rules.sight import Sight

MOST_STATES = 150  # past this a game counts as alive, so that no tap waits
_UNSEEN = 0

Values = tuple[int, ...]


class _Outside(NamedTuple):
    """The values of the cards outside the pyramid, which are all that can move until it does."""

    reserve: Values  # by slot, with 0 once removed
    pile: Values  # the waste from its bottom, then the stock from its top
    drawn: int
    redeals: int | None
    pool: Values  # the values that the pile's unseen cards can still turn out to have


def is_dead(sight: Sight) -> bool:
    """True only with proof. It looks for a way to bring up a partner of a free pyramid card."""
    position = sight.position
    free = {VALUE[card] for card in position.playable() if card in position.pyramid}
    wanted = {KING - value for value in free}
    if not free or KING in free or free & wanted:
        return False
    if position.rules.overlap and position.covering_pairs():
        return False
    stock = [
        _UNSEEN if at in sight.unseen else VALUE[card] for at, card in enumerate(position.stock)
    ]
    start = _Outside(
        tuple(VALUE[card] if card else 0 for card in position.reserve),
        (*(VALUE[card] for card in position.waste), *stock),
        len(position.waste),
        position.passes_left,
        tuple(sorted(VALUE[card] for card in (*sight.unseen_cards, *usable_spares(sight)))),
    )
    if wanted.isdisjoint(start.reserve + start.pile + start.pool):
        return True
    return not _Search(sight, wanted).finds_partner(start)


class _Search:
    """Depth first. An unseen card takes whichever value would let it leave, when it is on top."""

    def __init__(self, sight: Sight, wanted: set[int]) -> None:
        self.rules, self.wanted = sight.position.rules, wanted
        layout = self.rules.layout
        first = layout.pyramid_size
        self.covers = [[lower - first for lower in lowers] for lowers in layout.covers[first:]]

    def finds_partner(self, start: _Outside) -> bool:
        if self.rules.draw == 1:
            ahead = start.pile[start.drawn if start.redeals == 0 else 0 :]
            if not self.wanted.isdisjoint(ahead + start.pool):
                return True
        seen, waiting = {start}, [start]
        while waiting:
            state = waiting.pop()
            free = self._free(state)
            if len(seen) > MOST_STATES or any(value in self.wanted for _, value in free):
                return True
            if self._hopeless(state):
                continue
            for following in self._moves(state, free):
                if following not in seen:
                    seen.add(following)
                    waiting.append(following)
        return False

    def _free(self, state: _Outside) -> list[tuple[int, int]]:
        """Each playable place with each value that it may have. The pile's follow the reserve's."""
        reserve, pile, drawn, _, pool = state
        free = [
            (slot, value)
            for slot, value in enumerate(reserve)
            if value and not any(reserve[lower] for lower in self.covers[slot])
        ]
        for at in range(max(drawn - 1, 0), min(drawn + self.rules.open_stock, len(pile))):
            values = (pile[at],) if pile[at] else set(pool)
            free += [(len(reserve) + at, value) for value in values]
        return free

    def _hopeless(self, state: _Outside) -> bool:
        """On the last pass, whether the partners are all under a card that nothing can take."""
        reserve, pile, drawn, redeals, pool = state
        takers = [*reserve, *pile[drawn:], *pool]
        if redeals != 0 or _UNSEEN in pile[:drawn] or not self.wanted.isdisjoint(takers):
            return False
        if not self.rules.open_stock:
            takers = list(reserve)
        for value in reversed(pile[:drawn]):
            if value in self.wanted:
                return False
            if value != KING:
                if KING - value not in takers:
                    break
                takers.remove(KING - value)
        return True

    def _moves(self, state: _Outside, free: list[tuple[int, int]]) -> Iterator[_Outside]:
        reserve, pile, drawn, redeals, pool = state
        for place, value in free:
            if value == KING and place < len(reserve):
                yield _without(state, (place, value))
                return  # it frees other cards, and changes nothing else
        if drawn < len(pile):
            yield _Outside(reserve, pile, min(drawn + self.rules.draw, len(pile)), redeals, pool)
        elif redeals != 0:
            yield _Outside(reserve, pile, 0, redeals and redeals - 1, pool)
        for card in free:
            if card[1] == KING:
                yield _without(state, card)
        for first, second in combinations(free, 2):
            if first[1] + second[1] == KING and first[0] != second[0]:
                yield _without(state, second, first)


def _without(state: _Outside, *cards: tuple[int, int]) -> _Outside:
    """The state after removing cards, given from the highest place down."""
    reserve, pile, drawn, redeals, pool = state
    for place, value in cards:
        at = place - len(reserve)
        if at < 0:
            reserve = (*reserve[:place], 0, *reserve[place + 1 :])
            continue
        if pile[at] == _UNSEEN:
            spent = pool.index(value)
            pool = pool[:spent] + pool[spent + 1 :]
        pile, drawn = pile[:at] + pile[at + 1 :], drawn - (at < drawn)
    return _Outside(reserve, pile, drawn, redeals, pool)
