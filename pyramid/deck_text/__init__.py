"""Decks as people write them."""

from collections.abc import Iterable, Iterator

from pyramid.cards import Deck
from pyramid.text import Message


def read_decks(chunks: Iterable[str]) -> Iterator[tuple[Deck, int, tuple[Message, ...]]]:
    for number, line in enumerate("".join(chunks).splitlines(), 1):
        if line.strip():
            yield tuple(line.split()), number, ()
