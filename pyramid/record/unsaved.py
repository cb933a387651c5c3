"""Writes that the page holds: those that the browser refused, or a first visit's early game.

They go back in as they were, unless another tab has changed the same things meanwhile. Then the two
histories are merged, as two devices' would be, so that a game and its result never part.
"""

import json

from pyramid.record.book import Book
from pyramid.record.store import PREFIX, Store

UNSAVED = f"{PREFIX}unsaved"  # not a stored key: by key, the text last seen there and the new one


def take_up(book: Book, stored: dict[str, str], now: int) -> None:
    """Bring a record up to what the page holds. What is not stored yet becomes its changes."""
    book.store.load({key: text for key, text in stored.items() if key != UNSAVED})
    held: dict[str, tuple[str | None, str | None]] = {
        key.removeprefix(PREFIX): texts
        for key, texts in json.loads(stored.get(UNSAVED, "{}")).items()
    }
    overtaken = {
        _family(book, name) for name, texts in held.items() if book.store.raw(name) not in texts
    }
    for name, (_, text) in held.items():
        if _family(book, name) not in overtaken:
            book.store.put_raw(name, text)
    if overtaken:
        _merge(book, {name: text for name, (_, text) in held.items()}, overtaken, now)
    book.upgrade()


def _merge(book: Book, held: dict[str, str | None], families: set[str], now: int) -> None:
    from pyramid.record.merging import merge_records  # seldom needed, so kept out of start-up

    seen = {name: book.store.raw(name) for name in book.store.names()} | held
    other = Store()
    other.load(
        {name: text for name, text in seen.items() if text and _family(book, name) in families}
    )
    merge_records(book, Book(other, book.kinds), now)


def _family(book: Book, key: str) -> str:
    """A mode's games and results stand or fall together, as do those of any other kind."""
    name, _, label = key.partition(":")
    if name in book.saves.shelves:
        return label.partition(":")[0]
    kind = next((kind for kind in book.kinds if name in (part.name for part in kind.parts)), None)
    return (kind.family or label.partition(":")[0]) if kind else key
