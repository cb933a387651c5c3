"""Decks and games under way as people write them: one reader for the page, links and commands.

`scanner` turns a line into tokens, with `words`, `lines`, `skipping` and `labels`. `sifting` and
`runs` settle the doubtful ones, `piles` and `rows` give each its place, and `checks` and `table`
name what is wrong. `stream` reads many games, which `cutting` and `passages` tell apart.
"""

from pyramid.formats.deck_text.checks import Preview, check, repeats
from pyramid.formats.deck_text.cutting import LIMIT_KB
from pyramid.formats.deck_text.labels import Remark
from pyramid.formats.deck_text.scanner import LINE_END, Scanner, Token
from pyramid.formats.deck_text.table import WrittenGame, is_card, sight_of
from pyramid.formats.deck_text.words import UNSEEN
from pyramid.rules import MODES, Mode
from pyramid.rules.cards import Deck
from pyramid.text import InputError, say

__all__ = [
    "UNSEEN",
    "Preview",
    "WrittenGame",
    "is_card",
    "preview",
    "read_deck",
    "repeats",
    "sight_of",
]


def preview(text: str, mode: Mode = MODES["classic"], stock_top_last: bool = False) -> Preview:
    """One deck or game under way, as far as it can be read. Never raises."""
    limit = LIMIT_KB * 1024
    if len(text[: limit + 1].encode(errors="surrogatepass")) > limit:
        return Preview(problem=say("deck.tooLarge", limit=LIMIT_KB))
    scanner = Scanner()
    tokens: list[Token] = []
    remarks: list[Remark] = []
    for number, line in enumerate(LINE_END.split(text), 1):
        found, said = scanner.scan(line, number)
        tokens += found
        remarks += said
    return check(tokens, remarks, mode, stock_top_last)


def read_deck(text: str, mode: Mode = MODES["classic"]) -> Deck:
    """Exactly one whole deck. Raises an InputError that names the first mistake."""
    read = preview(text, mode)
    if read.deck is None:
        problem = read.problem or say("deck.underWay")
        raise InputError(problem.key, **problem.values)
    return read.deck
