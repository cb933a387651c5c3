"""The Players screen. The page switches between seats, and empties one."""

from typing import TypedDict

from pyramid.record.book import Book
from pyramid.record.seats import MOST_PLAYERS, Seat
from pyramid.table.progress import rank_view
from pyramid.table.session import Session
from pyramid.text import InputError, Message, say
from pyramid.text.names import read_name


class PlayerView(TypedDict):
    seat: str
    title: Message
    rank: Message


class PlayersView(TypedDict):
    players: list[PlayerView]
    name: str  # of this tab's player, as are the rest
    title: Message
    holdings: list[Message]
    hasRoom: bool


class NameRequest(TypedDict):
    name: str


def players(session: Session, _: object) -> PlayersView:
    def view(seat: Seat) -> PlayerView:
        steps = Book(seat.store, session.book.kinds).steps
        return {"seat": seat.key, "title": seat.title, "rank": rank_view(steps)["title"]}

    seats = sorted([session.seat, *session.others], key=lambda seat: (seat.number, seat.key))
    return {
        "players": list(map(view, seats)),
        "name": session.seat.name,
        "title": session.seat.title,
        "holdings": holdings(session.book),
        "hasRoom": has_room(session),
    }


def has_room(session: Session) -> bool:
    return len(session.others) + 1 < MOST_PLAYERS


def holdings(book: Book) -> list[Message]:
    """What a record holds, in a few words."""
    counts = {
        "holds.results": sum(len(book.results(mode)) for mode in book.modes_with_results()),
        "holds.underWay": sum(game.under_way for game in book.games()),
    }
    return [*(say(key, count=count) for key, count in counts.items() if count), say("holds.rest")]


def check_newcomer(session: Session, request: NameRequest) -> bool:
    if not has_room(session):
        raise InputError("players.full", limit=MOST_PLAYERS)
    if not _free_name(request["name"], [session.seat, *session.others]):
        raise InputError("players.noName")
    return True


def rename(session: Session, request: NameRequest) -> None:
    name = _free_name(request["name"], session.others)
    session.book.player(session.now, session.new_id(), name)


def _free_name(text: str, seats: list[Seat]) -> str:
    name = read_name(text)
    if name and any(seat.name.casefold() == name.casefold() for seat in seats):
        raise InputError("players.taken", name=name)
    return name
