"""Small games under every rule set, and plain searches to hold the coach's claims to."""

from itertools import accumulate, permutations, product

from plain_search import endgame

from pyramid.rules import MODES, Position, mode_named
from pyramid.rules.cards import VALUE
from pyramid.rules.sight import Sight

_WORDS = product(
    ("", ".closed", ".all"),
    ("", ".passes1", ".passes2", ".endless"),
    ("", ".draw3"),
    ("", ".overlap"),
    ("", ".reserve"),
)
EVERY_MODE = (
    *(mode_named("house" + "".join(words)) for words in _WORDS),
    *(MODES[name] for name in ("giza", "triangle", "pharaohs")),
)


def along(position, moves):
    return list(accumulate(moves, Position.play, initial=position))


def table(mode, top, stock="", waste="", pass_number=None):
    """An endgame, from the top slots of the pyramid. By default it is on its last pass."""
    mode = mode_named(mode)
    cards = [None if card == "-" else card for card in top.split()]
    pyramid = (*cards, *[None] * (mode.rules.layout.pyramid_size - len(cards)))
    piles = tuple(stock.split()), tuple(waste.split())
    return Position(mode, pyramid, *piles, pass_number or mode.rules.passes)


def endgames(rng, rounds, most_pairs=6, modes=EVERY_MODE):
    for mode in modes * rounds:
        position = endgame(rng, [mode], most_pairs)
        if position.legal_moves():
            yield position


def hide(position, most):
    """The sight of a position in which the last few cards of the stock are unseen."""
    face_down = position.stock[position.rules.open_stock :]
    return Sight.of(position, face_down[-most:] if most else ())


def every_order(sight):
    """One position for each order of the unseen ranks."""
    orders = {tuple(map(VALUE.get, order)): order for order in permutations(sight.unseen_cards)}
    for order in orders.values():
        cards = dict(zip(sight.unseen, order, strict=True))
        stock = tuple(cards.get(at, card) for at, card in enumerate(sight.position.stock))
        yield sight.position._replace(stock=stock)


def reaches(start, goal, allowed=lambda move: True):
    """Plain search through the engine, sharing nothing with the coach or the solver."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if goal(position):
            return True
        for move in filter(allowed, reversed(position.legal_moves())):
            after = position.play(move)
            after = after if after.rules.passes else after._replace(pass_number=1)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


def wins_with(start, allowed=lambda move: True):
    return reaches(start, lambda position: position.won, allowed)


# With its last three cards unseen, the move with the best odds loses on this deck.
GAMBLE = table("hard", "5d 2c 8d - - Jd", "9d 8s 2s 5c", "4h Jc")
