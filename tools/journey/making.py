"""Finds a level that fits its brief. Its number is the only seed, and no clock has a say."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from pyramid.kinds.journey.levels import SHORT_MOVES, Level
from pyramid.puzzles.endgames import random_endgame, way_to
from pyramid.rules import Move, Position, cards_of, mode_named
from pyramid.rules.cards import KING, RANKS, VALUE
from pyramid.rules.goals import Goal, goal_named
from pyramid.rules.shuffle import LAST_DEAL, numbered_deck
from pyramid.solver import finish, search_verdict
from pyramid.solver.goals import search_goal
from tools.journey.judging import simulated_stars, traps
from tools.journey.plan import TUTORIAL, Brief
from tools.journey.stars import star_values

GAMES = {"puzzle": 150, "gentle": 80, "whole": 60}
CLOSE_ENOUGH = 0.15  # stars, from the brief's target
PATIENCE = {"puzzle": 250, "gentle": 40, "whole": 25}  # candidates, after which the nearest will do
LISTED = 8  # the most cards of the stock and waste that the table spells out
LIMIT = 1_000_000  # positions


def make_row(brief: Brief) -> str:
    """A level, as its row of rows.py."""
    if brief.number <= len(TUTORIAL):
        return _row(_lesson(brief))
    rng = Random(brief.number)
    nearest: tuple[float, str] | None = None
    tried = 0
    for deal, start in _starts(brief, rng):
        if nearest and (nearest[0] <= CLOSE_ENOUGH or tried >= PATIENCE[brief.kind]):
            return nearest[1]
        goal = _goal(brief, start, rng)
        if goal.kind != "rank" and finish(search_verdict(start)) != "winnable":
            continue
        if not (level := _solved(brief, start, goal)):
            continue
        tried += 1
        miss = _miss(brief, level, start)
        if nearest and miss >= nearest[0]:
            continue
        if deal:
            nearest = miss, _row(level, deal)
        elif (way := way_to(start, Random(0))) and _has_one_idea(brief, level, start):
            nearest = miss, _row(level._replace(deck=way[0], start=way[1]))
    raise AssertionError("the candidates never end")


def _miss(brief: Brief, level: Level, start: Position) -> float:
    """How far the plain player's results lie from the brief's, in stars."""
    earned = simulated_stars(level, start, GAMES[brief.kind], brief.number)
    miss = abs(fmean(earned) - brief.target)
    if brief.kind == "whole":  # luck hardly ever finds the best line of a whole game
        return miss
    return miss + abs(earned.count(3) / len(earned) - (brief.target / 3) ** 2)


def _starts(brief: Brief, rng: Random) -> Iterator[tuple[int, Position]]:
    """Candidates without end, each with its deal number, or 0 for a puzzle."""
    mode = mode_named(brief.mode)
    while True:
        if brief.kind != "puzzle":
            deal = rng.randint(1, LAST_DEAL)
            yield deal, Position.deal(numbered_deck(deal), mode)
            continue
        # Rows must be left for `challenge` to pay for.
        pyramid = round(7 + 8 * brief.progress) + rng.randrange(3) + (brief.goal == "challenge")
        piles = min(pyramid // 2 + rng.randrange(2) + mode.rules.draw - 1, LISTED)
        reserve = {"pyramid": 0, "reserve": rng.randint(2, 3), "giza": piles + 3}
        layout = mode.rules.layout.name
        yield 0, random_endgame(rng, mode, pyramid, reserve[layout], piles * (layout != "giza"))


def _goal(brief: Brief, start: Position, rng: Random) -> Goal:
    if brief.goal != "rank":
        return goal_named(brief.goal)
    ranks = [card[0] for card in start.cards()]
    most = max(map(ranks.count, RANKS))
    return Goal("rank", rng.choice([rank for rank in RANKS if ranks.count(rank) == most]))


def _solved(brief: Brief, start: Position, goal: Goal) -> Level | None:
    """The level but for its deck and start, if it has room for three stars."""
    value, moves, proven = finish(search_goal(start, goal, LIMIT))
    stars = value and star_values(start, goal, value, lenient=brief.kind == "gentle")
    if not stars:
        return None
    level = Level(
        *(brief.number, brief.chapter, brief.mode, (), (), goal, stars, moves),
        best=proven and stars[-1] == value,
        hidden=len(start.stock) + len(start.waste) > LISTED,
        lesson=brief.lesson,
    )
    position = start
    for played, move in enumerate(moves, 1):  # a level ends at its third star
        position = position.play(move)
        if level.stars_for(position, played) == len(stars):
            return level._replace(moves=moves[:played])
    raise AssertionError("the best line earns three stars")


def _has_one_idea(brief: Brief, level: Level, start: Position) -> bool:
    """There is a trap, every trap is a pair of the same two ranks, and it suits the chapter."""
    found, families = [], set()
    for trap in traps(level, start):
        found.append(trap)
        families.add(KING - VALUE[cards_of(trap.pair)[0]])
        if len(families) > 1:
            return False
    return bool(found) and len(level.moves) >= 5 and brief.idea(level, start, found)


def _lesson(brief: Brief) -> Level:
    lesson, top, stock, waste, pass_number = TUTORIAL[brief.number - 1]
    mode = mode_named(brief.mode)
    cards = [None if card == "--" else card for card in top.split()]
    cards += [None] * (mode.rules.layout.size - len(cards))
    start = Position(mode, tuple(cards), tuple(stock.split()), tuple(waste.split()), pass_number)
    level, way = _solved(brief, start, goal_named(brief.goal)), way_to(start, Random(0))
    assert level
    assert way
    return level._replace(deck=way[0], start=way[1], lesson=lesson)


def _row(level: Level, deal: int = 0) -> str:
    marks = ["best" * level.best, "hidden" * level.hidden, level.lesson]
    head = [level.chapter, level.mode, level.goal.name, *level.stars, *filter(None, marks)]
    cards = str(deal) if deal else "".join(level.deck)
    return "|".join([" ".join(map(str, head)), cards, _short(level.start), _short(level.moves)])


def _short(moves: tuple[Move, ...]) -> str:
    text = " ".join(moves)
    for short, move in SHORT_MOVES.items():
        text = text.replace(move, short).replace(f" {short}", short).replace(f"{short} ", short)
    return text
