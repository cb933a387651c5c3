"""Why a move loses. Each reason is certain, or it is not given."""

from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple

from pyramid.coach.partners import shortages, takers
from pyramid.rules import DRAW, Move, Position, cards_of, removal
from pyramid.rules.cards import KING, RANKS, VALUE, Card, partner_rank
from pyramid.solver import search_verdict
from pyramid.solver.places import Places
from pyramid.solver.plans.pairings import groups_of
from pyramid.solver.plans.verdict import find_plan
from pyramid.text import Message, Value, say


class Reason(NamedTuple):
    message: Message  # it speaks of the move as "that"
    doomed: tuple[Card, ...] = ()  # after the move, these can no longer all leave
    partners: tuple[Card, ...] = ()  # the other cards that it is about


class Shortage(NamedTuple):
    """What a move does to some cards, in every order of the stock: it leaves too few partners."""

    kind: Literal["lastPartner", "buriedPartner", "outOfReach"]
    doomed: tuple[Card, ...]
    lost: tuple[Card, ...]  # the partners that the move took from them
    left: tuple[Card, ...]

    @property
    def reason(self) -> Reason:
        values: dict[str, Value] = {"cards": self.doomed, "count": len(self.doomed)}
        if self.kind == "buriedPartner":
            values["card"] = self.lost[0]
        else:
            values["rank"] = partner_rank(self.doomed[0])
        return Reason(say(f"coach.{self.kind}", **values), self.doomed, self.lost + self.left)


def explain_loss(before: Position, move: Move) -> Generator[None, None, Reason | None]:
    """The move must be proven to lose: `before` can be won, and the position after it cannot."""
    if shortage := (yield from find_shortage(before, move)):
        return shortage.reason
    if not cards_of(move):
        return _turned_too_soon(before, move)
    if kept := (yield from find_needed_pairs(before, move)):
        card, others = kept
        return Reason(say_kept_for("coach.keptFor", card, others), (), (card, *others))
    if before.rules.draw > 1:
        singly = before.mode._replace(rules=before.rules._replace(draw=1))
        if (yield from search_verdict(before.play(move)._replace(mode=singly))) == "winnable":
            return Reason(say("coach.outOfStep"))
    return None


def say_kept_for(key: str, card: Card, others: tuple[Card, ...]) -> Message:
    """Names one or two partners, of which either would do. More are named by their rank."""
    if len(others) > 2:
        return say(f"{key}.another", card=card, rank=others[0][0])
    named = dict(zip(("first", "second"), others, strict=False))
    return say(f"{key}.{'one' if len(others) == 1 else 'either'}", card=card, **named)


def find_shortage(before: Position, move: Move) -> Generator[None, None, Shortage | None]:
    """A shortage that the move itself causes. It shows nothing of the order of the stock."""
    after, removed = before.play(move), set(cards_of(move))
    if not removed and after.passes_left != 0:
        return None
    # The cards that wanted what the move took or covered are the most direct cause.
    spent = removed or set(_tops(before))
    wanted = {partner_rank(card) for card in spent if VALUE[card] != KING}
    for rank in sorted(RANKS[:-1], key=lambda rank: rank not in wanted):
        yield
        for doomed, left in shortages(after, rank):
            lost = {taker for card in doomed for taker in takers(before, card)} - left
            if len(lost) + len(left) < len(doomed):
                continue  # they were short already
            cards = doomed, tuple(sorted(lost)), tuple(sorted(left))
            if lost <= removed:
                return Shortage("lastPartner", *cards)
            if len(lost) == 1 and lost <= spent and move == DRAW:
                return Shortage("buriedPartner", *cards)
            if removed:
                return Shortage("outOfReach", *cards)
    return None


def find_needed_pairs(
    before: Position, pair: Move
) -> Generator[None, None, tuple[Card, tuple[Card, ...]] | None]:
    """A card of a losing pair, and the others of which every win pairs it with one."""
    found = []
    for card in cards_of(pair):
        if VALUE[card] != KING and (others := (yield from _partners_in_wins(before, card, pair))):
            found.append((card, others))

    def plainness(kept: tuple[Card, tuple[Card, ...]]) -> tuple[int, bool]:
        return len(kept[1]), not set(kept[1]) <= set(before.laid)

    return min(found, key=plainness, default=None)


def _partners_in_wins(
    before: Position, card: Card, played: Move
) -> Generator[None, None, tuple[Card, ...]]:
    """Forbids each pair that a win gives the card until no win is left. Empty if that fails.

    Single draws can do all that larger ones can, so what they cannot do without is needed.
    """
    places = Places.of(before)._replace(draw=1)
    groups, place = groups_of(places), places.cards.index(card)
    index = next(index for index, group in enumerate(groups) if place in group.places)
    untried = {
        other: pairings
        for (first, second), pairings in groups[index].pairs.items()
        if place in (first, second) and first < places.needed
        if (other := places.cards[first + second - place]) and removal(card, other) != played
    }
    others = []
    while groups[index].pairings and (plan := (yield from find_plan(places, groups, None))):
        pairing = next(group.pairings for group in plan if place in group.places)
        if not (other := next((each for each in untried if untried[each] & pairing), None)):
            return ()
        others.append(other)
        groups[index] = groups[index]._replace(pairings=groups[index].pairings & ~untried[other])
    return tuple(sorted(others))


def _turned_too_soon(before: Position, move: Move) -> Reason | None:
    """Any other move could as well have followed the turn, so each win plays one of these first."""
    tops = tuple(_tops(before))
    if len(tops) == 2:
        return Reason(say("coach.playEitherFirst", first=tops[0], second=tops[1]), (), tops)
    key = "coach.playBeforeDraw" if move == DRAW else "coach.playBeforeRedeal"
    return Reason(say(key, card=tops[0]), (), tops) if tops else None


def _tops(position: Position) -> Iterator[Card]:
    """The cards that turning the stock puts out of reach."""
    if position.rules.draw > 1:
        yield from position.waste[-1:] + position.stock[: position.rules.open_stock]
    else:  # a King can go whenever it shows
        yield from [card for card in position.waste if VALUE[card] != KING][-1:]
