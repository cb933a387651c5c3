"""Requests from dialogs, each of which gets an answer of its own beside the view."""

from base64 import b64decode

from pyramid.app.session import Session
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.fields import Data
from pyramid.rules import mode_named
from pyramid.rules.cards import ROW_SLOTS, SLOTS
from pyramid.rules.shuffle import read_date
from pyramid.view.calendar import Calendar, daily_view
from pyramid.view.records import (
    BackupFile,
    ImportReport,
    Statistics,
    import_view,
    modes_view,
    statistics_view,
)


def statistics(session: Session, request: Data) -> Statistics:
    present = session.game.mode
    mode = mode_named(request["mode"]) if request.get("mode") else present
    return statistics_view(session.book, mode, present, session.today)


def modes(session: Session, _: Data) -> Data:
    return modes_view(session.book, session.today)


def calendar(session: Session, request: Data) -> Calendar:
    day = read_date(request["date"]) if request.get("date") else session.today
    return daily_view(session.book, min(max(day, FIRST_DAILY), session.today), session.today)


def preview_deck(_: Session, request: Data) -> Data:
    from pyramid.formats.deck_text import preview  # seldom needed, so kept out of start-up

    text: str = request["text"]
    read = preview(text)
    places = [
        {
            "card": card,
            "faulty": place in read.faulty,
            # The page counts in UTF-16 units, and Python in whole characters.
            "span": span and [len(text[:end].encode("utf-16-le", "replace")) // 2 for end in span],
        }
        for place, (card, span) in enumerate(zip(read.cards, read.spans, strict=True))
    ]
    return {
        "rows": [places[row.start : row.stop] for row in ROW_SLOTS],
        "stock": places[SLOTS:],
        "problem": read.problem,
        "notes": read.notes,
        "whole": read.deck is not None,
    }


def export_record(session: Session, _: Data) -> BackupFile:
    from pyramid.record.backup import export_backup

    session.book.player(session.now, session.new_id())
    session.save()
    name = f"pyramid-backup-{session.today.isoformat()}.json"
    return {"name": name, "text": export_backup(session.store)}


def check_backup_size(_: Session, request: Data) -> Data:
    """Asked first, so that the page never reads a huge file."""
    from pyramid.record.backup import require_size

    require_size(request["size"])
    return {}


def import_record(session: Session, request: Data) -> ImportReport:
    """Sent again with the slots to `take`, once the player has chosen between two games."""
    from pyramid.record.backup import import_backup

    data, take = b64decode(request["base64"]), request.get("take", [])
    return import_view(*import_backup(session.book, data, session.now, session.new_id, take))
