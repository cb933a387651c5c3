"""The Solver's picture of the table: the cards as they are typed, or as a step finds them."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, TypedDict

from pyramid.formats.deck_text import is_card
from pyramid.rules import Position
from pyramid.rules.cards import SUITS, Card
from pyramid.rules.layouts import Layout
from pyramid.rules.position import REMOVED
from pyramid.text import Message, say
from pyramid.view.solving.draft_game import DraftGame

Mark = Literal["cursor", "next", "faulty"] | None
State = Literal["card", "blank", "down", "gone"]


class SolverCard(TypedDict):
    place: int
    face: str  # a card, or a rank alone
    state: State
    mark: Mark
    label: Message


class SolverRow(TypedDict):
    area: str
    cards: list[SolverCard]


class SolverPicture(TypedDict):
    rows: list[SolverRow]
    stock: list[SolverCard]  # top first
    waste: list[SolverCard]  # top last
    stockCount: int
    wasteCount: int
    passNumber: int


def name_of(face: str) -> Message:
    """A card by as much as was given of it, so that no suit is invented."""
    return say("solver.card", card=face) if len(face) == 2 else say("solver.rank", rank=face)


def slot_name(layout: Layout, slot: int) -> Message:
    area, row, column, _ = layout.slots[slot]
    is_stacked = layout.covers[slot] or layout.lies_on[slot]
    kind = "column" if area == "reserve" and is_stacked else area
    return say(f"solver.place.{kind}", row=row + 1, column=column + 1)


def place_name(game: DraftGame, place: int) -> Message:
    if place < game.layout.size:
        return slot_name(game.layout, place)
    if place < game.stock_at:
        return say("solver.place.waste", number=place - game.layout.size + 1)
    return say("solver.place.stock", number=place - game.stock_at + 1)


def typed_picture(game: DraftGame) -> SolverPicture:
    draft, size = game.draft, game.layout.size
    faulty = _faulty(game)
    cards = []
    for place, entry in enumerate(draft.cards):
        state: State = "card" if is_card(entry) else "gone" if entry else "blank"
        mark: Mark = "cursor" if place == draft.cursor else "faulty" if place in faulty else None
        cards.append(_card(place, entry, state, mark, place_name(game, place)))
    stock, waste = cards[game.stock_at :], cards[size : game.stock_at]
    return {
        "rows": _rows(game.layout, cards[:size]),
        "stock": stock,
        "waste": waste,
        "stockCount": len(stock),
        "wasteCount": len(waste),
        "passNumber": draft.pass_number,
    }


def played_picture(game: DraftGame, position: Position, marked: Iterable[Card]) -> SolverPicture:
    """Of the piles, only what a player would see."""
    rules, next_cards, asked = position.rules, set(marked), game.asked(position)[:1]

    def shown(card: Card, where: Message, face_up: bool = True) -> SolverCard:
        place, face = game.cards.index(card), game.face(card)
        state: State = "down" if not face_up else "card" if face else "blank"
        mark: Mark = "cursor" if place in asked else "next" if card in next_cards else None
        return _card(place, face, state, mark, where)

    laid = [
        shown(card, slot_name(game.layout, slot))
        if card
        else _card(slot, "", "gone", None, slot_name(game.layout, slot))
        for slot, card in enumerate(position.laid)
    ]
    on_stock, on_waste = say("solver.place.stockTop"), say("solver.place.wasteTop")
    return {
        "rows": _rows(game.layout, laid),
        "stock": [shown(card, on_stock, rules.open_stock) for card in position.stock[:1]],
        "waste": [shown(card, on_waste) for card in position.waste[-rules.draw :]],
        "stockCount": len(position.stock),
        "wasteCount": len(position.waste),
        "passNumber": position.pass_number,
    }


def _card(place: int, entry: str, state: State, mark: Mark, where: Message) -> SolverCard:
    face = entry if state == "card" else ""
    what = name_of(face) if face else say(f"solver.{state}")
    label = say("solver.tile", place=where, card=what)
    return {"place": place, "face": face, "state": state, "mark": mark, "label": label}


def _rows(layout: Layout, cards: list[SolverCard]) -> list[SolverRow]:
    rows = groupby(zip(layout.slots, cards, strict=True), lambda pair: pair[0][:2])
    return [{"area": str(area), "cards": [card for _, card in row]} for (area, _), row in rows]


def _faulty(game: DraftGame) -> set[int]:
    """Cards that are there too often, and removed ones that something lies on."""
    cards = game.draft.cards
    copies = Counter(entry for entry in cards if is_card(entry))
    ranks = Counter(entry[0] for entry in copies.elements())
    faulty = {place for place, entry in enumerate(cards) if entry[1:] and copies[entry] > 1} or {
        place for place, entry in enumerate(cards) if ranks[entry[:1]] > len(SUITS)
    }
    return faulty | {
        slot
        for slot, covers in enumerate(game.layout.covers)
        if cards[slot] == REMOVED and any(is_card(cards[lower]) for lower in covers)
    }
