"""The whole record as one file. An import merges, and checks everything before it writes."""

import json
from binascii import crc32
from collections.abc import Callable
from typing import Any

from pyramid.decoding import decode_text
from pyramid.game import Game
from pyramid.record.book import Book
from pyramid.record.daily import DAILY, merge_months
from pyramid.record.fields import MALFORMED, Data, read_json, typed
from pyramid.record.friends import FRIENDS, Friends
from pyramid.record.profile import HELPED, PLAYER, Player, merge_helped
from pyramid.record.results import RESULTS, Results
from pyramid.record.save import GAME
from pyramid.record.settings import SETTINGS
from pyramid.record.store import Kind, NewerVersionError, Store
from pyramid.text import InputError

FORMAT = "pyramid-solitaire-backup"
VERSION = 1
LARGEST_BACKUP = 10 * 1024 * 1024
MOST_PARTS = 10_000  # each saved game is replayed, so this bounds an import's time

_SINGLE: tuple[Kind[Any], ...] = (SETTINGS, PLAYER, HELPED, FRIENDS)
_LABELLED: tuple[Kind[Any], ...] = (RESULTS, DAILY, GAME)
_MERGE: dict[str, Callable[[Any, Any], Any]] = {
    SETTINGS.name: lambda ours, theirs: theirs | ours,
    PLAYER.name: Player.merged,
    HELPED.name: merge_helped,
    FRIENDS.name: Friends.merged,
    RESULTS.name: Results.merged,
    DAILY.name: merge_months,
}
Part = tuple[Kind[Any], str, Any]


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
    store = book.store
    _stored_parts(store)
    if store.newer:
        raise InputError("backup.storageNewer")
    newcomer = book.is_new
    games: list[Game] = []
    for kind, label, theirs in parts:
        if kind is GAME:
            games.append(theirs)
        else:
            ours = store.get(kind, label)
            store.put(kind, label, theirs if ours is None else _MERGE[kind.name](ours, theirs))
    if (player := store.get(PLAYER)) and (friends := store.get(FRIENDS)):
        store.put(FRIENDS, "", friends.without(player.known_as))
    for slot in store.labels(GAME):
        if (game := book.game(slot)) and not game.finished and book.has_result(game):
            store.put(GAME, slot, None)  # it was finished on the other device
    passed_over = []
    for game in games:
        if not game.began:
            game.id = new_id()  # each device that begins it plays a game of its own
        if not _merge_game(book, game, newcomer):
            passed_over.append(game)
    return passed_over


def _merge_game(book: Book, theirs: Game, newcomer: bool) -> bool:
    """False if moves in the backup give way to a different game under way here."""
    if not theirs.finished and book.has_result(theirs):
        return True
    ours = book.game(theirs.slot)
    if ours is None:
        take = newcomer or theirs.began is not None or theirs.assisted
    elif (ours.deck, ours.mode) == (theirs.deck, theirs.mode):
        return _merge_copies(book, ours, theirs)
    elif ours.under_way:
        return not theirs.under_way
    else:
        take = theirs.under_way or (newcomer and not ours.began)
    if take:
        book.store.put(GAME, theirs.slot, theirs)
    return True


def _merge_copies(book: Book, ours: Game, theirs: Game) -> bool:
    """Two copies of one deal: theirs replaces ours only where it carries on from it."""
    if ours.finished:
        return True
    shared = min(len(ours.moves), len(theirs.moves))
    in_step = ours.moves[:shared] == theirs.moves[:shared]
    one_game = ours.id == theirs.id or ours.day is not None
    ahead = one_game and in_step and len(theirs.moves) > shared
    kept = theirs if theirs.began and (ahead or not ours.began) else ours
    if not kept.finished:
        kept.assisted = ours.assisted or theirs.assisted
        if one_game:
            kept.advance_clock_to(max(ours.elapsed, theirs.elapsed))
    book.store.put(GAME, kept.slot, kept)
    return kept is theirs or not theirs.under_way or (one_game and in_step)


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
