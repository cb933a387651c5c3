"""Which pile and slot each card goes to, judged by the text's rows and labels."""

import re
from collections.abc import Mapping
from itertools import accumulate, pairwise

from pyramid.formats.deck_text.cards import SIZE, Token
from pyramid.formats.deck_text.labels import PILES, Remark
from pyramid.rules.layouts import Layout
from pyramid.text import Message, say

_ROW_ENDS = "\n|/\\;,.-])}\t\"' "
_ROWS_TO_TRUST = 4  # with so many rows of the right length, the others are mistakes
_TOP_LAST = ("last", "reversed")


def labelled_piles(tokens: list[Token], layout: Layout) -> dict[str, list[Token]]:
    """The tokens under each label. Those before any label are the pyramid's."""
    piles: dict[str, list[Token]] = {name: [] for name in PILES}
    name = "pyramid"
    for index, token in enumerate(tokens):
        for label in token.labels:
            is_laid = len(piles["pyramid"]) >= layout.pyramid_size
            in_columns = name == "reserve" and len(piles[name]) < layout.size - layout.pyramid_size
            if label in PILES:
                name = label
            elif label == "row" and not is_laid and not in_columns:
                name = "pyramid"
            elif label == "deck" and set(token.labels).isdisjoint(PILES):
                pyramid_follows = any("pyramid" in later.labels for later in tokens[index:])
                name = "stock" if is_laid or pyramid_follows else name
        piles[name].append(token)
    return piles


class Piles:
    """The tokens in their places, with what was assumed and the first thing that does not fit.

    What the writer has `told` of an order, by a doubt's name, overrules the text.
    """

    def __init__(
        self,
        tokens: list[Token],
        remarks: list[Remark],
        layout: Layout,
        stock_top_last: bool,
        told: Mapping[str, str],
    ) -> None:
        self.notes: list[Message] = []
        self.problem: Message | None = None
        self._tokens, self._layout = tokens, layout
        self._room = layout.size - layout.pyramid_size
        self.has_stock, self.has_reserve = layout.size < SIZE, bool(self._room)
        self.is_one_list = False  # neither a label nor the rows tell which end is the apex
        self.unread = [remark for remark in remarks if remark.kind == "order"]
        self.stock_order = ""  # as it is said, if it is
        self._told = told
        self._pyramid, self._reserve, self.stock, self.waste = labelled_piles(
            tokens, layout
        ).values()
        if len(tokens) == SIZE and SIZE in (len(self._pyramid), len(self.stock)):
            self._part_one_list()
        if self.stock and self._pyramid and self.stock[0] is tokens[0]:
            self.notes.append(say("deck.stockFirst"))
        slots, unlabelled = self._place_pyramid()
        self._part_reserve(unlabelled, stock_top_last)
        if self._order("waste", self.waste) in ("first", "reversed"):
            self.waste.reverse()
        self.laid = [*slots, *[*self._reserve, *[None] * self._room][: self._room]]
        piles = filter(None, slots), self._reserve, self.stock, self.waste
        self._homes = {
            (token.line, token.column): name
            for name, pile in zip(PILES, piles, strict=True)
            for token in pile
        }

    def pile_of(self, token: Token) -> str:
        return self._homes.get((token.line, token.column), "")

    def shows_its_rows(self, pile: str) -> bool:
        """Whether their lengths tell which is the top one, or there is only one."""
        if pile == "pyramid":
            return bool(self._rows(self._pyramid))
        return not any(slot.row for slot in self._layout.slots[self._layout.pyramid_size :])

    def _part_one_list(self) -> None:
        """Find the pyramid in a deck where no label tells it from the stock."""
        tokens, size = self._tokens, SIZE - self._layout.pyramid_size
        begins_as_stock, is_short_then_long = bool(self.stock), [size] in _breaks(tokens)
        self._pyramid, self.stock = tokens[:], []
        if self._rows(tokens):
            return
        if self._rows(tokens[size:]) or (begins_as_stock and is_short_then_long):
            self.stock, self._pyramid = tokens[:size], tokens[size:]
        elif begins_as_stock or is_short_then_long:
            self.problem = say("deck.whichFirst")
        else:
            self.is_one_list = "pyramid" not in tokens[0].labels
            if self._order("", [tokens[0], tokens[-1]]) in _TOP_LAST:
                self.notes.append(say("deck.wholeReversed"))
                self._pyramid = [token._replace(gap="") for token in reversed(tokens)]

    def _rows(self, tokens: list[Token]) -> tuple[list[int], bool] | None:
        """The lengths that some kind of break cuts a pyramid's rows to, and whether they go up."""
        breaks, down = _breaks(tokens), [len(row) for row in self._layout.rows]
        for wanted in (down[::-1], down):
            for starts in breaks:
                inside = {start for start in starts if start < self._layout.pyramid_size}
                # Rows may run together, but a break that is repeated never falls inside one.
                if len(inside) >= 2 and inside.issubset(accumulate(wanted)):
                    return wanted, wanted != down
        for wanted in (down[::-1], down):
            for starts in breaks:
                lengths = [end - start for start, end in pairwise([0, *starts[: len(wanted)]])]
                if sum(map(int.__eq__, lengths, wanted)) >= _ROWS_TO_TRUST:
                    if len(lengths) == len(wanted) and lengths[-1] > wanted[-1] + 1:
                        lengths.pop()  # the stock follows on the last row's line
                    return lengths + wanted[len(lengths) :], wanted != down
        return None

    def _place_pyramid(self) -> tuple[list[Token | None], list[Token]]:
        """Its slots, where a short row leaves a hole, and the cards that follow without a label."""
        tokens, size = self._pyramid, self._layout.pyramid_size
        is_said = self._order("pyramid", tokens[:size]) == "last"
        lengths, upward = self._rows(tokens) or ([], is_said)
        top = len(self._layout.rows[0])
        if upward and not is_said and lengths[0] < top:  # it may be a deck drawn as a usual pyramid
            self._fail(say("deck.rowLength", row=top, line=tokens[0].line, count=lengths[0]))
        if upward:
            self.notes.append(say("deck.bottomFirst"))
        sizes = [len(row) for row in self._layout.rows][:: -1 if upward else 1]
        slots: list[Token | None] = []
        for wanted, length in zip(sizes, lengths or sizes, strict=True):
            row, tokens = tokens[:length], tokens[length:]
            filled = [*row, *[None] * wanted][:wanted]
            if self._told.get("sides.pyramid") == "last":
                filled.reverse()
            slots = filled + slots if upward else slots + filled
            if length != wanted:
                self._fail(say("deck.rowLength", row=wanted, line=row[0].line, count=length))
        extra = len(self._pyramid) - size
        is_followed = self.stock or self._reserve or self.waste
        # The stock may go without a label, and so may a reserve before a stock that has one.
        if (extra < 0 and is_followed) or (self.stock and extra not in (0, self._room)):
            self._fail(say("deck.pyramidLength", count=size + extra, size=size))
        return slots, tokens

    def _part_reserve(self, unlabelled: list[Token], stock_top_last: bool) -> None:
        room, all_the_rest = self._room, SIZE - self._layout.pyramid_size
        reserve, stock = self._reserve, self.stock
        if reserve and not room:  # some call the stock a reserve
            if stock:
                self.notes.append(say("deck.noReserve"))
            stock, reserve = reserve + stock, []
        elif not reserve:
            reserve, unlabelled = unlabelled[:room], unlabelled[room:]
        elif not stock and len(reserve) == all_the_rest:
            reserve, unlabelled = reserve[:room], reserve[room:]
        stock = stock or unlabelled
        order = self.stock_order = self._order("stock", stock)
        if order in _TOP_LAST or (stock_top_last and not order and stock):
            self.notes.append(say("deck.stockReversed"))
            stock = stock[::-1]
        elif stock_top_last and order and "top.stock" not in self._told:
            self.notes.append(say("deck.labelWins"))
        if not reserve and len(stock) == all_the_rest:
            reserve, stock = stock[:room], stock[room:]
        slots = self._layout.slots[self._layout.pyramid_size :]
        depth = 1 + max((slot.row for slot in slots), default=0)
        if len(reserve) != room:
            self._fail(say("deck.reserveLength", count=len(reserve), size=room))
        elif depth > 1 and list(range(depth, room, depth)) in _breaks(reserve):
            self.notes.append(say("deck.byColumns"))
            reserve = [reserve[slot.column * depth + slot.row] for slot in slots]
        if len(reserve) == room > 0:
            width, told = room // depth, self._told
            rows = [reserve[at : at + width] for at in range(0, room, width)]
            rows = rows[::-1] if told.get("rows.reserve") == "last" else rows
            step = -1 if told.get("sides.reserve") == "last" else 1
            reserve = [token for row in rows for token in row[::step]]
        self._reserve, self.stock = reserve, stock

    def _fail(self, problem: Message) -> None:
        self.problem = self.problem or problem

    def _order(self, name: str, pile: list[Token]) -> str:
        """What the text says of a pile, or with no name of the deck. The rest stays `unread`."""
        if told := self._told.get("rows.pyramid" if name == "pyramid" else f"top.{name or 'deck'}"):
            return told
        about = [
            remark
            for remark in self.unread
            if remark.value != "unclear"
            and (
                remark.pile.replace("row", "pyramid") == name
                if remark.pile
                else self.beside(remark) in pile
            )
            # Before a deck, "bottom first" speaks of the pyramid's rows.
            and (name or remark.value != "last" or not re.match("(?!.*deck).*bottom", remark.text))
            # "Flipped:" may be the waste's name.
            and (name, remark.pile, remark.value) != ("waste", "", "reversed")
            # A pyramid can be reversed in three ways.
            and (name, remark.value) != ("pyramid", "reversed")
        ]
        about = [remark for remark in about if not remark.is_comment] or about
        is_turned = ("first", "reversed") if name == "waste" else _TOP_LAST
        if len({remark.value in is_turned for remark in about}) != 1:
            return ""
        self.unread = [remark for remark in self.unread if remark not in about]
        return about[0].value

    def beside(self, remark: Remark) -> Token | None:
        """The card that a remark leads up to, or else the one that it follows."""
        tokens = [token for token in self._tokens if token.line == remark.line] or self._tokens
        after = [t for t in tokens if (t.line, t.column) >= (remark.line, remark.column)]
        return next(iter(after + tokens[-1:]), None)


def _breaks(tokens: list[Token]) -> list[list[int]]:
    """For each kind of break, the indexes at which it begins a row.

    A sign counts apart when repeated, as in a blank line or `[[Ad], [9h]], [[4c], ...`.
    """
    starts: dict[str, list[int]] = {}
    for index, token in enumerate(tokens[1:], 1):
        signs = set(token.gap).intersection(_ROW_ENDS)
        kinds = [sign * n for sign in signs for n in (1, 2, 3) if token.gap.count(sign) >= n]
        kinds += ["word"] * any(map(str.isalnum, token.gap)) + ["any"] * bool(token.gap.strip("\n"))
        for kind in kinds:
            starts.setdefault(kind, []).append(index)
    kinds = ["\n", "\n\n", "\n\n\n", "word", "any", *_ROW_ENDS, *(sign * 2 for sign in _ROW_ENDS)]
    return [starts[kind] for kind in kinds if kind in starts]
