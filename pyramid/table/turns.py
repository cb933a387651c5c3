"""A deal with its moves, undo and clock."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from pyramid.coach.dead import is_dead
from pyramid.rules import DRAW, IllegalMoveError, Move, Position, read_move
from pyramid.rules.cards import KING, VALUE, Card, Deck
from pyramid.rules.scoring import LONGEST_CLOCK
from pyramid.rules.sight import Sight, face_down_so_far

_is_dead = lru_cache(maxsize=8)(is_dead)  # one reply asks several times


def _harmless_kings(position: Position) -> list[Card]:
    """Where a draw takes three, a King that leaves the stock or waste shifts the later threes."""
    cards = [] if position.won else position.playable()
    if position.rules.draw > 1:
        cards = [card for card in cards if card in position.laid]
    return [card for card in cards if VALUE[card] == KING]


class Turns:
    """A turn is what one undo takes back: a move, and the Kings that left by themselves after it.

    The first turn belongs to the deal. It holds a level's opening moves and such Kings, and is
    never undone.
    """

    shows_all = False  # the stock and the waste are spread out face up

    def __init__(self, game_id: int, deck: Deck, mode: str, number: int | None = None) -> None:
        self.id = game_id
        self.deck = deck
        self.number = number
        self.positions = [Position.start(deck, mode)]  # the start, then one after each move
        self.mode = self.position.mode
        self.turns: list[list[Move]] = [[]]
        self.undone: list[list[Move]] = []  # the next redo is last
        self.began: date | None = None  # the local date of the first move
        self.elapsed = 0
        self.assisted = False
        self.given_up = False
        self.paused = False
        # What undo has left the player knowing: from so many moves on, so few cards were unseen.
        self.glimpses: list[tuple[int, int]] = []

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def moves(self) -> list[Move]:
        return [move for turn in self.turns for move in turn]

    @property
    def dead(self) -> bool:
        """No card of the pyramid can ever leave, and the player can tell."""
        return _is_dead(self.sight())

    @property
    def lost(self) -> bool:
        """It can be seen, with no solver, that the game cannot go on to a win."""
        return self.position.status == "stuck" or self.dead

    @property
    def own_moves(self) -> int:
        """How many the player has made, after those that belong to the deal."""
        return len(self.positions) - 1 - len(self.turns[0])

    @property
    def finished(self) -> bool:
        return self.given_up or self.won

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def under_way(self) -> bool:
        return self.began is not None and not self.finished

    @property
    def can_undo(self) -> bool:
        """A win is final."""
        return self.given_up or (len(self.turns) > 1 and not (self.finished or self.position.won))

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not self.finished

    def sight(self, moves: int | None = None) -> Sight:
        """What the player knew after so many of the moves that stand, or knows now."""
        moves = len(self.positions) - 1 if moves is None else moves
        return Sight.of(self.positions[moves], self.deck[len(self.deck) - self._unseen(moves) :])

    def sights(self) -> list[Sight]:
        return [self.sight(moves) for moves in range(len(self.positions))]

    def begin_with(self, moves: Iterable[Move]) -> None:
        """Play moves that belong to the deal."""
        self.take_turn(list(moves))
        self.turns[0] += self.turns.pop()

    def play(self, move: Move) -> None:
        self.take_turn([move])
        self.undone.clear()

    def play_all(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.play(move)

    def take_turn(self, moves: list[Move]) -> None:
        """Play moves as one turn. If one is refused, none is played."""
        reached = [self.position]
        for move in moves:
            reached.append(reached[-1].play(move))
        self.positions += reached[1:]
        self.turns.append([read_move(move) for move in moves])

    def sweep_kings(self) -> list[Move]:
        """Remove each playable King, as part of the last turn. Redo is kept."""
        swept: list[Move] = []
        while not self.finished and (kings := _harmless_kings(self.position)):
            self.take_turn(kings[:1])
            swept += self.turns.pop()
        if swept:
            self.turns[-1] += swept
            self._mend_redo(swept)
        return swept

    def undo(self) -> list[Move]:
        """Take back giving up, or else the last turn."""
        if self.given_up:
            self.given_up = False
            return []
        unseen = self._unseen(len(self.positions) - 1)
        turn = self.turns.pop()
        del self.positions[-len(turn) :]
        self.undone.append(turn)
        moves = len(self.positions) - 1
        self.glimpses = [glimpse for glimpse in self.glimpses if glimpse[0] < moves]
        if unseen < self._unseen(moves):
            self.glimpses.append((moves, unseen))
        return turn

    def redo(self) -> list[Move]:
        self.take_turn(self.undone.pop())
        return self.turns[-1]

    def rewind(self, moves: int) -> None:
        """Undo until at most this many moves stand."""
        while len(self.turns) > 1 and len(self.positions) - 1 > moves:
            self.undo()

    def advance_clock_to(self, elapsed: int) -> None:
        """The clock runs from the first move to the result, and never backwards."""
        if self.under_way and not self.paused:
            self.elapsed = min(max(self.elapsed, elapsed), LONGEST_CLOCK)

    def _unseen(self, moves: int) -> int:
        """How many cards, all at the deck's end, had never been face up."""
        if self.shows_all:
            return 0
        glimpsed = [unseen for since, unseen in self.glimpses if since <= moves]
        return min([len(face_down_so_far(self.positions[moves])), *glimpsed])

    def _mend_redo(self, swept: list[Move]) -> None:
        """Kings that left early drop out of the undone turns, with any draw that is then spare."""
        was = self.positions[-1 - len(swept)]
        now, mended = self.position, []
        try:
            for turn in reversed(self.undone):
                kept = []
                for move in turn:
                    drew_swept = move == DRAW and was.stock[0] in swept
                    was = was.play(move)
                    if move not in swept and not drew_swept:
                        now = now.play(move)
                        kept.append(move)
                mended += [kept] if kept else []
        except IllegalMoveError:
            pass  # the rest no longer follows
        self.undone = mended[::-1]
