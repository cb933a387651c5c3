"""Immutable positions and their legal moves, under any rules."""

from collections.abc import Iterable
from typing import NamedTuple

from pyramid.rules.cards import KING, ORDERED_DECK, VALUE, Card
from pyramid.rules.modes import Mode, Rules, mode_named
from pyramid.rules.moves import DRAW, REDEAL, IllegalMoveError, Move, cards_of, read_move, removal
from pyramid.text import InputError

REMOVED = "--"


class Position(NamedTuple):
    """The table at one moment. Playing a move gives a new position."""

    mode: Mode
    pyramid: tuple[Card | None, ...]  # by slot; None once removed
    stock: tuple[Card, ...]  # top first
    waste: tuple[Card, ...] = ()  # top last
    pass_number: int = 1
    reserve: tuple[Card | None, ...] = ()  # the slots after the pyramid's, in the same way

    @classmethod
    def start(cls, deck: Iterable[Card], mode: str) -> "Position":
        cards = tuple(deck) if isinstance(deck, Iterable) else ()
        if len(cards) != len(ORDERED_DECK) or not all(card in cards for card in ORDERED_DECK):
            raise InputError("deck.notWhole")
        return cls.deal(cards, mode_named(mode))

    @classmethod
    def deal(cls, deck: tuple[Card, ...], mode: Mode) -> "Position":
        """Like `start`, for a deck that is known to be whole."""
        apart, laid = mode.rules.layout.pyramid_size, mode.rules.layout.size
        return cls(mode, deck[:apart], deck[laid:], reserve=deck[apart:laid])

    def __str__(self) -> str:
        """The labelled form of a game under way, which the command line reads back."""
        rows = [self.pyramid[row.start : row.stop] for row in self.rules.layout.rows]
        widest = max(map(len, rows))
        lines = ["Pyramid:", *("  " * (widest - len(row)) + _row(row, "  ") for row in rows)]
        lines += [f"{label}: {_row(cards)}".rstrip() for label, cards in self._piles()]
        return "\n".join([*lines, f"Pass: {self.pass_number}"])

    def __repr__(self) -> str:
        parts = [("Pyramid", self.pyramid), *self._piles()]
        cards = "; ".join(f"{label}: {_row(cards)}" for label, cards in parts if cards)
        return f"<Position {self.mode.name}; {cards}; Pass: {self.pass_number}>"

    @property
    def rules(self) -> Rules:
        return self.mode.rules

    @property
    def laid(self) -> tuple[Card | None, ...]:
        """The cards of all the layout's slots."""
        return self.pyramid + self.reserve

    @property
    def won(self) -> bool:
        if any(self.pyramid):
            return False
        return not (self.rules.clear_all and (self.stock or self.waste or any(self.reserve)))

    @property
    def status(self) -> str:
        """`playing`, `won` or `stuck`."""
        if self.won:
            return "won"
        return "playing" if self.legal_moves() else "stuck"

    @property
    def passes_left(self) -> int | None:
        """Those not yet begun, or None where there is no limit."""
        return None if self.rules.passes is None else self.rules.passes - self.pass_number

    @property
    def seen_stock(self) -> tuple[Card | None, ...]:
        """The stock, with None for each card that the moves so far have never turned face up."""
        seen = self.rules.open_stock if self.pass_number == 1 else len(self.stock)
        return self.stock[:seen] + (None,) * (len(self.stock) - seen)

    def cards(self) -> list[Card]:
        """Every card that has not been removed."""
        return [card for card in (*self.laid, *self.stock, *self.waste) if card]

    def covers(self, slot: int) -> list[Card]:
        """The cards that still lie on a slot."""
        laid = self.laid
        return [card for lower in self.rules.layout.covers[slot] if (card := laid[lower])]

    def playable(self) -> list[Card]:
        return self._uncovered() + self._tops()

    def movable(self) -> list[Card]:
        """The playable cards, and any that the rules let pair with their cover."""
        under = [card for card, _ in self.covering_pairs()] if self.rules.overlap else []
        return self.playable() + under

    def covering_pairs(self) -> list[tuple[Card, Card]]:
        """Each pyramid card that totals 13 with its only cover, and that cover, if it is free.

        Only the rule `overlap` lets such a pair go.
        """
        return [
            (card, covers[0])
            for slot, card in enumerate(self.pyramid)
            if card
            and len(covers := self.covers(slot)) == 1
            and VALUE[card] + VALUE[covers[0]] == KING
            and not self.covers(self.pyramid.index(covers[0]))
        ]

    def removals(self) -> list[Move]:
        """The Kings, then the pairs, that can go now."""
        moves = _removals_among(self.playable())
        if self.rules.overlap:
            moves += [removal(*pair) for pair in self.covering_pairs()]
        return moves

    def stock_move(self) -> Move | None:
        """The draw or the redeal, whichever the stock allows."""
        if self.stock:
            return DRAW
        return REDEAL if self.waste and self.passes_left != 0 else None

    def legal_moves(self) -> list[Move]:
        """With endless passes, turning the stock is listed only while it can reach a removal."""
        if self.won:
            return []
        moves = self.removals()
        turn = self.stock_move()
        if turn and (moves or self.rules.passes or self.turning_reaches_removal()):
            moves.append(turn)
        return moves

    def turning_reaches_removal(self) -> bool:
        """Whether draws and redeals alone bring up a card of the stock or waste that can go."""
        uncovered, position = self._uncovered(), self
        # Without a removal, every whole pass is like the one before.
        while position.stock or (
            position.stock_move() and position.pass_number == self.pass_number
        ):
            position = position._draw() if position.stock else position._redeal()
            tops = [VALUE[card] for card in position._tops()]
            if KING in tops or sum(tops) == KING:
                return True
            if any(KING - VALUE[card] in tops for card in uncovered):
                return True
        return False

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
        if card in self.laid:
            self._require_uncovered(card, partner)
        elif card in self.waste:
            if card != self.waste[-1]:
                raise IllegalMoveError("move.buried", card=card)
        elif card in self.stock:
            if not (self.rules.open_stock and card == self.stock[0]):
                raise IllegalMoveError("move.inStock", card=card)
        else:
            raise IllegalMoveError("move.removed", card=card)

    def _require_uncovered(self, card: Card, partner: Card | None) -> None:
        covers = self.covers(self.laid.index(card))
        if partner in covers and VALUE[card] + VALUE[partner] == KING:
            allowed_by_overlap = (card, partner) in self.covering_pairs()
            if not self.rules.overlap:
                key = "move.needsOverlap" if allowed_by_overlap else "move.coveredByPartner"
                raise IllegalMoveError(key, card=card, cover=partner)
            if len(covers) == 1 and card in self.pyramid:
                return  # the partner is checked in its turn
        if covers:
            raise IllegalMoveError("move.covered", card=card, covers=covers)

    def _piles(self) -> list[tuple[str, tuple[Card | None, ...]]]:
        reserve = [("Reserve", self.reserve)] if self.reserve else []
        return [*reserve, ("Stock", self.stock), ("Waste", self.waste)]

    def _uncovered(self) -> list[Card]:
        laid, covers = self.laid, self.rules.layout.covers
        free = []
        for card, lowers in zip(laid, covers, strict=True):
            if card:
                for lower in lowers:
                    if laid[lower]:
                        break
                else:
                    free.append(card)
        return free

    def _tops(self) -> list[Card]:
        return [*self.waste[-1:], *(self.stock[:1] if self.rules.open_stock else ())]

    def _draw(self) -> "Position":
        if not self.stock:
            raise IllegalMoveError("move.stockEmpty")
        count = self.rules.draw
        return self._replace(stock=self.stock[count:], waste=self.waste + self.stock[:count])

    def _redeal(self) -> "Position":
        if self.stock:
            raise IllegalMoveError("move.stockNotEmpty")
        if not self.waste:
            raise IllegalMoveError("move.nothingToRedeal")
        if self.passes_left == 0:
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
            reserve=tuple([None if card in cards else card for card in self.reserve]),
            stock=tuple([card for card in self.stock if card not in cards]),
            waste=tuple([card for card in self.waste if card not in cards]),
        )


def _removals_among(cards: list[Card]) -> list[Move]:
    return [card for card in cards if VALUE[card] == KING] + [
        removal(first, second)
        for index, first in enumerate(cards)
        for second in cards[index + 1 :]
        if VALUE[first] + VALUE[second] == KING
    ]


def _row(cards: Iterable[Card | None], gap: str = " ") -> str:
    return gap.join(card or REMOVED for card in cards)
