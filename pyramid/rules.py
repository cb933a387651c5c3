"""The modes as data, and immutable positions with their legal moves."""

from collections.abc import Iterable
from typing import NamedTuple

from pyramid.cards import COVERS, KING, ORDERED_DECK, SLOTS, VALUE, Card
from pyramid.text import InputError

Move = str  # "draw", "redeal", a King ("Kh") or a pair ("Qs+Ad")
DRAW = "draw"
REDEAL = "redeal"
QUOTED_LENGTH = 24  # how much of a bad input a message repeats


class Scoring(NamedTuple):
    removal: int
    pyramid_card: int
    stock_card: int
    row: int
    win: int
    unused_pass: int


class Mode(NamedTuple):
    name: str
    open_stock: bool  # the stock's top card is face up and playable
    passes: int
    proven: bool  # deals are proven winnable before they are shown
    scoring: Scoring
    gold_seconds: int
    silver_seconds: int


BY_ROWS = Scoring(removal=5, pyramid_card=0, stock_card=0, row=25, win=150, unused_pass=50)
BY_CARDS = Scoring(removal=0, pyramid_card=10, stock_card=5, row=0, win=500, unused_pass=250)
MODES = {
    mode.name: mode
    for mode in (
        Mode("easy", False, 3, True, BY_ROWS, 120, 240),
        Mode("normal", False, 2, True, BY_ROWS, 105, 210),
        Mode("hard", False, 1, False, BY_ROWS, 90, 180),
        Mode("classic", True, 3, True, BY_CARDS, 120, 240),
        Mode("daily", True, 3, True, BY_CARDS, 120, 240),
    )
}


class UnreadableMoveError(InputError):
    """The text is no move at all."""


class IllegalMoveError(InputError):
    """The rules do not allow the move in this position."""


def mode_named(name: str) -> Mode:
    if name not in MODES:
        raise InputError("deal.badMode", mode=name[:QUOTED_LENGTH])
    return MODES[name]


def removal(*cards: Card) -> Move:
    """The move that removes a King or a pair, spelled with the higher card first."""
    return "+".join(sorted(cards, key=VALUE.__getitem__, reverse=True))


def cards_of(move: Move) -> list[Card]:
    """The cards that a move removes."""
    return [] if move in (DRAW, REDEAL) else move.split("+")


def read_move(text: str) -> Move:
    """A move in its one spelling, from any letter case, pair order or way to write ten."""
    if text.lower() in (DRAW, REDEAL):
        return text.lower()
    cards = [part.replace("10", "T").capitalize() for part in text.split("+")]
    if len(cards) > 2 or not all(card in VALUE for card in cards):
        raise UnreadableMoveError("move.unreadable", move=text[:QUOTED_LENGTH])
    return removal(*cards)


class Position(NamedTuple):
    """The table at one moment. Playing a move gives a new position."""

    mode: Mode
    pyramid: tuple[Card | None, ...]  # by slot; None once removed
    stock: tuple[Card, ...]  # top first
    waste: tuple[Card, ...] = ()  # top last
    pass_number: int = 1

    @classmethod
    def start(cls, deck: Iterable[Card], mode: str) -> "Position":
        cards = tuple(deck)
        if len(cards) != len(ORDERED_DECK) or set(cards) != VALUE.keys():
            raise InputError("deck.notWhole")
        return cls(mode_named(mode), cards[:SLOTS], cards[SLOTS:])

    @property
    def won(self) -> bool:
        return self.pyramid[0] is None  # the apex leaves last

    @property
    def status(self) -> str:
        """`playing`, `won` or `stuck`."""
        if self.won:
            return "won"
        return "playing" if self.stock_move() or self.legal_moves() else "stuck"

    def covers(self, slot: int) -> list[Card]:
        """The cards that still lie on a slot."""
        return [card for lower in COVERS[slot] if (card := self.pyramid[lower])]

    def playable(self) -> list[Card]:
        cards = [card for slot, card in enumerate(self.pyramid) if card and not self.covers(slot)]
        cards += self.waste[-1:]
        if self.mode.open_stock:
            cards += self.stock[:1]
        return cards

    def stock_move(self) -> Move | None:
        """The draw or the redeal, whichever the stock allows."""
        if self.stock:
            return DRAW
        return REDEAL if self.waste and self.pass_number < self.mode.passes else None

    def legal_moves(self) -> list[Move]:
        if self.won:
            return []
        cards = self.playable()
        moves = [card for card in cards if VALUE[card] == KING]
        moves += [
            removal(first, second)
            for index, first in enumerate(cards)
            for second in cards[index + 1 :]
            if VALUE[first] + VALUE[second] == KING
        ]
        if turn := self.stock_move():
            moves.append(turn)
        return moves

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises an InputError that says why if it is not allowed."""
        move = read_move(move)
        if self.won:
            raise IllegalMoveError("move.won")
        if move == DRAW:
            return self._draw()
        if move == REDEAL:
            return self._redeal()
        return self._remove(cards_of(move))

    def require_playable(self, card: Card, partner: Card | None = None) -> None:
        """Raise the reason, if any, why a card cannot move, alone or with a partner."""
        if card in self.pyramid:
            covers = self.covers(self.pyramid.index(card))
            if partner in covers and VALUE[card] + VALUE[partner] == KING:
                raise IllegalMoveError("move.coveredByPartner", card=card, cover=partner)
            if covers:
                raise IllegalMoveError("move.covered", card=card, covers=covers)
        elif card in self.waste:
            if card != self.waste[-1]:
                raise IllegalMoveError("move.buried", card=card)
        elif card in self.stock:
            if not (self.mode.open_stock and card == self.stock[0]):
                raise IllegalMoveError("move.inStock", card=card)
        else:
            raise IllegalMoveError("move.removed", card=card)

    def _draw(self) -> "Position":
        if not self.stock:
            raise IllegalMoveError("move.stockEmpty")
        return self._replace(stock=self.stock[1:], waste=self.waste + self.stock[:1])

    def _redeal(self) -> "Position":
        if self.stock:
            raise IllegalMoveError("move.stockNotEmpty")
        if not self.waste:
            raise IllegalMoveError("move.nothingToRedeal")
        if self.pass_number >= self.mode.passes:
            raise IllegalMoveError("move.noPassLeft")
        return self._replace(stock=self.waste, waste=(), pass_number=self.pass_number + 1)

    def _remove(self, cards: list[Card]) -> "Position":
        for card, partner in zip(cards, reversed(cards), strict=True):
            self.require_playable(card, partner)
        if sum(VALUE[card] for card in cards) != KING:
            if len(cards) == 1:
                raise IllegalMoveError("move.notKing", card=cards[0])
            raise IllegalMoveError("move.notThirteen", first=cards[0], second=cards[1])
        return self._replace(
            pyramid=tuple([None if card in cards else card for card in self.pyramid]),
            stock=tuple([card for card in self.stock if card not in cards]),
            waste=tuple([card for card in self.waste if card not in cards]),
        )
