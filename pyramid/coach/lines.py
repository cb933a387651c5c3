"""Why to play the next move of a goal's best line."""

from collections.abc import Sequence

from pyramid.coach.hints import Lesson, beyond_doubt, freed_by
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import Card
from pyramid.rules.goals import Goal
from pyramid.rules.sight import Sight
from pyramid.text import say


def why_play(goal: Goal, sight: Sight, position: Position, line: Sequence[Move]) -> Lesson:
    move, cards = line[0], tuple(cards_of(line[0]))
    if wanted := [card for card in cards if card[0] == goal.rank]:
        return Lesson(say("level.why.wanted", card=wanted[0]), cards)
    if cards:
        lesson = beyond_doubt(position, move) or freed_by(position, move)
        return lesson or Lesson(say("level.why.inTheWay", cards=cards), cards)
    if not (pairs := position.removals()):
        return Lesson(say(f"coach.hint.only.{move}"))
    if (kept := kept_for(pairs[0], line)) and kept[1] not in sight.unseen_cards:
        return Lesson(say("coach.hint.keepFor.one", card=kept[0], first=kept[1]), kept)
    cards = tuple(cards_of(pairs[0]))
    return Lesson(say(f"level.why.{fate(cards, line)}.{move}", cards=cards), cards)


def fate(cards: Sequence[Card], line: Sequence[Move]) -> str:
    """Whether a line takes any of the cards later, or has no need of them."""
    return "later" if any(card in step for card in cards for step in line) else "spare"


def kept_for(move: Move, line: Sequence[Move]) -> tuple[Card, Card] | None:
    """A card of a pair that a line gives another partner, and that partner."""
    cards = set(cards_of(move))
    for step in map(cards_of, line):
        if len(step) == 2 and len(cards.intersection(step)) == 1:
            return (step[0], step[1]) if step[0] in cards else (step[1], step[0])
    return None
