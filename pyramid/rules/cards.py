"""Cards, and the shape of the pyramid.

A card is its two-letter name (`Th`). A slot is a place in the pyramid, counted from 0 at the apex,
each row from left to right. A deck is the 28 slots, then the stock from its top.
"""

Card = str
Deck = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "cdhs"
ORDERED_DECK: Deck = tuple(rank + suit for rank in RANKS for suit in SUITS)
VALUE = {card: RANKS.index(card[0]) + 1 for card in ORDERED_DECK}
KING = 13  # also what a pair adds up to

ROWS = 7
SLOTS = 28
ROW_SLOTS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(ROWS))
ROW_OF = tuple(row for row, slots in enumerate(ROW_SLOTS) for _ in slots)
# The slots that lie directly on each slot.
COVERS = tuple(
    (slot + row + 1, slot + row + 2) if row < ROWS - 1 else () for slot, row in enumerate(ROW_OF)
)


def partner_rank(card: Card) -> str:
    """The rank that pairs with a card other than a King."""
    return RANKS[KING - VALUE[card] - 1]
