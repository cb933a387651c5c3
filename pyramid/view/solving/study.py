"""All that follows from the Solver's draft: the game, the moves so far, and what is missing."""

from functools import lru_cache
from typing import Literal

from pyramid.formats.deck_text.checks import repeats
from pyramid.formats.deck_text.table import Table, is_card, sight_of
from pyramid.formats.deck_text.words import UNSEEN
from pyramid.record.solving import PLACES, Draft
from pyramid.rules import DRAW, REDEAL, Move, Position, cards_of, mode_named, removal
from pyramid.rules.cards import RANKS, SUITS, Card, Deck
from pyramid.rules.goals import goal_named
from pyramid.rules.position import REMOVED
from pyramid.rules.sight import Sight
from pyramid.text import InputError, Message

Stage = Literal["cards", "along", "line"]  # typing; playing along with unseen cards; exact


class Study:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.mode, self.goal = mode_named(draft.mode), goal_named(draft.goal)
        self.layout = self.mode.rules.layout
        self.stock_at = self.layout.size + draft.waste
        # A stock card may stay unknown, but the rest is in plain sight.
        self.missing = draft.cards[: self.stock_at].count("")
        self.problem: Message | None = repeats(list(draft.cards), [])
        self.start: Sight | None = None
        self.cards: list[Card | None] = []  # by place, with suits and stand-ins where none is given
        self.positions: list[Position] = []  # after each number of moves, as far as they are legal
        self.moves: list[Move] = []
        if not (self.missing or self.problem):
            try:
                self._begin(self._sight(draft.cards))
            except InputError as error:
                self.problem = error.message

    @property
    def stage(self) -> Stage:
        if not (self.start and self.draft.solving):
            return "cards"
        return "along" if self.start.unseen else "line"

    @property
    def step(self) -> int:
        return min(self.draft.step, len(self.moves))

    @property
    def origin(self) -> int:
        return min(self.draft.origin, len(self.moves))

    @property
    def position(self) -> Position:
        return self.positions[self.step]

    @property
    def sight(self) -> Sight:
        assert self.start
        return Sight.of(self.position, self.start.unseen_cards)._replace(spare=self.start.spare)

    @property
    def deck(self) -> Deck | None:
        """The 52 cards, if all are known and lie as they were dealt."""
        draft, cards = self.draft, tuple(filter(None, self.cards))
        is_fresh = len(cards) == PLACES and not draft.waste and draft.pass_number == 1
        return cards if self.start and not self.start.unseen and is_fresh else None

    def asked(self, position: Position) -> list[int]:
        """The places of the cards that are face up and have not been given."""
        unseen = self.start.unseen_cards if self.start else []
        tops = position.stock[: position.rules.open_stock]
        return [self.cards.index(card) for card in (*position.waste, *tops) if card in unseen]

    def face(self, card: Card) -> str:
        """A card as it was given, or its rank if that was deduced. Empty if it is unseen."""
        is_unseen = self.start and card in self.start.unseen_cards
        return "" if is_unseen else self.draft.cards[self.cards.index(card)] or card[0]

    def by_places(self, move: Move) -> str:
        return "+".join(str(self.cards.index(card)) for card in cards_of(move)) or move

    def ranks_left(self, place: int) -> list[str]:
        """Those of which fewer than four stand in other places."""
        others = [entry[:1] for at, entry in enumerate(self.draft.cards) if at != place]
        return [rank for rank in RANKS if others.count(rank) < len(SUITS)]

    def ranks_possible(self, place: int) -> list[str]:
        """Those that an unseen card can have, since the removed cards must pair off."""
        return [rank for rank in self.ranks_left(place) if self._is_possible(place, rank)]

    def suits_left(self, place: int) -> list[str]:
        cards, entry = self.draft.cards, self.draft.cards[place]
        others = cards[:place] + cards[place + 1 :]
        return [suit for suit in SUITS if is_card(entry) and entry[0] + suit not in others]

    def _is_possible(self, place: int, rank: str) -> bool:
        cards = self.draft.cards
        try:
            self._sight((*cards[:place], rank, *cards[place + 1 :]))
        except InputError:
            return False
        return True

    def _sight(self, cards: tuple[str, ...]) -> Sight:
        size = self.layout.size
        stock = tuple(entry or UNSEEN for entry in cards[self.stock_at :] if entry != REMOVED)
        waste = tuple(entry for entry in cards[size : self.stock_at] if entry != REMOVED)
        return sight_of(Table(cards[:size], stock, waste, self.draft.pass_number), self.mode)

    def _begin(self, start: Sight) -> None:
        self.start, position = start, start.position
        present = filter(None, (*position.laid, *position.waste, *position.stock))
        self.cards = [None if entry == REMOVED else next(present) for entry in self.draft.cards]
        self.positions = [position]
        for written in self.draft.moves:
            move = self._by_cards(written)
            if not move or (start.unseen and self.asked(position)):
                return
            try:
                position = position.play(move)
            except InputError:  # a card or a rule has been changed since
                return
            self.positions.append(position)
            self.moves.append(move)

    def _by_cards(self, written: str) -> Move | None:
        if written in (DRAW, REDEAL):
            return written
        places = [int(place) for place in written.split("+")]
        cards = [
            card for place in places if place < len(self.cards) and (card := self.cards[place])
        ]
        return removal(*cards) if len(cards) == len(places) else None


@lru_cache(maxsize=2)
def study_of(draft: Draft) -> Study:
    return Study(draft)


def stops(moves: list[Move], origin: int) -> list[int]:
    """Where each step of a line ends. Draws join the move that follows them."""
    ends = [at + 1 for at in range(origin, len(moves)) if moves[at] != DRAW]
    return [*ends, len(moves)] if len(moves) > origin and moves[-1] == DRAW else ends
