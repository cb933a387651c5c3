"""Many games from text that is still arriving."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyramid.formats.deck_text.checks import check
from pyramid.formats.deck_text.cutting import numbered_lines
from pyramid.formats.deck_text.passages import Splitter
from pyramid.formats.deck_text.sifting import sifted
from pyramid.rules import MODES, Mode, Position
from pyramid.rules.cards import Deck
from pyramid.rules.sight import Sight
from pyramid.text import InputError, Message


class Reading(NamedTuple):
    sight: Sight  # all that is written counts as seen
    deck: Deck | None  # if all cards are known and lie as they were dealt
    line: int  # where its first card is, from 1
    notes: tuple[Message, ...] = ()
    under_way: bool = False


def read_games(
    chunks: Iterable[str], mode: Mode = MODES["classic"], stock_top_last: bool = False
) -> Iterator[Reading]:
    """Each deck or game under way. The chunks may be cut anywhere.

    Words after a deck may still speak of it, so it is handed on when the next one begins, or at an
    empty chunk, which says that the writer has paused.
    Raises an InputError at the first faulty game, or at the end if there was none.
    """
    empty = True
    splitter = Splitter(numbered_lines(chunks), mode.rules.layout)
    for passage in splitter.passages():
        empty = False
        if passage.clean and not passage.remarks and not stock_top_last:
            line, text = passage.clean
            deck = tuple(text.split())
            yield Reading(Sight(Position.deal(deck, mode)), deck, line)
            continue
        tokens = passage.scanned()
        read = check(tokens, passage.remarks, mode, stock_top_last)
        # A faulty deck is judged with its last few lines, lest their cards be called missing.
        if read.problem and passage.is_full and tokens[0].line != tokens[-1].line:
            read = check(tokens + splitter.short_rest(), passage.remarks, mode, stock_top_last)
        firsts = sifted(tokens)[0] if read.problem or tokens[0].aside or tokens[0].stray else tokens
        line = (firsts or tokens or passage.remarks)[0].line
        if read.sight is None:
            raise InputError("deck.atLine", line=line, problem=str(read.problem))
        yield Reading(read.sight, read.deck, line, read.notes, read.under_way)
    if empty:
        raise InputError("deck.empty")
