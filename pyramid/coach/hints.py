"""Hints: the fair coach's choice among the moves that keep the win, and why.

A hint's sentence states only what holds in every order of the stock.
"""

from collections.abc import Generator
from contextlib import suppress
from typing import NamedTuple

from pyramid.coach.partners import (
    buries_nothing,
    comes_round,
    dependant,
    is_harmless,
    last_of_their_ranks,
)
from pyramid.coach.reasons import Shortage, find_needed_pairs, find_shortage, say_kept_for
from pyramid.coach.trials import Searches, UnfinishedError
from pyramid.coach.weighing import CLEAR_GAP, Weighing
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import Card
from pyramid.rules.sight import Sight
from pyramid.solver import Verdict, search_verdict
from pyramid.text import Message, say

HINT_SLICES = 1_000


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None = None
    reason: Message | None = None
    cards: tuple[Card, ...] = ()  # those that the reason speaks of, none of them unseen


class Lesson(NamedTuple):
    message: Message
    cards: tuple[Card, ...] = ()


def find_hint(position: Position, sight: Sight) -> Generator[Hint | None, None, Hint]:
    """Yields a Hint with only its verdict as soon as that is known, and None otherwise."""
    verdict = yield from search_verdict(position)
    if verdict != "winnable" or position.won:
        return Hint(verdict)
    yield Hint(verdict)
    deck = Weighing(Sight(position))
    deck.searches.known[position] = True
    weighing = Weighing(sight, Searches(HINT_SLICES)) if sight.unseen else deck
    choice, ranked = yield from _rank(weighing, deck)
    if not (move := (yield from deck.first_winner(ranked))):
        return Hint("unknown")
    sensible = yield from deck.first_winner([choice])
    # After a search that did not finish, nothing can be said against another move.
    if deck.searches.unfinished or (weighing.searches.unfinished and not cards_of(move)):
        return Hint(verdict, move, say("coach.hint.keepsWin"))
    if not (sensible or weighing.searches.unfinished):
        return Hint(verdict, move, say("coach.hint.looked"))
    return Hint(verdict, move, *(yield from _find_lesson(sight, move)))


def _rank(weighing: Weighing, deck: Weighing) -> Generator[None, None, tuple[Move, list[Move]]]:
    """The fair coach's choice, and the moves in the order in which a hint prefers them."""
    sure, removals = weighing.sure_move, deck.sight.position.removals()
    if sure and (cards_of(sure) or not (yield from deck.first_winner(removals))):
        return sure, [sure]
    choice = yield from weighing.choice()
    odds = dict.fromkeys(weighing.moves, 0.0)
    with suppress(UnfinishedError):
        odds = yield from weighing.odds()
    ranked = sorted(odds, key=lambda move: -odds[move])
    # The coach would wait for the least gain. A hint takes a pair that does no harm to speak of.
    harmless = [move for move in ranked if cards_of(move) and odds[move] > odds[choice] - CLEAR_GAP]
    return choice, [*([] if cards_of(choice) else harmless), choice, *ranked]


def _find_lesson(sight: Sight, move: Move) -> Generator[None, None, Lesson]:
    """Why to play a move that keeps the win. A turn of the stock must be the coach's own choice."""
    position = sight.position
    rivals = [other for other in position.removals() if other != move]
    if cards_of(move):
        return (
            beyond_doubt(position, move)
            or (yield from _this_partner(sight, move, rivals))
            or freed_by(position, move)
            or Lesson(say("coach.hint.keepsWin"), tuple(cards_of(move)))
        )
    for rival in rivals:
        if shortage := (yield from _shortage_in_sight(sight, rival)):
            return _keep(rival, shortage)
    if not rivals:
        return Lesson(say(f"coach.hint.only.{move}"))
    if sight.unseen:
        if buries_nothing(position):
            return Lesson(say("coach.hint.canWait"))
        return Lesson(say("coach.hint.lookFirst" if comes_round(position) else "coach.hint.wait"))
    # With all in sight, the stock is turned only when no removal keeps the win.
    if kept := (yield from find_needed_pairs(position, rivals[0])):
        card, others = kept
        return Lesson(say_kept_for("coach.hint.keepFor", card, others), (card, *others))
    return Lesson(say(f"coach.hint.allLose.{move}"))


def beyond_doubt(position: Position, move: Move) -> Lesson | None:
    cards = tuple(cards_of(move))
    if position.play(move).won:
        return Lesson(say("coach.hint.wins"), cards)
    if not is_harmless(position, move):
        return None
    if len(cards) == 1:
        return Lesson(say("coach.hint.king"), cards)
    if last_of_their_ranks(position, move):
        return Lesson(say("coach.hint.lastTwo", first=cards[0][0], second=cards[1][0]), cards)
    card = dependant(position, move)
    (partner,) = (other for other in cards if other != card)
    return Lesson(say("coach.hint.onlyPartner", card=str(card), partner=partner), cards)


def _shortage_in_sight(sight: Sight, move: Move) -> Generator[None, None, Shortage | None]:
    shortage = yield from find_shortage(sight.position, move)
    return shortage if shortage and set(shortage.doomed).isdisjoint(sight.unseen_cards) else None


def _this_partner(
    sight: Sight, move: Move, rivals: list[Move]
) -> Generator[None, None, Lesson | None]:
    """Why a card goes with this partner, and not with another that is in sight."""
    for rival in rivals:
        others = [card for card in cards_of(rival) if card not in move]
        if len(others) == 1 < len(cards_of(rival)) and (
            shortage := (yield from _shortage_in_sight(sight, rival))
        ):
            message = say("coach.hint.instead", card=others[0], rank=shortage.doomed[0][0])
            return Lesson(message, (others[0], *shortage.doomed))
    return None


def _keep(rival: Move, shortage: Shortage) -> Lesson:
    """Why to leave a pair that is in sight."""
    doomed = shortage.doomed
    if shortage.kind == "lastPartner":
        card = shortage.lost[0]
        if len(doomed) == 1:
            return Lesson(say("coach.hint.keepLast", rank=card[0], card=doomed[0]), (card, *doomed))
        message = say("coach.hint.keepAll", rank=card[0], other=doomed[0][0])
        return Lesson(message, (card, *doomed))
    first, second = cards_of(rival)  # a King frees cards and spends none, so it is a pair
    message = say("coach.hint.strands", first=first[0], second=second[0], rank=doomed[0][0])
    return Lesson(message, (first, second, *doomed))


def freed_by(position: Position, move: Move) -> Lesson | None:
    """What a removal brings into play."""
    after = position.play(move)
    known = {*position.playable(), *position.stock}
    freed = tuple(card for card in after.playable() if card not in known)
    if 0 < len(freed) <= 2:
        return Lesson(say("coach.hint.frees", cards=freed), freed)
    return Lesson(say("coach.hint.freesMany", count=len(freed)), freed) if freed else None
