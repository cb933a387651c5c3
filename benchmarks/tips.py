"""What the tips in How to play are worth: wins of players who differ in one habit each.

Run from the project's root: python3 -m benchmarks.tips [--deals N] [MODE...]
"""

import argparse
from collections.abc import Callable
from itertools import count, islice
from random import Random

from pyramid import Position, numbered_deck, solve
from pyramid.coach.partners import shortages
from pyramid.rules import Move, cards_of

GAMES_A_DEAL = 4

# A habit gives each pair in sight a worth. The player takes the highest, or draws if it is below 0.
Habit = Callable[[Position, Move], float]


def in_pyramid(position: Position, pair: Move) -> int:
    return sum(card in position.pyramid for card in cards_of(pair))


def strands_a_card(position: Position, pair: Move) -> bool:
    after = position.play(pair)
    return any(next(shortages(after, card[0]), None) for card in cards_of(pair))


def freed(position: Position, pair: Move) -> int:
    left, covers = position.play(pair).pyramid, position.rules.layout.covers
    return sum(
        bool(card) and not any(left[lower] for lower in covers[slot])
        for slot, card in enumerate(left)
    )


HABITS: dict[str, Habit] = {
    "Takes any pair": lambda position, pair: 0,
    "Prefers two pyramid cards": in_pyramid,
    "Prefers the waste's card": lambda position, pair: 2 - in_pyramid(position, pair),
    "Frees the most cards": freed,
    "Counts partners": lambda position, pair: -strands_a_card(position, pair),
}


def wins(position: Position, habit: Habit, chance: Random) -> bool:
    while moves := position.legal_moves():
        kings, pairs, turns = ([m for m in moves if len(cards_of(m)) == size] for size in (1, 2, 0))
        chance.shuffle(pairs)
        worth = {} if kings else {pair: habit(position, pair) for pair in pairs}
        good = sorted((pair for pair in worth if worth[pair] >= 0), key=lambda pair: -worth[pair])
        position = position.play([*kings, *good, *turns, *pairs][0])
    return position.won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=["easy", "classic"])
    parser.add_argument("--deals", type=int, default=500, help="winnable deals of each mode")
    options = parser.parse_args()
    print(f"| Mode | {' | '.join(HABITS)} |")
    for mode in options.modes:
        dealt = (Position.start(numbered_deck(number), mode) for number in count(1))
        winnable = (start for start in dealt if solve(start).verdict == "winnable")
        games = list(islice(winnable, options.deals)) * GAMES_A_DEAL
        won = [
            sum(wins(start, habit, Random(seed)) for seed, start in enumerate(games))
            for habit in HABITS.values()
        ]
        print(f"| {mode} | {' | '.join(f'{each / len(games):.1%}' for each in won)} |", flush=True)


if __name__ == "__main__":
    main()
