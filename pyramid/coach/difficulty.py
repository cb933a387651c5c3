"""How hard a deal is: how often a plain player, who never looks ahead, wins it."""

from collections.abc import Generator

from pyramid.rules import Position
from pyramid.rules.cards import COVERS, KING, SLOTS, VALUE
from pyramid.rules.shuffle import SplitMix64

LEVELS = ("gentle", "fair", "tough")
GAMES = 60
GENTLE_WINS = 20  # or more
FAIR_WINS = 3
OVERLOOK = 10  # the player turns the stock instead of taking a pair once in so many looks
_GAMES_A_SLICE = 6
_PRIME = 2**64 - 59
_BENEATH = tuple(
    tuple(upper for upper in range(SLOTS) if slot in COVERS[upper]) for slot in range(SLOTS)
)

Places = tuple[int, ...]  # in the deck, of the cards that a move removes; none for a draw or redeal


def rate(position: Position) -> Generator[None, None, str]:
    """The level of a winnable deal, from its first position."""
    return level((yield from count_wins(position)))


def level(wins: int) -> str:
    return LEVELS[(wins < GENTLE_WINS) + (wins < FAIR_WINS)]


def count_wins(position: Position) -> Generator[None, None, int]:
    """How many of GAMES games the player wins. The deck seeds them, so the count never varies."""
    deck = [card for card in position.pyramid + position.stock if card]
    values = [VALUE[card] for card in deck]
    generator = SplitMix64(int.from_bytes("".join(deck).encode()) % _PRIME)
    wins = 0
    for game in range(1, GAMES + 1):
        moves = play_out(
            values, position.mode.rules.open_stock, position.mode.rules.passes or 1, generator
        )
        wins += bool(moves) and 0 in moves[-1]
        if game % _GAMES_A_SLICE == 0:
            yield
    return wins


def play_out(
    values: list[int], open_stock: bool, passes: int, generator: SplitMix64
) -> list[Places]:
    """One game, until it is won or stuck: take each King, else any pair in sight, else draw.

    It keeps its own table, since making a Position for each move would take many times as long.
    """
    covers = [len(lower) for lower in COVERS]
    free: list[list[int]] = [[] for _ in range(KING + 1)]  # uncovered slots, by value
    pairs: list[Places] = []  # within the pyramid
    stock = list(range(len(values) - 1, SLOTS - 1, -1))  # top last
    waste: list[int] = []
    moves: list[Places] = []
    uncovered = [slot for slot in range(SLOTS) if not covers[slot]]
    while True:
        while uncovered:
            slot = uncovered.pop()
            pairs += [(slot, partner) for partner in free[KING - values[slot]]]
            free[values[slot]].append(slot)

        move: Places = (free[KING][0],) if free[KING] else ()
        options = pairs
        for top in waste[-1:] + stock[-1:] if open_stock else waste[-1:]:
            if values[top] == KING:
                move = (top,)
            elif partners := free[KING - values[top]]:
                options = options + [(top, partner) for partner in partners]
        if open_stock and stock and waste and values[stock[-1]] + values[waste[-1]] == KING:
            options = [*options, (stock[-1], waste[-1])]

        can_turn = stock or (waste and passes > 1)
        if options and not move:
            choice, attention = divmod(generator.word(), OVERLOOK)
            if attention or not can_turn:
                move = options[choice % len(options)]
        if not move and not can_turn:
            return moves
        moves.append(move)

        if not move:
            if stock:
                waste.append(stock.pop())
            else:
                stock, waste, passes = waste[::-1], [], passes - 1
        for place in move:
            if place == 0:
                return moves
            if place >= SLOTS:
                (waste if waste and waste[-1] == place else stock).pop()
                continue
            free[values[place]].remove(place)
            if pairs:
                pairs = [pair for pair in pairs if place not in pair]
            for upper in _BENEATH[place]:
                covers[upper] -= 1
                if not covers[upper]:
                    uncovered.append(upper)
