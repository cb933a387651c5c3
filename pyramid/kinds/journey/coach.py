"""The coach in the Journey, where moves are judged by the stars that the level's goal gives."""

from collections.abc import Generator, Sequence
from functools import reduce
from typing import NamedTuple

from pyramid.coach.hints import Hint
from pyramid.coach.lines import fate, kept_for, why_play
from pyramid.coach.reasons import Reason
from pyramid.coach.review import Finding, Review
from pyramid.kinds.journey.levels import Level
from pyramid.puzzles import refute
from pyramid.rules import Move, Position, cards_of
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
        return Hint("winnable", reach.line[0], *why_play(level.goal, sight, position, reach.line))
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


def _why_not(position: Position, move: Move, best: Reach) -> Generator[object, None, Reason]:
    """Why a move cost a star: for certain if it lost the win, else by what the solution does."""
    if best.won and (why := (yield from refute(position, move))) and why.cards:
        return why.reason
    if kept := kept_for(move, best.line):
        return Reason(say("level.whyNot.kept", card=kept[0], other=kept[1]), partners=kept)
    cards = tuple(cards_of(move) or cards_of(best.line[0]))
    when = fate(cards, best.line) if cards_of(move) else "first"
    return Reason(say(f"level.whyNot.{when}", cards=cards), partners=cards)
