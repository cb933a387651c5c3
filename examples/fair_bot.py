"""A bot that plays from the cards it has seen, and its win rate beside the coach's.

Run it as `python -m examples.fair_bot [GAMES]`.
"""

import random
import sys
from collections.abc import Callable

from pyramid import Position, advise, numbered_deck, solve

GUESSES = 4


def bot(position: Position) -> str:
    """Guess the order of the unseen cards a few times, and make the move that wins most guesses."""
    moves = position.legal_moves()
    seen = position.seen_stock
    # Which cards are unseen is no secret. Sorting them hides their order.
    unseen = sorted(set(position.stock).difference(seen))
    wins = dict.fromkeys(moves, 0)
    for seed in range(GUESSES if len(moves) > 1 else 0):
        guessed = iter(random.Random(seed).sample(unseen, len(unseen)))
        guess = position._replace(stock=tuple(card or next(guessed) for card in seen))
        for move in moves:
            wins[move] += solve(guess.play(move)).verdict == "winnable"
    return max(moves, key=wins.__getitem__)  # on a tie a removal, since those are listed first


def coach(position: Position) -> str:
    return str(advise(position).move)


def wins(player: Callable[[Position], str], position: Position) -> bool:
    while position.status == "playing":
        position = position.play(player(position))
    return position.status == "won"


def main(games: int = 20) -> None:
    deals = [Position.start(numbered_deck(number), "easy") for number in range(1, games + 1)]
    winnable = [deal for deal in deals if solve(deal).verdict == "winnable"]
    print(f"Of {games} Easy deals, {len(winnable)} can be won with every card known.")
    for player in bot, coach:
        won = sum(wins(player, deal) for deal in winnable)
        print(f"The {player.__name__} wins {won}, or {won / games:.0%} of all.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
