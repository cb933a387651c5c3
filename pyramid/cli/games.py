"""The games in a command's FILE, with its moves played."""

import codecs
import json
import os
import re
import stat
from argparse import Namespace
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from pyramid.cli.output import Record
from pyramid.formats.deck_text import UNSEEN, WrittenGame, possible_sights
from pyramid.formats.deck_text.stream import Reading, read_games
from pyramid.rules import Move, Position, read_move
from pyramid.rules.goals import Goal
from pyramid.rules.position import REMOVED
from pyramid.rules.scoring import score
from pyramid.rules.sight import Sight
from pyramid.text import InputError

LIMIT_MB = 50
_HEAD_START = 0.5  # seconds for a pipe to show that it holds too much, before any output
_PAUSE = 0.1  # seconds without input, after which a whole deck is answered
_PIECE = 512  # bytes handed on at a time, which is the grain of the progress bar
_BINARY = getattr(os, "O_BINARY", 0)  # Windows would otherwise stop at a Ctrl-Z byte


class GivenGame(NamedTuple):
    reading: Reading
    moves: list[Move]
    positions: list[Position]  # from the one that is written, to the one after the moves
    progress: float | None

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def score(self) -> int | None:
        """None where it depends on whether Kings that are written nowhere have gone."""
        position, sight = self.position, self.written()
        if not sight.unseen:
            return score(position)
        laid = tuple(card or REMOVED for card in position.laid)
        stock = tuple(UNSEEN if card in sight.unseen_cards else card for card in position.stock)
        table = WrittenGame(laid, stock, position.waste, position.pass_number)
        sights = possible_sights(table, position.mode, Goal("score").counted_rank)
        scores = {score(each.position) for each in sights.values()}
        return scores.pop() if len(scores) == 1 else None

    def written(self, moves: int = -1) -> Sight:
        """After so many moves, with only the cards written `??` unseen."""
        start = self.reading.sight
        return Sight.of(self.positions[moves], start.unseen_cards)._replace(spare=start.spare)

    def seen(self, moves: int = -1) -> Sight:
        """What its player knew then. A whole deck is written down, but its stock was face down."""
        return self.written(moves) if self.reading.under_way else Sight.of(self.positions[moves])

    def about(self) -> Record:
        notes = [str(note) for note in self.reading.notes]
        return {"deck": self.reading.deck, "line": self.reading.line, "notes": notes}


def games(arguments: Namespace, takes_unseen: bool = False) -> Iterator[GivenGame]:
    moves = _read_moves(arguments.moves)
    source = Source(arguments.file)
    top_last = arguments.stock_top and arguments.stock_top == "last"
    for reading in read_games(source.text(), arguments.mode, top_last):
        unseen, line = set(reading.sight.unseen_cards), reading.line
        if unseen and not takes_unseen:
            raise InputError("cli.unseen", line=line, count=len(unseen))
        positions = [reading.sight.position]
        if unseen.intersection(positions[0].playable()):
            raise InputError("cli.unseenTop", line=line)
        for number, move in enumerate(moves, 1):
            try:
                after = positions[-1].play(move)
            except InputError as error:
                raise InputError(
                    "cli.illegalMove", number=number, move=move, line=line, reason=str(error)
                ) from error
            if unseen and unseen.intersection([*after.waste, *after.playable()]):
                raise InputError("cli.turnsUnseen", number=number, move=move, line=line)
            positions.append(after)
        yield GivenGame(reading, moves, positions, source.progress())


def _read_moves(text: str) -> list[Move]:
    moves = []
    for number, word in enumerate(re.findall(r"(?:\s*\+\s*|[^\s,;\[\]\"'])+", text), 1):
        try:
            moves.append(read_move("".join(word.split())))
        except InputError as error:
            raise InputError("cli.unreadableMove", number=number, reason=str(error)) from error
    return moves


class Source:
    """Reading ahead refuses too much input at once, yet answers a slow pipe deck by deck."""

    def __init__(self, path: str) -> None:
        self._name = path
        self._chunks: SimpleQueue[bytes] = SimpleQueue()
        self._received = self._used = 0
        self._error: InputError | None = None
        try:
            descriptor = os.dup(0) if path == "-" else os.open(path, os.O_RDONLY | _BINARY)
        except OSError as error:
            raise self._unreadable(error) from error
        is_file = stat.S_ISREG(os.fstat(descriptor).st_mode)
        self._reader = Thread(target=self._read, args=[descriptor], daemon=True)
        self._reader.start()
        self._reader.join(None if is_file else _HEAD_START)

    def text(self) -> Iterator[str]:
        """The text as it arrives, with an empty piece wherever the writer pauses."""
        decoder = None
        for piece in self._pieces():
            if piece and not decoder:
                decoder = codecs.getincrementaldecoder(json.detect_encoding(piece))("replace")
            yield decoder.decode(piece) if decoder else ""

    def progress(self) -> float | None:
        """The share of the input that has been used, once its size is known."""
        return None if self._reader.is_alive() else self._used / self._received

    def _pieces(self) -> Iterator[bytes]:
        while True:
            try:
                chunk = self._chunks.get(timeout=_PAUSE)
            except Empty:
                yield b""
                chunk = self._chunks.get()
            if not chunk:
                break
            for start in range(0, len(chunk), _PIECE):
                if self._error:
                    raise self._error
                piece = chunk[start : start + _PIECE]
                self._used += len(piece)
                yield piece
        if self._error:
            raise self._error

    def _read(self, descriptor: int) -> None:
        try:
            while chunk := os.read(descriptor, 2**20):
                self._received += len(chunk)
                if self._received > LIMIT_MB * 2**20:
                    self._error = InputError("cli.tooLarge", limit=LIMIT_MB)
                    break
                self._chunks.put(chunk)
        except OSError as error:
            self._error = self._unreadable(error)
        finally:
            os.close(descriptor)
            self._chunks.put(b"")

    def _unreadable(self, error: OSError) -> InputError:
        return InputError("cli.unreadable", file=self._name, reason=error.strerror or str(error))
