"""Cards. A card is its two-letter name (`Th`), and a deck is all 52 in the order of the deal."""

Card = str
Deck = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "cdhs"
ORDERED_DECK: Deck = tuple(rank + suit for rank in RANKS for suit in SUITS)
VALUE = {card: RANKS.index(card[0]) + 1 for card in ORDERED_DECK}
KING = 13  # also what a pair adds up to


def partner_rank(card: Card) -> str:
    """The rank that pairs with a card other than a King."""
    return RANKS[KING - VALUE[card] - 1]
