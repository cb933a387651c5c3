"""Carrying the record to another device, as a link or a file, and taking one in."""

from base64 import b64decode
from typing import NotRequired, TypedDict

from pyramid.formats import handover
from pyramid.formats.links import Link
from pyramid.record.backup import (
    LARGEST_BACKUP,
    Copy,
    export_backup,
    import_backup,
    read_backup,
    require_size,
)
from pyramid.record.handover import Handover, hand_over
from pyramid.record.seats import Seat
from pyramid.record.sources import has_gap, note_leaving
from pyramid.rules import mode_named
from pyramid.screens.players import has_room, holdings
from pyramid.table.session import Session
from pyramid.table.switching import follow_record, switch
from pyramid.text import Message, say

LONGEST_QR = 2068  # what a code of 149 squares a side holds
ROOM_IN_A_MESSAGE = 1000  # for words that are pasted with a link


class HandoverRequest(TypedDict):
    address: str  # the game's


class LinkView(TypedDict):
    link: str
    partial: Message | None  # how much it holds, if not all


class HandoverView(TypedDict):
    qr: LinkView | None
    link: LinkView | None


class BackupFile(TypedDict):
    name: str
    text: str


class SizeRequest(TypedDict):
    size: int


class CopyRequest(TypedDict):
    base64: NotRequired[str]  # a file's bytes
    handover: NotRequired[str]  # or else what follows `#record=`
    take: NotRequired[list[str]]  # the names of the copy's games that the player has chosen


class Owner(TypedDict):
    seat: str
    title: Message


class Offer(TypedDict):
    """The question before a copy is merged."""

    question: Message
    holdings: list[Message]
    partial: Message | None
    here: Message  # the button that merges it into this tab's player
    owner: Owner | None  # another player on this device, whose it is
    isStranger: bool  # it is nobody's here, and there is room for one more
    isRoutine: bool  # it cannot mix two players' games


class GameClash(TypedDict):
    slot: str
    title: Message
    here: Message
    there: Message


class ImportReport(TypedDict):
    notes: list[Message]
    clashes: list[GameClash]


def make_handover(session: Session, request: HandoverRequest) -> HandoverView:
    def view(made: Handover | None) -> LinkView | None:
        return made and {"link": start + made.code, "partial": _reach(made.days)}

    _ready_to_leave(session)
    start = f"{request['address']}#{handover.KEY}="
    rooms = LONGEST_QR, handover.LONGEST_LINK - ROOM_IN_A_MESSAGE
    for_qr, for_link = hand_over(
        session.book,
        session.game,
        session.now,
        session.today,
        *(room - len(start) for room in rooms),
    )
    return {"qr": view(for_qr), "link": view(for_link)}


def export_record(session: Session, _: object) -> BackupFile:
    _ready_to_leave(session)
    name = f"pyramid-backup-{session.today.isoformat()}.json"
    return {"name": name, "text": export_backup(session.book)}


def check_size(_: Session, request: SizeRequest) -> bool:
    """Asked first, so that the page never reads a huge file."""
    require_size(request["size"])
    return True


def follow(session: Session, link: Link) -> None:
    _read(session, {"handover": link[handover.KEY]})  # a bad one is refused where it was opened
    session.emit("open", screen="arrival", handover=link[handover.KEY])


def offer(session: Session, request: CopyRequest) -> Offer:
    copy, own = _read(session, request), session.seat
    theirs, game = Seat("", copy.book.store), copy.book.game(copy.table) if copy.table else None
    owner = next((seat for seat in (own, *session.others) if seat.known_as & theirs.known_as), None)
    is_routine = owner is own or (owner is None and session.book.is_new)
    here = "join" if session.others else "add" if is_routine else "joinMine"
    return {
        "question": say("arrival.named" if theirs.name else "arrival.nameless", name=theirs.name),
        "holdings": ([say("holds.table", game=game.name)] if game else []) + holdings(copy.book),
        "partial": _reach(copy.days),
        "here": say(f"arrival.{here}", player=own.title),
        "owner": {"seat": owner.key, "title": owner.title} if owner and owner is not own else None,
        "isStranger": owner is None and has_room(session),
        "isRoutine": is_routine,
    }


def import_record(session: Session, request: CopyRequest) -> ImportReport:
    book, copy, take = session.book, _read(session, request), request.get("take", [])
    clashes, whole, ended = import_backup(book, copy, session.now, session.new_id, take)
    follow_record(session)
    if copy.table and book.game(copy.table):
        switch(session, copy.table)
    notes = [say("backup.streakEnded", mode=mode_named(mode).title) for mode in ended]
    notes += [say("handover.gap")] * has_gap(book)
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


def _ready_to_leave(session: Session) -> None:
    session.book.player(session.now, session.new_id())
    note_leaving(session.book, session.now, session.new_id())
    session.save()


def _read(session: Session, request: CopyRequest) -> Copy:
    if "handover" in request:
        data = handover.read_handover(request["handover"], LARGEST_BACKUP)
    else:
        data = b64decode(request["base64"])
    return read_backup(data, session.book.kinds)


def _reach(days: int | None) -> Message | None:
    if days is None:
        return None
    return say("handover.days", count=days) if days else say("handover.latest")
