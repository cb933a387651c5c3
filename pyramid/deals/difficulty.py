"""How hard a deal is: how well a plain player, who never looks ahead, does with it."""

from collections.abc import Generator

from pyramid.rules import Position, Rules
from pyramid.rules.shuffle import SplitMix64

DIFFICULTIES = ("gentle", "fair", "tough")
GAMES = 60
WIN = 1000  # in units of ease
_GAMES_A_SLICE = 6
_PRIME = 2**64 - 59


def rate(position: Position) -> Generator[None, None, str]:
    """The difficulty of a winnable deal, from its first position."""
    return difficulty_of((yield from measure_ease(position)), position.rules)


def difficulty_of(ease: int, rules: Rules) -> str:
    from pyramid.deals.thresholds import thresholds  # start-up needs only their names

    gentle, fair = thresholds(rules)
    return DIFFICULTIES[(ease < gentle) + (ease < fair)]


def count_wins(position: Position) -> Generator[None, None, int]:
    """How many of GAMES games the player wins from a position."""
    return (yield from measure_ease(position)) // WIN


def measure_ease(position: Position) -> Generator[None, None, int]:
    """WIN for each game won, and less than one WIN for removing many cards in few turns.

    That part tells deals apart under rules where the player hardly ever wins, or hardly ever loses.
    The cards seed the games, so the figure never varies.
    """
    from pyramid.deals.plain import PlainPlayer

    player = PlainPlayer(position)
    cards = [card for card in player.cards if card]
    generator = SplitMix64(int.from_bytes("".join(cards).encode()) % _PRIME)
    wins = removed = turns = 0
    for game in range(1, GAMES + 1):
        won, moves = player.play_out(generator)
        wins += won
        removed += sum(map(len, moves))
        turns += moves.count(())
        if game % _GAMES_A_SLICE == 0:
            yield
    return WIN * wins + WIN * removed // (GAMES * len(cards) + turns + 1)
