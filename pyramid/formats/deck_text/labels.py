"""What the words around the cards say: which pile follows, in what order, and on which pass."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

PILES = ("pyramid", "reserve", "stock", "waste")
# What "deck" and "row" mean depends on where they stand.
_NAMES = {
    "pyramid": "pyramid|tableau|board|apex",
    "reserve": "reserves?|columns?",
    "stock": "stock(?:pile)?|talon|draw(?! ?[0-9]| order| three| one)",
    "waste": "waste(?:pile)?|discards?|ablage|descarte|défausse|捨て札",
    "deck": "deck|pack|pile|hand|rest|remaining|stapel|mazo|monte|pioche|山札",
    "row": "rows?",
}
_ORDER_WORDS = {
    "neutral": "left[ -]to[ -]right|not? (?:reversed?|backwards?)|face[ -]?(?:up|down)"
    "|(?:in )?(?:draw|deal)(?:ing)? order",
    "reverse": "revers(?:ed?|ing)|backwards?|inverted|flipped|upside[ -]down|right[ -]to[ -]left"
    "|last[ -]to[ -]first|back[ -]to[ -]front",
    "top": "top(?:most)?|next|newest|latest|most recent|(?:drawn|dealt) first"
    "|first(?: card)?(?: to be)? (?:drawn|dealt)",
    "bottom": "bottom(?:most)?|base|oldest|(?:drawn|dealt) last"
    "|last(?: card)?(?: to be)? (?:drawn|dealt)",
    "first": "first|left(?:most)?|start(?:s|ing)?|begin(?:s|ning)?|front|(?:up|down)(?:wards?)?",
    "last": "last|right(?:most)?|end(?:s|ing)?",
    "order": "order(?:ed)?",
}
NAME, _ORDER_WORD = (
    re.compile("|".join(rf"\b(?P<{name}>{words})\b" for name, words in table.items()))
    for table in (_NAMES, _ORDER_WORDS)
)
_GLUE = "cards?|is|are|the|of|on|in|to|from|with|comes?|goes|listed|written|given|very|then|and|its"
_PLAIN = "|".join([*_ORDER_WORDS.values(), _GLUE])
# "At" and "as" spell cards too, so they count as words only between others.
_PHRASE = re.compile(rf"\b(?:{_PLAIN})\b(?:[ ,=-]+(?:a[st] )?(?:{_PLAIN})\b)*")
_KNOWN = re.compile(rf"\b(?:{_PLAIN}|{'|'.join(_NAMES.values())}|a[st]|note|empty|none)\b")
_TOP_FIRST = ("top first", "first top", "bottom last", "last bottom", "top bottom")
_TOP_LAST = ("top last", "last top", "bottom first", "first bottom", "bottom top")
_DENIALS = frozenset(("not", "no", "never", "false", "t"))  # the last as in "isn't"
WASTE = re.compile(rf"\b(?:{_NAMES['waste']})\b[^:=.]{{0,30}}[:=]")
PASS = re.compile(
    r"""(?:\bpass(?: number)?["']?\s*[:=]\s*"?|(?<![^;])\s*pass\s+(?=[0-9]))([^\s,;/"}]*)"""
    r"(?:\s*(?:/|of)\s*[0-9]+)?"
)

_FIELDS = 'number|date|seed|id|score|line"|mode|moves|legal|notes|name|title|player'
_TIME = r"[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9](?:[.,][0-9]+)?)?(?: ?[ap]m|z|[+-][0-9]{2}:?[0-9]{2})?"
# Numbering, dates and other fields: neither cards nor words about them.
CLUTTER = re.compile(
    "|".join(
        [
            r"^.*[#&?]deck=|#[0-9]+",  # the start of a link, and numbers like #7
            r"^\s*[0-9]+[.):](?=\s+[^\s0-9]|\s+[0-9]+(?![0-9.):]))",  # a numbered list
            rf"""\b(?:{_FIELDS})["']?\s*[:=]\s*(?:\[[^][]*\]|"[^"]*"|[\w-]+(?![\w:-]))""",
            r"\b(?:deal|game|level)[\s:=]{0,4}[0-9]{1,10}\s*$|\bdraw [13]\W*$",
            r"\b(?:row|line|column) ?(?:[0-8]|one|two|three|four|five|six|seven|eight)\b",
            r"\b[0-9]{1,2}(?:st|nd|rd|th| cards?)\b|\((?:7|17|24|28|52)\)",
            rf"(?<![\w:]){_TIME}(?![\w:])",  # a time, then three kinds of date
            rf"\b[0-9]{{4}}[-/.][0-9]{{2}}[-/.][0-9]{{2}}(?:[t ]{_TIME}|\b(?![-/.]))",
            r"(?<![-/.])\b[0-9]{1,2}[-/.][0-9]{1,2}[-/.]20[0-9]{2}\b|\b20[0-9]{6}t[0-9]{6}z?\b",
            r"(?<=[0-9])(?<!\.[0-9])\.0(?![\w.])",  # a spreadsheet's 5.0
            PASS.pattern,
        ]
    )
)


class Remark(NamedTuple):
    """Something that a text says about its cards."""

    kind: str  # "order", "pass" or "waste"
    value: str  # the pass as written, or the top card's place: first, last, reversed or unclear
    line: int
    column: int = 0
    pile: str = ""  # the one that it names
    text: str = ""


def labels_in(words: str) -> tuple[str, ...]:
    """The first name in each label, so that "Pyramid, then stock:" begins the pyramid."""
    names = map(NAME.search, re.split("[:=]", words))
    return tuple(str(name.lastgroup) for name in names if name)


def unknown_words(words: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d_]+", _KNOWN.sub("", CLUTTER.sub(" ", words))))


def without_order(line: str) -> str:
    """The line with spaces in place of each phrase about order."""
    return _PHRASE.sub(
        lambda found: " " * len(found[0]) if _ORDER_WORD.search(found[0]) else found[0], line
    )


def orders_in(words: str, line: int, column: int, pile: str = "") -> Iterator[Remark]:
    """What the words between two cards say of each pile that they name, or else of `pile`."""
    names = [name for name in NAME.finditer(words) if name.lastgroup in PILES]
    piles = [str(name.lastgroup) for name in names] or ["row" if "row" in words else pile]
    edges = pairwise([0, *(name.start() for name in names[1:]), len(words)])
    for name, (start, end) in zip(piles, edges, strict=True):
        text = words[start:end]
        if order := _order(text, name, is_named=bool(names)):
            yield Remark("order", order, line, column, name, text)


def _order(text: str, pile: str, is_named: bool) -> str:
    said = [str(found.lastgroup) for found in _ORDER_WORD.finditer(text)]
    is_stack = pile in ("stock", "waste")
    if not said and not is_stack:
        return ""
    ends = [word for word in said if word in ("top", "bottom", "first", "last")]
    if ends in (["top"], ["bottom"]) and re.search(r"\bfrom\b", text):
        ends.append("first")
    orders = {
        "first" if pair in _TOP_FIRST else "last" if pair in _TOP_LAST else "unclear"
        for pair in map(" ".join, zip(ends[::2], ends[1::2], strict=False))
    } or {"reversed" for word in said if word == "reverse"}
    unknown = unknown_words(text)
    if len(orders) == 1 and len(unknown) <= 2 * is_named and _DENIALS.isdisjoint(unknown):
        return orders.pop()
    # "Top row" and "my first game" say nothing about order. "Talon (umgekehrt)" may.
    return "unclear" if orders or "order" in said or (is_stack and (ends or unknown)) else ""
