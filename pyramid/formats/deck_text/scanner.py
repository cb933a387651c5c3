"""Text as tokens, one for each card's place, and remarks about them."""

import re
from typing import NamedTuple

from pyramid.formats.deck_text.labels import PASS, SECTION, SECTIONS, Remark, orders_in
from pyramid.formats.deck_text.lines import read_line
from pyramid.formats.deck_text.skipping import fold
from pyramid.formats.deck_text.words import WORD

LINE_END = re.compile("\r\n|[\n\r\f\v\x85\u2028\u2029]")
_SIGNS = "|/\\;,.-])}\t\"' "
# Whatever may end a row. A sign counts apart when doubled, as in `[[Ad], [9h]], [[4c], ...`.
ROW_BREAKS = ("line", "blank", "blanks", "label", "gap", *_SIGNS, *(sign * 2 for sign in _SIGNS))
_WASTE_LABEL = re.compile(rf"""\b(?:{SECTIONS["waste"]})\b[^:=.]{{0,30}}[:=]""")
_SENTENCE_END = re.compile(r"[a-z)][.!]\s*$")


class Token(NamedTuple):
    """What stands in one card's place in the text."""

    rank: str  # `--` if removed, `??` if unseen, and empty if unreadable
    suit: str  # empty if not given
    text: str
    line: int
    column: int
    marks: frozenset[str]  # what precedes it: row breaks, and a section's name
    in_run: bool = False  # one of several ranks without spaces
    # The deck as a whole decides about these two.
    stray: bool = False  # perhaps a label or a row number
    aside: bool = False  # perhaps part of a sentence


class Scanner:
    """Reads lines in turn, carrying titles and blank lines over to the next card."""

    def __init__(self) -> None:
        self._carried: set[str] = set()

    def scan(self, line: str, number: int) -> tuple[list[Token], list[Remark]]:
        folded = fold(line)
        if not WORD.search(folded) and not re.search(r"--|—|\.\.", folded):
            self._carried = _with_marks(self._carried, folded)
            self._note_blank()
            return [], []
        pieces, strays, asides = read_line(folded)
        tokens: list[Token] = []
        remarks: list[Remark] = []
        marks, previous = self._carried | {"line"}, 0
        for piece in pieces:
            gap = folded[previous : piece.start]
            marks = _with_marks(marks, gap, may_label=piece not in asides or not tokens)
            if "label" in marks:
                remarks += orders_in(gap, number, previous)
            rank, suit, start, previous, in_run = piece
            doubts = in_run, piece in strays, piece in asides
            text = line[start:previous]
            tokens.append(Token(rank, suit, text, number, start, frozenset(marks), *doubts))
            marks = set()
        rest = folded[previous:]
        remarks += orders_in(rest, number, previous)
        is_label = ":" in rest if pieces else not _SENTENCE_END.search(rest)
        self._carried = _with_marks(marks, rest, is_label)
        if not pieces:
            self._note_blank()
        if _WASTE_LABEL.search(folded):
            remarks.append(Remark("waste", "", number))
        if found := PASS.search(folded.partition("#")[0]):
            remarks.append(Remark("pass", found[1], number))
            if found.start() >= previous and not SECTION.search(folded, found.end()):
                self._carried -= SECTIONS.keys()
        return tokens, remarks

    def names_pile(self) -> bool:
        """Whether a label waits for its cards."""
        return not self._carried.isdisjoint(("reserve", "stock", "waste"))

    def _note_blank(self) -> None:
        self._carried.add("blanks" if "blank" in self._carried else "blank")


def _with_marks(marks: set[str], gap: str, may_label: bool = True) -> set[str]:
    if not gap:
        return marks
    signs = set(gap).intersection(_SIGNS)
    marks = marks | {"gap"} | signs | {sign * 2 for sign in signs if gap.count(sign) > 1}
    if WORD.search(gap):
        marks.add("label")
        # The nearest label counts, and its first word: "Pyramid, then stock".
        labels = [SECTION.search(label) for label in re.split("[:=]", gap)] if may_label else []
        for name in (str(label.lastgroup) for label in labels if label):
            if name != "deck":
                marks -= SECTIONS.keys() - ({"reserve"} if name == "row" else set())
            marks.add(name)
    return marks
