"""From the cards of a text to a game, or to the first thing that is wrong."""

import re
from collections import Counter
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from pyramid.formats.deck_text.cards import SIZE, UNSEEN, Line, Token, cards_in
from pyramid.formats.deck_text.doubts import Answers, Doubt, Doubts, placed
from pyramid.formats.deck_text.labels import Remark
from pyramid.formats.deck_text.piles import Piles
from pyramid.rules import Mode, Position
from pyramid.rules.cards import ORDERED_DECK, RANKS, SUITS, Card, Deck
from pyramid.rules.position import REMOVED
from pyramid.rules.sight import Sight
from pyramid.text import InputError, Message, quoted, say

Entry = str  # a card, a rank alone, `--` or `??`; empty where nothing is written yet
_PAIRS = tuple(zip(RANKS[:6], RANKS[11:5:-1], strict=True))
_MOST_NAMED = 8  # with more cards missing than this, a count says more than a list
_PLAINLY_TOO_MANY = SIZE + _MOST_NAMED


class WrittenGame(NamedTuple):
    laid: tuple[Entry, ...]  # by slot
    stock: tuple[Entry, ...]  # top first
    waste: tuple[Entry, ...] = ()  # top last
    pass_number: int = 1

    def entries(self) -> tuple[Entry, ...]:
        return self.laid + self.stock + self.waste


class Gone(NamedTuple):
    """How many cards of a rank have been removed, which a table with unseen cards may not show."""

    rank: str
    cards: int


def possible_sights(table: WrittenGame, mode: Mode, rank: str) -> dict[int, Sight]:
    """The game for each number of a rank's cards that can have gone."""
    sights = {}
    for count in range(len(SUITS) + 1):
        with suppress(InputError):
            sights[count] = sight_of(table, mode, Gone(rank, count))
    return sights


class Preview(NamedTuple):
    """A deck or a game under way, as far as it can be read."""

    table: WrittenGame = WrittenGame((), ())
    problem: Message | None = None
    notes: tuple[Message, ...] = ()  # whatever was assumed in reading it
    sight: Sight | None = None  # if there is no problem. All that is written counts as seen
    under_way: bool = False  # it has `--`, `??`, a waste or a pass
    doubt: Doubt | None = None  # the first that has no answer. With one, there is no sight

    @property
    def deck(self) -> Deck | None:
        """The 52 cards, if all are known and lie as they were dealt."""
        if not self.sight or self.sight.unseen:
            return None
        position = self.sight.position
        cards = tuple(position.cards())
        is_fresh = len(cards) == SIZE and not position.waste and position.pass_number == 1
        return cards if is_fresh else None


def is_card(entry: Entry) -> bool:
    return entry not in ("", REMOVED, UNSEEN)


def is_under_way(tokens: list[Token], remarks: list[Remark]) -> bool:
    return any(remark.kind != "order" for remark in remarks) or any(
        "waste" in token.labels[-1:] or token.rank in (REMOVED, UNSEEN) for token in tokens
    )


def read(
    lines: list[Line], mode: Mode, stock_top_last: bool | None, answers: Answers | None = None
) -> Preview:
    answers = dict(answers or {})
    tokens, ambiguous = cards_in(lines)
    tokens = placed(tokens, answers)
    remarks = [remark for line in lines for remark in line.remarks]
    under_way = is_under_way(tokens, remarks)
    few, layout = tokens[:_PLAINLY_TOO_MANY], mode.rules.layout
    piles = Piles(few, remarks, layout, bool(stock_top_last), {})
    if stock_top_last is not None and not piles.stock_order:
        answers.setdefault("top.stock", "last" if stock_top_last else "first")
    doubts = list(Doubts(lines, few, piles, mode.rules, under_way)) if few == tokens != [] else []
    told = {
        each.name: answers[each.name] for each in doubts if answers.get(each.name) in each.options
    }
    if told.get("top.deck") == "last":  # which leaves no other order open
        doubts = [each for each in doubts if not each.is_order]
    if told:
        piles = Piles(few, remarks, layout, bool(stock_top_last), told)
    doubt = next((each for each in doubts if each.name not in told), None)
    passes = [remark for remark in remarks if remark.kind == "pass"] or [Remark("pass", "1", 0)]
    said = passes[0]._replace(value=told.get("pass.", passes[0].value))
    under_way = under_way or told.get("pass.", "1") != "1"
    is_pass = re.fullmatch("0?[1-9][0-9]{0,3}", said.value)
    table = WrittenGame(
        tuple(token.entry if token else "" for token in piles.laid),
        tuple(token.entry for token in piles.stock if token.rank != REMOVED),
        tuple(token.entry for token in piles.waste if token.rank != REMOVED),
        int(said.value) if is_pass else 1,
    )
    if any(len(entry) == 1 for entry in table.entries()):
        piles.notes.append(say("deck.suitsInTurn"))
    shown = Preview(table, None, tuple(piles.notes), None, under_way, doubt)

    slips = [(number, token) for number, token in enumerate(tokens, 1) if not token.rank]
    if not tokens:
        problem = say("deck.empty")
    elif ambiguous:
        problem = say("deck.ambiguous", line=ambiguous.line, column=ambiguous.column + 1)
    elif slips:
        number, slip = slips[0]
        problem = say("deck.notCard", text=quoted(slip.text), number=number, line=slip.line)
    elif not is_pass:
        problem = say("deck.badPass", text=quoted(said.value), line=said.line)
    elif len(tokens) > _PLAINLY_TOO_MANY:
        problem = say("deck.tooMany", count=len(tokens))
    elif doubt and (under_way or len(tokens) == SIZE):
        problem = doubt.refusal
    elif wrong := piles.problem or _miscount(tokens, table, under_way):
        problem = wrong
    elif "" in table.laid:
        problem = say("deck.pyramidLength", count=len(tokens), size=mode.rules.layout.pyramid_size)
    elif doubt:
        problem = doubt.refusal
    else:
        try:
            return shown._replace(sight=sight_of(table, mode))
        except InputError as error:
            problem = error.message
    return shown._replace(problem=problem)


def _miscount(tokens: list[Token], table: WrittenGame, under_way: bool) -> Message | None:
    """Cards that are there too often, and those that a whole deck lacks."""
    entries = [token.entry for token in tokens]
    width = min(map(len, entries))  # 1 where some have no suit, so that only ranks count
    lacking = Counter(card[:width] for card in ORDERED_DECK) - Counter(e[:width] for e in entries)
    named = [] if under_way or lacking.total() > _MOST_NAMED else list(lacking)
    if (repeated := repeats(entries, named)) or under_way or not lacking:
        return repeated
    problem = say("deck.short", count=len(tokens))
    if named:
        key = "deck.missing" if width == 2 else "deck.rankMissing"
        problem = say(key, found=len(tokens), missing=named, count=len(named))
    is_labelled = len(tokens) == len(table.laid) or any("stock" in token.labels for token in tokens)
    may_be_under_way = is_labelled and "" not in table.laid
    return say("deck.shortLabelled", problem=problem) if may_be_under_way else problem


def repeats(entries: list[Entry], missing: list[Entry]) -> Message | None:
    """Every card that is there twice, or else every rank that is there too often."""
    places: dict[str, list[str]] = {}
    for number, entry in enumerate(entries, 1):
        for name in {entry, entry[0]} if is_card(entry) else ():
            places.setdefault(name, []).append(str(number))
    sentences = [
        say("deck.twice", card=card, first=at[0], second=at[1])
        if len(at) == 2
        else say("deck.often", card=card, count=len(at), places=at)
        for card, at in places.items()
        if len(card) == 2 and len(at) > 1
    ] or [
        say("deck.rankOver", rank=rank, count=len(at), places=at)
        for rank, at in places.items()
        if len(at) > len(SUITS)
    ]
    if not sentences:
        return None
    del sentences[_MOST_NAMED:]
    if missing:
        names = list(dict.fromkeys(missing))
        key = "deck.lacks" if len(names[0]) == 2 else "deck.lacksRank"
        sentences.append(say(key, missing=names, count=len(names)))
    return reduce(lambda first, then: say("deck.sentences", first=first, then=then), sentences)


def sight_of(table: WrittenGame, mode: Mode, known: Gone | None = None) -> Sight:
    """The game, from a table with every slot written and no card or rank too often.

    Raises an InputError that says why no play could have led to it.
    """
    cards = list(table.entries())
    for index, entry in enumerate(cards):
        if len(entry) == 1:  # a rank takes the first suit that it has left
            cards[index] = entry + next((suit for suit in SUITS if entry + suit not in cards), "c")
    size, waste_at = len(table.laid), len(table.laid) + len(table.stock)
    _require_possible(table, mode)
    nowhere = [card for card in ORDERED_DECK if card not in cards]
    unseen = [index for index, entry in enumerate(table.stock) if entry == UNSEEN]
    hidden = _hidden_with(known, nowhere, len(unseen)) if known else _hidden(nowhere, len(unseen))
    is_certain = len({card[0] for card in hidden}) <= 1
    gone = [card for card in nowhere if card not in hidden]
    _require_partners(gone, table, mode)
    for index, card in zip(unseen, sorted(hidden), strict=True):
        cards[size + index] = card
    laid = tuple(None if card == REMOVED else card for card in cards[:size])
    apart = mode.rules.layout.pyramid_size
    stock, waste = tuple(cards[size:waste_at]), tuple(cards[waste_at:])
    position = Position(mode, laid[:apart], stock, waste, table.pass_number, laid[apart:])
    return Sight(position) if is_certain else Sight(position, tuple(unseen), tuple(gone))


def _require_possible(table: WrittenGame, mode: Mode) -> None:
    layout, passes = mode.rules.layout, mode.rules.passes
    for slot, entry in enumerate(table.laid):
        area, row, column = layout.slots[slot][:3]
        covers = [table.laid[lower] for lower in layout.covers[slot]]
        if entry == UNSEEN:
            raise InputError(f"deck.unseenIn.{area}", row=row + 1, place=column + 1)
        if entry == REMOVED and any(cover != REMOVED for cover in covers):
            raise InputError(f"deck.removedUnder.{area}", row=row + 1, place=column + 1)
    if UNSEEN in table.waste:
        raise InputError("deck.unseenIn.waste")
    room, count = len(ORDERED_DECK) - layout.size, len(table.stock) + len(table.waste)
    if count > room:
        key = "deck.stockLength" if room else "deck.noStock"
        raise InputError(key, count=count, size=room)
    if passes and table.pass_number > passes:
        raise InputError("deck.latePass", number=table.pass_number, count=passes)


def _hidden_with(known: Gone, nowhere: list[Card], count: int) -> list[Card]:
    """As many of a rank's partners have gone as of the rank."""
    ranks = next((pair for pair in _PAIRS if known.rank in pair), (known.rank,))
    alike = [[card for card in nowhere if card[0] == rank] for rank in ranks]
    hidden = [card for cards in alike for card in cards[known.cards :]]
    if min(map(len, alike)) < known.cards or len(hidden) > count:
        raise InputError("deck.oddUnseen", count=count)
    others = [card for card in nowhere if card[0] not in ranks]
    return hidden + _hidden(others, count - len(hidden))


def _hidden(nowhere: list[Card], count: int) -> list[Card]:
    """So many cards that can be the unseen ones."""
    by_rank = {rank: [card for card in nowhere if card[0] == rank] for rank in RANKS}
    unpaired: list[Card] = []
    paired: list[Card] = []
    for low, high in _PAIRS:
        both = min(len(by_rank[low]), len(by_rank[high]))
        unpaired += by_rank[low][both:] + by_rank[high][both:]
        paired += [card for pair in zip(by_rank[low], by_rank[high], strict=False) for card in pair]
    left = count - len(unpaired)
    if left < 0:
        key = "deck.unpairedUnseen" if count else "deck.unpaired"
        ranks = [card[0] for card in unpaired]
        raise InputError(key, ranks=ranks, count=len(ranks), unseen=count)
    # The fewest Kings, since a removed King asks least of the rest of the table.
    kings = max(left % 2, left - len(paired))
    if kings > len(by_rank["K"]):
        raise InputError("deck.oddUnseen", count=count)
    return unpaired + by_rank["K"][:kings] + paired[: left - kings]


def _require_partners(gone: list[Card], table: WrittenGame, mode: Mode) -> None:
    """Two cards of a face-down stock never pair, so each went with a card from the table."""
    from_table = table.laid.count(REMOVED)
    from_stock = len(gone) - from_table
    kings = sum(card[0] == "K" for card in gone)
    if not mode.rules.open_stock and from_stock - kings > from_table:
        raise InputError("deck.stockGone", count=from_stock, partners=from_table)
