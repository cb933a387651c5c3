"""A file or standard input, read ahead of the solver."""

import os
import stat
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from threading import Thread

from pyramid.text import InputError
from pyramid.text.decoding import decode_chunks

LIMIT_MB = 50
_HEAD_START = 0.5  # seconds for a pipe to show that it holds too much, before any output
_PAUSE = 0.1  # seconds without input, after which a whole deck is answered
_PIECE = 512  # bytes handed on at a time, which is the grain of the progress bar


class Source:
    """Reading ahead refuses too much input at once, yet answers a slow pipe deck by deck."""

    def __init__(self, path: str) -> None:
        self._name = path
        self._chunks: SimpleQueue[bytes] = SimpleQueue()
        self._received = self._used = 0
        self._error: InputError | None = None
        try:
            descriptor = os.dup(0) if path == "-" else os.open(path, os.O_RDONLY | _binary())
        except OSError as error:
            raise self._unreadable(error) from error
        is_file = stat.S_ISREG(os.fstat(descriptor).st_mode)
        self._reader = Thread(target=self._read, args=[descriptor], daemon=True)
        self._reader.start()
        self._reader.join(None if is_file else _HEAD_START)

    def text(self) -> Iterator[str]:
        """The text as it arrives, with an empty piece wherever the writer pauses."""
        return decode_chunks(self._pieces())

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


def _binary() -> int:
    return getattr(os, "O_BINARY", 0)  # Windows would otherwise stop at a Ctrl-Z byte
