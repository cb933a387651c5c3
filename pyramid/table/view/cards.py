"""Where each card lies, and what a player can do with it."""

from functools import cache

from pyramid.rules import DRAW, Position, Rules, cards_of
from pyramid.rules.cards import KING, ORDERED_DECK, RANKS, Card
from pyramid.table.game import Game
from pyramid.table.shapes import CardView, LayoutView, Place, StockView


@cache
def layout_view(rules: Rules) -> LayoutView:
    layout = rules.layout
    has_stock = layout.size < len(ORDERED_DECK)
    return {
        "name": layout.name,
        "slots": [
            {
                "area": slot.area,
                "shape": slot.shape,
                "row": layout.row_in_shape(slot),
                "column": slot.column,
                "x": slot.x,
            }
            for slot in layout.slots
        ],
        "arrangements": [
            [{"band": band, "drop": drop, "x": x} for band, drop, x in placings]
            for placings in layout.arrangements
        ],
        "stock": "none" if not has_stock else "open" if rules.open_stock else "closed",
        "fan": rules.draw,
    }


def cards_view(game: Game, hidden: bool, live: bool) -> list[CardView]:
    """All 52. They lie face down when `hidden`, and none is playable unless `live`."""
    position = game.position
    rules = position.rules
    shown = position.stock if game.shows_all else position.stock[: rules.open_stock]
    # In no telling order: the page is not told how the cards that it cannot show lie.
    stock = _pile("stock", [*sorted(position.stock[len(shown) :]), *shown[::-1]], len(shown))
    waste = _pile("waste", [*position.waste], len(position.waste) if game.shows_all else rules.draw)
    removed = _pile("removed", [card for move in game.moves for card in cards_of(move)], showing=0)
    cards = [*_laid(position), *stock, *waste, *removed]
    playable = set(position.movable()) if live else set()
    for view in cards:
        if hidden:
            view.pop("inReach", None)
            view["faceDown"] = True
        elif view["card"] in playable:
            view["playable"] = True
    return cards


def stock_view(position: Position) -> StockView:
    turn = position.stock_move()
    return {
        "move": "draw"
        if turn == DRAW
        else "redeal"
        if turn
        else "spent"
        if position.waste
        else "empty",
        "count": len(position.stock),
        "passNumber": position.pass_number,
        "passes": position.rules.passes,
    }


def ranks_left(position: Position) -> list[list[tuple[str, int]]]:
    left = [card[0] for card in position.cards()]
    pairs = [RANKS[low] + RANKS[KING - low - 2] for low in range(KING // 2)]
    return [[(rank, left.count(rank)) for rank in ranks] for ranks in [*pairs, RANKS[-1]]]


def _laid(position: Position) -> list[CardView]:
    cards: list[CardView] = []
    for at, (card, slot) in enumerate(zip(position.laid, position.rules.layout.slots, strict=True)):
        if card:
            cards.append({"card": card, "place": slot.area, "at": at, "inReach": True})
            if covers := position.covers(at):
                cards[-1]["covers"] = covers
    return cards


def _pile(place: Place, cards: list[Card], showing: int) -> list[CardView]:
    """From the bottom. So many of its top cards can be read."""
    views: list[CardView] = []
    first_shown = max(len(cards) - showing, 0)
    for at, card in enumerate(cards):
        view: CardView = {"card": card, "place": place, "at": at, "depth": len(cards) - 1 - at}
        if at >= first_shown:
            view["inReach"] = True
            if showing > 1:
                view["fanned"] = at - first_shown
        elif place == "stock":
            view["faceDown"] = True
        views.append(view)
    return views
