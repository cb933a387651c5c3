"""Which pile each card belongs to and in what order, judged by the text's rows and labels."""

from pyramid.formats.deck_text.labels import Remark
from pyramid.formats.deck_text.rows import Shape, breaks, by_columns, fill_rows, shape_of
from pyramid.formats.deck_text.scanner import Token
from pyramid.formats.deck_text.sifting import SIZE
from pyramid.rules.layouts import Layout
from pyramid.text import Message, say

PILES = ("pyramid", "reserve", "stock", "waste")
_QUOTED_LABEL = 60


def labelled_piles(tokens: list[Token], layout: Layout) -> dict[str, list[Token]]:
    """The tokens under each label. Those before any label are the pyramid's."""
    piles: dict[str, list[Token]] = {name: [] for name in PILES}
    name = "pyramid"
    for index, token in enumerate(tokens):
        pyramid_is_full = len(piles["pyramid"]) >= layout.pyramid_size
        if named := token.marks.intersection(PILES):
            name = min(named)
        elif "row" in token.marks and not pyramid_is_full:
            if name != "reserve" or len(piles[name]) >= layout.size - layout.pyramid_size:
                name = "pyramid"
        elif "deck" in token.marks and (pyramid_is_full or _pyramid_follows(tokens[index:])):
            name = "stock"
        piles[name].append(token)
    return piles


def _pyramid_follows(tokens: list[Token]) -> bool:
    return any("pyramid" in token.marks for token in tokens[1:])


class Piles:
    """The tokens in their places, with what was assumed and the first thing that does not fit."""

    def __init__(
        self, tokens: list[Token], remarks: list[Remark], layout: Layout, stock_top_last: bool
    ) -> None:
        self.notes: list[Message] = []
        self.problem: Message | None = None
        self._layout = layout
        self._tokens = tokens
        self._remarks = [remark for remark in remarks if remark.kind == "order"]
        piles = labelled_piles(tokens, layout)
        self._pyramid, self._reserve, self.stock, self.waste = (piles[name] for name in PILES)
        if len(tokens) == SIZE and SIZE in (len(self._pyramid), len(self.stock)):
            self._part_one_list()
        if self.stock and self._pyramid and self.stock[0] is self._tokens[0]:
            self.notes.append(say("deck.stockFirst"))
        pyramid, unlabelled = self._place_pyramid()
        self._part_reserve(unlabelled, stock_top_last)
        if self._order("waste", self.waste) in ("first", "reversed"):
            self.waste.reverse()
        room = layout.size - layout.pyramid_size
        self.laid = [*pyramid, *[*self._reserve, *[None] * room][:room]]
        for remark in self._remarks:
            text = remark.text[:_QUOTED_LABEL]
            self.notes.append(say("deck.orderUnclear", text=text, line=remark.line))

    def _part_one_list(self) -> None:
        """Find the pyramid in a deck where no label tells it from the stock."""
        tokens, layout = self._tokens, self._layout
        stock_size = SIZE - layout.pyramid_size
        begins_as_stock = bool(self.stock)
        self._pyramid, self.stock = tokens[:], []
        if shape_of(tokens, layout):
            return
        is_short_then_long = [stock_size] in breaks(tokens)
        if shape_of(tokens[stock_size:], layout) or (begins_as_stock and is_short_then_long):
            self.stock, self._pyramid = tokens[:stock_size], tokens[stock_size:]
        elif begins_as_stock or is_short_then_long:
            self.problem = say("deck.whichFirst")
        elif self._order("", [tokens[0], tokens[-1]], whole=True) in ("last", "reversed"):
            self.notes.append(say("deck.wholeReversed"))
            self._pyramid = [token._replace(marks=frozenset()) for token in reversed(tokens)]

    def _place_pyramid(self) -> tuple[list[Token | None], list[Token]]:
        """Its slots, and the cards that follow it without a label."""
        tokens, size = self._pyramid, self._layout.pyramid_size
        order = self._order("pyramid", tokens[:size])
        shape = shape_of(tokens, self._layout) or Shape.perfect(
            self._layout, upward=order in ("last", "reversed")
        )
        if shape.upward:
            self.notes.append(say("deck.bottomFirst"))
        slots, problem = fill_rows(tokens, shape)
        self.problem = self.problem or problem
        extra = len(tokens) - size
        is_followed = self.stock or self._reserve or self.waste
        # The stock may go without a label, and so may a reserve before a stock that has one.
        if (extra < 0 and is_followed) or (self.stock and extra not in (0, self._room())):
            self.problem = self.problem or say("deck.pyramidLength", count=len(tokens), size=size)
        return slots, tokens[sum(shape.found) :]

    def _part_reserve(self, unlabelled: list[Token], stock_top_last: bool) -> None:
        room = self._room()
        if self._reserve and not room:  # some call the stock a reserve
            if self.stock:
                self.notes.append(say("deck.noReserve"))
            self.stock, self._reserve = self._reserve + self.stock, []
        elif not self._reserve:
            self._reserve, unlabelled = unlabelled[:room], unlabelled[room:]
        elif not self.stock and len(self._reserve) == SIZE - self._layout.pyramid_size:
            self._reserve, unlabelled = self._reserve[:room], self._reserve[room:]
        self.stock = self.stock or unlabelled
        self._turn_stock(stock_top_last)
        if not self._reserve and len(self.stock) == SIZE - self._layout.pyramid_size:
            self._reserve, self.stock = self.stock[:room], self.stock[room:]
        if columns := by_columns(self._reserve, self._layout):
            self.notes.append(say("deck.byColumns"))
            self._reserve = columns
        if len(self._reserve) != room:
            wrong = say("deck.reserveLength", count=len(self._reserve), size=room)
            self.problem = self.problem or wrong

    def _turn_stock(self, stock_top_last: bool) -> None:
        order = self._order("stock", self.stock)
        if order in ("last", "reversed") or (stock_top_last and not order and self.stock):
            self.notes.append(say("deck.stockReversed"))
            self.stock = self.stock[::-1]
        elif stock_top_last and order:
            self.notes.append(say("deck.labelWins"))

    def _room(self) -> int:
        return self._layout.size - self._layout.pyramid_size

    def _order(self, name: str, pile: list[Token], whole: bool = False) -> str:
        """What the text says about a pile's order. Remarks that are left over get a note."""
        about = [
            remark
            for remark in self._remarks
            if remark.value != "unclear"
            and (
                remark.section == name != ""
                or (remark.section == "row" and name == "pyramid")
                or (not remark.section and self._beside(remark) in pile)
            )
            and not (whole and self._names_rows(remark))
        ]
        if len({remark.value == "first" for remark in about}) != 1:
            return ""
        self._remarks = [remark for remark in self._remarks if remark not in about]
        return about[0].value

    def _names_rows(self, remark: Remark) -> bool:
        """Before a deck, "bottom first" speaks of the pyramid's rows, and not of the deck."""
        return remark.value == "last" and "bottom" in remark.text and "deck" not in remark.text

    def _beside(self, remark: Remark) -> Token | None:
        """The card that a remark leads up to, or else the one that it follows."""
        place = (remark.line, remark.column)
        before = [token for token in self._tokens if (token.line, token.column) < place]
        after = self._tokens[len(before) : len(before) + 1]
        ends_line = before and before[-1].line == remark.line
        if after and (after[0].line == remark.line or not ends_line):
            return after[0]
        return before[-1] if before else None
