"""A player's rating, by Elo's rule."""

FIRST_RATING = 700
LOWEST = 400  # a run of failures leaves the easiest puzzles within reach
FIRST_STEP, LAST_STEP = 240, 32  # the most that one try can move the rating


def rating_after(rating: int, earlier: int, puzzle: int, solved: bool) -> int:
    """After a first try at a puzzle of that rating, by a player with so many earlier ones."""
    step = max(FIRST_STEP * 8 / (8 + earlier), LAST_STEP)
    expected = 1 / (1 + 10 ** ((puzzle - rating) / 400))
    return max(rating + round(step * (solved - expected)), LOWEST)
