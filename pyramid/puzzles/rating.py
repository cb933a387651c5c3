"""A player's rating, by Elo's rule."""

from collections.abc import Iterable

FIRST_RATING = 700
LOWEST = 400  # a run of failures leaves the easiest puzzles within reach
FIRST_STEP, LAST_STEP = 240, 32  # the most that one try can move the rating


def player_rating(tries: Iterable[tuple[int, bool]]) -> list[int]:
    """The rating after each first try, given as the puzzle's rating and whether it was solved."""
    rating, ratings = FIRST_RATING, []
    for count, (puzzle, solved) in enumerate(tries):
        step = max(FIRST_STEP * 8 / (8 + count), LAST_STEP)
        expected = 1 / (1 + 10 ** ((puzzle - rating) / 400))
        rating = max(rating + round(step * (solved - expected)), LOWEST)
        ratings.append(rating)
    return ratings
