"""Tries at puzzles, stored by month, and the player's own mistakes that wait as puzzles."""

from __future__ import annotations

import struct
from base64 import b64decode, b64encode
from binascii import crc32
from bisect import bisect_left
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, Self

from pyramid.record.fields import Data, Fields, typed, whole
from pyramid.record.saves import LATER_MODES
from pyramid.record.store import Part, Store
from pyramid.rules import mode_named
from pyramid.rules.shuffle import read_date
from pyramid.table.game import Game

if TYPE_CHECKING:
    from pyramid.kinds.puzzle.tries import PuzzleTry
    from pyramid.record.handover import Lately

MOST_MISTAKES = 50
LARGEST_NUMBER = 2**32 - 1
# Seconds since 1970, the puzzle's number, a tenth of its rating, then its idea and the outcome.
_ROW = struct.Struct(">IIBB")
_EPOCH, _DAY = date(1970, 1, 1).toordinal(), 24 * 60 * 60


class PuzzleFacts(NamedTuple):
    number: int
    rating: int = 0  # none for a mistake of the player's own
    idea: int = 0  # its place in IDEAS
    day: date | None = None  # the date whose puzzle it is


class Attempt(NamedTuple):
    """A puzzle's first try, or a later one that solved it at last."""

    at: int
    number: int
    rating: int  # 0 for a puzzle of the player's own
    idea: int  # its place in IDEAS
    solved: bool

    @property
    def puzzle(self) -> tuple[int, bool]:
        return self.number, self.rating > 0


class Mistake(NamedTuple):
    """The position before the move that lost a game."""

    at: int
    played: str  # the player's date
    mode: str
    deck: str
    moves: str
    daily: str  # a Daily's date, or nothing


Mistakes = dict[int, Mistake]  # by number


class Ledger:
    """What follows from the tries. A later one is added without going through them again."""

    def __init__(self, tries: Iterable[Attempt] = ()) -> None:
        from pyramid.puzzles import FIRST_RATING  # no part of start-up

        self.firsts: dict[int, Attempt] = {}  # by rated puzzle, from the oldest on
        self.ratings = [FIRST_RATING]  # before the first of those, and after each
        self.tried: set[tuple[int, bool]] = set()
        self.solved: set[tuple[int, bool]] = set()
        self.latest = 0
        for each in tries:
            self.add(each)

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    def add(self, latest: Attempt) -> Self:
        if latest.rating and latest.number not in self.firsts:
            self.ratings.append(self.rating_after(latest.rating, latest.solved))
            self.firsts[latest.number] = latest
        self.tried.add(latest.puzzle)
        self.solved.update([latest.puzzle] * latest.solved)
        self.latest = latest.at
        return self

    def rating_after(self, puzzle: int, solved: bool) -> int:
        from pyramid.puzzles import rating_after

        return rating_after(self.rating, len(self.firsts), puzzle, solved)

    def missed(self, before: int, now: int) -> list[Attempt]:
        """The unsolved ones that were failed before a moment, or by a clock that ran ahead."""
        failed = (each for each in self.firsts.values() if each.puzzle not in self.solved)
        return [each for each in failed if not before <= each.at < now + _DAY]

    def change_by(self, game: PuzzleTry) -> int:
        """What its try did to the rating, if no other has done anything since."""
        last = next(reversed(self.firsts.values()), None)
        is_own = last and (last.at, last.number) == (game.entered, game.puzzle.number)
        return self.rating - self.ratings[-2] if is_own else 0


class Puzzles:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def ledger(self) -> Ledger:
        def gather() -> Ledger:
            parts = (self._store.get(PUZZLES, label) for label in self._store.labels(PUZZLES))
            return Ledger(sorted(each for part in parts for each in part or ()))

        return self._store.derived("puzzles", (PUZZLES,), gather)

    def is_at_stake(self, game: PuzzleTry) -> bool:
        """Whether its try will move the rating."""
        return bool(game.puzzle.rating) and game.puzzle.number not in self.ledger.firsts

    def follow(self, game: PuzzleTry, now: int) -> None:
        """Make the tries agree with a game. Only a Give up can be taken back, by Undo."""
        ledger, (number, rating, idea, _) = self.ledger, game.puzzle
        # A system clock that is wrong now, or was once, must not reorder the tries.
        at = game.entered or min(max(now // 1000, ledger.latest + 1), LARGEST_NUMBER)
        own = Attempt(at, number, stored_rating(rating), idea, game.solved)
        month = _month_of(at)
        tries = self._store.get(PUZZLES, month) or []
        if not (game.finished or game.assisted):
            if game.entered and own in tries:
                self._store.put(PUZZLES, month, [each for each in tries if each != own] or None)
        elif own.puzzle not in (ledger.solved if own.solved else ledger.tried):
            game.entered = at
            self._store.put(PUZZLES, month, merge_tries(tries, [own]))
            if at > ledger.latest:
                self._store.derived("puzzles", (PUZZLES,), lambda: ledger.add(own))

    def copy_recent(self, copy: Store, lately: Lately) -> None:
        self._store.copy_to(copy, PUZZLES, lambda tries: tries[bisect_left(tries, (lately.at,)) :])
        if lately.extras:
            made = {key: each for key, each in self.mistakes.items() if each.at >= lately.at}
            copy.put(MISTAKES, "", made or None)

    @property
    def mistakes(self) -> Mistakes:
        """From the oldest on."""
        return self._store.get(MISTAKES) or {}

    def note_mistake(self, game: Game, index: int, now: int) -> int:
        """Keep the position after so many of a game's moves, and give its number as a puzzle."""
        deck, moves = "".join(game.deck), " ".join(game.moves[:index])
        number = crc32(f"{game.mode.name} {deck} {moves}".encode())
        mistake = Mistake(
            min(now // 1000, LARGEST_NUMBER),
            str(game.began),
            game.mode.name,
            deck,
            moves,
            game.own_fields().get("date", ""),
        )
        self._store.put(MISTAKES, "", merge_mistakes(self.mistakes, {number: mistake}))
        return number


def stored_rating(rating: int) -> int:
    return (rating + 5) // 10 * 10


def _month_of(seconds: int) -> str:
    """By UTC, so that a try is filed alike on every device."""
    return date.fromordinal(_EPOCH + seconds // _DAY).isoformat()[:7]


def merge_tries(ours: list[Attempt], theirs: list[Attempt]) -> list[Attempt]:
    """A try that was given up, taken up again and solved is there twice, and the solving stands."""
    return list({each[:2]: each for each in sorted({*ours, *theirs})}.values())


def merge_mistakes(ours: Mistakes, theirs: Mistakes) -> Mistakes:
    latest = sorted((theirs | ours).items(), key=lambda item: (item[1].at, item[0]))
    return dict(latest[-MOST_MISTAKES:])


def _load_tries(_: str, data: Fields) -> list[Attempt]:
    rows = b64decode(typed(data["rows"], str), validate=True)
    if len(rows) % _ROW.size:
        raise ValueError("not whole tries")
    return [
        Attempt(at, number, tenth * 10, bits >> 1, bool(bits & 1))
        for at, number, tenth, bits in _ROW.iter_unpack(rows)
    ]


def _dump_tries(tries: list[Attempt]) -> Data:
    rows = (
        _ROW.pack(at, number, rating // 10, idea << 1 | solved)
        for at, number, rating, idea, solved in tries
    )
    return {"rows": b64encode(b"".join(rows)).decode()}


def _load_mistakes(_: str, data: Fields) -> Mistakes:
    def read(number: object, at: object, *texts: object) -> tuple[int, Mistake]:
        mistake = Mistake(whole(at, LARGEST_NUMBER), *(typed(text, str) for text in texts))
        mode_named(mistake.mode)
        for day in (mistake.played, mistake.daily or mistake.played):
            read_date(day)
        return whole(number, LARGEST_NUMBER), mistake

    return dict(data.each(typed(data["games"], list), read))


def _dump_mistakes(mistakes: Mistakes) -> Data:
    return {"games": [[number, *mistake] for number, mistake in mistakes.items()]}


PUZZLES = Part("puzzles", _load_tries, _dump_tries, merge_tries)
MISTAKES = Part(
    "mistakes",
    _load_mistakes,
    _dump_mistakes,
    merge_mistakes,
    version=2,
    version_for=lambda _, made: 1 + any(each.mode in LATER_MODES for each in made.values()),
)
