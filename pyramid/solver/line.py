"""Turns a winning plan into moves."""

from pyramid.cards import COVERS, KING, SLOTS
from pyramid.rules import DRAW, REDEAL, Move, removal
from pyramid.solver.table import APEX, UNCOVERS, Pair, Table


def line(table: Table, plan: list[Pair], most_left: int = 24) -> tuple[Move, ...]:
    cards = list(table.cards)
    partner = {place: place for place in table.by_value[KING]}
    for a, b in plan:
        partner[a], partner[b] = b, a
    free = [s for s in range(SLOTS) if cards[s] and not any(cards[c] for c in COVERS[s])]
    waste = list(range(SLOTS, table.border))
    stock = list(range(len(cards) - 1, table.border - 1, -1))
    moves = []
    while cards[APEX]:
        playable = free + waste[-1:] + (stock[-1:] if table.open_stock else [])
        ready = [place for place in playable if partner.get(place) in playable]
        if APEX in ready and len(waste) + len(stock) - (partner[APEX] != APEX) > most_left:
            ready = [place for place in ready if APEX not in (place, partner[place])]
        if ready:
            first = next((place for place in ready if partner[place] == place), ready[0])
            places = {first, partner[first]}
            moves.append(removal(*[card for place in places if (card := cards[place])]))
            for place in places:
                cards[place] = None
                if place < SLOTS:
                    free.remove(place)
                    free += [upper for upper, other in UNCOVERS[place] if not cards[other]]
                else:
                    (waste if place in waste else stock).pop()
        elif stock:
            waste.append(stock.pop())
            moves.append(DRAW)
        else:
            stock, waste = waste[::-1], []
            moves.append(REDEAL)
    return tuple(moves)
