"""Decks and games under way as people write them: one reader for the page, links and commands.

`cards` finds the cards in the text and `labels` reads the words around them. `piles` gives each
card its place, `doubts` finds the words that may say otherwise, and `game` checks the result.
`stream` cuts a long text into games.
"""

from pyramid.formats.deck_text.cards import LIMIT_KB, LINE_END, UNSEEN, scan
from pyramid.formats.deck_text.doubts import Answers, Doubt
from pyramid.formats.deck_text.game import (
    Gone,
    Preview,
    WrittenGame,
    is_card,
    possible_sights,
    read,
    repeats,
    sight_of,
)
from pyramid.rules import MODES, Mode
from pyramid.rules.cards import Deck
from pyramid.text import InputError, say

__all__ = [
    "UNSEEN",
    "Doubt",
    "Gone",
    "WrittenGame",
    "is_card",
    "possible_sights",
    "preview",
    "read_deck",
    "repeats",
    "sight_of",
]


def preview(
    text: str,
    mode: Mode = MODES["classic"],
    stock_top_last: bool | None = None,
    answers: Answers | None = None,
) -> Preview:
    """One deck or game under way, as far as it can be read. Never raises."""
    limit = LIMIT_KB * 1024
    if len(text[: limit + 1].encode(errors="surrogatepass")) > limit:
        return Preview(problem=say("deck.tooLarge", limit=LIMIT_KB))
    lines = [scan(line, number) for number, line in enumerate(LINE_END.split(text), 1)]
    return read(lines, mode, stock_top_last, answers)


def read_deck(text: str, mode: Mode = MODES["classic"]) -> Deck:
    """Exactly one whole deck. Raises an InputError that names the first mistake."""
    shown = preview(text, mode)
    if shown.deck is None:
        problem = shown.problem or say("deck.underWay")
        raise InputError(problem.key, **problem.values)
    return shown.deck
