"""Saving a copy of the record, and restoring one."""

from base64 import b64decode
from typing import NotRequired, TypedDict

from pyramid.record.backup import export_backup, import_backup, require_size
from pyramid.rules import mode_named
from pyramid.table.session import Session
from pyramid.table.switching import follow_record
from pyramid.text import Message, say


class GameClash(TypedDict):
    slot: str
    title: Message
    here: Message
    there: Message


class ImportReport(TypedDict):
    notes: list[Message]
    clashes: list[GameClash]


class BackupFile(TypedDict):
    name: str
    text: str


class SizeRequest(TypedDict):
    size: int


class ImportRequest(TypedDict):
    base64: str
    take: NotRequired[list[str]]  # the names of the copy's games that the player has chosen


def export_record(session: Session, _: object) -> BackupFile:
    session.book.player(session.now, session.new_id())
    session.save()
    name = f"pyramid-backup-{session.today.isoformat()}.json"
    return {"name": name, "text": export_backup(session.book)}


def check_size(_: Session, request: SizeRequest) -> bool:
    """Asked first, so that the page never reads a huge file."""
    require_size(request["size"])
    return True


def import_record(session: Session, request: ImportRequest) -> ImportReport:
    data, take = b64decode(request["base64"]), request.get("take", [])
    clashes, whole, ended = import_backup(session.book, data, session.now, session.new_id, take)
    follow_record(session)
    notes = [say("backup.streakEnded", mode=mode_named(mode).title) for mode in ended]
    return {
        "notes": notes if whole else [*notes, say("backup.partlyNewer")],
        "clashes": [
            {
                "slot": ours.save_name,
                "title": ours.name,
                "here": ours.summary,
                "there": theirs.summary,
            }
            for ours, theirs in clashes
        ],
    }
