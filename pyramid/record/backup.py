"""The whole record as one file. An import merges, and checks everything before it writes."""

from __future__ import annotations

import json
import re
from binascii import crc32
from collections.abc import Callable, Collection, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from pyramid.record.book import Book
from pyramid.record.fields import (
    LARGEST_ID,
    MALFORMED,
    Data,
    Fields,
    compact_json,
    read_json,
    typed,
    whole,
)
from pyramid.record.merging import Clash, merge_records
from pyramid.record.sources import note_arriving, sources_in
from pyramid.record.store import SET_ASIDE, NewerVersionError, Store
from pyramid.text import InputError

if TYPE_CHECKING:
    from pyramid.table.game import Game

FORMAT = "pyramid-solitaire-backup"
VERSION = 2  # of the file itself, which a new part or a part's new version does not change
LARGEST_BACKUP = 10 * 1024 * 1024

_PART_NAME = re.compile(r"[a-z][\w.:-]{0,99}", re.ASCII)
_NEVER_KEPT = ("shown", "table", "revision", "clock", "opening", "unsaved", "damaged")


class Copy(NamedTuple):
    """A backup or a hand-over that has been read."""

    book: Book
    table: str  # the name of the game that a hand-over's sender had on the table
    days: int | None  # that a partial one reaches back


class Imported(NamedTuple):
    clashes: list[Clash]
    whole: bool  # False if parts were left out, being newer than this release here or there
    streaks_ended: list[str]  # the modes in which a later loss over there has come to light


def write_backup(store: Store, **beside: object) -> str:
    parts = {name: data for name in store.names() if _travels(name, data := store.data(name))}
    file = {"format": FORMAT, "version": VERSION, "checksum": _checksum(parts), "parts": parts}
    return compact_json(file | beside)


def export_backup(book: Book) -> str:
    book.read_all()
    store = book.store
    # Kept for rescue by hand, if there is room; an import passes over it.
    damaged = {name: store.raw(name) for name in store.names() if name.startswith(SET_ASIDE)}
    text = write_backup(store, unreadable=damaged)
    return (text if len(text) < LARGEST_BACKUP else write_backup(store)) + "\n"


def require_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        raise InputError("backup.tooLarge")


def import_backup(
    book: Book, copy: Copy, now: int, new_id: Callable[[], int], take: Collection[str] = ()
) -> Imported:
    """Merge a backup in. Its game under way replaces one here only under a name to `take`."""
    other = copy.book
    book.read_all()
    ours, theirs = book.store, other.store
    note_arriving(book, other, now, new_id())
    # A hand-over that is opened again must not deal its fresh game a second time.
    is_news = sources_in(ours).merged(sources_in(theirs)) != sources_in(ours)
    unmergeable = (ours.newer | theirs.newer) & set(theirs.names())
    is_whole = all(theirs.data(name) == ours.data(name) for name in unmergeable)
    for name in unmergeable:
        theirs.put_raw(name, None)
    for name in other.saves.names():
        if (game := other.saves.get(name)) and not game.began:
            game.id = new_id()  # each device that begins it plays a game of its own
    modes = sorted(other.modes_with_results())
    streaks = {mode: book.streak(mode, date.min) for mode in modes}
    clashes = merge_records(book, other, now, take, copy.table if is_news else "")
    ended = [mode for mode in modes if book.streak(mode, date.min) < streaks[mode]]
    return Imported(clashes, is_whole, ended)


def _travels(name: str, data: Data) -> bool:
    """Parts that this release does not know travel too, unless they say that they are local."""
    is_part = _PART_NAME.fullmatch(name) and type(data.get("v")) is int
    return bool(is_part) and name.partition(":")[0] not in _NEVER_KEPT and not data.get("local")


def read_backup(data: bytes, kinds: Sequence[type[Game]]) -> Copy:
    require_size(len(data))
    text = data.decode(json.detect_encoding(data), "replace")
    if FORMAT not in text:
        raise InputError("backup.notOurs")
    try:
        return _read_file(Fields(typed(read_json(text), dict)), Book(Store(), kinds))
    except NewerVersionError:
        raise InputError("backup.newer") from None
    except MALFORMED:
        raise InputError("backup.damaged") from None


def _read_file(file: Fields, book: Book) -> Copy:
    if typed(file["version"], int) > VERSION:
        raise NewerVersionError
    parts = typed(file["parts"], dict)
    if file["checksum"] != _checksum(parts):
        raise ValueError("changed since it was written")
    if not all(_travels(name, typed(part, dict)) for name, part in parts.items()):
        raise ValueError("not parts of a record")
    book.store.load({name: compact_json(part) for name, part in parts.items()})
    book.read_all()
    if book.store.take_changes():
        raise ValueError("a part cannot be read")
    table = file.optional("table", lambda name: typed(name, str), "")
    days = file.optional("days", lambda count: whole(count, LARGEST_ID), None)
    return Copy(book, table if table and book.saves.is_name(table) else "", days)


def _checksum(parts: Data) -> str:
    """Of the content alone, so that an editor may change spacing, order and encoding."""
    return f"{crc32(json.dumps(parts, sort_keys=True).encode()):08x}"
