"""The coach in the Journey, where moves are judged by the stars that the level's goal gives."""

from collections.abc import Generator, Sequence
from functools import reduce
from typing import NamedTuple

from pyramid.coach.hints import Hint, Lesson, beyond_doubt, freed_by
from pyramid.coach.reasons import Reason
from pyramid.coach.review import Finding, Review
from pyramid.kinds.journey.levels import Level
from pyramid.puzzles import refute
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import Card
from pyramid.rules.sight import Sight
from pyramid.solver.goals import search_goal
from pyramid.text import Message, say


class Reach(NamedTuple):
    """The most that a try can still come to."""

    stars: int
    line: tuple[Move, ...]
    won: bool
    proven: bool


def find_reach(level: Level, position: Position, made: int) -> Generator[object, None, Reach]:
    """From a position that is so many moves into the level."""
    if reduce(Position.play, level.moves[:made], level.position()) == position:
        line, proven = level.moves[made:], True  # the level's own, so there is no need to search
    else:
        best = yield from search_goal(position, level.goal)
        line, proven = best.moves, best.proven
    end = reduce(Position.play, line, position)
    return Reach(level.stars_for(end, made + len(line)), line, end.won, proven)


def find_level_hint(
    level: Level, sight: Sight, position: Position, made: int
) -> Generator[object, None, Hint]:
    """The next move of the best line for the goal, if that line earns a star."""
    reach = yield from find_reach(level, position, made)
    if reach.line and reach.stars:
        return Hint("winnable", reach.line[0], *_why_play(level, sight, position, reach.line))
    if not reach.proven:
        return Hint("unknown")
    key = "level.hint.noMore" if level.stars_for(position, made) else "level.hint.noStar"
    return Hint("unwinnable", None, say(key))


def review_level(
    level: Level, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[object, None, Review]:
    """Each move that put a star out of reach. The positions and moves begin at the deal."""
    first = len(level.start)
    reaches: dict[int, Reach] = {}

    def stars_at(index: int) -> Generator[object, None, int]:
        if index not in reaches:
            reaches[index] = yield from find_reach(level, positions[index], index - first)
        return reaches[index].stars

    costly, before = [], first
    while (had := (yield from stars_at(before))) > (yield from stars_at(after := len(moves))):
        # No move brings a star back within reach, so we can bisect.
        while after - before > 1:
            middle = (before + after) // 2
            if (yield from stars_at(middle)) == had:
                before = middle
            else:
                after = middle
        if not (reaches[after].proven and reaches[before].line):
            break
        reason = yield from _why_not(positions[before], moves[before], reaches[before])
        lost = had - reaches[after].stars
        costly.append(Finding("star", before, reaches[before].line[0], reason, lost))
        before = after
    settled = all(reach.proven for reach in reaches.values())
    finding = costly[0] if costly else Finding(None if settled else "unknown")
    return Review(finding, mistakes=tuple(costly), done=True)


def find_idea(level: Level) -> Generator[object, None, Message]:
    """What a level turns on: the first pair that loses and costs a star, or its chapter's idea."""
    position = level.position()
    for made, move in enumerate(level.moves, 1):
        for other in position.removals():
            why = yield from refute(position, other)
            if why and why.idea:
                reach = yield from find_reach(level, position.play(other), made)
                if reach.stars < len(level.stars):
                    return say(f"idea.{why.idea}.line")
        position = position.play(move)
    return say(f"chapter.{level.place}.idea")


def _why_play(level: Level, sight: Sight, position: Position, line: Sequence[Move]) -> Lesson:
    move, cards = line[0], tuple(cards_of(line[0]))
    if wanted := [card for card in cards if card[0] == level.goal.rank]:
        return Lesson(say("level.why.wanted", card=wanted[0]), cards)
    if cards:
        lesson = beyond_doubt(position, move) or freed_by(position, move)
        return lesson or Lesson(say("level.why.inTheWay", cards=cards), cards)
    if not (pairs := position.removals()):
        return Lesson(say(f"coach.hint.only.{move}"))
    if (kept := _kept_for(pairs[0], line)) and kept[1] not in sight.unseen_cards:
        return Lesson(say("coach.hint.keepFor.one", card=kept[0], first=kept[1]), kept)
    cards = tuple(cards_of(pairs[0]))
    return Lesson(say(f"level.why.{_fate(cards, line)}.{move}", cards=cards), cards)


def _why_not(position: Position, move: Move, best: Reach) -> Generator[object, None, Reason]:
    """Why a move cost a star: for certain if it lost the win, else by what the solution does."""
    if best.won and (why := (yield from refute(position, move))) and why.cards:
        return why.reason
    if kept := _kept_for(move, best.line):
        return Reason(say("level.whyNot.kept", card=kept[0], other=kept[1]), partners=kept)
    cards = tuple(cards_of(move) or cards_of(best.line[0]))
    when = _fate(cards, best.line) if cards_of(move) else "first"
    return Reason(say(f"level.whyNot.{when}", cards=cards), partners=cards)


def _fate(cards: Sequence[Card], line: Sequence[Move]) -> str:
    """Whether a line takes any of the cards later, or has no need of them."""
    return "later" if any(card in step for card in cards for step in line) else "spare"


def _kept_for(move: Move, line: Sequence[Move]) -> tuple[Card, Card] | None:
    """A card of a pair that a line gives another partner, and that partner."""
    cards = set(cards_of(move))
    for step in map(cards_of, line):
        if len(step) == 2 and len(cards.intersection(step)) == 1:
            return (step[0], step[1]) if step[0] in cards else (step[1], step[0])
    return None
