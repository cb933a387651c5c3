"""Scores and medals. A score follows from the position alone, so undo takes points back."""

from pyramid.cards import KING, ORDERED_DECK, ROW_SLOTS, SLOTS, VALUE, Card
from pyramid.rules import Mode, Position

MEDALS = ("gold", "silver", "bronze")


def breakdown(position: Position) -> list[tuple[str, int, int]]:
    """Each source of points in the position's mode: its name, how often, and the points."""
    pyramid: list[Card] = [card for card in position.pyramid if card]
    rest = position.stock + position.waste
    kings = 4 - sum(VALUE[card] == KING for card in (*pyramid, *rest))
    removed = len(ORDERED_DECK) - len(pyramid) - len(rest)
    counts = {
        "removal": kings + (removed - kings) // 2,
        "pyramid_card": SLOTS - len(pyramid),
        "stock_card": len(ORDERED_DECK) - SLOTS - len(rest),
        "row": sum(not any(position.pyramid[row.start : row.stop]) for row in ROW_SLOTS),
        "win": int(position.won),
        "unused_pass": position.mode.passes - position.pass_number if position.won else 0,
    }
    rates = position.mode.scoring._asdict()
    return [(name, count, count * rates[name]) for name, count in counts.items() if rates[name]]


def score(position: Position) -> int:
    return sum(points for _, _, points in breakdown(position))


def medal(mode: Mode, milliseconds: int, assisted: bool) -> str:
    """The medal of a win, judged by the whole seconds that the clock shows."""
    seconds = milliseconds // 1000
    if assisted or seconds > mode.silver_seconds:
        return "bronze"
    return "gold" if seconds <= mode.gold_seconds else "silver"
