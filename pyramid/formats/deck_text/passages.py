"""Where one game's text ends and the next begins."""

from collections import deque
from collections.abc import Iterator

from pyramid.formats.deck_text.checks import is_under_way
from pyramid.formats.deck_text.cutting import may_begin_deck
from pyramid.formats.deck_text.labels import Remark
from pyramid.formats.deck_text.piles import PILES, labelled_piles
from pyramid.formats.deck_text.scanner import Scanner, Token
from pyramid.formats.deck_text.sifting import SIZE, count_cards, sifted
from pyramid.rules.cards import ORDERED_DECK
from pyramid.rules.layouts import Layout
from pyramid.rules.position import REMOVED

_ALL_CARDS = frozenset(ORDERED_DECK)
_NEARLY_A_DECK = 40
_HALF_A_DECK = 28
_A_FEW = 8
_PATIENCE = 16 * 1024  # characters without cards, after which lines are only skimmed


class Passage:
    """The text of one game, or of a part of one."""

    def __init__(self, tokens: list[Token], remarks: list[Remark]) -> None:
        self.tokens, self.remarks = tokens, remarks
        self.clean: tuple[int, str] | None = None  # a deck in the plain notation, not yet scanned
        self.is_full = False  # no further card can belong to it

    def scanned(self) -> list[Token]:
        return Scanner().scan(self.clean[1], self.clean[0])[0] if self.clean else self.tokens

    def has(self, kind: str) -> bool:
        return any(remark.kind == kind for remark in self.remarks)

    def has_cards(self) -> bool:
        return self.is_full or any(not (token.aside or token.stray) for token in self.tokens)

    def take(self, other: "Passage") -> None:
        self.tokens += other.tokens
        self.remarks += other.remarks
        other.tokens, other.remarks = [], []


class Splitter:
    def __init__(self, lines: Iterator[tuple[int, str | None]], layout: Layout) -> None:
        self._lines, self._layout = lines, layout
        self._scanner = Scanner()
        self._game = Passage([], [])
        self._held = Passage([], [])  # lines that may end this game or begin the next
        self._heading: list[Remark] = []  # said of the stock above the first deck, so of them all
        self._ahead: list[Token] = []
        self._last_line = self._idle = self._count = 0
        self._has_suits = False

    def passages(self) -> Iterator[Passage]:
        skimmed: deque[tuple[int, str]] = deque(maxlen=_A_FEW)  # a deck's labels may be among them
        for number, line in self._lines:
            if line is None:
                if self._game.is_full and not self._may_go_on():
                    yield self._hand_on()
            elif self._idle > _PATIENCE and not may_begin_deck(line):
                skimmed.append((number, line))
            else:
                while skimmed:
                    yield from self._read(*skimmed.popleft())
                yield from self._read(number, line)
        self._ahead = []
        game = self._game
        game.remarks += self._held.remarks
        is_footer = not game.has_cards() and self._count and self._has_suits
        if game.is_full or game.has("pass") or (sifted(game.tokens)[0] and not is_footer):
            yield self._hand_on()

    def short_rest(self) -> list[Token]:
        """The cards that are left in the text, if they are too few to begin another deck."""
        rest = self._ahead
        for number, line in self._lines:
            if line is None or len(rest) >= _HALF_A_DECK:
                break
            rest = rest + self._scanner.scan(line, number)[0]
        return rest if len(rest) < _HALF_A_DECK else []

    def _read(self, number: int, line: str) -> Iterator[Passage]:
        words = line.split(None, SIZE)
        is_free = (self._game.is_full or not self._game.tokens) and not self._scanner.names_pile()
        if is_free and len(words) == SIZE and set(words) == _ALL_CARDS:
            yield from self._begin_clean(number, line)
            return
        new = Passage(*self._scanner.scan(line, number))
        if is_free and words == [REMOVED] and "pyramid" not in new.tokens[0].marks:
            return  # a rule between decks
        self._idle = 0 if new.has_cards() else self._idle + len(line) + 1
        self._has_suits = self._has_suits or any(token.suit for token in new.tokens)
        is_sentence = all(token.aside for token in new.tokens) and self._game.is_full
        if not new.tokens or (is_sentence and len(self._held.tokens + new.tokens) < _A_FEW):
            self._hold(new, is_blank=not words)
            return
        self._last_line, self._ahead = number, self._held.tokens + new.tokens
        cards = sifted(new.tokens)[0]
        if self._ends_before(cards):
            yield self._hand_on()
        self._game.take(self._held)
        if count_cards(cards) >= SIZE and cards[0].suit:
            self._game.tokens = []  # a title, since this line is a deck or several
        if len(cards) > SIZE and len(cards) % SIZE == 0:
            remarks = self._game.remarks + new.remarks
            for start in range(0, len(cards), SIZE):
                self._game = Passage(cards[start : start + SIZE], remarks[:])
                yield self._hand_on()
            return
        self._game.take(new)
        self._game.is_full = _is_full(self._game.tokens)

    def _begin_clean(self, number: int, line: str) -> Iterator[Passage]:
        if self._game.is_full:
            self._ahead = []
            yield self._hand_on()
        self._game.take(self._held)
        self._game.clean, self._game.is_full = (number, line), True
        self._last_line, self._idle, self._has_suits = number, 0, True

    def _hold(self, new: Passage, is_blank: bool) -> None:
        game, held = self._game, self._held
        if is_blank and held.remarks and 1 < held.remarks[0].line == self._last_line + 1:
            game.remarks += held.remarks  # they stand just under its cards, and then comes a gap
            held.remarks = []
        for remark in new.remarks:
            is_its_own = remark.kind != "order" and game.has_cards() and not game.has(remark.kind)
            (game if is_its_own else held).remarks.append(remark)
        held.tokens += new.tokens
        del held.remarks[:-_A_FEW]

    def _ends_before(self, cards: list[Token]) -> bool:
        game = self._game
        if game.is_full or not game.tokens or not cards:
            return game.is_full
        if len(cards) >= SIZE:
            return len(game.tokens) >= _HALF_A_DECK or game.has_cards()
        if len(cards) >= _NEARLY_A_DECK and len(game.tokens) >= _NEARLY_A_DECK:
            return True
        named = cards[0].marks.intersection(PILES)
        if not named or not is_under_way(game.tokens, game.remarks):
            return False
        # A game under way has no fixed length. It ends where one of its piles begins anew.
        piles = labelled_piles(game.tokens, self._layout)
        name = min(named)
        is_laid = len(piles["pyramid"]) >= self._layout.pyramid_size
        is_longer = name == "reserve" and len(piles["pyramid"] + piles[name]) < self._layout.size
        return bool(piles[name]) and is_laid and not is_longer

    def _may_go_on(self) -> bool:
        """Whether all 52 cards are written with labels, which a pass may follow."""
        game = self._game
        is_labelled = any(token.marks & {"pyramid", "waste"} for token in game.tokens)
        return is_labelled and not game.has("pass")

    def _hand_on(self) -> Passage:
        game, self._game = self._game, Passage([], [])
        of_stock = [remark for remark in game.remarks if remark.section == "stock"]
        if not self._count and of_stock and (tokens := game.scanned()):
            if "stock" not in tokens[0].marks:
                self._heading = [remark for remark in of_stock if remark.line < tokens[0].line]
        elif not of_stock:
            game.remarks += self._heading
        self._count += 1
        return game


def _is_full(tokens: list[Token]) -> bool:
    if len(tokens) < _NEARLY_A_DECK:
        return False
    if len(tokens) > 4 * SIZE:
        return True
    cards = sifted(tokens)[0]
    if count_cards(cards) < SIZE:
        return False
    # Among cards with suits, a few bare numbers may yet turn out to be labels.
    strays = sum(token.stray for token in cards)
    return not 0 < strays < _HALF_A_DECK or not any(token.suit for token in cards)
