"""Where a game was lost, and why."""

from collections.abc import Generator, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from pyramid.rules import DRAW, Move, Position, cards_of
from pyramid.rules.cards import COVERS, KING, RANKS, VALUE, Card, partner_rank
from pyramid.solver import MEMORY_LIMIT, search
from pyramid.text import Message, Value, say


class TurningPoint(NamedTuple):
    """`winnable`: still, or won. `lost`: by the move after `index`. `never`: from the deal on."""

    verdict: Literal["winnable", "lost", "never", "unknown"]
    index: int = 0  # type: ignore[assignment]  # of the last winnable position; hides tuple.index
    line: tuple[Move, ...] = ()  # wins from there


def find_turning_point(
    positions: Sequence[Position], limit: int | None = MEMORY_LIMIT
) -> Generator[None, None, TurningPoint]:
    """The last winnable one of a game's positions, which begin with its deal."""
    # No move makes a lost game winnable, so the winnable positions come first and we can bisect.
    last = len(positions) - 1
    winnable, lost, probe = -1, last + 1, last
    line: tuple[Move, ...] = ()
    while lost - winnable > 1:
        solution = yield from search(positions[probe], limit)
        if solution.verdict == "unknown":
            return TurningPoint("unknown")
        if solution.verdict == "winnable":
            winnable, line = probe, solution.moves
        else:
            lost = probe
        probe = (winnable + lost) // 2
        yield
    if winnable < 0:
        return TurningPoint("never")
    return TurningPoint("winnable" if winnable == last else "lost", winnable, line)


def explain_loss(before: Position, move: Move) -> Message | None:
    """Why a move lost, if the cause is simple.

    The move must be proven to lose: `before` can be won, and the position after it cannot.
    """
    after = before.play(move)
    removed = set(cards_of(move))
    # The cards that wanted what the move took or covered are the most direct cause.
    covered = _top_of_waste(before)
    spent = removed or ({covered} if covered else set())
    wanted = {partner_rank(card) for card in spent if VALUE[card] != KING}
    for rank in sorted(RANKS[:-1], key=lambda rank: rank not in wanted):
        for cards, takers in _shortages(after, rank):
            needed = {taker for card in cards for taker in _takers(before, card)} - takers
            values: dict[str, Value] = {"cards": cards, "count": len(cards)}
            if needed <= removed:
                return say("coach.lastPartner", rank=partner_rank(cards[0]), **values)
            if len(needed) == 1 and needed <= spent:
                return say("coach.buriedPartner", card=needed.pop(), **values)
            if removed:
                return say("coach.outOfReach", rank=partner_rank(cards[0]), **values)
    if removed or not covered:
        return None
    # Every other move could as well have followed the draw, so each winning line plays this card.
    key = "coach.playBeforeDraw" if move == DRAW else "coach.playBeforeRedeal"
    return say(key, card=covered)


def _top_of_waste(position: Position) -> Card | None:
    """Not counting Kings, which can go whenever they show."""
    return next((card for card in reversed(position.waste) if VALUE[card] != KING), None)


def _shortages(position: Position, rank: str) -> Iterator[tuple[tuple[Card, ...], set[Card]]]:
    """Pyramid cards of a rank that outnumber the cards that could take them, fewest first."""
    takers = {
        card: _takers(position, card) for card in position.pyramid if card and card[0] == rank
    }
    for size in range(1, len(takers) + 1):
        for cards in combinations(takers, size):
            shared = {taker for card in cards for taker in takers[card]}
            if len(shared) < size:
                yield cards, shared


def _takers(position: Position, card: Card) -> set[Card]:
    """Every card that could pair with a pyramid card, and perhaps some that could not.

    It plays a kinder game in which partners are never used up, leaving that one card in place.
    A partner that does not come free there never does in the real game.
    """
    above = _cards_above(position)
    free: dict[int, list[Card]] = {value: [] for value in range(KING + 1)}
    gone: set[Card] = set()
    waiting = set(above)
    while freed := [other for other in waiting if above[other] <= gone]:
        waiting.difference_update(freed)
        for other in freed:
            if other == card:
                continue
            free[VALUE[other]].append(other)
            if VALUE[other] == KING:
                gone.add(other)
            for partner in free[KING - VALUE[other]]:
                if partner not in above[other] and _can_meet(position, other, partner):
                    gone.update((other, partner))
    return set(free[KING - VALUE[card]]) - above[card]


def _cards_above(position: Position) -> dict[Card, set[Card]]:
    """For each card in play, all those that must be removed before it can be."""
    above: dict[Card, set[Card]] = {card: set() for card in position.stock + position.waste}
    if position.pass_number == position.mode.rules.passes:
        above |= {card: set(position.waste[at + 1 :]) for at, card in enumerate(position.waste)}
    for slot in reversed(range(len(COVERS))):
        if card := position.pyramid[slot]:
            covers = position.covers(slot)
            above[card] = set(covers).union(*(above[cover] for cover in covers))
    return above


def _can_meet(position: Position, first: Card, second: Card) -> bool:
    if first in position.pyramid or second in position.pyramid:
        return True
    # Outside the pyramid, a pair is the top of an open stock with the top of the waste.
    may_redeal = position.passes_left != 0
    in_stock = first in position.stock or second in position.stock
    return position.mode.rules.open_stock and (may_redeal or in_stock)
