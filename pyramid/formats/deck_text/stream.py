"""Many games from text that is still arriving: where one ends and the next begins."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyramid.formats.deck_text.cards import (
    LIMIT_KB,
    LINE_END,
    SIZE,
    Line,
    Token,
    cards_in,
    count_cards,
    scan,
)
from pyramid.formats.deck_text.game import is_under_way, read
from pyramid.formats.deck_text.labels import PILES, Remark, headed, wording
from pyramid.formats.deck_text.piles import labelled_piles
from pyramid.rules import MODES, Mode, Position
from pyramid.rules.cards import ORDERED_DECK, Deck
from pyramid.rules.layouts import Layout
from pyramid.rules.position import REMOVED
from pyramid.rules.sight import Sight
from pyramid.text import InputError, Message

_ALL_CARDS = frozenset(ORDERED_DECK)
_NEARLY_A_DECK, _HALF_A_DECK, _A_FEW = 40, 28, 8
_PATIENCE = 16 * 1024  # characters without cards, after which lines are only skimmed for these:
_CARD = "(?:(?:1[0-3]|[0-9atjqk])[cdhs♣♦♥♠]?|[cdhs♣♦♥♠](?:1[0-3]|[0-9atjqk])|--)"
_CARDS = re.compile(rf"\W{_CARD}(?:\W{{1,6}}{_CARD}){{3}}\W|\W[0-9atjqkcdhs♣♦♥♠]{{17}}")
_CARD_ALONE = re.compile(rf"(?:.{{0,20}}:)?\W*{_CARD}\W*")
_BETWEEN_DECKS = re.compile(r"""(?<=[]}"]),(?=\s?[\[{])""")


class Reading(NamedTuple):
    sight: Sight  # all that is written counts as seen
    deck: Deck | None  # if all cards are known and lie as they were dealt
    line: int  # where its first card is, from 1
    notes: tuple[Message, ...] = ()
    under_way: bool = False


def read_games(
    chunks: Iterable[str], mode: Mode = MODES["classic"], stock_top_last: bool | None = None
) -> Iterator[Reading]:
    """Each deck or game under way. The chunks may be cut anywhere.

    Words after a deck may still speak of it, so it is handed on when the next one begins, or at an
    empty chunk, which says that the writer has paused.
    Raises an InputError at the first faulty game, or at the end if there was none.
    """
    heading: list[Remark] | None = None  # said of the stock above the first deck, so of them all
    games = _games(_scanned(_lines(chunks)), mode.rules.layout)
    for lines in (lines for lines, is_over in games if is_over):
        plain = [line for line in lines if line.deck]
        if plain and not (heading or stock_top_last or _remarks(lines) or _count(lines) > SIZE):
            heading, deck = [], plain[0].deck
            yield Reading(Sight(Position.deal(deck, mode)), deck, plain[0].number)
            continue
        lines = [scan(" ".join(line.deck), line.number) if line.deck else line for line in lines]
        cards = cards_in(lines)[0]
        number = cards[0].line if cards else lines[0].number
        of_stock = [remark for remark in _remarks(lines) if remark.pile == "stock"]
        if heading is None:
            is_label = cards and "stock" in cards[0].labels
            heading = [remark for remark in of_stock if remark.line < number and not is_label]
        elif not of_stock:
            lines.append(Line(number, [], heading))
        shown = read(lines, mode, stock_top_last)
        # With a card too many, a deck's last ones were cut off, and must not be called missing.
        may_be_cut = shown.problem and len(cards) >= SIZE and cards[-1].line != number
        if may_be_cut and 0 < _count(rest := next(games, ([], True))[0]) < _A_FEW:
            shown = read(lines + rest, mode, stock_top_last)
        if shown.sight is None:
            raise InputError("deck.atLine", line=number, problem=str(shown.problem))
        yield Reading(shown.sight, shown.deck, number, shown.notes, shown.under_way)
    if heading is None:
        raise InputError("deck.empty")


def _lines(chunks: Iterable[str]) -> Iterator[str | None]:
    """Each line, and None for an empty chunk."""
    begun: list[str] = []
    after_return = False
    for chunk in chunks:
        if not chunk:
            yield None
            continue
        *ended, rest = LINE_END.split(chunk.removeprefix("\n") if after_return else chunk)
        after_return = chunk.endswith("\r")
        if ended:
            ended[0], begun = "".join([*begun, ended[0]]), []
            yield from ended
        begun.append(rest)
    yield "".join(begun)


def _scanned(lines: Iterable[str | None]) -> Iterator[Line | None]:
    skimmed: deque[tuple[str, int]] = deque(maxlen=_A_FEW)  # a deck's labels may be among them
    number = idle = blanks = 0
    for text in lines:
        if text is None:
            yield None
            continue
        number += 1
        blanks = blanks + 1 if not text or text.isspace() else 0
        if blanks > 2:  # more of them say nothing
            continue
        if "\0" in text and "\0" in text.rstrip("\0"):
            raise InputError("deck.notText", line=number)
        is_long = len(text) > LIMIT_KB * 1024  # as a JSON array of decks may be
        for part in _BETWEEN_DECKS.split(text.strip()) if is_long else (text,):
            if len(part) > LIMIT_KB * 1024:
                raise InputError("deck.longLine", line=number, limit=LIMIT_KB)
            skimmed.append((part, number))
            if idle > _PATIENCE:
                padded = f" {part.lower()} "
                if not (
                    _CARDS.search(padded) or (len(part) < 40 and _CARD_ALONE.fullmatch(padded))
                ):
                    continue
            while skimmed:
                for line in _decks_apart(*skimmed.popleft()):
                    idle = 0 if _has_cards([line]) else idle + len(part) + 1
                    yield line


def _decks_apart(text: str, number: int) -> list[Line]:
    """The line, or one for each deck if it holds several."""
    words = text.split(None, SIZE)
    if len(words) == SIZE and set(words) == _ALL_CARDS:
        return [Line(number, [], [], tuple(words))]
    line = scan(text, number)
    cards = cards_in([line])[0] if len(line.tokens) > 2 * SIZE else []
    if len(cards) <= SIZE or len(cards) % SIZE:
        return [line]
    decks = (cards[at : at + SIZE] for at in range(0, len(cards), SIZE))
    return [line._replace(tokens=deck, text="") for deck in decks]


def _games(lines: Iterable[Line | None], layout: Layout) -> Iterator[tuple[list[Line], bool]]:
    """Each game's lines, and whether it is over. At a pause, it may only have begun."""
    game: list[Line] = []
    held: list[Line] = []  # those since its last cards, which may end it or begin the next
    is_full = has_suits = False
    for line in lines:
        if line is None:
            # A pass may yet follow 52 cards that have labels.
            may_go_on = {"pyramid", "waste"} & _labels(game) and not _remarks(game + held, "pass")
            if is_full and not may_go_on:
                own = _count_own(game, held, is_pause=True)
                yield game + held[:own], True
                game, held, is_full = [], held[own:], False
            yield game, False
            continue
        is_rule = [token.text for token in line.tokens] == [REMOVED, ""]  # between two decks
        if is_rule and (is_full or not game) and not _labels([*held, line]):
            continue
        is_remark = is_full and not line.deck and all(t.aside for t in line.tokens if t.text)
        if not _count([line]) or (is_remark and _count([*held, line]) < _A_FEW):
            held.append(line)
            if len(held) > 2 * _A_FEW and not (held[-_A_FEW].remarks or _count([held[-_A_FEW]])):
                del held[-_A_FEW]
            continue
        if is_full or (game and _ends_before(game, [*held, line], layout)):
            if not is_full and (cards := cards_in(game)[0]):  # "Round: 3" had looked like a card
                held = [each for each in game if each.number > cards[-1].line] + held
                game = [each for each in game if each.number <= cards[-1].line]
            own = _count_own(game, held)
            has_suits = any(each.deck or any(t.suit for t in each.tokens) for each in game)
            # Words between two games may be the first one's pass, as well as the next one's title.
            shared = [Line(each.number, [], [], text=each.text) for each in held[own:]]
            is_open = not is_full or "stock" in _labels(game)
            yield game + held[:own] + shared[: _count_shared(held[own:]) * is_open], True
            game, held = [], held[own:]
        game, held = [*game, *held, line], []
        is_full = bool(line.deck) or _is_full(game)
    is_footer = has_suits and not _has_cards(game)
    if is_full or _remarks(game + held, "pass") or (cards_in(game)[0] and not is_footer):
        yield game + [each._replace(tokens=[]) if is_full else each for each in held], True


def _ends_before(game: list[Line], lines: list[Line], layout: Layout) -> bool:
    """Whether a game that lacks cards is over all the same."""
    count = SIZE if lines[-1].deck else _count(lines[-1:])
    if count >= _NEARLY_A_DECK:
        count = count if lines[-1].deck else len(cards_in(lines[-1:])[0])
        if count >= SIZE:
            return _count(game) >= _HALF_A_DECK or _has_cards(game)
        if min(count, _count(game)) >= _NEARLY_A_DECK:
            return True
    # A game under way has no fixed length. It ends where one of its piles begins anew.
    if not _labels(lines).intersection(PILES):
        return False
    new, cards = cards_in(lines)[0], cards_in(game)[0]
    named = [label for token in new[:1] for label in token.labels if label in PILES]
    if not named or not is_under_way(cards, _remarks(game + lines[:-1])):
        return False
    piles, name = labelled_piles(cards, layout), named[-1]
    is_again = name in ("stock", "waste") and piles[name] and piles[name][0] != cards[0]
    is_figures = all(token.stray for token in new) and any(token.suit for token in cards)
    if is_figures or (is_again and _wording(piles[name][0]) != _wording(new[0])):
        return False  # it may be this game's pass, or another of its piles
    is_longer = name == "reserve" and len(piles["pyramid"] + piles[name]) < layout.size
    return bool(piles[name]) and len(piles["pyramid"]) >= layout.pyramid_size and not is_longer


def _wording(token: Token) -> tuple[str, ...]:
    labelled = [line for line in token.gap.splitlines() if headed(line)]
    return wording(labelled[-1]) if labelled else ()


def _count_own(game: list[Line], held: list[Line], is_pause: bool = False) -> int:
    """How many lines after a game are its own: remarks before a gap, and a waste or pass."""
    blanks = (at for at, line in enumerate(held) if [t.gap.strip() for t in line.tokens] == [""])
    under = next(blanks, len(held) if is_pause else 0)
    own = under if _remarks(held[:under], "order") else 0
    for index, line in enumerate(held):
        kinds = {remark.kind for remark in line.remarks} - {"order"}
        if any(not _remarks(game + held[:own], kind) for kind in kinds):
            own = max(own, index + 1)
    return own


def _count_shared(held: list[Line]) -> int:
    """How many lines come before the next game's first label."""
    starts = (at for at, line in enumerate(held) if line.remarks or headed(line.said))
    return next(starts, len(held))


def _is_full(game: list[Line]) -> bool:
    """Whether no further card can belong to it."""
    if not _NEARLY_A_DECK <= _count(game) <= 4 * SIZE:
        return _count(game) > SIZE
    cards = cards_in(game)[0]
    # Among cards with suits, a few bare numbers may yet turn out to be labels.
    has_strays = 0 < sum(t.stray for t in cards) < _HALF_A_DECK and any(t.suit for t in cards)
    return count_cards(cards) >= SIZE and not has_strays


def _count(lines: list[Line]) -> int:
    tokens = (token for line in lines for token in line.tokens if token.text)
    return sum(token.aside != "short" for token in tokens) + sum(len(line.deck) for line in lines)


def _has_cards(lines: list[Line]) -> bool:
    """Whether any is beyond doubt."""
    tokens = (token for line in lines for token in line.tokens if token.text)
    return any(line.deck for line in lines) or not all(t.aside or t.stray for t in tokens)


def _labels(lines: list[Line]) -> set[str]:
    return {label for line in lines for token in line.tokens for label in token.labels}


def _remarks(lines: list[Line], kind: str = "") -> list[Remark]:
    return [remark for line in lines for remark in line.remarks if kind in ("", remark.kind)]
