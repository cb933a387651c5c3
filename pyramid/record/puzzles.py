"""Tries at puzzles, stored by month, and the player's own mistakes that wait as puzzles."""

import struct
from base64 import b64decode, b64encode
from binascii import crc32
from datetime import date
from typing import NamedTuple

from pyramid.play.game import Game
from pyramid.play.kinds import PuzzleGame
from pyramid.record.fields import Data, Fields, typed, whole
from pyramid.record.store import Kind, Store
from pyramid.rules import mode_named
from pyramid.rules.shuffle import read_date

MOST_MISTAKES = 50
LARGEST_NUMBER = 2**32 - 1
# Seconds since 1970, the puzzle's number, a tenth of its rating, then its idea and the outcome.
_ROW = struct.Struct(">IIBB")
_EPOCH, _DAY = date(1970, 1, 1).toordinal(), 24 * 60 * 60


class Try(NamedTuple):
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


class Puzzles:
    def __init__(self, store: Store) -> None:
        self._store = store

    def tries(self) -> list[Try]:
        """From the oldest on."""

        def gather() -> list[Try]:
            parts = (self._store.get(PUZZLES, label) for label in self._store.labels(PUZZLES))
            return sorted(each for part in parts for each in part or ())

        return self._store.derived("puzzles", (PUZZLES,), gather)

    def solved(self) -> set[tuple[int, bool]]:
        return {each.puzzle for each in self.tries() if each.solved}

    def rated(self, *pending: Try) -> list[Try]:
        """The first try at each rated puzzle, with any that are about to be entered."""
        firsts: dict[int, Try] = {}
        for each in (*self.tries(), *pending):
            if each.rating:
                firsts.setdefault(each.number, each)
        return list(firsts.values())

    def try_of(self, game: PuzzleGame, now: int) -> Try:
        # A system clock that is wrong now, or was once, must not reorder the tries.
        at = min(max([now // 1000, *(last.at + 1 for last in self.tries()[-1:])]), LARGEST_NUMBER)
        number, rating, idea, _ = game.puzzle
        return Try(at, number, (rating + 5) // 10 * 10, idea, game.solved)

    def enter(self, game: PuzzleGame, now: int) -> None:
        latest = self.try_of(game, now)
        earlier = [each.solved for each in self.tries() if each.puzzle == latest.puzzle]
        if not earlier or latest.solved > any(earlier):
            month = day_of(latest.at).isoformat()[:7]
            self._store.put(
                PUZZLES, month, merge_tries(self._store.get(PUZZLES, month) or [], [latest])
            )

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
            str(game.day or ""),
        )
        self._store.put(MISTAKES, "", merge_mistakes(self.mistakes, {number: mistake}))
        return number


def day_of(seconds: int) -> date:
    """By UTC, which is near enough to file a try or to label a chart."""
    return date.fromordinal(_EPOCH + seconds // _DAY)


def merge_tries(ours: list[Try], theirs: list[Try]) -> list[Try]:
    return sorted({*ours, *theirs})


def merge_mistakes(ours: Mistakes, theirs: Mistakes) -> Mistakes:
    latest = sorted((theirs | ours).items(), key=lambda item: (item[1].at, item[0]))
    return dict(latest[-MOST_MISTAKES:])


def _load_tries(_: str, data: Fields) -> list[Try]:
    rows = b64decode(typed(data["rows"], str), validate=True)
    if len(rows) % _ROW.size:
        raise ValueError("not whole tries")
    return [
        Try(at, number, tenth * 10, bits >> 1, bool(bits & 1))
        for at, number, tenth, bits in _ROW.iter_unpack(rows)
    ]


def _dump_tries(tries: list[Try]) -> Data:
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


PUZZLES = Kind("puzzles", _load_tries, _dump_tries)
MISTAKES = Kind("mistakes", _load_mistakes, _dump_mistakes)
