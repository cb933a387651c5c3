"""Turns the removals that a search chose into moves, with the draws and redeals between them."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from pyramid.rules import DRAW, REDEAL, Move, Position, cards_of, removal
from pyramid.solver.table import Table

Line = tuple[Move, ...]
Lines = Generator[Line | None, None, None]  # each better line, with None between slices


class Step(NamedTuple):
    places: tuple[int, ...]
    stop: int | None  # the cards in the waste before it, if it takes from the pile


def line_of(table: Table, steps: Iterable[Step]) -> Line:
    moves = []
    size, drawn = len(table.cards) - table.laid, table.border - table.laid
    pile = list(range(table.laid, len(table.cards)))
    for places, stop in steps:
        while stop not in (None, drawn):
            moves.append(DRAW if drawn < size else REDEAL)
            drawn = min(drawn + table.draw, size) if drawn < size else 0
        for place in places:
            if place >= table.laid:
                drawn -= pile.index(place) < drawn
                pile.remove(place)
                size -= 1
        moves.append(removal(*[card for place in places if (card := table.cards[place])]))
    return tuple(moves)


def steps_of(table: Table, line: Line) -> list[Step]:
    """The reverse of `line_of`."""
    steps, drawn = [], table.border - table.laid
    pile = list(range(table.laid, len(table.cards)))
    for move in line:
        if not (places := tuple(map(table.cards.index, cards_of(move)))):
            drawn = min(drawn + table.draw, len(pile)) if move == DRAW else 0
            continue
        steps.append(Step(places, drawn if max(places) >= table.laid else None))
        drawn -= sum(place in places for place in pile[:drawn])
        pile = [place for place in pile if place not in places]
    return steps


def end_of(position: Position, line: Line) -> Position:
    """Where a legal line leads, but for which of the pile's cards are drawn. Quicker than play."""
    gone = {card for move in line for card in cards_of(move)}
    return position._replace(
        pyramid=tuple([None if card in gone else card for card in position.pyramid]),
        reserve=tuple([None if card in gone else card for card in position.reserve]),
        stock=tuple([card for card in position.waste + position.stock if card not in gone]),
        waste=(),
        pass_number=position.pass_number + line.count(REDEAL),
    )
