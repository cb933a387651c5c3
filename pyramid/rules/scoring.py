"""Scores and medals. A score follows from the position alone, so undo takes points back."""

from pyramid.rules.cards import KING, ORDERED_DECK, VALUE
from pyramid.rules.modes import Mode
from pyramid.rules.position import Position

LONGEST_CLOCK = 2**31 - 1  # milliseconds, about 25 days: the clock stops here
MEDALS = ("gold", "silver", "bronze")


def removals_made(position: Position) -> int:
    """How many pairs and Kings have gone."""
    left = position.cards()
    kings = 4 - sum(VALUE[card] == KING for card in left)
    return kings + (len(ORDERED_DECK) - len(left) - kings) // 2


def emptied_rows(position: Position) -> list[bool]:
    """For each of the pyramid's rows, from its top."""
    return [not any(position.pyramid[row.start : row.stop]) for row in position.rules.layout.rows]


def breakdown(position: Position) -> list[tuple[str, int, int]]:
    """Each source of points in the position's mode: its name, how often, and the points."""
    dealt_to_stock = len(ORDERED_DECK) - position.rules.layout.size
    counts = {
        "removal": removals_made(position),
        "pyramid_card": position.pyramid.count(None),
        "reserve_card": position.reserve.count(None),
        "stock_card": dealt_to_stock - len(position.stock) - len(position.waste),
        "row": sum(emptied_rows(position)),
        "win": int(position.won),
        "unused_pass": (position.passes_left or 0) if position.won else 0,
    }
    rates = position.mode.scoring._asdict()
    return [(name, count, count * rates[name]) for name, count in counts.items() if rates[name]]


def score(position: Position) -> int:
    return sum(points for _, _, points in breakdown(position))


def medal(mode: Mode, milliseconds: int, assisted: bool) -> str:
    """The medal of a win, judged by the whole seconds that the clock shows.

    A win in a mode that gives no medals is kept as bronze, and shown with none.
    """
    gold, silver = mode.medal_seconds or (-1, -1)
    seconds = milliseconds // 1000
    if assisted or seconds > silver:
        return "bronze"
    return "gold" if seconds <= gold else "silver"
