"""From the cards found in a text to a game, or to the first thing that is wrong."""

import re
from collections import Counter
from functools import reduce
from typing import NamedTuple

from pyramid.formats.deck_text.labels import Remark
from pyramid.formats.deck_text.piles import Piles
from pyramid.formats.deck_text.scanner import Token
from pyramid.formats.deck_text.sifting import SIZE, sifted
from pyramid.formats.deck_text.table import WrittenGame, is_card, sight_of
from pyramid.rules import Mode
from pyramid.rules.cards import ORDERED_DECK, SUITS, Deck
from pyramid.rules.position import REMOVED
from pyramid.rules.sight import Sight
from pyramid.text import InputError, Message, Value, quoted, say

_MOST_NAMED = 8  # with more cards missing than this, a count says more than a list
_TOO_FEW = ("deck.short", "deck.missing", "deck.rankMissing")
_PLAINLY_TOO_MANY = SIZE + _MOST_NAMED


class Preview(NamedTuple):
    """A deck or a game under way, as far as it can be read."""

    table: WrittenGame = WrittenGame((), ())
    problem: Message | None = None
    notes: tuple[Message, ...] = ()  # whatever was assumed in reading it
    sight: Sight | None = None  # if there is no problem. All that is written counts as seen
    under_way: bool = False  # it has `--`, `??`, a waste or a pass

    @property
    def deck(self) -> Deck | None:
        """The 52 cards, if all are known and lie as they were dealt."""
        if not self.sight or self.sight.unseen:
            return None
        position = self.sight.position
        cards = tuple(position.cards())
        is_fresh = len(cards) == SIZE and not position.waste and position.pass_number == 1
        return cards if is_fresh else None


def is_under_way(tokens: list[Token], remarks: list[Remark]) -> bool:
    return any(remark.kind != "order" for remark in remarks) or any(
        "waste" in token.marks or (token.rank and not is_card(token.rank)) for token in tokens
    )


def check(found: list[Token], remarks: list[Remark], mode: Mode, stock_top_last: bool) -> Preview:
    tokens, ambiguous = sifted(found)
    under_way = is_under_way(tokens, remarks)
    piles = Piles(tokens[:_PLAINLY_TOO_MANY], remarks, mode.rules.layout, stock_top_last)
    passes = [remark for remark in remarks if remark.kind == "pass"]
    written_pass = passes[0].value if passes else "1"
    is_pass = re.fullmatch("0?[1-9][0-9]{0,3}", written_pass)
    table = WrittenGame(
        tuple(token.rank + token.suit if token else "" for token in piles.laid),
        tuple(token.rank + token.suit for token in piles.stock if token.rank != REMOVED),
        tuple(token.rank + token.suit for token in piles.waste if token.rank != REMOVED),
        int(written_pass) if is_pass else 1,
    )
    notes = piles.notes
    if any(len(entry) == 1 for entry in table.entries()):
        notes.append(say("deck.suitsInTurn"))

    problem = _unreadable(tokens)
    if ambiguous:
        problem = say("deck.ambiguous", line=ambiguous.line, column=ambiguous.column + 1)
    if not is_pass:
        problem = problem or say("deck.badPass", text=quoted(written_pass), line=passes[0].line)
    if not tokens:
        problem = say("deck.empty")
    elif len(tokens) > _PLAINLY_TOO_MANY:
        problem = problem or say("deck.tooMany", count=len(tokens))
    problem = problem or piles.problem or _miscount(tokens, under_way)
    lacks_stock = len(tokens) < SIZE and "" not in table.laid and not under_way
    is_labelled = len(tokens) == len(table.laid) or any("stock" in token.marks for token in tokens)
    if problem and lacks_stock and is_labelled and problem.key in _TOO_FEW:
        problem = say("deck.shortLabelled", problem=problem)
    if not problem and "" in table.laid:
        size = mode.rules.layout.pyramid_size
        problem = say("deck.pyramidLength", count=len(tokens), size=size)
    sight = None
    if not problem:
        try:
            sight = sight_of(table, mode)
        except InputError as error:
            problem = error.message
    return Preview(table, problem, tuple(notes), sight, under_way)


def _unreadable(tokens: list[Token]) -> Message | None:
    for number, token in enumerate(tokens, 1):
        if not token.rank:
            return say("deck.notCard", text=quoted(token.text), number=number, line=token.line)
    return None


def _miscount(tokens: list[Token], under_way: bool) -> Message | None:
    """Cards that are there too often, and those that a whole deck lacks."""
    entries = [token.rank + token.suit for token in tokens]
    has_suits = all(token.suit for token in tokens)
    wanted = Counter(card if has_suits else card[0] for card in ORDERED_DECK)
    found = Counter(entries if has_suits else [token.rank for token in tokens])
    missing = [] if under_way else list((wanted - found).elements())
    named = missing if len(missing) <= _MOST_NAMED else []
    if repeated := repeats(entries, named):
        return repeated
    if not missing:
        return None
    if not named:
        return say("deck.short", count=len(tokens))
    if has_suits:
        return say("deck.missing", found=len(tokens), missing=missing, count=len(missing))
    ranks = list(dict.fromkeys(missing))
    return say("deck.rankMissing", found=len(tokens), missing=ranks, count=len(ranks))


def repeats(entries: list[str], missing: list[str]) -> Message | None:
    """Every card that is there twice, or else every rank that is there too often."""
    by_card: dict[str, list[str]] = {}
    by_rank: dict[str, list[str]] = {}
    for number, entry in enumerate(entries, 1):
        if is_card(entry):
            by_rank.setdefault(entry[0], []).append(str(number))
            if len(entry) == 2:
                by_card.setdefault(entry, []).append(str(number))
    doubled = [card for card, places in by_card.items() if len(places) > 1]
    over = [rank for rank, places in by_rank.items() if len(places) > len(SUITS)]
    sentences = [
        say(
            "deck.twice" if len(by_card[card]) == 2 else "deck.often",
            card=card,
            **_at(by_card[card]),
        )
        for card in doubled
    ] or [say("deck.rankOver", rank=rank, **_at(by_rank[rank])) for rank in over]
    if not sentences:
        return None
    del sentences[_MOST_NAMED:]
    if missing and len(missing[0]) == 2:
        sentences.append(say("deck.lacks", missing=missing, count=len(missing)))
    elif missing:
        ranks = list(dict.fromkeys(missing))
        sentences.append(say("deck.lacksRank", missing=ranks, count=len(ranks)))
    return reduce(lambda first, then: say("deck.sentences", first=first, then=then), sentences)


def _at(places: list[str]) -> dict[str, Value]:
    return {"count": len(places), "places": places, "first": places[0], "second": places[1]}
