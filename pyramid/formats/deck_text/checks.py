"""From the cards found in a text to a whole deck, or to the first thing that is wrong."""

from typing import NamedTuple

from pyramid.formats.deck_text.layout import SIZE, lay_out
from pyramid.formats.deck_text.lines import Token
from pyramid.rules.cards import ORDERED_DECK, SUITS, Card, Deck
from pyramid.text import Message, quoted, say

_MOST_NAMED = 8  # with more cards missing than this, a count says more than a list
_PLAINLY_TOO_MANY = SIZE + _MOST_NAMED


class Preview(NamedTuple):
    """A deck as far as it can be read. Places are in deck order."""

    cards: tuple[Card | None, ...] = (None,) * SIZE  # None where missing or unreadable
    faulty: tuple[int, ...] = ()
    spans: tuple[tuple[int, int] | None, ...] = (None,) * SIZE  # in code points of the text
    problem: Message | None = None
    notes: tuple[Message, ...] = ()  # whatever was assumed in reading it
    deck: Deck | None = None


def check(found: list[Token]) -> Preview:
    tokens = without_strays(found)
    layout = lay_out(tokens[:_PLAINLY_TOO_MANY])
    cards = _with_suits(layout.places)
    repeats = _repeats(tokens)
    wrong = {token.span for group in repeats for token in group}
    faulty = {
        place
        for place, token in enumerate(layout.places)
        if token and (not token.rank or token.span in wrong)
    }
    notes = layout.notes
    if any(token.rank and not token.suit for token in tokens):
        notes.append(say("deck.suitsInTurn"))
    problem = _unreadable(tokens) or layout.problem or _miscount(tokens, repeats)
    return Preview(
        cards,
        tuple(sorted(faulty.union(layout.faulty))),
        tuple(token.span if token else None for token in layout.places),
        problem,
        tuple(notes),
        None if problem else tuple(card for card in cards if card),
    )


def without_strays(tokens: list[Token]) -> list[Token]:
    """Drop row numbers and short labels, unless the deck needs them as cards."""
    if len(tokens) == SIZE and not _is_numbered(tokens):
        return tokens
    suited = sum(bool(token.suit) for token in tokens)
    has_suits = 2 * suited >= sum(token.stray for token in tokens) and suited > 0
    kept = []
    marks: frozenset[str] = frozenset()
    for token in tokens:
        if token.stray and (has_suits or token.text.isalpha()):
            marks |= token.marks
        else:
            kept.append(token._replace(marks=marks | token.marks) if marks else token)
            marks = frozenset()
    return kept


def _is_numbered(tokens: list[Token]) -> bool:
    """Whether several lines of cards with suits begin with a bare number."""
    numbered = {token.line for token in tokens if token.stray}
    return len(numbered & {token.line for token in tokens if token.suit}) > 2


def _with_suits(places: list[Token | None]) -> tuple[Card | None, ...]:
    """Each card without a suit takes the first one that its rank has left."""
    taken = {token.rank + token.suit for token in places if token}
    cards: list[Card | None] = []
    for token in places:
        card = None
        if token and token.rank:
            free = [suit for suit in SUITS if token.rank + suit not in taken]
            card = token.rank + (token.suit or (free or SUITS)[0])
            taken.add(card)
        cards.append(card)
    return tuple(cards)


def _repeats(tokens: list[Token]) -> list[list[Token]]:
    """The copies of each card that is there twice, or else of each rank that is there too often."""
    by_card: dict[str, list[Token]] = {}
    by_rank: dict[str, list[Token]] = {}
    for token in tokens[:_PLAINLY_TOO_MANY]:
        if token.rank:
            by_rank.setdefault(token.rank, []).append(token)
            if token.suit:
                by_card.setdefault(token.rank + token.suit, []).append(token)
    return [copies for copies in by_card.values() if len(copies) > 1] or [
        copies for copies in by_rank.values() if len(copies) > len(SUITS)
    ]


def _unreadable(tokens: list[Token]) -> Message | None:
    for number, token in enumerate(tokens, 1):
        if not token.rank:
            key = "deck.ambiguous" if token.ambiguous else "deck.notCard"
            return say(key, text=quoted(token.text), number=number, line=token.line)
    return None


def _miscount(tokens: list[Token], repeats: list[list[Token]]) -> Message | None:
    if not tokens:
        return say("deck.empty")
    if len(tokens) > _PLAINLY_TOO_MANY:
        return say("deck.tooMany", count=len(tokens))
    has_suits = all(token.suit for token in tokens)
    if has_suits:
        present = {token.rank + token.suit for token in tokens}
        missing = [card for card in ORDERED_DECK if card not in present]
    else:
        missing = [card[0] for card in ORDERED_DECK]
        for token in tokens:
            if token.rank in missing:
                missing.remove(token.rank)
    named = 0 < len(missing) <= _MOST_NAMED

    if repeats:
        first, second, *_ = copies = repeats[0]
        numbers = [tokens.index(token) + 1 for token in copies]
        if len(copies) <= len(SUITS) or (has_suits and first.suit == second.suit):
            return say(
                "deck.twiceAndMissing" if named and has_suits else "deck.twice",
                card=first.rank + first.suit,
                first=numbers[0],
                second=numbers[1],
                missing=missing,
                count=len(missing),
            )
        return say(
            "deck.rankOverAndUnder" if named else "deck.rankOver",
            rank=first.rank,
            count=len(copies),
            places=[str(number) for number in numbers],
            missing=missing[0] if missing else "",
        )
    if not missing:
        return None
    if not named:
        return say("deck.short", count=len(tokens))
    if has_suits:
        return say("deck.missing", found=len(tokens), missing=missing, count=len(missing))
    return say("deck.rankMissing", found=len(tokens), missing=missing[0])
