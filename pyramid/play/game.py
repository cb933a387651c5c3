"""A game in progress: a deal with its moves, undo and clock."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from pyramid.rules import Move, Position, read_move
from pyramid.rules.cards import KING, VALUE, Deck

LONGEST_CLOCK = 2**31 - 1  # milliseconds, about 25 days: the clock stops here
PRACTICE = "practice"


class Challenge(NamedTuple):
    """A friend's result on the same deal."""

    name: str
    score: int
    elapsed: int


def daily_slot(day: date) -> str:
    return f"daily:{day.isoformat()}"


class Game:
    """A turn is what one undo takes back: a move, and the Kings that left by themselves after it.

    The first turn belongs to the deal. It holds only such Kings, and is never undone.
    """

    def __init__(
        self,
        game_id: int,
        deck: Deck,
        mode: str,
        number: int | None = None,
        *,
        day: date | None = None,
        practice: bool = False,
    ) -> None:
        self.id = game_id
        self.deck = deck
        self.number = number
        self.day = day  # the date of a real Daily
        self.practice = practice
        self.positions = [Position.start(deck, mode)]  # the start, then one after each move
        self.mode = self.position.mode
        self.turns: list[list[Move]] = [[]]
        self.undone: list[list[Move]] = []  # the next redo is last
        self.began: date | None = None  # the local date of the first move
        self.elapsed = 0
        self.assisted = False
        self.given_up = False
        self.difficulty: str | None = None
        self.best: int | None = None  # the highest possible score, once proven
        self.challenge: Challenge | None = None

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def moves(self) -> list[Move]:
        return [move for turn in self.turns for move in turn]

    @property
    def slot(self) -> str:
        """Which saved game this is."""
        if self.practice:
            return PRACTICE
        return daily_slot(self.day) if self.day else self.mode.name

    @property
    def finished(self) -> bool:
        return self.given_up or self.position.won

    @property
    def under_way(self) -> bool:
        return self.began is not None and not self.finished

    @property
    def can_undo(self) -> bool:
        return len(self.turns) > 1 and not self.finished

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not self.finished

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
        """Remove each playable King, as part of the last turn."""
        swept: list[Move] = []
        while not self.finished and (
            kings := [card for card in self.position.playable() if VALUE[card] == KING]
        ):
            self.play(kings[0])
            swept += self.turns.pop()
        self.turns[-1] += swept
        return swept

    def undo(self) -> list[Move]:
        turn = self.turns.pop()
        del self.positions[-len(turn) :]
        self.undone.append(turn)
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
        if self.under_way:
            self.elapsed = min(max(self.elapsed, elapsed), LONGEST_CLOCK)

    def as_practice(self, game_id: int) -> "Game":
        """The same deal from its start."""
        again = Game(game_id, self.deck, self.mode.name, self.number, practice=True)
        again.difficulty, again.best, again.challenge = self.difficulty, self.best, self.challenge
        return again
