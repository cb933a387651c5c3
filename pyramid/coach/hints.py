"""Hints: the fair coach's choice among the moves that keep the win, and why."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.coach.choice import FIRST_ORDERS, MOST_ORDERS, sure_move, weigh
from pyramid.coach.teaching import find_lesson
from pyramid.coach.trials import CLEAR_GAP, Trials
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import Card
from pyramid.rules.sight import Sight
from pyramid.solver import Verdict, search_verdict
from pyramid.text import Message, say


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None = None
    reason: Message | None = None
    cards: tuple[Card, ...] = ()  # those that the reason speaks of, none of them unseen


def find_hint(position: Position, sight: Sight) -> Generator[Hint | None, None, Hint]:
    """Yields a Hint with only its verdict as soon as that is known, and None otherwise."""
    verdict = yield from search_verdict(position)
    if verdict != "winnable" or position.won:
        return Hint(verdict)
    yield Hint(verdict)
    deck = Trials(Sight(position), {position: verdict})
    trials = Trials(sight) if sight.unseen else deck
    choice, move = yield from _choose_winner(trials, deck)
    if not move:
        return Hint("unknown")
    sensible = choice in trials.harmless or (yield from deck.wins(position, choice))
    if not deck.settled:  # so nothing can be said against another move
        return Hint(verdict, move, say("coach.hint.keepsWin"))
    if not sensible:
        return Hint(verdict, move, say("coach.hint.looked"))
    return Hint(verdict, move, *(yield from find_lesson(sight, move)))


def _choose_winner(trials: Trials, deck: Trials) -> Generator[None, None, tuple[Move, Move | None]]:
    """The fair coach's choice, and the best move that keeps the win on this deck."""
    position, sure = deck.sight.position, sure_move(trials)
    removals = position.removals()
    if sure and (cards_of(sure) or not (yield from _first_winner(deck, removals))):
        return sure, sure
    weighing = yield from weigh(trials, FIRST_ORDERS if sure else MOST_ORDERS)
    choice = sure or weighing.ranked[0]
    # The coach would wait for the least gain. A hint takes a pair that does no harm to speak of.
    enough = weighing.odds(choice) - CLEAR_GAP
    harmless = [
        move for move in weighing.ranked if move in removals and weighing.odds(move) > enough
    ]
    ranked = [*([] if cards_of(choice) else harmless), choice, *weighing.ranked]
    return choice, (yield from _first_winner(deck, ranked))


def _first_winner(deck: Trials, moves: list[Move]) -> Generator[None, None, Move | None]:
    for move in moves:
        if (yield from deck.wins(deck.sight.position, move)):
            return move
    return None
