"""Checks on stored values. Each returns the value or raises ValueError."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")
Data = dict[str, Any]
LARGEST_ID = 2**48 - 1
LARGEST_SCORE = 2**13 - 1
# What parsing text of an unexpected shape can raise.
MALFORMED = (ValueError, TypeError, KeyError)
_DEEPEST = 40
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


class Fields(Data):
    """A stored part's data, with ways to read it in which one bad value falls back alone."""

    lost = 0  # entries that could not be read

    def optional(self, key: str, read: Callable[[Any], T], default: T) -> T:
        try:
            return read(self[key])
        except MALFORMED:
            return default

    def each(self, entries: Iterable[tuple[Any, ...]], read: Callable[..., T]) -> list[T]:
        """The entries that can be read. The store keeps a copy of a part that loses any."""
        values = []
        for entry in entries:
            try:
                values.append(read(*entry))
            except MALFORMED:
                self.lost += 1
        return values


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:  # exact, since True would pass for a number
        raise ValueError(f"expected {kind.__name__}")
    return value


def whole(value: object, most: int, least: int = 0) -> int:
    if not least <= (number := typed(value, int)) <= most:
        raise ValueError("out of range")
    return number


def flag(value: object) -> bool:
    """A truth value that is stored as 0 or 1, where space counts."""
    return bool(whole(value, 1))


def matching(value: object, allowed: tuple[T, ...]) -> T:
    for choice in allowed:
        if type(choice) is type(value) and choice == value:
            return choice
    raise ValueError("not an allowed value")


def packed_text(value: object) -> str:
    text = typed(value, str)
    if len(text) > 100 or (text and not (text.isascii() and text.isalnum())):
        raise ValueError("not packed moves")
    return text


def read_json(text: str) -> object:
    """Refuses deep nesting first: in Pyodide it would overflow the browser's stack, fatally."""
    if text.count("[") + text.count("{") > _DEEPEST:
        brackets = _NOT_A_BRACKET.sub("", text).replace("{", "[").replace("}", "]")
        for _ in range(_DEEPEST):
            brackets = brackets.replace("[]", "")
        if brackets:
            raise ValueError("nested too deeply, or cut off")
    return json.loads(text)


def compact_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
