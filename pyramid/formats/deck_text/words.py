"""The cards that one word spells: `10h`, `♦5`, `queen`, `5dJsAs`, `a030`."""

import re
from typing import NamedTuple

from pyramid.rules.cards import RANKS
from pyramid.rules.position import REMOVED

UNSEEN = "??"
GAP = "\x01"  # stands for each character of a removed card's mark, which is no word otherwise

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK = (
    {rank.lower(): rank for rank in RANKS}
    | {str(value): rank for value, rank in enumerate(RANKS, 1)}
    | dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
    | {"0": "T", "one": "A", "deuce": "2", "knave": "J"}
)
_SUIT = {
    spelling: name[0]
    for name, symbol in (("club", "♣"), ("diamond", "♦"), ("heart", "♥"), ("spade", "♠"))
    for spelling in (name[0], symbol, name, name + "s")
}
# Unicode's playing cards come sixteen to a suit, with a Knight between Jack and Queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + column + (rank in "QK")): (rank, suit)
    for row, suit in enumerate("shdc")
    for column, rank in enumerate(RANKS)
}
# One character for one, so that places in the folded text are places in the original.
FOLD = (
    {ord(letter): letter.lower() for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    | {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}  # full-width forms
    | str.maketrans("♧♢♡♤◆◇❤\x05\x04\x03\x06", "♣♦♥♠♦♦♥♣♦♥♠")  # the last four are DOS's
)
WORD = re.compile(r"[\U0001f0a0-\U0001f0ff]|\x01+|(?:[^\W_]|[♣♦♥♠?\ufffd])+")

_R = "1[0-3]|[0-9atjqk]"
_S = "[cdhs♣♦♥♠]"
_RANK_FIRST = re.compile(f"(?P<rank>{_R})(?P<suit>{_S})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_S})(?P<rank>{_R})")
_ANYTHING = re.compile(f"(?:(?P<rank>(?:{_R})(?={_S})|10|[0-9atjqk])|.)(?P<suit>{_S})?")
_SLIP = re.compile(f"[0-9♣♦♥♠?\ufffd].{{0,4}}|.{{1,2}}[0-9♣♦♥♠?\ufffd]|[atjqk].|.{_S}|.")


class Piece(NamedTuple):
    """A card, or a rank or a suit alone. With neither, it is unreadable."""

    rank: str
    suit: str
    start: int
    end: int
    in_run: bool = False  # one of several ranks without spaces, where `12` may be one or two


def read_word(word: str, start: int, spaced: bool) -> list[Piece]:
    """The pieces of a folded word that begins at `start`. Ordinary prose has none.

    On a `spaced` line every card stands apart, so `05` and `14` are not two cards.
    """
    unreadable = Piece("", "", start, start + len(word))
    if word in _RANK or word in _SUIT:
        return [unreadable._replace(rank=_RANK.get(word, ""), suit=_SUIT.get(word, ""))]
    if word in ("?", UNSEEN) or word[0] == GAP:
        return [unreadable._replace(rank=REMOVED if word[0] == GAP else UNSEEN)]
    if word in _PICTURES:
        return [Piece(*_PICTURES[word], start, start + 1)]
    padded = re.fullmatch(f"0([1-9])({_S})?", word)
    if padded and (padded[2] or spaced):
        return [unreadable._replace(rank=_RANK[padded[1]], suit=_SUIT.get(padded[2], ""))]
    if spaced and word.isdigit():
        return [unreadable]
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        if not pattern.sub("", word):
            return _pieces(pattern, word, start)
    if not word.strip("0123456789atjqk"):
        return [Piece(_RANK[char], "", at, at + 1, True) for at, char in enumerate(word, start)]
    pieces = _pieces(_ANYTHING, word, start)
    if _is_flawed_run(word, pieces):
        return pieces
    return [unreadable] if _SLIP.fullmatch(word) else []


def _is_flawed_run(word: str, pieces: list[Piece]) -> bool:
    """Whether a word is cards without spaces, unfinished or with a slip, rather than prose."""
    if word.isalpha() or re.fullmatch(r"[a-z]{3,}[0-9]+", word):
        return False
    readable = sum(bool(piece.rank) for piece in pieces)
    begins_well = bool(pieces[0].rank and pieces[0].suit) and len(pieces) > 1
    return (begins_well and readable == len(pieces)) or readable >= max(3, 0.75 * len(pieces))


def _pieces(pattern: re.Pattern[str], word: str, start: int) -> list[Piece]:
    return [
        Piece(
            rank := _RANK.get(found["rank"], ""),
            _SUIT.get(found["suit"], "") if rank else "",
            start + found.start(),
            start + found.end(),
        )
        for found in pattern.finditer(word)
    ]
