"""What the words around the cards say: which pile follows, in what order, and on which pass."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

# "deck" and "row" are weak: what they mean depends on where they stand.
SECTIONS = {
    "pyramid": "pyramid|tableau|board|apex",
    "reserve": "reserves?|columns?",
    "stock": "stock(?:pile)?|talon|draw(?! ?[0-9]| order| three| one)",
    "waste": "waste(?:pile)?|discards?",
    "deck": "deck|pack|pile|hand|rest|remaining",
    "row": "rows?",
}
SECTION = re.compile("|".join(rf"\b(?P<{name}>{words})\b" for name, words in SECTIONS.items()))
PASS = re.compile(
    r"""(?:\bpass(?: number)?["']?\s*[:=]\s*"?|^\s*pass\s+(?=[0-9]))([^\s,;/"}]*)"""
    r"(?:\s*(?:/|of)\s*[0-9]+)?"
)

_ORDER_WORDS = {
    "neutral": "left[ -]to[ -]right|not? (?:reversed?|backwards?)"
    "|(?:in )?(?:draw|deal)(?:ing)? order",
    "reverse": "revers(?:ed?|ing)|backwards?|inverted|flipped|upside[ -]down|right[ -]to[ -]left"
    "|last[ -]to[ -]first|back[ -]to[ -]front",
    "top": "top(?:most)?|next|newest|latest|most recent|(?:drawn|dealt) first"
    "|first(?: card)?(?: to be)? (?:drawn|dealt)",
    "bottom": "bottom(?:most)?|base|oldest|(?:drawn|dealt) last"
    "|last(?: card)?(?: to be)? (?:drawn|dealt)",
    "first": "first|left(?:most)?|start(?:s|ing)?|begin(?:s|ning)?|front|up(?:wards?)?"
    "|down(?:wards?)?",
    "last": "last|right(?:most)?|end(?:s|ing)?",
    "order": "order(?:ed)?",
}
_ORDER_WORD = re.compile(
    "|".join(rf"\b(?P<{name}>{words})\b" for name, words in _ORDER_WORDS.items())
)
_GLUE = "cards?|is|are|the|of|on|in|to|from|with|comes?|goes|listed|written|given|very|then|and|its"
_PLAIN = "|".join([*_ORDER_WORDS.values(), _GLUE])
# "At" and "as" spell cards too, so they count as words only between others.
_PHRASE = re.compile(rf"\b(?:{_PLAIN})\b(?:[ ,=-]+(?:a[st] )?(?:{_PLAIN})\b)*")
_KNOWN = re.compile(rf"\b(?:{_PLAIN}|{'|'.join(SECTIONS.values())}|a[st]|note)\b")
_FACE = re.compile(r"face[ -]?(?:up|down)")
_TOP_FIRST = {("top", "first"), ("first", "top"), ("bottom", "last"), ("last", "bottom")}
_TOP_LAST = {("top", "last"), ("last", "top"), ("bottom", "first"), ("first", "bottom")}
_ENDS = {"top": "first", "bottom": "last"}
_DENIALS = frozenset(("not", "no", "never", "false"))
_MOST_UNKNOWN_WORDS = 2

Order = Literal["first", "last", "reversed", "unclear"]  # the first two say where the top card is


class Remark(NamedTuple):
    """Something that a text says about its cards."""

    kind: Literal["order", "pass", "waste"]
    value: str  # an Order, or the pass as it is written
    line: int
    column: int = 0
    section: str = ""  # the pile that it names
    text: str = ""


def without_order(line: str) -> str:
    """The line with spaces in place of each phrase about order."""
    return _PHRASE.sub(
        lambda found: " " * len(found[0]) if _ORDER_WORD.search(found[0]) else found[0], line
    )


def orders_in(words: str, line: int, column: int) -> Iterator[Remark]:
    """What the words between two cards say about order, for each pile that they name."""
    if not _ORDER_WORD.search(words):
        return
    names = [found for found in SECTION.finditer(words) if found.lastgroup not in ("deck", "row")]
    starts = [0, *(found.start() for found in names[1:]), len(words)]
    for index in range(len(starts) - 1):
        text = words[starts[index] : starts[index + 1]]
        section = str(names[index].lastgroup) if names else "row" * ("row" in text)
        if order := _order(_FACE.sub("", text), bool(names)):
            yield Remark("order", order, line, column, section, text.strip(" \t:#,.\"'[]{}"))


def _order(text: str, is_named: bool) -> Order | None:
    said = [str(found.lastgroup) for found in _ORDER_WORD.finditer(text)]
    ends = [word for word in said if word in ("top", "bottom", "first", "last")]
    if len(ends) == 1 and ends[0] in _ENDS and re.search(r"\bfrom\b", text):
        ends.append("first")
    readings: set[Order] = set()
    for pair in zip(ends[::2], ends[1::2], strict=False):
        if pair in _TOP_FIRST or pair == ("top", "bottom"):
            readings.add("first")
        else:
            readings.add("last" if pair in _TOP_LAST or pair == ("bottom", "top") else "unclear")
    if "reverse" in said and not readings:
        readings.add("reversed")
    unknown = re.findall(r"[^\W\d_]+", _KNOWN.sub("", text))
    is_plain = len(unknown) <= _MOST_UNKNOWN_WORDS * is_named and _DENIALS.isdisjoint(unknown)
    if len(readings) == 1 and is_plain:
        return readings.pop()
    # "Top row" and "my first game" say nothing about order. "Stock (bottom)" may.
    is_about_pile = re.search(r"\b(?:stock|talon|waste|discard)", text)
    return "unclear" if readings or "order" in said or (ends and is_about_pile) else None
