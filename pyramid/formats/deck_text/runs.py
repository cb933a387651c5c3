"""Ranks written without spaces, where `10` to `13` may each be one card or two."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pyramid.formats.deck_text.scanner import Token
from pyramid.rules.cards import ORDERED_DECK, RANKS, SUITS

_JOINED = {"0": "T", "1": "J", "2": "Q", "3": "K"}  # after a 1
_MOST_ONES = 24  # four each of 1, 10, 12 and 13, and two in each 11


def resolved(tokens: list[Token]) -> tuple[list[Token], Token | None]:
    """The one reading that makes a whole deck, or else the likeliest.

    Where several readings make one, the first place at which they part comes with it.
    """
    if not any(token.in_run for token in tokens):
        return tokens, None
    apart = [part for token in tokens for part in _apart(token)]
    ones = [index for index in range(len(apart) - 1) if _may_join(*apart[index : index + 2])]
    counts = Counter(token.rank for token in apart)
    joins = len(apart) - len(ORDERED_DECK)
    is_possible = 0 <= joins <= len(ones) <= _MOST_ONES
    ways = list(islice(_ways(apart, ones, counts, joins), 2)) if is_possible else []
    if len(ways) == 2:
        return _joining(apart, ways[0]), apart[min(set(ways[0]) ^ set(ways[1]))]
    return _joining(apart, ways[0] if ways else _likeliest(apart, ones)), None


def _apart(token: Token) -> list[Token]:
    """A row of two cards can look like one number."""
    if token.text not in ("10", "11", "12", "13"):
        return [token]
    digit = token.text[1]
    rank = "TA23"[int(digit)]
    second = token._replace(rank=rank, text=digit, column=token.column + 1, marks=frozenset())
    return [token._replace(rank="A", text="1"), second]


def _may_join(one: Token, digit: Token) -> bool:
    is_next = (one.line, one.column + 1) == (digit.line, digit.column)
    return is_next and one.text == "1" and digit.text in _JOINED


def _ways(
    tokens: list[Token], ones: list[int], counts: Counter[str], joins: int
) -> Iterator[list[int]]:
    """Each choice of so many ones to join with their next digit that leaves four of every rank."""
    if not joins:
        if all(counts[rank] <= len(SUITS) for rank in RANKS):
            yield []
        return
    for at, index in enumerate(ones[: len(ones) - joins + 1]):
        digit = tokens[index + 1]
        after = counts.copy()
        after.subtract(["A", digit.rank])
        after[_JOINED[digit.text]] += 1
        if after[_JOINED[digit.text]] <= len(SUITS):
            rest = [later for later in ones[at + 1 :] if later > index + 1]
            yield from ([index, *way] for way in _ways(tokens, rest, after, joins - 1))


def _likeliest(tokens: list[Token], ones: list[int]) -> list[int]:
    """By the writer's habits: letters for court cards, and a 0 alone for ten."""
    written = {token.text.upper() for token in tokens}
    zeros = {index - 1 for index, token in enumerate(tokens) if token.text == "0"}
    tens = "0" * ("A" in written or zeros.issubset(ones))
    digits = tens + "".join(digit for digit in "123" if _JOINED[digit] not in written)
    chosen: list[int] = []
    for index in ones:
        if tokens[index + 1].text in digits and index - 1 not in chosen[-1:]:
            chosen.append(index)
    return chosen


def _joining(tokens: list[Token], ones: list[int]) -> list[Token]:
    joined = list(tokens)
    for index in reversed(ones):
        digit = joined.pop(index + 1).text
        joined[index] = joined[index]._replace(rank=_JOINED[digit], text="1" + digit)
    return joined
