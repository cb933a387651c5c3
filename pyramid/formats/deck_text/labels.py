"""What the words around the cards say: which pile follows, in what order, and on which pass."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

PILES = ("pyramid", "reserve", "stock", "waste")
_STOCK_ABROAD = "stapel|mazo|monte|pioche|山札"
# What "deck" and "row" mean depends on where they stand.
_NAMES = {
    "pyramid": "pyramid|tableau|board|apex",
    "reserve": "reserves?|columns?",
    "stock": "stock(?:pile)?|talon|draw(?! ?[0-9]| order| three| one)",
    "waste": "waste(?:pile)?|discards?|ablage|descarte|défausse|捨て札",
    "deck": f"deck|pack|pile|hand|rest|remaining|{_STOCK_ABROAD}",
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
_KNOWN = re.compile(
    rf"\b(?:{_PLAIN}|{'|'.join(_NAMES.values())}|a[st]|note|empty|none|rank|suit|solitaire)\b"
)
_TOP_FIRST = ("top first", "first top", "bottom last", "last bottom", "top bottom")
_TOP_LAST = ("top last", "last top", "bottom first", "first bottom", "bottom top")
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
            r"(?<=[cdhs♣♦♥♠]) \([0-9]{1,2}\)\s*$",  # a figure after cards that have suits
            PASS.pattern,
        ]
    )
)
# In JSON, the fields that the commands print beside a game.
_OWN_FIELDS = re.compile(
    rf""""(?:{_FIELDS.replace('"', "")}|status|deck)":\s*(?:\[[^][]*\]|"[^"]*"|[\w-]+)"""
)
_NUMBERING = re.compile(
    r"\b(?:row|line|column|r) ?[0-8]\b|\b[0-9]{1,2} cards?\b|\([0-9]{1,2}\)\s*:|^\W*[0-9]+\W*$"
)
_MEANINGFUL = re.compile(
    r"[^\W_]|[<\u2190-\u21ff\u2600-\u27bf\U0001f100-\U0001faff]"
)  # or a picture
WORD = re.compile(r"[^\W\d_]{2,}")
_PILE_LABEL = re.compile(rf"(?:{NAME.pattern})[^:=]*[:=]\W*(?:empty|none)?")
_STOCK = re.compile(rf"\b(?:stock|talon|{_STOCK_ABROAD})\b|山札")


class Remark(NamedTuple):
    """Something that a text says about its cards."""

    kind: str  # "order", "pass" or "waste"
    value: str  # the pass as written, or the top card's place: first, last, reversed or unclear
    line: int
    column: int = 0
    pile: str = ""  # the one that it names
    text: str = ""
    is_comment: bool = False  # so it gives way to any other, and may go unread


def labels_in(words: str) -> tuple[str, ...]:
    """The first name in each label, so that "Pyramid, then stock:" begins the pyramid."""
    names = map(NAME.search, re.split("[:=]", words))
    return tuple(str(name.lastgroup) for name in names if name)


def unknown_words(words: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d_]+", _KNOWN.sub("", CLUTTER.sub(" ", words))))


def has_unknown(words: str, is_alone: bool) -> bool:
    """In a game under way, where a figure or a sign may be the pass, and so may "Deal 2"."""
    words = PASS.sub(" ", _OWN_FIELDS.sub(" ", words))
    if NAME.search(words) or not is_alone:
        words = _KNOWN.sub(" ", _NUMBERING.sub(" ", words))
    return bool(_MEANINGFUL.search(words))


def figures(words: str) -> set[str]:
    return set(re.findall("[0-9]+", _OWN_FIELDS.sub(" ", words)))


def headed(words: str) -> tuple[str, ...]:
    """The piles that these words are a label for, which a sentence about one is not."""
    *heads, rest = re.split("[:=]", _OWN_FIELDS.sub(" ", words))
    heads += [rest] * bool(NAME.match(rest.strip(" \t*-\"'[{,;")) and len(unknown_words(rest)) < 3)
    names = (name.lastgroup for name in map(NAME.search, heads) if name)
    return tuple(str(name) for name in names if name != "row")


def wording(words: str) -> tuple[str, ...]:
    """The last label's word for a pile as it is written, then all of its words."""
    names = [name for name in map(NAME.search, re.split("[:=]", words)) if name]
    return (names[-1][0], *WORD.findall(names[-1].string)) if names and headed(words) else ()


def stack_in(words: str) -> str:
    """The stock or the waste, if the words speak of it."""
    return (
        "waste"
        if re.search(rf"\b(?:{_NAMES['waste']})\b", words)
        else "stock" * bool(_STOCK.search(words))
    )


def is_bare_label(words: str) -> bool:
    """Whether known words make a label that names no pile, as "Face up:" and "Next:" do."""
    label = re.search(r"([^:=;]*)[:=]\W*$", CLUTTER.sub(" ", words))
    is_bare = label and not NAME.search(words) and _ORDER_WORD.search(label[1])
    return bool(is_bare) and not _order(words, "")


def is_call(words: str) -> bool:
    """A program's `table.set_stock([`, whose other words are the program's own."""
    return bool(re.fullmatch(r"\s*\w+\.[\w ]+\(\[?", words))


def has_card(words: str) -> bool:
    return bool(re.search(r"\b(?:10|[2-9atjqk])[cdhs]\b", words))


def qualifies_pass(words: str) -> bool:
    """Whether other words share a clause with the pass, as in "Pass: 2 left"."""
    clauses = [each for each in _OWN_FIELDS.sub(" ", words).split(";") if PASS.search(each)]
    rests = (_PILE_LABEL.sub(" ", PASS.sub(" ", clause)) for clause in clauses)
    return any(map(_MEANINGFUL.search, rests))


def end_named(words: str) -> str:
    """The one end of a pile that the words name, "top" or "bottom", if they say nothing else."""
    said = [found.lastgroup for found in _ORDER_WORD.finditer(words)]
    ends = {"top": "top", "bottom": "bottom", "last": "bottom"}
    return "" if unknown_words(words) else ends.get(" ".join(map(str, said)), "")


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
        if order := _order(text, name):
            yield Remark("order", order, line, column, name, text)


def _order(text: str, pile: str) -> str:
    said = [str(found.lastgroup) for found in _ORDER_WORD.finditer(text)]
    is_stack = pile in ("stock", "waste")
    if not said and not is_stack:
        return ""
    ends = [word for word in said if word in ("top", "bottom", "first", "last")]
    if pile == "waste" and ends and re.search("drawn|dealt", text):
        return "unclear"  # the stock's card that is drawn last is its bottom, but the waste's top
    if ends in (["top"], ["bottom"]) and re.search(r"\bfrom\b", text):
        ends.append("first")
    orders = {
        "first" if pair in _TOP_FIRST else "last" if pair in _TOP_LAST else "unclear"
        for pair in map(" ".join, zip(ends[::2], ends[1::2], strict=False))
    } or {"reversed" for word in said if word == "reverse"}
    unknown = () if is_call(text) else unknown_words(text)
    if "reverse" in said and orders != {"reversed"} and (pile, orders) != ("stock", {"last"}):
        return "unclear"
    if len(orders) == 1 and not unknown:
        return orders.pop()
    # "Top row" and "my first game" say nothing about order. "Talon (umgekehrt)" may.
    return "unclear" if orders or "order" in said or (is_stack and (ends or unknown)) else ""
