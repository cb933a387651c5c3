"""Which of the doubtful tokens are cards, judged by the deck as a whole."""

from collections.abc import Callable

from pyramid.formats.deck_text.runs import resolved
from pyramid.formats.deck_text.scanner import Token
from pyramid.rules.cards import ORDERED_DECK
from pyramid.rules.position import REMOVED

SIZE = len(ORDERED_DECK)


def sifted(found: list[Token]) -> tuple[list[Token], Token | None]:
    """The tokens that stand for places, and the first that has two readings."""
    choices = [found]
    if any(token.aside for token in found):
        echoes = _echoing_lines(found)
        choices = [
            _without(found, lambda token: token.aside),
            _without(found, lambda token: token.aside and token.line in echoes),
        ]
    for choice in choices:
        tokens, ambiguous = resolved(_without_strays(choice))
        if count_cards(tokens) == SIZE and all(token.rank for token in tokens):
            break
    if count_cards(tokens) >= SIZE:  # so nothing was removed, and any dashes are separators
        tokens = _without(tokens, lambda token: token.rank == REMOVED, "--")
    return tokens, ambiguous


def count_cards(tokens: list[Token]) -> int:
    return sum(token.rank != REMOVED for token in tokens)


def _echoing_lines(tokens: list[Token]) -> set[int]:
    """Those whose sentences name no card but what a deck with suits has elsewhere."""
    known = {token.rank + token.suit for token in tokens if token.suit and not token.aside}
    asides = [token for token in tokens if token.aside and token.rank]
    news = {token.line for token in asides if token.suit and token.rank + token.suit not in known}
    return {token.line for token in asides} - news if known else set()


def _without_strays(tokens: list[Token]) -> list[Token]:
    """Drop row numbers and short labels, unless the deck needs them as cards."""
    if len(tokens) == SIZE and not _is_numbered(tokens):
        return tokens
    suited = sum(bool(token.suit) for token in tokens)
    has_suits = 2 * suited >= sum(token.stray for token in tokens) and suited > 0
    return _without(tokens, lambda token: token.stray and (has_suits or token.text.isalpha()))


def _is_numbered(tokens: list[Token]) -> bool:
    """Whether several lines of cards with suits begin with a bare number."""
    numbered = {token.line for token in tokens if token.stray}
    return len(numbered & {token.line for token in tokens if token.suit}) > 2


def _without(tokens: list[Token], drops: Callable[[Token], bool], *leaves: str) -> list[Token]:
    """A dropped token hands its marks on to the next, but for those of a sentence."""
    kept = []
    marks: frozenset[str] = frozenset()
    for token in tokens:
        if not drops(token):
            kept.append(token._replace(marks=marks | token.marks) if marks else token)
            marks = frozenset()
        elif token.stray or not token.aside:
            marks |= token.marks.union(leaves)
    return kept
