"""Small positions for puzzles and levels, and a deck and line that lead to each. Frozen."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Protocol, TypeVar

from pyramid.rules import DRAW, REDEAL, Mode, Move, Position, removal
from pyramid.rules.cards import KING, ORDERED_DECK, VALUE, Card, Deck
from pyramid.rules.shuffle import SplitMix64

FAMILIES = range(1, 7)  # each is the cards of a value, and their partners
_Item = TypeVar("_Item")


class Chance(Protocol):
    """The part of `random.Random` that is used here. The Journey was made with that class."""

    def random(self) -> float: ...
    def randrange(self, stop: int, /) -> int: ...
    def shuffle(self, items: list[Any], /) -> None: ...
    def sample(self, items: Sequence[_Item], count: int, /) -> list[_Item]: ...
    def choices(self, items: Sequence[_Item], weights: Sequence[int], /) -> list[_Item]: ...


class LastingChance(SplitMix64):
    """Chance that is the same on every Python, which `random` does not promise."""

    def random(self) -> float:
        return self.below(2**53) / 2**53  # exact

    def randrange(self, stop: int, /) -> int:
        return self.below(stop)

    def shuffle(self, items: list[Any], /) -> None:
        items.sort(key=lambda _: self.word())

    def sample(self, items: Sequence[_Item], count: int, /) -> list[_Item]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(count)]

    def choices(self, items: Sequence[_Item], weights: Sequence[int], /) -> list[_Item]:
        drawn = self.below(sum(weights))
        return [items[bisect(list(accumulate(weights)), drawn)]]


def random_endgame(
    rng: Chance, mode: Mode, pyramid: int, reserve: int, piles: int, spread: int = 2
) -> Position:
    """A position with so many cards in each place. It is on a later pass, so all have been seen.

    Its cards come from one family for each three pairs, and from `spread` more.
    """
    layout = mode.rules.layout
    slots = set(range(layout.size))
    for area, count in (("pyramid", pyramid), ("reserve", reserve)):
        while (
            len(own := [slot for slot in sorted(slots) if layout.slots[slot].area == area]) > count
        ):
            free = [slot for slot in own if slots.isdisjoint(layout.covers[slot])]
            slots.remove(rng.choices(free, [4 ** layout.slots[slot].row for slot in free])[0])
    cards = _balanced_cards(rng, len(slots) + piles, spread)
    laid = tuple(cards.pop() if slot in slots else None for slot in range(layout.size))
    drawn = mode.rules.draw * rng.randrange(piles // (3 * mode.rules.draw) + 1)
    return Position(
        mode,
        laid[: layout.pyramid_size],
        stock=tuple(cards[drawn:]),
        waste=tuple(cards[:drawn]),
        pass_number=2 + rng.randrange((mode.rules.passes or 2) - 1) if piles else 1,
        reserve=laid[layout.pyramid_size :],
    )


def _balanced_cards(rng: Chance, count: int, spread: int) -> list[Card]:
    """Cards that pair off, from few enough families that a card often has two partners."""
    kings, pairs = _pair_off(list(ORDERED_DECK), rng)
    kings = kings[: count % 2 + 2 * (rng.random() < 0.25)]
    wanted = (count - len(kings)) // 2
    families = rng.sample(FAMILIES, min(len(FAMILIES), wanted // 3 + spread))
    pairs = [pair for pair in pairs if VALUE[pair[0]] in families][:wanted]
    cards = [*kings, *(card for pair in pairs for card in pair)]
    rng.shuffle(cards)
    return cards


def _pair_off(cards: list[Card], rng: Chance) -> tuple[list[Card], list[tuple[Card, Card]]]:
    rng.shuffle(cards)
    worth = {value: [card for card in cards if VALUE[card] == value] for value in range(KING + 1)}
    pairs = [pair for low in FAMILIES for pair in zip(worth[low], worth[KING - low], strict=True)]
    rng.shuffle(pairs)
    return worth[KING], pairs


def way_to(position: Position, rng: Chance) -> tuple[Deck, tuple[Move, ...]] | None:
    """A deck and a line that reach a position, if this simple recipe has one.

    The first pass turns the whole stock, and the missing cards then leave from the waste's top and
    the lowest slots. Further passes turn what is left.
    """
    rules, kept = position.rules, [*position.waste, *position.stock]
    kings, pairs = _pair_off(sorted(set(ORDERED_DECK) - set(position.cards())), rng)
    laid = list(position.laid)
    # How many more of the missing cards must come from the stock than from the slots.
    surplus = len(ORDERED_DECK) - len(laid) - len(kept) - laid.count(None)
    stock_kings = min(max((surplus + len(kings)) // 2, 0), len(kings))
    surplus += len(kings) - 2 * stock_kings
    if surplus > 0 and not (rules.open_stock and rules.draw == 1):
        return None

    stock, line = kept.copy(), [DRAW] * len(kept) if surplus > 0 else []
    for _ in range(surplus // 2):
        stock += pairs[-1]
        line += [DRAW, removal(*pairs.pop())]
    from_waste = [kings.pop() for _ in range(stock_kings)]
    removals = from_waste.copy()
    while None in laid:
        free = [
            slot
            for slot, covers in enumerate(rules.layout.covers)
            if not laid[slot] and all(laid[lower] for lower in covers)
        ]
        if surplus < 0 and len(free) > 1:
            surplus += 2
            laid[free[-1]], laid[free[-2]] = pair = pairs.pop()
            removals.append(removal(*pair))
        elif kings:
            laid[free[-1]] = kings[-1]
            removals.append(kings.pop())
        elif len(pairs) > max(-surplus // 2, 0):
            laid[free[-1]], partner = pair = pairs.pop()
            from_waste.append(partner)
            removals.append(removal(*pair))
        else:
            return None

    deck = (*filter(None, laid), *stock, *reversed(from_waste))
    reached = Position.deal(deck, position.mode)
    for move in line:
        reached = reached.play(move)
    while reached != position:
        if removals and not reached.stock:
            line.append(removals.pop(0))
        else:
            line.append(DRAW if reached.stock else REDEAL)
        reached = reached.play(line[-1])
    return deck, tuple(line)
