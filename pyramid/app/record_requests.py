"""Requests from dialogs, about statistics, the calendar and backups."""

from base64 import b64decode

from pyramid.app import game_requests
from pyramid.app.session import Session
from pyramid.formats.links import GameLink
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.fields import Data
from pyramid.rules import mode_named
from pyramid.rules.shuffle import read_date
from pyramid.view.calendar import Calendar, daily_view
from pyramid.view.records import (
    BackupFile,
    ImportReport,
    Statistics,
    import_view,
    statistics_view,
)


def statistics(session: Session, request: Data) -> Statistics:
    present = session.scene.mode
    mode = mode_named(request["mode"]) if request.get("mode") else present
    return statistics_view(session.book, mode, present, session.today)


def calendar(session: Session, request: Data) -> Calendar:
    day = read_date(request["date"]) if request.get("date") else session.today
    return daily_view(session.book, min(max(day, FIRST_DAILY), session.today), session.today)


def try_daily(session: Session, request: Data) -> None:
    """A date's Daily, ready to play: a new try if the last one is over."""
    day = read_date(request["date"])
    game_requests.follow(session, GameLink("daily", day), request)
    if session.game.day == day and session.game.finished:
        game_requests.run_again(session, request)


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
