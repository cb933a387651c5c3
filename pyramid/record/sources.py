"""How much of each device's play this record holds, which tells whether a hand-over left a gap.

A whole copy brings a device's play from the start until the copy was made. A partial hand-over
brings a later span. Once the spans join up, nothing is missing, in whatever order they came.
"""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, NamedTuple

from pyramid.formats.packing import to_number, to_text
from pyramid.record.fields import LARGEST_ID, Data, Fields, packed_text, typed, whole
from pyramid.record.store import Part, Store

if TYPE_CHECKING:
    from pyramid.record.book import Book
    from pyramid.table.game import Game

MOST_DEVICES = 16  # each browser that was wiped leaves one behind


class Span(NamedTuple):
    device: int
    since: int  # seconds since 1970
    until: int


class Sources(NamedTuple):
    spans: tuple[Span, ...] = ()  # sorted, and none touches another
    steps: int = 0  # the most that a sender had, which shows a gap in what has no dates

    def merged(self, other: Sources) -> Sources:
        spans: list[Span] = []
        for span in sorted(self.spans + other.spans):
            if spans and spans[-1].device == span.device and span.since <= spans[-1].until:
                spans[-1] = spans[-1]._replace(until=max(span.until, spans[-1].until))
            else:
                spans.append(span)
        ends = {span.device: span.until for span in spans}
        kept = sorted(ends, key=ends.__getitem__)[-MOST_DEVICES:]
        return Sources(
            tuple(span for span in spans if span.device in kept), max(self.steps, other.steps)
        )


class Device(NamedTuple):
    id: int
    born: int  # nothing in the record from before this second is its own
    shared: tuple[int, ...] = ()  # the games under way that another device has as they stand


def sources_in(store: Store) -> Sources:
    return store.get(SOURCES) or Sources()


def has_gap(book: Book) -> bool:
    sources = sources_in(book.store)
    return book.steps < sources.steps or any(span.since for span in sources.spans)


def sources_since(book: Book, moment: int) -> Sources:
    """What a partial hand-over holds. Each device stays, if only to show that it is lacking."""
    (spans, steps), own = sources_in(book.store), book.store.get(DEVICE)

    def cut(span: Span) -> Span:
        is_whole = own and own.id == span.device and moment <= own.born
        return span if is_whole else span._replace(since=min(max(span.since, moment), span.until))

    latest = {span.device: span for span in spans}.values()
    return Sources(tuple(map(cut, latest)), max(steps, book.steps))


def note_leaving(book: Book, now: int, new_id: int) -> None:
    device = _device(book, now, new_id)
    book.store.put(DEVICE, "", device._replace(shared=tuple(sorted(_standings(book)))))
    own = Sources((Span(device.id, 0, now // 1000),))
    book.store.put(SOURCES, "", sources_in(book.store).merged(own))


def note_arriving(book: Book, copy: Book, now: int, new_id: int) -> None:
    """A copy that names no device passes for this one's own play."""
    device = _device(book, now, new_id)
    shared = {*_standings(copy), *(_standings(book).keys() & device.shared)}
    born = device.born if copy.store.has(SOURCES) else 0
    book.store.put(DEVICE, "", Device(device.id, born, tuple(sorted(shared))))


def untouched(book: Book) -> list[Game]:
    """The games under way that have not been played here since another device had them."""
    shared = device.shared if (device := book.store.get(DEVICE)) else ()
    return [game for standing, game in _standings(book).items() if standing in shared]


def _standings(book: Book) -> dict[int, Game]:
    games = (game for game in book.games() if game.under_way)
    return {crc32(f"{game.id} {game.history}".encode()): game for game in games}


def _device(book: Book, now: int, new_id: int) -> Device:
    if (device := book.store.get(DEVICE)) is None:
        firsts = [each.at for mode in book.modes_with_results() for each in book.results(mode)[:1]]
        book.store.put(DEVICE, "", device := Device(new_id % 2**29, min([now, *firsts]) // 1000))
    return device


def _load_device(_: str, data: Fields) -> Device:
    shared = tuple(whole(each, 2**32) for each in typed(data["shared"], list))
    return Device(whole(data["id"], LARGEST_ID), whole(data["born"], LARGEST_ID), shared)


def _load(_: str, data: Fields) -> Sources:
    def read(device: object, since: object, until: object) -> Span:
        last = whole(until, LARGEST_ID)
        return Span(to_number(packed_text(device)), whole(since, last), last)

    spans = data.each(typed(data["spans"], list), read)
    return Sources(tuple(spans), data.optional("steps", lambda steps: whole(steps, LARGEST_ID), 0))


def _dump(sources: Sources) -> Data:
    spans = [[to_text(device), *times] for device, *times in sources.spans]
    return {"spans": spans, "steps": sources.steps}


SOURCES = Part("sources", _load, _dump, Sources.merged)
DEVICE = Part("device", _load_device, Device._asdict, local=True)
