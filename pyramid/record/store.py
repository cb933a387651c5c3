"""Stored strings as versioned parts, each read only when it is needed.

A damaged part is set aside and reads as absent. A part from a newer release is never overwritten:
its stand-in lives in memory alone.
"""

from binascii import crc32
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from pyramid.record.fields import MALFORMED, Data, compact_json, read_json, typed, whole
from pyramid.text import Message, say

T = TypeVar("T")
VERSION = 1
PREFIX = "pyramid:"
SET_ASIDE = "damaged:"


class NewerVersionError(Exception):
    """The data was written by a later release."""


class Kind(NamedTuple, Generic[T]):
    """One kind of part. A part's name is its kind's, then `:` and a label if there are many."""

    name: str
    load: Callable[[str, Data], T]  # from the label and the data; raises on any fault
    dump: Callable[[T], Data]

    def part(self, label: str) -> str:
        return f"{self.name}:{label}" if label else self.name

    def read(self, label: str, data: object) -> T:
        fields = typed(data, dict)
        if whole(fields["v"], most=2**53, least=1) > VERSION:
            raise NewerVersionError
        return self.load(label, fields)

    def write(self, value: T) -> Data:
        return {"v": VERSION, **self.dump(value)}


class Store:
    def __init__(self) -> None:
        self._strings: dict[str, str] = {}
        self._values: dict[str, Any] = {}
        self._changes: dict[str, str | None] = {}
        self.newer: set[str] = set()
        self.notices: list[Message] = []

    def load(self, stored: dict[str, str]) -> None:
        """Take up what the browser holds now, keeping the work done on parts that are the same."""
        strings = {key.removeprefix(PREFIX): text for key, text in stored.items()}
        self.newer &= strings.keys()
        self._values = {
            name: value
            for name, value in self._values.items()
            if name in self.newer or strings.get(name) == self._strings.get(name)
        }
        self._strings = strings

    def raw(self, name: str) -> str | None:
        return self._strings.get(name)

    def unreadable(self) -> dict[str, str]:
        """The text of each part that was set aside or is from a newer release."""
        return {
            name: text
            for name, text in self._strings.items()
            if name.startswith(SET_ASIDE) or name in self.newer
        }

    def labels(self, kind: Kind[T], prefix: str = "") -> list[str]:
        start = f"{kind.name}:"
        names = self._strings.keys()
        return sorted(name[len(start) :] for name in names if name.startswith(start + prefix))

    def has_any(self, kind: Kind[T]) -> bool:
        start = f"{kind.name}:"
        return any(name.startswith(start) for name in self._strings)

    def get(self, kind: Kind[T], label: str = "") -> T | None:
        name = kind.part(label)
        if name not in self._values:
            self._values[name] = self._parse(kind, label) if name in self._strings else None
        value: T | None = self._values[name]
        return value

    def put(self, kind: Kind[T], label: str, value: T | None) -> None:
        """Write a part, or remove it with None."""
        self.get(kind, label)  # so that damaged or newer text is noticed before it is replaced
        name = kind.part(label)
        self._values[name] = value
        if name not in self.newer:
            self._set(name, None if value is None else compact_json(kind.write(value)))

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    def _parse(self, kind: Kind[T], label: str) -> T | None:
        name = kind.part(label)
        text = self._strings[name]
        try:
            return kind.read(label, read_json(text))
        except NewerVersionError:
            self.newer.add(name)
            self.notices.append(say("storage.newer"))
        except MALFORMED:
            self._set(f"{SET_ASIDE}{name}:{crc32(ascii(text).encode()):08x}", text)
            self._set(name, None)
            self.notices.append(say(f"storage.damaged.{kind.name}"))
        return None

    def _set(self, name: str, text: str | None) -> None:
        if self._strings.get(name) == text:
            return
        self._changes[PREFIX + name] = text
        if text is None:
            del self._strings[name]
        else:
            self._strings[name] = text
