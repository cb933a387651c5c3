"""What is plainly not cards: comments, numbering, dates, other fields and escapes."""

import re

from pyramid.formats.deck_text.labels import PASS
from pyramid.formats.deck_text.words import FOLD, GAP

_OTHER_FIELDS = 'number|date|seed|id|score|line"|mode|moves|legal|notes|name|title|player'
_TIME = r"[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9](?:[.,][0-9]+)?)?(?: ?[ap]m|z|[+-][0-9]{2}:?[0-9]{2})?"
_NOT_CARDS = re.compile(
    "|".join(
        [
            r"#(?![0-9]).*|^\s*//.*|#[0-9]+",  # comments, and numbers like #7
            r"^\s*[0-9]+[.):](?=\s+[^\s0-9]|\s+[0-9]+(?![0-9.):]))",  # a numbered list
            rf"""\b(?:{_OTHER_FIELDS})["']?\s*[:=]\s*(?:\[[^][]*\]|"[^"]*"|[\w-]+(?![\w:-]))""",
            r"\b(?:deal|game|level)[\s:=]{0,4}[0-9]{1,10}\s*$",
            r"\b(?:row|line|column) ?(?:[0-8]|one|two|three|four|five|six|seven|eight)\b",
            r"\b[0-9]{1,2}(?:st|nd|rd|th| cards?)\b|\((?:7|17|24|28|52)\)",
            rf"(?<![\w:]){_TIME}(?![\w:])",  # a time, then three kinds of date
            rf"\b[0-9]{{4}}[-/.][0-9]{{2}}[-/.][0-9]{{2}}(?:[t ]{_TIME}|\b(?![-/.]))",
            r"(?<![-/.])\b[0-9]{1,2}[-/.][0-9]{1,2}[-/.]20[0-9]{2}\b",
            r"\b20[0-9]{6}t[0-9]{6}z?\b",
            r"(?<=[0-9])(?<!\.[0-9])\.0(?![\w.])",  # a spreadsheet's 5.0
            PASS.pattern,
        ]
    )
)
# A terminal's colours, separators as JSON and links escape them, and the joints of a field's name.
_ESCAPES = re.compile(r"\x1b\[[0-9;]*m|\\[nr]|%2[0c]|_")
# Phones turn two hyphens into a dash.
_REMOVED = re.compile(r"""(?<![^\s,;|:\[("'])(?:--|—|\.\.|null)(?![^\s,;|\])"'])""")


def fold(line: str) -> str:
    """In small letters and without escapes, with every character still in its place."""
    return _ESCAPES.sub(lambda found: " " * len(found[0]), line.translate(FOLD))


def blanked(line: str) -> str:
    """A folded line with spaces in place of those, and with removed cards as words."""
    if link := re.search("[#&?]deck=", line):
        line = " " * link.end() + line[link.end() :]
    line = re.sub(r"\\u(266[0-7])", lambda found: chr(int(found[1], 16)).ljust(6), line)
    line = _NOT_CARDS.sub(lambda found: " " * len(found[0]), line).translate(FOLD)
    return _REMOVED.sub(lambda found: GAP * len(found[0]), line)
