"""Decks as people write them: one parser for the page, links and the command line.

`words` reads a word, `lines` finds a line's cards, `layout` gives each its place, `checks` names
what is wrong, and `stream` cuts a long text into decks.
"""

from pyramid.formats.deck_text.checks import Preview, check
from pyramid.formats.deck_text.lines import LINE_END, Scanner
from pyramid.formats.deck_text.stream import LIMIT_KB, Reading, read_decks
from pyramid.rules.cards import Deck
from pyramid.text import InputError, say

__all__ = ["Preview", "Reading", "preview", "read_deck", "read_decks"]


def preview(text: str) -> Preview:
    """One deck, as far as it can be read. Never raises."""
    limit = LIMIT_KB * 1024
    if len(text[: limit + 1].encode(errors="surrogatepass")) > limit:
        return Preview(problem=say("deck.tooLarge", limit=LIMIT_KB))
    scanner = Scanner()
    tokens = []
    offset = 0
    for number, line in enumerate(LINE_END.split(text), 1):
        tokens += scanner.scan(line, number, offset)
        offset += len(line)
        offset += 2 if text.startswith("\r\n", offset) else 1
    return check(tokens)


def read_deck(text: str) -> Deck:
    """Exactly one deck. Raises an InputError that names the first mistake."""
    result = preview(text)
    if result.deck is None:
        assert result.problem is not None
        raise InputError(result.problem.key, **result.problem.values)
    return result.deck
