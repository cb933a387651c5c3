"""The Journey: numbered levels, each a position with a goal and the values that earn its stars."""

from functools import cache
from typing import NamedTuple

from pyramid.rules import DRAW, REDEAL, Move, Position
from pyramid.rules.cards import Deck
from pyramid.rules.goals import Goal, goal_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.text import InputError, Message, quoted, say

# The places along the Nile, from the sea southwards. Each has its own entries in the catalogue.
CHAPTERS = (
    "alexandria",
    "rosetta",
    "giza",
    "saqqara",
    "faiyum",
    "amarna",
    "abydos",
    "dendera",
    "thebes",
    "edfu",
    "philae",
    "abuSimbel",
)
TUTORIAL_LEVELS = 4
SHORT_MOVES = {".": DRAW, "/": REDEAL}


class Level(NamedTuple):
    number: int  # from 1
    chapter: int  # from 1
    mode: str
    deck: Deck
    start: tuple[Move, ...]  # already played when the level begins
    goal: Goal
    stars: tuple[int, int, int]  # the goal's values that earn one, two and three stars
    moves: tuple[Move, ...]  # a line from the start that earns three
    best: bool  # no line beats the third star's value
    hidden: bool  # cards are out of sight and not listed, so it may take more than one try
    lesson: str  # the catalogue's key for a sentence of its own, or ""

    @property
    def place(self) -> str:
        return CHAPTERS[self.chapter - 1]

    @property
    def tutorial(self) -> bool:
        return self.number <= TUTORIAL_LEVELS

    def aim(self, target: int) -> Message:
        return say(f"level.goal.{self.goal.kind}", count=target, rank=self.goal.rank or "K")

    def position(self) -> Position:
        """The table as the level begins."""
        position = Position.start(self.deck, self.mode)
        for move in self.start:
            position = position.play(move)
        return position

    def stars_for(self, position: Position, moves: int) -> int:
        """The stars of a line of so many moves from the start."""
        value = self.goal.value(position, moves)
        return sum(self.goal.reaches(value, target) for target in self.stars)


def level_count() -> int:
    return len(_rows())


def levels() -> list[Level]:
    return [level_numbered(number) for number in range(1, level_count() + 1)]


def level_numbered(number: int | str) -> Level:
    """The level with a number, which may be given as the digits of a link or a command."""
    digits = quoted(number).strip()
    if not (digits.isascii() and digits.isdigit() and 1 <= int(digits) <= level_count()):
        raise InputError("level.badNumber", number=quoted(number), last=level_count())
    return _level(int(digits))


@cache
def _level(number: int) -> Level:
    return read_level(number, _rows()[number - 1])


def read_level(number: int, row: str) -> Level:
    """A level from its row of rows.py, which describes the form."""
    head, deal, start, moves = row.split("|")
    chapter, mode, goal, one, two, three, *marks = head.split()
    cards = tuple(deal[index : index + 2] for index in range(0, len(deal), 2))
    return Level(
        number,
        int(chapter),
        mode,
        numbered_deck(int(deal)) if deal.isdigit() else cards,
        _moves(start),
        goal_named(goal),
        (int(one), int(two), int(three)),
        _moves(moves),
        best="best" in marks,
        hidden="hidden" in marks,
        lesson=next((mark for mark in marks if "." in mark), ""),
    )


def _moves(text: str) -> tuple[Move, ...]:
    for short, move in SHORT_MOVES.items():
        text = text.replace(short, f" {move} ")
    return tuple(text.split())


def _rows() -> tuple[str, ...]:
    from pyramid.kinds.journey.rows import ROWS  # the first game of a visit needs none of them

    return ROWS
