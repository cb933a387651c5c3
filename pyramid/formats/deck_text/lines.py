"""The cards on each line, told apart from titles, labels and remarks.

Skipping is generous because the result is checked: a card skipped by mistake is reported missing.
"""

import re
from itertools import groupby
from typing import NamedTuple

from pyramid.formats.deck_text.words import FOLD, WORD, Habits, Piece, read_word

LINE_END = re.compile("\r\n|[\n\r\f\v\x85\u2028\u2029]")
_SIGNS = "|/\\;,.-])}\t\"' "
# Whatever may end a row. A sign counts apart when doubled, as in `[[Ad], [9h]], [[4c], ...`.
ROW_BREAKS = ("line", "blank", "blanks", "label", "gap", *_SIGNS, *(sign * 2 for sign in _SIGNS))
_SECTIONS = {
    "pyramid": "pyramid|tableau|board|apex|rows?",
    "stock": "stock(?:pile)?|talon|draw(?! ?[0-9])|reserve",
    "waste": "waste|discards?",
}
_SECTION = re.compile("|".join(rf"\b(?P<{name}>{words})\b" for name, words in _SECTIONS.items()))
_UPWARD = re.compile(r"bottom[ -](?:row |card )?(?:first|up|to top)|top (?:row |card )?last")
# Words that say nothing about whether their line holds cards.
_FILLER = re.compile("|".join([*_SECTIONS.values(), "top|bottom|pile|cards?|rank|suit|of|and"]))
_OTHER_FIELDS = 'number|date|seed|id|score|pass|line"|mode|moves|legal|notes|name|title|player'
_NOT_CARDS = re.compile(
    "|".join(
        [
            r"#(?![0-9]).*|^\s*//.*|#[0-9]+",  # comments, and numbers like #7
            r"^\s*[0-9]+[.):](?=\s+[^\s0-9]|\s+[0-9]+(?![0-9.):]))",  # a numbered list
            rf"""\b(?:{_OTHER_FIELDS})["']?\s*[:=]\s*(?:\[[^][]*\]|"[^"]*"|[\w-]+)""",
            r"\b(?:deal|game|level)[\s:=]{0,4}[0-9]{1,10}\s*$",
            r"\b(?:row|line) ?(?:[0-7]|one|two|three|four|five|six|seven)\b",
            r"\b[0-9]{1,2}(?:st|nd|rd|th| cards?)\b|\((?:24|28|52)\)",
            r"(?<![\w:])[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9])?(?![\w:])",  # a time, then two dates
            r"\b[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}\b(?![-/.])(?:[t ][0-9:.]{5,15}z?)?",
            r"(?<![-/.])\b[0-9]{1,2}[-/.][0-9]{1,2}[-/.]20[0-9]{2}\b",
            r"(?<=[0-9])(?<!\.[0-9])\.0(?![\w.])",  # a spreadsheet's 5.0
            r"\x1b\[[0-9;]*m",  # a terminal's colours
            r"\\[nr]|%2[0c]",  # separators as JSON and links escape them
        ]
    )
)
_COLON = re.compile(r"""["')\]*\s]*[:=]""")
_A_ROW = 3  # so many cards in a run are no accident of prose


class Token(NamedTuple):
    """What stands in one card's place in the text."""

    rank: str  # empty if unreadable
    suit: str  # empty if not given
    text: str
    span: tuple[int, int]
    line: int
    ambiguous: bool
    stray: bool  # perhaps a label or a row number; the deck as a whole decides
    marks: frozenset[str]  # what precedes it: row breaks, a section's name, "upward"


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


class Scanner:
    """Reads lines in turn, carrying titles and blank lines over to the next card."""

    def __init__(self) -> None:
        self._carried: set[str] = set()

    def scan(self, line: str, number: int, offset: int = 0) -> list[Token]:
        folded = line.translate(FOLD)
        pieces, strays = _pieces_of(_blanked(folded)) if WORD.search(folded) else ([], set())
        tokens = []
        marks, previous = self._carried | {"line"}, 0
        for piece in pieces:
            marks = _with_marks(marks, folded[previous : piece.start])
            rank, suit, start, previous, ambiguous = piece
            text, span = line[start:previous], (offset + start, offset + previous)
            stray = piece in strays
            tokens.append(Token(rank, suit, text, span, number, ambiguous, stray, frozenset(marks)))
            marks = set()
        self._carried = _with_marks(marks, folded[previous:])
        if not pieces:
            self._carried.add("blanks" if "blank" in self._carried else "blank")
        return tokens


def _with_marks(marks: set[str], gap: str) -> set[str]:
    if not gap:
        return marks
    signs = set(gap).intersection(_SIGNS)
    marks = marks | {"gap"} | signs | {sign * 2 for sign in signs if gap.count(sign) > 1}
    if WORD.search(gap):
        marks.add("label")
        # The nearest label counts, and its first word: "Pyramid, then stock".
        if section := _SECTION.search(gap):
            marks = marks - _SECTIONS.keys() | {str(section.lastgroup)}
        if _UPWARD.search(gap):
            marks.add("upward")
    return marks


def _blanked(line: str) -> str:
    """The line with spaces in place of what is plainly not cards."""
    if link := re.search("[#&?]deck=", line):
        line = " " * link.end() + line[link.end() :]
    line = re.sub(r"\\u(266[0-7])", lambda found: chr(int(found[1], 16)).ljust(6), line)
    return _NOT_CARDS.sub(lambda found: " " * len(found[0]), line).translate(FOLD)


def _pieces_of(line: str) -> tuple[list[Piece], set[Piece]]:
    """A line's cards and unreadable words, and those of them that may be neither."""
    words = _unlabelled(_words_of(line), line)
    prose = [word for word in words if not word.pieces]
    kept = _without_remarks(words, len(prose)) if prose else words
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
    return pieces, strays


def _words_of(line: str) -> list[_Word]:
    found = [(match[0], match.start()) for match in WORD.finditer(line)]
    numbers = [text for text, _ in found if not text.isalpha()]
    habits = Habits(
        spaced=len(numbers) > 2 and max(map(len, numbers)) <= 2 and len(found) > _A_ROW,
        court_letters=any(re.fullmatch("[0-9at]*[jqk][0-9atjqk]*", text) for text, _ in found),
    )
    return [_Word(text, start, read_word(text, start, habits)) for text, start in found]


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
