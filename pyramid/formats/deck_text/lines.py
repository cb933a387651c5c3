"""The cards on each line, told apart from titles, labels and remarks.

Skipping is generous because the result is checked: a card skipped by mistake is reported missing.
"""

import re
from itertools import groupby
from typing import NamedTuple

from pyramid.formats.deck_text.labels import SECTION, SECTIONS, without_order
from pyramid.formats.deck_text.skipping import blanked
from pyramid.formats.deck_text.words import WORD, Piece, read_word

# Words that say nothing about whether their line holds cards.
_FILLER = re.compile("|".join([*SECTIONS.values(), "cards?|rank|suit|of|and"]))
_COLON = re.compile(r"""["')\]*\s]*[:=]""")
_LABEL = re.compile(rf"(?:{SECTION.pattern})(?:[^:=]{{0,80}}[:=]| *\([^()]*\))?[^\w.!]*$")
_CELLS = re.compile(r"\w[,;\t]\w")
_A_ROW = 3  # so many cards in a run are no accident of prose
_A_PILE = 17  # and so many are no part of a sentence


class Line(NamedTuple):
    """A line's cards and unreadable words, and those of them that may be neither."""

    pieces: list[Piece]
    strays: set[Piece]  # perhaps a label or a row number
    asides: set[Piece]  # perhaps part of a sentence


class _Word(NamedTuple):
    text: str
    start: int
    pieces: list[Piece]

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def weight(self) -> int:
        """How many cards it shows. A number such as a year, or a word like "at", shows one."""
        return len(self.pieces) if len(self.text) > (10 if self.text.isdigit() else 4) else 1


def read_line(folded: str) -> Line:
    plain = blanked(folded)
    line = without_order(plain)
    written = _words_of(line)
    words = _unlabelled(written, line)
    prose = [word for word in words if not word.pieces]
    is_record = _count_suited(words) == 1 and _CELLS.search(line)  # a table's row for one card
    kept = _without_remarks(words, 0 if is_record else len(prose)) if prose else words
    strays = set()
    if len(prose) == 1 and len(prose[0].text) <= 3 and (kept or words == prose):
        # Nothing shows yet whether this is a short label or a badly mistyped card.
        if prose[0] not in kept:
            strays.add(Piece("", "", prose[0].start, prose[0].end))
        kept = words
    pieces = _joined(
        [piece for word in kept for piece in word.pieces or [Piece("", "", word.start, word.end)]]
    )
    if any(piece.suit for piece in pieces) or all(word.text.isdigit() for word in kept):
        for piece in pieces:
            if not line[piece.start : piece.end].isdigit():
                break
            strays.add(piece)
    if is_record:
        strays.update(piece for piece in pieces if line[piece.start : piece.end].isdigit())
    talks = line != plain or any(not (w.pieces or _FILLER.fullmatch(w.text)) for w in written)
    return Line(pieces, strays, _asides(pieces, folded) if talks and pieces else set())


def _asides(pieces: list[Piece], line: str) -> set[Piece]:
    """On a line with other words: all but its long runs of cards, and those after a label."""
    runs: list[list[Piece]] = []
    for piece in pieces:
        last = runs[-1][-1] if runs else None
        if last and last.rank and piece.rank and not WORD.search(line, last.end, piece.start):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    ends = [0, *(run[-1].end for run in runs)]
    return {
        piece
        for run, end in zip(runs, ends, strict=False)
        if len(run) < _A_PILE and not _LABEL.search(line, end, run[0].start)
        for piece in run
    }


def _words_of(line: str) -> list[_Word]:
    found = [(match[0], match.start()) for match in WORD.finditer(line)]
    numbers = [text for text, _ in found if not text.isalpha()]
    spaced = len(numbers) > 2 and max(map(len, numbers)) <= 2 and len(found) > _A_ROW
    return [_Word(text, start, read_word(text, start, spaced)) for text, start in found]


def _unlabelled(words: list[_Word], line: str) -> list[_Word]:
    """Without what leads up to a colon, and without filler."""
    colon = re.search("[:=]", line)
    if colon and words and not any(piece.suit for piece in words[0].pieces):
        head = [word for word in words if word.end <= colon.start()]
        cards = [word for word in head if word.pieces and word.pieces[0].rank]
        if len(cards) < len(head) and sum(word.weight for word in cards) <= _A_ROW:
            words = words[len(head) :]
    return [
        word
        for word in words
        if word.pieces or not (_FILLER.fullmatch(word.text) or _COLON.match(line, word.end))
    ]


def _without_remarks(words: list[_Word], prose: int) -> list[_Word]:
    """The words from the first run of cards to the last. A title has none."""
    runs = [list(run) for cards, run in groupby(words, lambda word: bool(word.pieces)) if cards]
    solid = [run for run in runs if sum(word.weight for word in run) >= _A_ROW]
    if solid or _count_suited(words) > prose:
        solid = [run for run in runs if _count_suited(run) or run in solid[:1] + solid[-1:]]
    if not solid:
        return []
    return [word for word in words if solid[0][0].start <= word.start <= solid[-1][-1].start]


def _count_suited(words: list[_Word]) -> int:
    return sum(bool(piece.rank and piece.suit) for word in words for piece in word.pieces)


def _joined(pieces: list[Piece]) -> list[Piece]:
    """Join each rank to a suit that stands beside it, as in `5 ♦` or `five of diamonds`."""
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        if last and _is_half(last) and _is_half(piece) and bool(last.rank) != bool(piece.rank):
            joined[-1] = Piece(
                last.rank + piece.rank, last.suit + piece.suit, last.start, piece.end
            )
        else:
            joined.append(piece)
    return joined


def _is_half(piece: Piece) -> bool:
    return bool(piece.rank) != bool(piece.suit)
