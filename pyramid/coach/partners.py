"""What follows from who can pair with whom. None of it depends on the order of the stock."""

from collections.abc import Iterator
from itertools import combinations

from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import KING, VALUE, Card


def must_go(position: Position) -> list[Card]:
    """The cards that a win still has to remove."""
    return position.cards() if position.rules.clear_all else list(filter(None, position.pyramid))


def is_harmless(position: Position, move: Move) -> bool:
    """Whether a move is proven to keep any win that there is.

    An earlier removal never blocks a later one, so a King is harmless, and so is a pair whose cards
    are of no other use. The exception is a removal that shifts the threes of a later draw.
    """
    if not (cards := cards_of(move)):
        return comes_round(position) or buries_nothing(position)
    if any(_shifts_draws(position, card) for card in cards):
        return False
    return len(cards) == 1 or last_of_their_ranks(position, move) or bool(dependant(position, move))


def comes_round(position: Position) -> bool:
    """Whether turning the stock leads back to the same table. A removal can shift the threes."""
    in_step = not position.stock or len(position.waste) % position.rules.draw == 0
    return position.rules.passes is None and in_step


def buries_nothing(position: Position) -> bool:
    """Whether all that could be played before turning the stock can as well be played after."""
    rules = position.rules
    waste, stock = position.waste[-1:], position.stock[: rules.open_stock]
    if sum(VALUE[card] for card in waste + stock) == KING and waste:
        return False
    tops = position._replace(waste=waste, stock=stock if rules.draw > 1 else ())
    return not any(VALUE[card] == KING or takers(tops, card) for card in tops.waste + tops.stock)


def last_of_their_ranks(position: Position, move: Move) -> bool:
    ranks = [card[0] for card in cards_of(move)]
    return sum(card[0] in ranks for card in position.cards()) == len(ranks)


def dependant(position: Position, pair: Move) -> Card | None:
    """A card of the pair that must go, and that nothing but the other one could take."""
    needed = must_go(position)
    alone = (card for card in cards_of(pair) if card in needed and len(takers(position, card)) == 1)
    return next(alone, None)


def shortages(position: Position, rank: str) -> Iterator[tuple[tuple[Card, ...], set[Card]]]:
    """Cards of a rank that must go and outnumber the cards that could take them, fewest first."""
    each = {card: takers(position, card) for card in must_go(position) if card[0] == rank}
    for size in range(1, len(each) + 1):
        for cards in combinations(each, size):
            shared = {taker for card in cards for taker in each[card]}
            if len(shared) < size:
                yield cards, shared


def takers(position: Position, card: Card) -> set[Card]:
    """Every card that could pair with this one, and perhaps some that could not.

    It plays a kinder game in which partners are never used up, leaving that one card in place.
    A partner that does not come free there never does in the real game.
    """
    covers = _covers(position)
    laid = set(position.laid)
    covering = [
        (upper, lower)
        for upper in (position.pyramid if position.rules.overlap else ())
        if upper
        for lower in covers[upper]
        if VALUE[upper] + VALUE[lower] == KING
    ]
    above: dict[Card, set[Card]] = {}  # for each free card, all that went before it came free
    free: list[list[Card]] = [[] for _ in range(KING + 1)]
    gone: set[Card] = set()
    found: set[Card] = set()
    waiting = list(covers)
    progress = None
    while progress != (progress := (len(waiting), len(gone))):
        freed = [other for other in waiting if covers[other] <= gone]
        waiting = [other for other in waiting if other not in freed]
        for other in freed:
            above[other] = covers[other].union(*[above.get(cover, ()) for cover in covers[other]])
            free[VALUE[other]].append(other)
            if VALUE[other] == KING:
                gone.add(other)
            for partner in free[KING - VALUE[other]]:
                if partner not in above[other] and (
                    other in laid or partner in laid or _meet_in_pile(position, other, partner)
                ):
                    (found if card in (other, partner) else gone).update((other, partner))
        for upper, lower in covering:
            if lower in above and covers[upper] - {lower} <= gone:
                (found if card in (upper, lower) else gone).update((upper, lower))
    return found - {card}


def _covers(position: Position) -> dict[Card, set[Card]]:
    """For each card in play, those that lie directly on it for as long as they are in play."""
    laid, waste = position.laid, position.waste
    covers: dict[Card, set[Card]] = {card: set() for card in position.stock + waste}
    if position.passes_left == 0:
        covers |= {card: set(waste[at + 1 : at + 2]) for at, card in enumerate(waste)}
    for card, lowers in zip(laid, position.rules.layout.covers, strict=True):
        if card:
            covers[card] = {cover for lower in lowers if (cover := laid[lower])}
    return covers


def _meet_in_pile(position: Position, first: Card, second: Card) -> bool:
    """There, a pair is the top of an open stock with the top of the waste."""
    in_stock = first in position.stock or second in position.stock
    return position.rules.open_stock and (position.passes_left != 0 or in_stock)


def _shifts_draws(position: Position, card: Card) -> bool:
    drawn_again = card in position.waste and position.passes_left != 0
    return position.rules.draw > 1 and (drawn_again or card in position.stock)
