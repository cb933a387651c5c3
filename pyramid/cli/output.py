"""Results on standard output; messages and the progress bar on standard error."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any, Self, TextIO

from pyramid.text import say

Record = dict[str, Any]
_BAR_WIDTH = 24
_REDRAW_SECONDS = 0.1


def tell(message: str) -> None:
    """Print a message on one line. What it quotes from the input cannot steer the terminal."""
    lines = (
        "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
        for line in message.splitlines()
    )
    _print(sys.stderr, f"pyramid: {' '.join(lines)}\n")


class Output:
    """Prints each record as it comes, as JSON or in words, above a progress bar."""

    def __init__(self, as_json: bool, spaced: bool = True) -> None:
        self._spaced = spaced
        self._as_json = as_json
        self._count = 0
        self._has_bar = _is_terminal(sys.stderr)
        self._shares_screen = _is_terminal(sys.stdout)
        self._bar = ""
        self._next_redraw = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._show_bar("")

    def write(
        self, record: Record, progress: float | None, word: Callable[..., str], *context: object
    ) -> None:
        if self._as_json:
            text = json.dumps(record)
        else:
            text = "\n" * bool(self._count and self._spaced) + word(record, *context)
        if self._shares_screen:
            self._show_bar("")
        _print(sys.stdout, text + "\n")
        self._count += 1
        if self._has_bar and (not self._bar or time.monotonic() >= self._next_redraw):
            self._next_redraw = time.monotonic() + _REDRAW_SECONDS
            self._show_bar(self._describe(progress))

    def _describe(self, progress: float | None) -> str:
        count = str(say("cli.progress", count=self._count))
        if progress is None:
            return count
        return f"[{'#' * int(progress * _BAR_WIDTH):-<{_BAR_WIDTH}}] {int(progress * 100)}% {count}"

    def _show_bar(self, bar: str) -> None:
        if bar or self._bar:
            _print(sys.stderr, f"\r{bar:<{len(self._bar)}}" + ("" if bar else "\r"))
        self._bar = bar


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def _print(stream: TextIO | None, text: str) -> None:
    if stream is None:  # the shell closed it
        return
    if not text.isascii():
        encoding = stream.encoding or "utf-8"
        text = text.encode(encoding, "backslashreplace").decode(encoding)
    stream.write(text)
    stream.flush()
