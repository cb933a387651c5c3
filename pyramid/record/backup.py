"""The whole record as one file. An import merges, and checks everything before it writes."""

import json
from binascii import crc32
from collections.abc import Callable
from typing import Any

from pyramid.play.game import Game
from pyramid.record.book import Book
from pyramid.record.daily import DAILY
from pyramid.record.fields import MALFORMED, Data, read_json, typed
from pyramid.record.friends import FRIENDS
from pyramid.record.merging import Part, merge_parts
from pyramid.record.profile import HELPED, PLAYER
from pyramid.record.results import RESULTS
from pyramid.record.save import GAME
from pyramid.record.settings import SETTINGS
from pyramid.record.store import Kind, NewerVersionError, Store
from pyramid.text import InputError
from pyramid.text.decoding import decode_text

FORMAT = "pyramid-solitaire-backup"
VERSION = 1
LARGEST_BACKUP = 10 * 1024 * 1024
MOST_PARTS = 10_000  # each saved game is replayed, so this bounds an import's time

_SINGLE: tuple[Kind[Any], ...] = (SETTINGS, PLAYER, HELPED, FRIENDS)
_LABELLED: tuple[Kind[Any], ...] = (RESULTS, DAILY, GAME)


def export_backup(store: Store) -> str:
    parts = {kind.part(label): kind.write(value) for kind, label, value in _stored_parts(store)}
    file = {"format": FORMAT, "version": VERSION, "checksum": _checksum(parts), "parts": parts}
    # Kept for rescue by hand; an import passes over it.
    return json.dumps(file | {"unreadable": store.unreadable()}) + "\n"


def require_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        raise InputError("backup.tooLarge")


def import_backup(book: Book, data: bytes, new_id: Callable[[], int]) -> list[Game]:
    """Merge a backup in. Returns its games that gave way to games under way here."""
    parts = _read_backup(data)
    _stored_parts(book.store)  # reading them all finds any that a newer release wrote
    if book.store.newer:
        raise InputError("backup.storageNewer")
    return merge_parts(book, parts, new_id)


def _stored_parts(store: Store) -> list[Part]:
    places = [(kind, "") for kind in _SINGLE]
    places += [(kind, label) for kind in _LABELLED for label in store.labels(kind)]
    parts = [(kind, label, store.get(kind, label)) for kind, label in places]
    return [part for part in parts if part[2] is not None]


def _read_backup(data: bytes) -> list[Part]:
    require_size(len(data))
    try:
        text = decode_text(data)
    except InputError:
        text = ""
    if FORMAT not in text:
        raise InputError("backup.notOurs")
    try:
        file = typed(read_json(text), dict)
        if typed(file["version"], int) > VERSION:
            raise NewerVersionError
        parts = typed(file["parts"], dict)
        if file["checksum"] != _checksum(parts) or len(parts) > MOST_PARTS:
            raise ValueError("changed since it was written")
        return [_read_part(name, part) for name, part in parts.items()]
    except NewerVersionError:
        raise InputError("backup.newer") from None
    except MALFORMED:
        raise InputError("backup.damaged") from None


def _read_part(name: str, data: object) -> Part:
    kind_name, _, label = name.partition(":")
    kind = {kind.name: kind for kind in (_LABELLED if label else _SINGLE)}[kind_name]
    return kind, label, kind.read(label, data)


def _checksum(parts: Data) -> str:
    """Of the content alone, so that an editor may change spacing, order and encoding."""
    return f"{crc32(json.dumps(parts, sort_keys=True).encode()):08x}"
