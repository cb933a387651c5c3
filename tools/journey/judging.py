"""What a level asks of a player: how a simulated one fares, and where its traps lie."""

from collections.abc import Iterator
from typing import NamedTuple

from pyramid.deals.plain import PlainPlayer
from pyramid.kinds.journey.levels import Level
from pyramid.rules import DRAW, REDEAL, Move, Position, cards_of, removal
from pyramid.rules.shuffle import SplitMix64
from pyramid.solver import finish
from pyramid.solver.goals import search_goal


class Trap(NamedTuple):
    """A pair on offer along the three-star line, after which the third star is out of reach."""

    position: Position
    pair: Move
    instead: Move  # what the line plays


def simulated_stars(level: Level, start: Position, games: int, seed: int) -> list[int]:
    """The stars that the coach's plain player earns in each of so many games."""
    player, generator = PlainPlayer(start), SplitMix64(seed)
    known: dict[tuple[tuple[int, ...], ...], int] = {}  # a puzzle has few different games
    earned = []
    for _ in range(games):
        game = tuple(player.play_out(generator)[1])
        if game not in known:
            position = start
            for places in game:
                cards = [card for place in places if (card := player.cards[place])]
                position = position.play(removal(*cards) or (DRAW if position.stock else REDEAL))
            known[game] = level.stars_for(position, len(game))
        earned.append(known[game])
    return earned


def traps(level: Level, start: Position) -> Iterator[Trap]:
    position = start
    for played, move in enumerate(level.moves, 1):
        for pair in position.removals():
            tempting = pair != move and len(cards_of(pair)) == 2
            if tempting and not third_star_in_reach(level, position.play(pair), played):
                yield Trap(position, pair, move)
        position = position.play(move)


def third_star_in_reach(level: Level, position: Position, played: int = 0) -> bool:
    value = finish(search_goal(position, level.goal, None)).value
    if value is not None and level.goal.kind == "shortest":
        value += played
    return level.goal.reaches(value, level.stars[-1])
