"""From a number to its cards. Frozen: any change here would change players' puzzles.

The number names a rating to aim at, and seeds a random endgame. Two cards at a time then change
places, and a change is kept unless it leads away from that rating.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from pyramid.puzzles.board import Board, Shape, cards_by_place
from pyramid.puzzles.endgames import LastingChance, random_endgame, way_to
from pyramid.puzzles.lookahead import BASE, PER_PLAYER, Lookahead, TooBigError
from pyramid.rules import Move, Position, mode_named
from pyramid.rules.cards import Deck

AIMS = range(600, 2401, 50)  # numbers take these in turn
NEAR = 75  # a puzzle's rating is at most this far from its aim
MOST_MOVES = 30
POINTS_PER_STATE = 9  # an aim limits the states, so that a puzzle can be thought out by eye
PATIENCE = 45  # changes that bring no gain, after which another endgame is tried
_SEEDS = 2**41  # apart from those of deals and dates


class Recipe(NamedTuple):
    mode: str
    lowest: int  # the aims for which it is used
    highest: int
    redeals: int = 0
    more_piled: int = 0  # cards in the stock and waste, beyond the usual


# Simple rules come first. Those with more moves to search give way at the top.
RECIPES = (
    Recipe("easy", 600, 2400),
    Recipe("easy", 600, 2400),
    Recipe("easy", 2100, 2400),
    Recipe("classic", 800, 2300),
    Recipe("classic", 1000, 2000),
    Recipe("easy", 1000, 1500, redeals=1),
    Recipe("house.overlap", 1200, 1700),
    Recipe("house.reserve", 1300, 2000, more_piled=-2),
    Recipe("house.all", 1400, 2300, more_piled=1),
    Recipe("house.closed.draw3", 1500, 2400, redeals=1),
)


class Made(NamedTuple):
    mode: str
    deck: Deck
    start: tuple[Move, ...]
    moves: tuple[Move, ...]
    rating: int
    key: int
    trap: Move


def aim_of(number: int) -> int:
    return AIMS[(number - 1) % len(AIMS)]


def make(number: int) -> Generator[None, None, Made]:
    aim, rng = aim_of(number), LastingChance(_SEEDS + number)
    (recipe,) = rng.sample([each for each in RECIPES if each.lowest <= aim <= each.highest], 1)
    while True:
        for near in _climb(_endgame(recipe, aim, rng), aim, rng):
            if near and (made := _as_puzzle(near, rng)):
                return made
            yield


def _endgame(recipe: Recipe, aim: int, rng: LastingChance) -> Position:
    mode = mode_named(recipe.mode)
    pyramid = min(7 + (aim - AIMS[0]) // 200, 12) + rng.below(2)
    piled = min(pyramid // 2 + 1 + rng.below(2), 8) + recipe.more_piled
    reserve = 2 * (mode.rules.layout.name == "reserve")
    position = random_endgame(rng, mode, pyramid, reserve, piled, spread=1 + rng.below(2))
    return position._replace(pass_number=(mode.rules.passes or 0) - recipe.redeals)


def _climb(position: Position, aim: int, rng: LastingChance) -> Iterator[Lookahead | None]:
    """One item for each arrangement that is tried: itself if it is near the aim."""
    shape, cards = Shape(position), cards_by_place(position)
    least_miss, idle = aim, 0
    while idle < PATIENCE:
        first, second = rng.sample(range(len(cards)), 2)
        if cards[first][0] == cards[second][0]:
            continue
        changed = cards.copy()
        changed[first], changed[second] = cards[second], cards[first]
        idle += 1
        board = Board(shape, changed)
        if any(
            taken and not board.is_choice(shape.start, taken)
            for taken, _ in board.steps(shape.start)
        ):
            continue  # a King or a last pair that is free at the start is only clutter
        try:
            tried = Lookahead(board, aim // POINTS_PER_STATE)
        except TooBigError:
            yield None
            continue
        miss = min(max(abs((tried.rating() or 0) - aim), NEAR), aim)
        if miss < least_miss:
            idle = 0
        if miss <= least_miss:
            cards, least_miss = changed, miss
        yield tried if miss == NEAR else None


def _as_puzzle(tried: Lookahead, rng: LastingChance) -> Made | None:
    """The trap is the deepest losing pair along the win.

    It must look as good as any move that wins, and be deep enough to account for the rating.
    """
    board, win = tried.board, tried.win()
    states = [board.shape.start, *(after for _, after in win[:-1])]
    traps = []
    for index, state in enumerate(states):
        depths = {step[0]: tried.depth_after(step) for step in board.steps(state)}
        to_beat = max(tried.appeal(taken) for taken, depth in depths.items() if not depth)
        traps += [
            (depth, tried.appeal(taken) - to_beat, -index, taken)
            for taken, depth in depths.items()
            if taken and depth
        ]
    covering = {upper | lower for upper, lower in board.covering}
    rule_is_idle = board.shape.rules.overlap and covering.isdisjoint(taken for taken, _ in win)
    if not traps or rule_is_idle or len(win) > MOST_MOVES:
        return None
    depth, temptation, earliness, trap = max(traps)
    position, key = board.shape.filled(board.cards), -earliness
    rating = tried.rating() or 0
    is_sharp = temptation >= 0 and depth >= (rating - BASE) // PER_PLAYER
    if not (is_sharp and (way := way_to(position, rng))):
        return None
    moves = tuple(board.spelled(state, step[0]) for state, step in zip(states, win, strict=True))
    return Made(position.mode.name, *way, moves, rating, key, board.spelled(states[key], trap))
