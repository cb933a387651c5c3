"""The cards in a text, told apart from titles, labels and remarks.

A line alone cannot always tell, so `scan` marks what is doubtful and `cards_in` lets the whole deck
decide. Skipping can be generous, since a card skipped by mistake is reported missing.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from pyramid.formats.deck_text import labels
from pyramid.rules.cards import ORDERED_DECK, RANKS, SUITS, Deck
from pyramid.rules.position import REMOVED

UNSEEN = "??"
SIZE = len(ORDERED_DECK)
LIMIT_KB = 64  # of one deck's text
LINE_END = re.compile("\r\n|[\n\r\f\v\x85\u2028\u2029]")
_A_ROW = 3  # so many cards together are no accident of prose
_A_PILE = 17  # and so many are no part of a sentence

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK = (
    {rank.lower(): rank for rank in RANKS}
    | {str(value): rank for value, rank in enumerate(RANKS, 1)}
    | dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
    | {"0": "T", "one": "A", "deuce": "2", "knave": "J", "?": UNSEEN, UNSEEN: UNSEEN}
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
_FOLD = (
    {ord(letter): letter.lower() for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    | {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}  # full-width forms
    | str.maketrans("♧♢♡♤◆◇❤\x05\x04\x03\x06", "♣♦♥♠♦♦♥♣♦♥♠")  # the last four are DOS's
)
# A terminal's colours, separators as JSON and links escape them, and the joints of a field's name.
_ESCAPES = re.compile(r"\x1b\[[0-9;]*m|\\[nr]|%2[0c]|_|\\u(266[0-7])")
_COMMENT = re.compile(r"#(?![0-9]|\S*\bdeck=).*|^\s*//.*")
# Phones turn two hyphens into a dash.
_REMOVED = r"""(?<![^\s,;|:\[("'\ufffd])(?:--|—|\.\.|null)(?![^\s,;|\])"'\ufffd])"""
_WORD = re.compile(rf"({_REMOVED})|[\U0001f0a0-\U0001f0ff]|(?:[^\W_]|[♣♦♥♠?])+")
_R, _S = "1[0-3]|[0-9atjqk]", "[cdhs♣♦♥♠]"
_RANK_FIRST = re.compile(f"(?P<rank>{_R})(?P<suit>{_S})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_S})(?P<rank>{_R})")
_RANK_ALONE = re.compile("(?P<rank>[0-9atjqk])(?P<suit>)")
_ANYTHING = re.compile(f"(?:(?P<rank>(?:{_R})(?={_S})|10|[0-9atjqk])|.)(?P<suit>{_S})?")
# A figure before kana or kanji counts something, and is no card.
_SLIP = re.compile(f"[0-9♣♦♥♠?](?![\u3040-\u9fff]).{{0,4}}|.{{1,2}}[0-9♣♦♥♠?]|[atjqk].|.{_S}|.")
_JOINERS = ("card", "cards", "rank", "suit", "of", "and")
_LABELLED = re.compile(rf"(?:{labels.NAME.pattern})(?:[^:=]{{0,80}}[:=]| *\([^()]*\))?[^\w.!]*$")
_COLON = re.compile(r"""["')\]*\s]*[:=]""")
_NO_MORE_WORDS = re.compile(r"[^\w.!]*")
_TWO_DIGITS = ("10", "11", "12", "13")


class Token(NamedTuple):
    """What stands in one card's place. The last of each line has no text, and is only a gap."""

    rank: str  # `--` if removed, `??` if unseen, and empty if unreadable
    suit: str  # empty if not given
    column: int
    text: str
    line: int = 0
    gap: str = ""  # the text since the token before, in small letters
    labels: tuple[str, ...] = ()  # the piles and rows that the gap names
    stray: bool = False  # perhaps a row's number or a short label
    aside: str = ""  # among words: in a "sentence", or ending the line as a "row" or a "short" one
    lead: str = ""  # the word before such a row

    @property
    def end(self) -> int:
        return self.column + len(self.text)

    @property
    def entry(self) -> str:
        return self.rank and self.rank + self.suit


class Line(NamedTuple):
    number: int
    tokens: list[Token]
    remarks: list[labels.Remark]
    deck: Deck = ()  # in place of the tokens, for a line in the plain notation
    text: str = ""  # as it is written, where it may hold words

    @property
    def said(self) -> str:
        """Its text in small letters, without its comment."""
        return _COMMENT.sub("", _folded(self.text))


class _Word(NamedTuple):
    column: int
    text: str
    tokens: list[Token]  # none in prose
    is_label: bool


def scan(text: str, number: int) -> Line:
    folded = _folded(text)
    has_words = _WORD.search(folded)
    tokens: list[Token] = []
    remarks: list[labels.Remark] = []
    at, pile = 0, ""
    for token in _tokens(folded) if has_words else []:
        gap, named = folded[at : token.column], token.labels
        if _WORD.search(gap):
            remarks += labels.orders_in(gap, number, at)
            named = () if token.aside and tokens else labels.labels_in(gap)
            pile = named[-1] if named and named[-1] in labels.PILES and not token.aside else ""
        at = token.end
        written = text[token.column : at]
        tokens.append(token._replace(text=written, line=number, gap=gap, labels=named))
    rest, named = folded[at:], ()
    if has_words:
        spoken = _COMMENT.sub("", folded)
        said, comment = spoken[at:], folded[len(spoken) :]
        remarks += labels.orders_in(said, number, at, pile)
        in_comment = labels.orders_in(comment, number, at, pile) if comment else ()
        remarks += [remark._replace(is_comment=True) for remark in in_comment]
        if ":" in rest if tokens else not re.search(r"[a-z)][.!]\s*$", rest):
            named = labels.labels_in(rest)
        if labels.WASTE.search(spoken):
            remarks.append(labels.Remark("waste", "", number))
        remarks += [labels.Remark("pass", value, number) for value in labels.PASS.findall(spoken)]
    tokens.append(Token("", "", at, "", number, rest + "\n", named))
    return Line(number, tokens, remarks, text=text)


def _folded(text: str) -> str:
    return _ESCAPES.sub(_unescaped, text.translate(_FOLD))


def _unescaped(found: re.Match[str]) -> str:
    return (chr(int(found[1], 16)).translate(_FOLD) if found[1] else "").ljust(len(found[0]))


def _tokens(folded: str) -> list[Token]:
    """A line's cards, and the unreadable words that stand where a card should."""
    plain = _COMMENT.sub("", labels.CLUTTER.sub(lambda found: " " * len(found[0]), folded))
    line = labels.without_order(plain)
    words = _words(line)
    prose = [word for word in words if not word.tokens and not word.is_label]
    talks = line != plain or any(not (w.tokens or labels.NAME.fullmatch(w.text)) for w in words)
    runs = [list(run) for is_run, run in groupby(words, lambda word: bool(word.tokens)) if is_run]
    suited = sum(bool(token.rank and token.suit) for word in words for token in word.tokens)
    is_record = suited == 1 and re.search(r"\w[,;\t]\w", line)  # a table's row for one card
    has_cards = is_record or suited > len(prose) or any(_weight(run) >= _A_ROW for run in runs)

    tokens: list[Token] = []
    for run in runs:
        cards = _with_suits_joined([token for word in run for token in word.tokens], line)
        before = folded[tokens[-1].end if tokens else 0 : run[0].column]
        is_labelled = _LABELLED.search(before)
        is_row = _NO_MORE_WORDS.fullmatch(line, cards[-1].end)
        is_solid = not prose or _weight(run) >= _A_ROW or (has_cards and any(t.suit for t in cards))
        if is_solid or (is_labelled and ":" in before and len(runs) == 1):
            is_sure = not talks or is_labelled or len(cards) >= _A_PILE
            aside = "" if is_sure else "row" if is_row else "sentence"
        elif is_row and not tokens:
            aside = "short"
        else:
            continue
        lead = "".join(re.findall(r"[^\W\d]+", before)[-1:]) if aside and is_row else ""
        tokens += [token._replace(aside=aside, lead=lead) for token in cards] if aside else cards
    may_be_slip = len(prose) == 1 and (has_cards or len(words) == 1) and ":" not in line
    for word in prose:
        if tokens and tokens[0].column < word.column < tokens[-1].column:
            tokens.insert(-1, Token("", "", word.column, word.text, aside="sentence"))
        elif may_be_slip and len(word.text) <= 3:
            tokens.append(Token("", "", word.column, word.text, stray=True))  # a label, or a slip
    tokens.sort(key=lambda token: token.column)
    # Bare numbers may count the rows, or fill a record's other fields.
    if any(token.suit for token in tokens) or all(token.text.isdigit() for token in tokens):
        for index, token in enumerate(tokens):
            if token.text.isdigit():
                tokens[index] = token._replace(stray=True)
            elif not is_record:
                break
    return tokens


def _words(line: str) -> list[_Word]:
    found = [word for word in _WORD.finditer(line) if word[0] not in _JOINERS]
    numbers = [len(word[0]) for word in found if not word[0].isalpha()]
    spaced = len(numbers) > 2 and max(numbers) <= 2 and len(found) > _A_ROW
    words = []
    for word in found:
        is_label = labels.NAME.fullmatch(word[0]) or _COLON.match(line, word.end())
        words.append(_Word(word.start(), word[0], _spelled(word, spaced), bool(is_label)))
    # What leads up to a colon is a label, though a word or two of it may look like cards.
    colon = re.search("[:=]", line)
    head = [word for word in words if colon and word.column < colon.start()]
    cards = [word for word in head if word.tokens and word.tokens[0].rank]
    begins_with_card = head and any(len(token.entry) == 2 for token in head[0].tokens)
    if len(cards) < len(head) and _weight(cards) <= _A_ROW and not begins_with_card:
        words[: len(head)] = [word._replace(tokens=[], is_label=True) for word in head]
    return words


def _spelled(found: re.Match[str], spaced: bool) -> list[Token]:
    """The cards in one word: `10h`, `♦5`, `queen`, `5dJsAs`, `a030`.

    On a `spaced` line every card stands apart, so `05` and `14` are not two cards.
    """
    word, start = found[0], found.start()
    if found[1] or word in _PICTURES:
        return [Token(*_PICTURES.get(word, (REMOVED, "")), start, word)]
    if word in _RANK or word in _SUIT:
        return [Token(_RANK.get(word, ""), _SUIT.get(word, ""), start, word)]
    if (padded := re.fullmatch(f"0([1-9])({_S})?", word)) and (padded[2] or spaced):
        return [Token(_RANK[padded[1]], _SUIT.get(padded[2], ""), start, word)]
    if spaced and word.isdigit():
        return [Token("", "", start, word)]
    patterns = (_RANK_FIRST, _SUIT_FIRST, _RANK_ALONE, _ANYTHING)
    pattern = next(pattern for pattern in patterns if not pattern.sub("", word))
    if pattern is not _ANYTHING or not (word.isalpha() or re.fullmatch("[a-z]{3,}[0-9]+", word)):
        tokens = [
            Token(rank, _SUIT.get(card["suit"], "") if rank else "", start + card.start(), card[0])
            for card in pattern.finditer(word)
            for rank in [_RANK.get(card["rank"], "")]
        ]
        # Cards without spaces may be unfinished, or hold a slip.
        readable = sum(bool(token.rank) for token in tokens)
        is_whole = readable == len(tokens) and (pattern is not _ANYTHING or tokens[0].suit)
        if is_whole or readable >= max(_A_ROW, 0.75 * len(tokens)):
            return tokens
    return [Token("", "", start, word)] if _SLIP.fullmatch(word) else []


def _weight(words: list[_Word]) -> int:
    """How many cards they show. A number such as a year, or a word like "at", shows one."""
    return sum(len(w.tokens) if len(w.text) > (10 if w.text.isdigit() else 4) else 1 for w in words)


def _with_suits_joined(halves: list[Token], line: str) -> list[Token]:
    """A rank joins a suit that stands beside it, as in `5 ♦` or `five of diamonds`."""
    tokens = halves[:1]
    for token in halves[1:]:
        last = tokens[-1]
        rank, suit = last.rank + token.rank, last.suit + token.suit
        if len(rank) == len(suit) == 1 and bool(last.rank) != bool(last.suit):
            tokens[-1] = Token(rank, suit, last.column, line[last.column : token.end])
        else:
            tokens.append(token)
    return tokens


def cards_in(lines: list[Line]) -> tuple[list[Token], Token | None]:
    """The tokens that stand for cards, and the first that has two readings."""
    found = [token for line in lines for token in line.tokens]
    # One or two cards after a word are a row if that word leads several others, and a long one.
    led = Counter(lead for lead, _ in {(token.lead, token.line) for token in found} if lead)
    leads = {token.lead for token in found if token.aside == "row" and led[token.lead] > _A_ROW}
    found = _without(found, lambda t: not t.text or (t.aside == "short" and t.lead not in leads))
    choices = [found]
    if any(token.aside for token in found):
        # A sentence that names no card but those that the deck has elsewhere only speaks of them.
        known = {token.entry for token in found if token.suit and not token.aside}
        asides = [token for token in found if known and token.aside and token.rank]
        echoes = {token.line for token in asides if token.lead not in leads}
        echoes -= {token.line for token in asides if token.suit and token.entry not in known}
        choices = [
            _without(found, lambda token: bool(token.aside)),
            _without(found, lambda token: bool(token.aside) and token.lead not in leads),
            _without(found, lambda token: bool(token.aside) and token.line in echoes),
        ]
    for choice in choices:
        tokens, ambiguous = _with_digits_settled(_without_strays(choice))
        if count_cards(tokens) == SIZE and all(token.rank for token in tokens):
            break
    if count_cards(tokens) >= SIZE:  # so nothing was removed, and any dashes are separators
        tokens = _without(tokens, lambda token: token.rank == REMOVED)
    return tokens, ambiguous


def count_cards(tokens: list[Token]) -> int:
    return sum(token.rank != REMOVED for token in tokens)


def _without(tokens: list[Token], drops: Callable[[Token], bool]) -> list[Token]:
    """A dropped token hands its gap on to the next, and its labels unless it is in a sentence."""
    kept = []
    gap = ""
    named: tuple[str, ...] = ()
    for token in tokens:
        if drops(token):
            gap += token.gap + REMOVED * (token.rank == REMOVED)
            if token.stray or token.aside in ("", "short"):
                named = (*named, *token.labels)[-len(labels.PILES) :]
        elif gap or named:
            kept.append(token._replace(gap=gap + token.gap, labels=named + token.labels))
            gap, named = "", ()
        else:
            kept.append(token)
    return kept


def _without_strays(tokens: list[Token]) -> list[Token]:
    """Drop row numbers and short labels, unless the deck needs them as cards."""
    suited, strays = [t.line for t in tokens if t.suit], [t.line for t in tokens if t.stray]
    if not strays or (len(tokens) == SIZE and len(set(suited) & set(strays)) <= 2):
        return tokens
    has_suits = 2 * len(suited) >= len(strays)
    return _without(tokens, lambda token: token.stray and (has_suits or token.text.isalpha()))


def _with_digits_settled(tokens: list[Token]) -> tuple[list[Token], Token | None]:
    """Without spaces, `10` to `13` are each one card or two: whichever makes a whole deck."""
    if all(token.gap or token.suit for token in tokens[1:]):
        return tokens, None
    apart = []
    for token in tokens:  # a row of two cards can look like one number
        if token.text in _TWO_DIGITS:
            apart.append(token._replace(rank="A", text="1"))
            digit = token.text[1]
            token = Token(_RANK[digit], "", token.column + 1, digit, token.line)
        apart.append(token)
    ways = list(islice(_whole_decks(apart, RANKS * len(SUITS)), 2))
    if ways:
        parts = (one for one, other in zip(ways[0], ways[-1], strict=True) if one != other)
        return ways[0], next(parts, None)
    # Go by the writer's habits: letters for court cards, and a 0 alone for ten.
    written = {token.text.upper() for token in apart}
    has_lone_zero = any(
        t.text == "0" and not _joined(apart[at - 1 :]) for at, t in enumerate(apart)
    )
    letters = (written - {"T"}) | ({"T"} if has_lone_zero and "A" not in written else set())
    settled: list[Token] = []
    for token in apart:
        joined = _joined([*settled[-1:], token])
        if joined and joined.rank not in letters:
            settled[-1] = joined
        else:
            settled.append(token)
    return settled, None


def _whole_decks(tokens: list[Token], ranks: str) -> Iterator[list[Token]]:
    """Each way to read the tokens as exactly these ranks."""
    if not tokens and not ranks:
        yield []
    elif len(ranks) <= len(tokens) <= 2 * len(ranks) - ranks.count("A"):
        for width, token in enumerate((tokens[0], _joined(tokens)), 1):
            if token and len(token.rank) == 1 and token.rank in ranks:
                for rest in _whole_decks(tokens[width:], ranks.replace(token.rank, "", 1)):
                    yield [token, *rest]


def _joined(tokens: list[Token]) -> Token | None:
    """The first two as one card, if they can be."""
    text = "".join(token.text for token in tokens[:2])
    if text in _TWO_DIGITS and len(tokens) > 1 and not tokens[1].gap:
        return tokens[0]._replace(rank=_RANK[text], text=text)
    return None
