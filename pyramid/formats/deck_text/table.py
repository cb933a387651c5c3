"""A game as someone wrote it down, and what follows from that about the cards written nowhere."""

from collections import Counter
from typing import NamedTuple

from pyramid.formats.deck_text.words import UNSEEN
from pyramid.rules import Mode, Position
from pyramid.rules.cards import ORDERED_DECK, RANKS, SUITS, Card
from pyramid.rules.position import REMOVED
from pyramid.rules.sight import Sight
from pyramid.text import InputError

Entry = str  # a card, a rank alone, `--` or `??`; empty where nothing is written yet
_PAIRS = tuple(zip(RANKS[:6], RANKS[11:5:-1], strict=True))


class WrittenGame(NamedTuple):
    laid: tuple[Entry, ...]  # by slot
    stock: tuple[Entry, ...]  # top first
    waste: tuple[Entry, ...] = ()  # top last
    pass_number: int = 1

    def entries(self) -> tuple[Entry, ...]:
        return self.laid + self.stock + self.waste


def is_card(entry: Entry) -> bool:
    return entry not in ("", REMOVED, UNSEEN)


def with_suits(entries: tuple[Entry, ...]) -> list[Entry]:
    """Each rank without a suit takes the first one that it has left."""
    taken = set(entries)
    cards = []
    for entry in entries:
        if len(entry) == 1:
            entry = next((entry + suit for suit in SUITS if entry + suit not in taken), entry + "c")
            taken.add(entry)
        cards.append(entry)
    return cards


def sight_of(table: WrittenGame, mode: Mode) -> Sight:
    """The game, from a table with every slot written and no card or rank too often.

    Raises an InputError that says why no play could have led to it.
    """
    cards = with_suits(table.entries())
    size, waste_at = len(table.laid), len(table.laid) + len(table.stock)
    _require_possible(table, mode)
    nowhere = [card for card in ORDERED_DECK if card not in cards]
    unseen = [index for index, entry in enumerate(table.stock) if entry == UNSEEN]
    hidden, is_certain = _hidden(nowhere, len(unseen))
    gone = [card for card in nowhere if card not in hidden]
    _require_partners(gone, table, mode)
    for index, card in zip(unseen, sorted(hidden), strict=True):
        cards[size + index] = card
    laid = tuple(None if card == REMOVED else card for card in cards[:size])
    apart = mode.rules.layout.pyramid_size
    stock, waste = tuple(cards[size:waste_at]), tuple(cards[waste_at:])
    position = Position(mode, laid[:apart], stock, waste, table.pass_number, laid[apart:])
    return Sight(position) if is_certain else Sight(position, tuple(unseen), tuple(gone))


def _require_possible(table: WrittenGame, mode: Mode) -> None:
    layout, passes = mode.rules.layout, mode.rules.passes
    for slot, entry in enumerate(table.laid):
        area, row, column, _ = layout.slots[slot]
        covers = [table.laid[lower] for lower in layout.covers[slot]]
        if entry == UNSEEN:
            raise InputError(f"deck.unseenIn.{area}", row=row + 1, place=column + 1)
        if entry == REMOVED and any(cover != REMOVED for cover in covers):
            raise InputError(f"deck.removedUnder.{area}", row=row + 1, place=column + 1)
    if UNSEEN in table.waste:
        raise InputError("deck.unseenIn.waste")
    room, count = len(ORDERED_DECK) - layout.size, len(table.stock) + len(table.waste)
    if count > room:
        key = "deck.stockLength" if room else "deck.noStock"
        raise InputError(key, count=count, size=room)
    if passes and table.pass_number > passes:
        raise InputError("deck.latePass", number=table.pass_number, count=passes)


def _hidden(nowhere: list[Card], count: int) -> tuple[list[Card], bool]:
    """So many cards that can be the unseen ones, and whether no other ranks or order can be."""
    by_rank = {rank: [card for card in nowhere if card[0] == rank] for rank in RANKS}
    unpaired: list[Card] = []
    paired: list[Card] = []
    for low, high in _PAIRS:
        both = min(len(by_rank[low]), len(by_rank[high]))
        unpaired += by_rank[low][both:] + by_rank[high][both:]
        paired += [card for pair in zip(by_rank[low], by_rank[high], strict=False) for card in pair]
    left = count - len(unpaired)
    if left < 0:
        key = "deck.unpairedUnseen" if count else "deck.unpaired"
        ranks = [card[0] for card in unpaired]
        raise InputError(key, ranks=ranks, count=len(ranks), unseen=count)
    # The fewest Kings, since a removed King asks least of the rest of the table.
    kings = max(left % 2, left - len(paired))
    if kings > len(by_rank["K"]):
        raise InputError("deck.oddUnseen", count=count)
    hidden = unpaired + by_rank["K"][:kings] + paired[: left - kings]
    return hidden, len(Counter(card[0] for card in hidden)) <= 1


def _require_partners(gone: list[Card], table: WrittenGame, mode: Mode) -> None:
    """Two cards of a face-down stock never pair, so each went with a card from the table."""
    from_table = table.laid.count(REMOVED)
    from_stock = len(gone) - from_table
    kings = sum(card[0] == "K" for card in gone)
    if not mode.rules.open_stock and from_stock - kings > from_table:
        raise InputError("deck.stockGone", count=from_stock, partners=from_table)


Table = WrittenGame
