"""Words that the reader does not understand, and the questions that they leave open.

Such words are harmless only where every part of the game was read without them: each part has a
label of its own, and the words stand clear of the piles, as a title or a closing remark does. A
whole deck has no waste and no pass to miss, so there only the words at its piles count.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pyramid.formats.deck_text import labels
from pyramid.formats.deck_text.cards import Line, Token
from pyramid.formats.deck_text.labels import PILES, Remark
from pyramid.formats.deck_text.piles import Piles
from pyramid.rules.modes import Rules
from pyramid.text import Message, say

# By a doubt's name. An order is "first" or "last": where the top card, top row or left end is.
Answers = Mapping[str, str]
LEFT_OUT = "none"  # the answer for cards that belong to no pile

_QUOTED = 60
_ENDS = ("first", "last")
_OFTEN = 4  # what comes with so many cards or rows names no pile
_ENDLESS_PASSES = 9  # on offer where the rules set no limit
_NUMBER = re.compile("[0-9](?![0-9]?[cdhs♣♦♥♠])")
_LATER_PASS = re.compile(r"\bpass\W*[2-9]|[2-9]\w* pass\b")
_LIKE_A_PASS = re.compile(r"\D+[:=]\s*[0-9]\s*")
_ASIDE_TO_A_LABEL = re.compile(r"\([^()]*\)\s*:\W*$|^\W*pyramid\s*(?:\(|,.*:)")
_MAY_BE_THE_WASTE = re.compile(r"face[ -]?up|\b(?:pile|hand)\b")
_CARD = re.compile(r"\b([2-9atjqk][cdhs]) is\b")


class Doubt(NamedTuple):
    kind: str  # "pile", "pass", "empty", or an order: "top", "rows" or "sides"
    subject: str  # a pile, "deck", or for the kind "pile" the place of its first card
    line: int
    options: tuple[str, ...] = _ENDS
    cards: tuple[str, ...] = ()  # those that it is about, as they are written
    text: str = ""

    @property
    def name(self) -> str:
        return f"{self.kind}.{self.subject}"

    @property
    def is_order(self) -> bool:
        return self.kind in ("top", "rows", "sides")

    @property
    def refusal(self) -> Message:
        form = {"pile": "pile", "empty": "pile", "pass": "pass", "top": self.subject}
        return say(f"deck.unclear.{form.get(self.kind, 'rows')}", text=self.text, line=self.line)


class _Words(NamedTuple):
    """What stands on one line between two cards, but for comments."""

    text: str  # in small letters
    written: str
    line: int
    after: int  # how many cards come before it
    is_alone: bool  # its line has no cards


def placed(tokens: list[Token], answers: Answers) -> list[Token]:
    """The tokens, with a label wherever a pile was asked for, and less those left out."""
    kept, left_out = [], 0
    for token in tokens:
        pile = answers.get(f"pile.{_place(token)}")
        left_out = token.line if pile == LEFT_OUT else 0 if pile or token.labels else left_out
        if token.line != left_out:
            kept.append(token._replace(labels=(*token.labels, pile)) if pile in PILES else token)
    return kept


class Doubts:
    """Of one text, whose cards have been given their piles by the known words alone."""

    def __init__(
        self, lines: list[Line], tokens: list[Token], piles: Piles, rules: Rules, under_way: bool
    ) -> None:
        self._lines, self._tokens, self._piles = lines, tokens, piles
        self._rules, self._under_way = rules, under_way
        self._texts = {line.number: line.text for line in reversed(lines)}
        self._remarks = [remark for line in lines for remark in line.remarks]
        self._words = list(_words(lines, tokens))
        self._on_line: dict[int, list[_Words]] = {}
        for words in self._words:
            self._on_line.setdefault(words.line, []).append(words)
        # By the number of cards before them, the lines of the first and the last label.
        headings = [words for words in self._words if labels.headed(words.text)]
        self._first_label = {words.after: words.line for words in reversed(headings)}
        self._last_label = {words.after: words.line for words in headings}
        self._labelled = {"pyramid", "reserve"}  # whose lengths tell if they are whole
        self._labelled |= {
            name for words in self._words for name in labels.headed(words.text) if name in PILES
        }
        self._labelled |= {"stock"} if piles.stock else set()
        self._labelled |= {"waste"} if piles.waste else set()

    def __iter__(self) -> Iterator[Doubt]:
        for doubt in self._all():
            quote = " ".join(self._texts.get(doubt.line, "").split())
            yield doubt._replace(text=quote if len(quote) <= _QUOTED else self._around(doubt))

    def _around(self, doubt: Doubt) -> str:
        """A long line is quoted without its cards."""
        gaps = (words.written for words in self._on_line.get(doubt.line, ()))
        said = " … ".join(" ".join(gap.split()) for gap in gaps if re.search(r"\w", gap))
        return said[:_QUOTED]

    def _all(self) -> Iterator[Doubt]:
        times = Counter(labels.unknown_words(words.text) for words in self._words)
        unknown = [words for words in self._words if self._is_unknown(words)]
        rare = [
            words
            for words in unknown
            if times[said := labels.unknown_words(words.text)] < _OFTEN or not said
        ]
        yield from self._second_labels()
        yield from self._cards_in_remarks()
        for words in rare:
            yield from self._beside_cards(words)
        for remark in self._piles.unread:
            yield from self._of_remark(remark)
        yield from self._of_pass(unknown)
        if self._under_way and unknown and self._piles.has_stock:
            for pile in ("stock", "waste"):
                if pile not in self._labelled:
                    yield Doubt("empty", pile, unknown[0].line, ("yes",))

    def _is_unknown(self, words: _Words) -> bool:
        if words.is_alone and self._names_the_ends(words.line):
            return False
        if labels.is_bare_label(words.text):
            return True
        if not self._under_way:
            return bool(labels.unknown_words(words.text)) and not labels.is_call(words.text)
        return labels.has_unknown(words.text, words.is_alone) or self._parts_a_stack(words)

    def _parts_a_stack(self, words: _Words) -> bool:
        """Even a known word may begin another pile, where it stands inside the stock or waste."""
        piles = {self._pile_at(words.after - 1), self._pile_at(words.after)}
        is_word = labels.WORD.search(words.text) and not labels.NAME.search(words.text)
        return bool(is_word) and piles in ({"stock"}, {"waste"})

    def _has_stray_figure(self, words: _Words) -> bool:
        """One that neither numbers a row of cards nor counts a pile's."""
        pile = self._pile_at(words.after)
        size = {"stock": len(self._piles.stock), "waste": len(self._piles.waste)}.get(pile, 0)
        return pile not in ("pyramid", "reserve") and bool(labels.figures(words.text) - {str(size)})

    def _pile_at(self, index: int) -> str:
        is_card = 0 <= index < len(self._tokens)
        return self._piles.pile_of(self._tokens[index]) if is_card else ""

    def _second_labels(self) -> Iterator[Doubt]:
        """A known word may name another pile than it does here, as "talon" often does."""
        first: dict[str, tuple[str, ...]] = {}
        for words in self._words:
            pile, name = self._pile_at(words.after), labels.wording(words.text)
            if not name or pile not in ("stock", "waste") or not self._leads(words, past=True):
                continue
            names = self._tokens[words.after].labels[-1:]
            is_loose = names == ("deck",) and "waste" not in self._labelled
            may_be_waste = self._under_way and is_loose and _MAY_BE_THE_WASTE.search(words.text)
            is_second = first.setdefault(pile, name) != name and names != ("row",)
            if may_be_waste or (is_second and (self._under_way or "reserve" not in first[pile][0])):
                yield from self._which_pile(words)

    def _cards_in_remarks(self) -> Iterator[Doubt]:
        """A card that a remark names, as in "Best: Kh", would fill the hole of a missing one."""
        counts = Counter(token.line for token in self._tokens)
        said = {
            line: " ".join(words.text for words in self._on_line.get(line, ()))
            for line, count in counts.items()
            if count < _OFTEN
        }
        spelled = {line: tuple(labels.WORD.findall(text)) for line, text in said.items()}
        times = Counter(spelled.values())
        for line, text in said.items():
            at = self._first_on(line)
            is_row = self._pile_at(at) == "pyramid" and self._piles.shows_its_rows("pyramid")
            is_plain = not spelled[line] or times[spelled[line]] >= _OFTEN
            if not (is_plain or is_row or labels.NAME.search(text)):
                yield from self._which_pile(_Words(text, text, line, at, False))

    def _leads(self, words: _Words, past: bool = False) -> bool:
        """Whether a card follows with no label between: in these words, unless `past` them."""
        label = self._last_label.get(words.after, 0)
        return words.after < len(self._tokens) and label < words.line + past

    def _beside_cards(self, words: _Words) -> Iterator[Doubt]:
        """Unknown words at a pile may give its order, and those before cards may name a pile."""
        at, text, line = words.after, words.text, words.line
        before, after = self._pile_at(at - 1), self._pile_at(at)
        if labels.PASS.search(text) and not labels.headed(text):
            return
        if named := labels.headed(text):
            leads = self._leads(words, past=True)
            pile = after if leads else named[-1]
            is_plain = pile == "pyramid" and not self._under_way
            if not is_plain or _ASIDE_TO_A_LABEL.search(text):
                yield from self._order("" if "deck" in named and not at else pile, line)
        elif not self._leads(words) or (self._trails(words) and self._tokens[at].line != line):
            yield from self._after_cards(words, before, after)
        elif not at:
            yield from self._before_all(words)
        elif before == after == "pyramid":
            yield from self._order("pyramid", line) if self._under_way else ()
        elif after and before != after and (self._tokens[at].labels or not self._under_way):
            yield from self._order(after, line)
            if words.is_alone or self._trails(words):
                yield from self._after_cards(words, before, "")
        elif self._under_way or after != "reserve":
            yield from self._which_pile(words)

    def _trails(self, words: _Words) -> bool:
        return bool(words.after) and self._tokens[words.after - 1].line == words.line

    def _before_all(self, words: _Words) -> Iterator[Doubt]:
        """A title, a word for the pyramid, or one for a pile that is written before it."""
        first, pile = self._tokens[0], self._pile_at(0)
        is_label = not words.is_alone or words.text.rstrip().endswith(":")
        if self._pyramid_is_later and not first.labels and is_label:
            yield from self._which_pile(words)
        elif _ASIDE_TO_A_LABEL.search(words.text):
            yield from self._order(pile if self._under_way else "", words.line)
        elif self._under_way and first.labels[-1:] == (pile,):
            is_under_label = self._first_label.get(0, words.line) < words.line
            yield from self._order(pile, words.line) if is_under_label else ()
        elif self._under_way and is_label and len(words.text.split()) > 1:
            yield from self._order(pile, words.line)

    @property
    def _pyramid_is_later(self) -> bool:
        return any("pyramid" in token.labels for token in self._tokens[1:])

    def _after_cards(self, words: _Words, before: str, after: str) -> Iterator[Doubt]:
        """On a pile's line or right under it, or as a heading above the next one's label."""
        last = self._tokens[words.after - 1] if words.after else None
        is_under = last and last.line + 1 == words.line and not _NUMBER.search(words.text)
        if named := labels.stack_in(words.text):
            yield from self._order(named, words.line) if last or self._under_way else ()
        elif not self._under_way:
            is_own_line = last and self._pile_at(self._first_on(last.line)) == "stock"
            is_aside = re.fullmatch(r"\s*\([^()0-9]*\)\s*", words.text) and len(words.text) > 3
            if is_own_line and is_aside and (is_under or self._trails(words)):
                yield from () if labels.has_card(words.text) else self._order("stock", words.line)
        elif self._trails(words) or is_under:
            yield from self._order(before, words.line)
        if self._under_way and after in ("stock", "waste") and words.text.rstrip().endswith(":"):
            yield from self._order(after, words.line)

    def _first_on(self, line: int) -> int:
        return next(at for at, token in enumerate(self._tokens) if token.line == line)

    def _of_remark(self, remark: Remark) -> Iterator[Doubt]:
        """Known words about order that could not be followed."""
        if remark.is_comment or self._names_the_ends(remark.line):
            return
        beside = self._piles.beside(remark)
        is_title = not beside or (beside == self._tokens[0] and remark.line <= beside.line)
        pile = "" if is_title or not beside else self._piles.pile_of(beside)
        yield from self._order(remark.pile.replace("row", "pyramid") or pile, remark.line)
        if is_title and remark.value == "reversed" and not remark.pile:
            yield from self._order("pyramid", remark.line)

    def _names_the_ends(self, line: int) -> bool:
        """Whether it only says which cards are the stock's top and bottom, as they were read."""
        stock = self._piles.stock
        text = " ".join(words.text for words in self._on_line.get(line, ()))
        start, *said = _CARD.split(text)
        return bool(stock and said and not start.strip()) and all(
            card == {"top": stock[0], "bottom": stock[-1]}[end].entry.lower()
            if (end := labels.end_named(words))
            else False
            for card, words in zip(said[::2], said[1::2], strict=True)
        )

    def _of_pass(self, unknown: list[_Words]) -> Iterator[Doubt]:
        passes = self._rules.passes
        if passes == 1 or not self._piles.has_stock:
            return
        said = [remark for remark in self._remarks if remark.kind == "pass"]
        if said:
            lines = [remark.line for remark in said if remark.value != said[0].value]
            lines += [words.line for words in self._words if labels.qualifies_pass(words.text)]
        elif self._under_way:  # a figure makes the likeliest line
            likeliest = sorted(unknown, key=lambda words: not _NUMBER.search(words.text))
            lines = [
                each.line for each in (*likeliest, *filter(self._has_stray_figure, self._words))
            ]
        else:
            is_labelled = any("stock" in token.labels for token in self._tokens)
            lines = [
                words.line
                for words in self._words
                if _LATER_PASS.search(words.text)
                or (
                    is_labelled
                    and words.after
                    and _is_like_a_pass(words)
                    and self._is_unknown(words)
                )
            ]
        numbers = range(1, (passes or _ENDLESS_PASSES) + 1)
        yield from (Doubt("pass", "", line, tuple(map(str, numbers))) for line in lines[:1])

    def _which_pile(self, words: _Words) -> Iterator[Doubt]:
        first = self._tokens[words.after]
        cards = [token for token in self._tokens[words.after :] if token.line == first.line]
        piles = ["stock", "waste"] * self._piles.has_stock + ["reserve"] * self._piles.has_reserve
        options = (*(piles if words.after or self._pyramid_is_later else ["pyramid"]), LEFT_OUT)
        yield Doubt("pile", _place(first), words.line, options, _entries(cards))
        if words.after:
            yield from self._order(self._pile_at(words.after), words.line)

    def _order(self, pile: str, line: int) -> Iterator[Doubt]:
        """Of one pile, or with no name of the deck."""
        cards = [token for token in self._tokens if self._piles.pile_of(token) == pile]
        if pile in ("stock", "waste") and len(cards) > 1:
            yield Doubt("top", pile, line, cards=_entries(cards))
        elif pile in ("pyramid", "reserve") and cards:
            if not self._piles.shows_its_rows(pile):
                yield Doubt("rows", pile, line)
            yield Doubt("sides", pile, line)
        elif pile in ("", "deck"):
            if self._piles.is_one_list:
                yield Doubt("top", "deck", line, cards=_entries(self._tokens))
            yield from self._order("stock", line)
            yield from self._order("waste", line)


def _is_like_a_pass(words: _Words) -> bool:
    return words.is_alone and bool(_LIKE_A_PASS.fullmatch(words.text))


def _words(lines: list[Line], tokens: list[Token]) -> Iterator[_Words]:
    count = 0
    for line in lines:
        own = [token for token in tokens[count:] if token.line == line.number]
        if not line.text:
            count += len(own)
            continue
        starts = [0, *(token.end for token in own)]
        ends = [*(token.column for token in own), None]
        for at, (start, end) in enumerate(zip(starts, ends, strict=True)):
            text = line.said[start:end]
            if text.strip(" ,"):
                yield _Words(text, line.text[start:][: len(text)], line.number, count + at, not own)
        count += len(own)


def _place(token: Token) -> str:
    return f"{token.line}:{token.column}"


def _entries(tokens: list[Token]) -> tuple[str, ...]:
    return tuple(token.entry for token in tokens)
