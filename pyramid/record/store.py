"""Stored strings as parts, each with its own version, and each read only when it is needed.

Keys and parts that this release does not know are carried along. A damaged part is set aside and
reads as absent. A part of a newer version is never overwritten: its stand-in lives in memory alone.
"""

from binascii import crc32
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from pyramid.record.fields import MALFORMED, Data, Fields, compact_json, read_json, typed, whole
from pyramid.text import Message, say

T = TypeVar("T")
R = TypeVar("R")
PREFIX = "pyramid:"
SET_ASIDE = "damaged:"


class NewerVersionError(Exception):
    """The data was written by a later release."""


class Part(NamedTuple, Generic[T]):
    """A stored thing. Its key is its name, then `:` and a label if there are many."""

    name: str
    load: Callable[[str, Fields], T]  # from the label and the data; raises if nothing can be read
    dump: Callable[[T], Data]  # gives every key each time, since any other key is carried along
    merge: Callable[[T, T], T] | None = None  # ours and an import's, unless its kind joins them
    local: bool = False  # it stays out of backups
    version: int = 1  # the newest that this release reads
    # The oldest version that can hold a part, so that an older tab goes on using all that it can.
    version_for: Callable[[str, T], int] | None = None
    subject: str = ""  # a key whose change makes it another thing, which inherits no unknown keys
    damage: str = "other"  # the notice is `storage.damaged.` and this

    def key(self, label: str) -> str:
        return f"{self.name}:{label}" if label else self.name

    def read(self, label: str, fields: Fields) -> T:
        if whole(fields["v"], most=2**53, least=1) > self.version:
            raise NewerVersionError
        return self.load(label, fields)

    def write(self, label: str, value: T, before: Data) -> Data:
        version = self.version_for(label, value) if self.version_for else self.version
        data = {"v": version, **({"local": True} if self.local else {}), **self.dump(value)}
        if before.get(self.subject) != data.get(self.subject):
            return data
        return data | {key: unknown for key, unknown in before.items() if key not in data}


class Store:
    def __init__(self) -> None:
        self._strings: dict[str, str] = {}
        self._values: dict[str, Any] = {}
        self._changes: dict[str, str | None] = {}
        self._derived: dict[object, tuple[set[str], Any]] = {}
        self.newer: set[str] = set()
        self.notices: list[Message] = []

    def load(self, stored: dict[str, str]) -> None:
        """Take up what the browser holds now, keeping the work done on parts that are the same."""
        strings = {key.removeprefix(PREFIX): text for key, text in stored.items()}
        self.newer &= strings.keys()
        for name in {name for name, _ in strings.items() ^ self._strings.items()} - self.newer:
            self._forget(name)
        self._strings = strings

    def raw(self, name: str) -> str | None:
        return self._strings.get(name)

    def names(self) -> list[str]:
        return sorted(self._strings)

    def labels(self, part: Part[T], group: str = "") -> list[str]:
        """All of a part's labels, or those that start with a whole name and a colon."""
        start = f"{part.key(group)}:"

        def gather() -> list[str]:
            names = (name for name in self._strings if name.startswith(start))
            return sorted(name[len(part.name) + 1 :] for name in names)

        return [*self.derived(("labels", start), (part,), gather)]

    def has(self, part: Part[T]) -> bool:
        return part.name in self._strings or bool(self.labels(part))

    def get(self, part: Part[T], label: str = "") -> T | None:
        name = part.key(label)
        if name not in self._values:
            self._values[name] = self._parse(part, label) if name in self._strings else None
        value: T | None = self._values[name]
        return value

    def data(self, name: str) -> Data:
        """A part as it is stored, or nothing if it is no JSON object."""
        try:
            return typed(read_json(self._strings[name]), dict)
        except MALFORMED:
            return {}

    def put(self, part: Part[T], label: str, value: T | None, carried: Data | None = None) -> None:
        """Write a part, or remove it with None. It also takes the unknown keys of `carried`."""
        self.get(part, label)  # so that damaged or newer text is noticed before it is replaced
        name = part.key(label)
        if name in self.newer:
            self._forget(name)
        elif value is None:
            self.put_raw(name, None)
        else:
            data = part.write(label, value, self.data(name))
            data = part.write(label, value, carried) | data if carried else data
            self.put_raw(name, compact_json(data))
        self._values[name] = value

    def put_raw(self, name: str, text: str | None) -> None:
        if self._strings.get(name) == text:
            return
        self._forget(name)
        self._changes[PREFIX + name] = text
        if text is None:
            del self._strings[name]
        else:
            self._strings[name] = text

    def copy_to(self, other: "Store", part: Part[T], cut: Callable[[T], T] | None = None) -> None:
        """Every part of a name, or what a cut leaves of each."""
        for label in ("", *self.labels(part)):
            if (value := self.get(part, label)) and (kept := cut(value) if cut else value):
                other.put(part, label, kept)

    def derived(self, key: object, parts: tuple[Part[Any], ...], work: Callable[[], R]) -> R:
        """Something worked out from these parts, kept until one of them changes."""
        if key not in self._derived:
            self._derived[key] = {part.name for part in parts}, work()
        value: R = self._derived[key][1]
        return value

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    def _forget(self, name: str) -> None:
        self._values.pop(name, None)
        part = name.partition(":")[0]
        self._derived = {key: kept for key, kept in self._derived.items() if part not in kept[0]}

    def _parse(self, part: Part[T], label: str) -> T | None:
        name = part.key(label)
        text, fields = self._strings[name], Fields(self.data(name))
        try:
            value: T | None = part.read(label, fields)
        except NewerVersionError:
            self.newer.add(name)
            self.notices.append(say("storage.newer"))
            return None
        except MALFORMED:
            value = None
        if value is None or fields.lost:
            self.put_raw(f"{SET_ASIDE}{name}:{crc32(ascii(text).encode()):08x}", text)
            rest = None if value is None else compact_json(part.write(label, value, fields))
            self.put_raw(name, rest)
            self.notices.append(say(f"storage.damaged.{part.damage}"))
        return value
