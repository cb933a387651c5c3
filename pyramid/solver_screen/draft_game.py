"""The game that the Solver's draft describes: its cards, the moves so far, and what is missing."""

from functools import cached_property, lru_cache
from typing import Literal

from pyramid.coach.odds import Advice
from pyramid.formats.deck_text import (
    UNSEEN,
    Gone,
    WrittenGame,
    is_card,
    possible_sights,
    repeats,
    sight_of,
)
from pyramid.rules import DRAW, REDEAL, Move, Position, cards_of, mode_named, removal
from pyramid.rules.cards import RANKS, SUITS, Card, Deck
from pyramid.rules.goals import GOALS, Goal, goal_named
from pyramid.rules.position import REMOVED
from pyramid.rules.sight import Sight
from pyramid.solver_screen.draft import PLACES, Draft
from pyramid.text import InputError, Message

Stage = Literal["cards", "along", "line"]  # typing; playing along with unseen cards; exact


class DraftGame:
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
    def played(self) -> int:
        """How many moves the player has made. A line that is at its very end was only looked at."""
        is_over = self.start and not self.position.legal_moves()
        return self.draft.origin if is_over else self.draft.step

    @property
    def has_illegal_move(self) -> bool:
        """Since a card or a rule was changed. Moves that wait for a card to be given are not."""
        is_cut = self.stage != "cards" and len(self.moves) < len(self.draft.moves)
        return is_cut and not self.asked(self.positions[-1])

    @property
    def step_ends(self) -> list[int]:
        """Where each step of the line ends. Draws join the move that follows them."""
        count = len(self.moves)
        ends = range(self.origin + 1, count + 1)
        return [end for end in ends if self.moves[end - 1] != DRAW or end == count]

    @property
    def next_end(self) -> int | None:
        return next((end for end in self.step_ends if end > self.step), None)

    @cached_property
    def stock_counts(self) -> dict[int, int]:
        """The sizes that the stock can have, each with the draft's length, if the player must say.

        Blanks at its end may be unseen cards, or places left over by cards that have gone.
        """
        draft, cards = self.draft, self.draft.cards
        if draft.counted or self.missing or cards[-1] or repeats(list(cards), []):
            return {}
        is_under_way = draft.waste or draft.pass_number > 1 or REMOVED in cards
        if self.start and self.start.unseen and not is_under_way:
            return {}
        shortest = max(place for place, entry in enumerate(cards) if entry) + 1
        lengths = [end for end in range(shortest, len(cards) + 1) if self._is_possible(cards[:end])]
        uncounted = self.stock_at + cards[self.stock_at :].count(REMOVED)
        return {} if lengths == [len(cards)] else {end - uncounted: end for end in lengths}

    @cached_property
    def gone_counts(self) -> list[int]:
        """How many of the counted rank can have gone before the first move, if the player must say.

        A card that is written nowhere may be removed or unseen, and a challenge adds it up.
        """
        draft, rank = self.draft, self.goal.counted_rank
        if self.stage != "along" or not draft.challenge.need or draft.gone[:1] == rank:
            return []
        sights = possible_sights(self._table(draft.cards), self.mode, rank)
        values = {self.goal.value(sight.position, 0) for sight in sights.values()}
        return list(sights) if len(values) > 1 else []

    @property
    def position(self) -> Position:
        return self.positions[self.step]

    @property
    def end(self) -> Position:
        """How this board is taken to end: with its line, or while playing along as it stands."""
        return self.positions[-1] if self.stage == "line" else self.position

    @property
    def sight(self) -> Sight:
        assert self.start
        return Sight.of(self.position, self.start.unseen_cards)._replace(spare=self.start.spare)

    @property
    def deck(self) -> Deck | None:
        """The 52 cards, if all are known and lie as they were dealt."""
        draft, cards = self.draft, tuple(filter(None, self.cards))
        is_fresh = len(cards) == PLACES and not draft.waste and draft.pass_number == 1
        is_known = self.start and not self.start.unseen and not self.stock_counts
        return cards if is_known and is_fresh else None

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
        before, after = self.draft.cards[:place], self.draft.cards[place + 1 :]
        return [r for r in self.ranks_left(place) if self._is_possible((*before, r, *after))]

    def suits_left(self, place: int) -> list[str]:
        cards, entry = self.draft.cards, self.draft.cards[place]
        others = cards[:place] + cards[place + 1 :]
        return [suit for suit in SUITS if is_card(entry) and entry[0] + suit not in others]

    def _is_possible(self, cards: tuple[str, ...]) -> bool:
        try:
            self._sight(cards)
        except InputError:
            return False
        return True

    def _sight(self, cards: tuple[str, ...]) -> Sight:
        said = self.draft.gone if self.draft.solving else ""
        known = Gone(said[0], int(said[1])) if said else None
        return sight_of(self._table(cards), self.mode, known)

    def _table(self, cards: tuple[str, ...]) -> WrittenGame:
        size = self.layout.size
        stock = tuple(entry or UNSEEN for entry in cards[self.stock_at :] if entry != REMOVED)
        waste = tuple(entry for entry in cards[size : self.stock_at] if entry != REMOVED)
        return WrittenGame(cards[:size], stock, waste, self.draft.pass_number)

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
def game_of(draft: Draft) -> DraftGame:
    return DraftGame(draft)


def ranked_moves(game: DraftGame, advice: Advice | None) -> list[Move]:
    """While playing along: the legal moves, once every card in sight has been given."""
    if game.asked(game.position) or game.gone_counts:
        return []
    moves = game.position.legal_moves()
    if not advice:
        return moves
    return list(advice.odds) or sorted(moves, key=lambda move: move != advice.move)


def advised_move(game: DraftGame, advice: Advice | None) -> Move | None:
    moves = ranked_moves(game, advice)
    return moves[0] if moves and (advice or len(moves) == 1) else None


def awaited_place(game: DraftGame, advice: Advice | None) -> int | None:
    """That of the card to give: one in sight, or the one that the advised draw turns up."""
    position = game.position
    if game.gone_counts:
        return None
    if advised_move(game, advice) == DRAW:
        position = position.play(DRAW)
    return next(iter(game.asked(position)), None)


def gone_options(game: DraftGame) -> list[int]:
    """The player counts the board as it is now, so the moves since its start are added."""
    rank = game.goal.counted_rank
    before, now = (
        sum(card[0] == rank for card in position.cards())
        for position in (game.positions[0], game.position)
    )
    return [count + before - now for count in game.gone_counts]


def points_goal(mode: str) -> Goal:
    """Classic is the other app's game, so it has that app's points."""
    return GOALS["challenge" if mode == "classic" else "score"]
