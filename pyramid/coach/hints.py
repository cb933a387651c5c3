"""Hints: the fair coach's choice among the moves that keep the win, and why."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.coach.odds import find_advice
from pyramid.coach.teaching import Lesson, find_lesson
from pyramid.coach.trials import Trials
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import Card
from pyramid.rules.sight import Sight
from pyramid.solver import Verdict, search_verdict
from pyramid.text import Message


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
    odds = (yield from find_advice(sight)).odds
    deck = Trials(Sight(position), {position: verdict})
    ranked = [move for move in odds if move in deck.moves]
    # An endless stock can always be turned, so a pair that is as good goes first.
    ranked.sort(key=lambda move: (-odds[move], not cards_of(move)))
    for move in ranked:
        if (yield from deck.wins(position, move)):
            lesson: Lesson = yield from find_lesson(sight, move, ranked)
            return Hint(verdict, move, *lesson)
    return Hint("unknown")
