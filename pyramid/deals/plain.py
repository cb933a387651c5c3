"""The plain player, who takes each King, else any pair in sight, else turns the stock.

It keeps its own table, since making a Position for each move would take many times as long.
Frozen for Classic: its games pick the boards of expeditions.
"""

from pyramid.rules import Move, Position, removal
from pyramid.rules.cards import KING, VALUE
from pyramid.rules.shuffle import SplitMix64

OVERLOOK = 10  # the player turns the stock instead of taking a pair once in so many looks

Places = tuple[int, ...]  # of the cards that a move removes; none for a draw or redeal


def plain_line(position: Position, seed: int) -> list[Move]:
    """The moves of one game, until it is won or stuck."""
    player, line = PlainPlayer(position), []
    for places in player.play_out(SplitMix64(seed))[1]:
        cards = [card for place in places if (card := player.cards[place])]
        if not position.legal_moves():  # an endless stock is stuck before its last idle pass
            break
        line.append(removal(*cards) or str(position.stock_move()))
        position = position.play(line[-1])
    return line


class PlainPlayer:
    """Plays from one position. A *place* is an index in `cards`: the slots, waste and stock."""

    def __init__(self, position: Position) -> None:
        self.position, rules, laid = position, position.rules, position.laid
        layout = rules.layout
        self.cards = cards = laid + position.waste + position.stock
        self.values = values = [VALUE[card] if card else 0 for card in cards]
        self.covers = [sum(bool(laid[lower]) for lower in lowers) for lowers in layout.covers]
        self.bottom = [slot for slot, card in enumerate(laid) if card and not self.covers[slot]]
        self.needed = len(cards) if rules.clear_all else layout.pyramid_size  # a win's places
        self.to_clear = sum(map(bool, cards[: self.needed]))
        self.covering = [
            (lower, upper)
            for upper in range(layout.pyramid_size if rules.overlap else 0)
            for lower in layout.covers[upper]
            if values[lower] + values[upper] == KING
        ]

    def play_out(self, generator: SplitMix64) -> tuple[bool, list[Places]]:
        """Whether one game is won, and its moves."""
        position, values, needed, to_clear = self.position, self.values, self.needed, self.to_clear
        rules, redeals = position.rules, position.passes_left
        open_stock, laid, lies_on = rules.open_stock, rules.layout.size, rules.layout.lies_on
        covers, uncovered, covering = self.covers.copy(), self.bottom.copy(), self.covering
        free: list[list[int]] = [[] for _ in range(KING + 1)]  # uncovered slots, by value
        pairs: list[Places] = []  # among those
        waste = list(range(laid, laid + len(position.waste)))
        stock = list(range(len(values) - 1, laid + len(waste) - 1, -1))  # top last
        idle = False  # the present pass has had no removal in sight since it began
        moves: list[Places] = []
        while to_clear:
            while uncovered:
                slot = uncovered.pop()
                pairs += [(slot, partner) for partner in free[KING - values[slot]]]
                free[values[slot]].append(slot)

            move: Places = (free[KING][0],) if free[KING] else ()
            options = pairs
            for lower, upper in covering:
                if covers[upper] == 1 and lower in free[values[lower]]:
                    options = [*options, (lower, upper)]
            for top in waste[-1:] + stock[-1:] if open_stock else waste[-1:]:
                if values[top] == KING:
                    move = (top,)
                elif partners := free[KING - values[top]]:
                    options = options + [(top, partner) for partner in partners]
            if open_stock and stock and waste and values[stock[-1]] + values[waste[-1]] == KING:
                options = [*options, (stock[-1], waste[-1])]

            if options or move:
                idle = False
            can_turn = stock or (waste and (not idle if redeals is None else redeals))
            if options and not move:
                choice, attention = divmod(generator.word(), OVERLOOK)
                if attention or not can_turn:
                    move = options[choice % len(options)]
            if not move and not can_turn:
                return False, moves
            moves.append(move)

            if not move and stock:
                waste += stock[: -rules.draw - 1 : -1]
                del stock[-rules.draw :]
            elif not move:
                stock, waste, idle = waste[::-1], [], True
                redeals = redeals and redeals - 1
            for place in move:
                to_clear -= place < needed
                if place >= laid:
                    (waste if waste and waste[-1] == place else stock).pop()
                    continue
                (uncovered if place in uncovered else free[values[place]]).remove(place)
                if pairs:
                    pairs = [pair for pair in pairs if place not in pair]
                for upper in lies_on[place]:
                    covers[upper] -= 1
                    if not covers[upper]:
                        uncovered.append(upper)
        return True, moves
