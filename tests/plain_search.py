"""The solver's judge: every legal move through the engine, and positions small enough for that."""

import random
from functools import cache, reduce
from itertools import product

from pyramid.rules import DRAW, MODES, REDEAL, Mode, Position, cards_of, mode_named
from pyramid.rules.cards import KING, ORDERED_DECK, VALUE
from pyramid.solver import solve

MODE_NAMES = tuple(MODES)
_WORDS = [("", ".closed", ".all"), ("", ".passes1", ".passes2", ".endless")]
_WORDS += [("", ".draw3"), ("", ".overlap"), ("", ".reserve")]
HOUSE = [mode_named("house" + "".join(words)) for words in product(*_WORDS)]


def _same(position):
    """With endless passes, the number of the pass makes no difference."""
    return position if position.rules.passes else position._replace(pass_number=1)


def wins(start, pairs=None):
    """Every won position that can be reached, removing only the given pairs if there are any."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            yield position
        for move in position.legal_moves():
            if pairs is None or "+" not in move or move in pairs:
                after = _same(position.play(move))
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)


def can_win(position, pairs=None):
    return any(wins(position, pairs))


def winning_pair_sets(start):
    """The pairs that each winning line removes."""

    @cache
    def onward(position):
        if position.won:
            return {frozenset()}
        return {
            rest | {move} if "+" in move else rest
            for move in position.legal_moves()
            for rest in onward(position.play(move))
        }

    return onward(start)


def replay(position, moves):
    return reduce(Position.play, moves, position)


def endgame(rng, modes=MODE_NAMES, most_pairs=8):
    """A late position of any shape, pass and waste. Few ranks, so cards compete for partners."""
    mode = _choose(rng, modes)
    layout = mode.rules.layout
    values = rng.sample(range(1, 7), rng.randint(2, 4)) * 4
    unused = rng.sample(ORDERED_DECK, len(ORDERED_DECK))
    lows = rng.sample(values, rng.randint(most_pairs // 2, most_pairs))
    cards = []
    for value in lows + [KING - low for low in lows] + [KING] * rng.randint(0, 3):
        cards.append(next(card for card in unused if VALUE[card] == value and card not in cards))
    rng.shuffle(cards)

    laid = [None] * layout.size
    has_pile = layout.size < len(ORDERED_DECK)
    for _ in range(rng.randint(len(cards) // 4, len(cards) * 2 // 3) if has_pile else len(cards)):
        supported = [
            slot
            for slot, uppers in enumerate(layout.lies_on)
            if not laid[slot] and all(laid[upper] for upper in uppers)
        ]
        in_pyramid = [slot for slot in supported if slot < layout.pyramid_size]
        chosen = in_pyramid if not any(laid) or rng.random() < 0.5 else supported
        laid[rng.choice(chosen or supported)] = cards.pop()
    drawn = rng.choice([0, rng.randint(0, len(cards))])
    return Position(
        mode,
        tuple(laid[: layout.pyramid_size]),
        stock=tuple(cards[drawn:]),
        waste=tuple(cards[:drawn]),
        pass_number=rng.randint(1, mode.rules.passes or 3),
        reserve=tuple(laid[layout.pyramid_size :]),
    )


def mid_game(rng, modes=MODE_NAMES, most_cards=20):
    """A position from a whole deck: part of a win, then a few moves at random."""
    mode = _choose(rng, modes)
    # Some rules seldom win, so the win is under easier ones. Its last pass is then the mode's last.
    easier = mode._replace(rules=mode.rules._replace(passes=3, draw=1))
    while True:
        deck = rng.sample(ORDERED_DECK, len(ORDERED_DECK))
        position, left = Position.deal(tuple(deck), easier), len(deck)
        for move in solve(position).moves[:-3]:
            position, left = position.play(move), left - len(cards_of(move))
            if left <= most_cards and move not in (DRAW, REDEAL):
                number = min(position.pass_number, mode.rules.passes or 3)
                return random_play(position._replace(mode=mode, pass_number=number), rng, 4)


def _choose(rng, modes):
    mode = rng.choice(modes)
    return mode if isinstance(mode, Mode) else mode_named(mode)


def random_play(position, rng, most_moves):
    for _ in range(rng.randint(0, most_moves)):
        if moves := [move for move in position.legal_moves() if not position.play(move).won]:
            position = position.play(rng.choice(moves))
    return position


def samples(count, modes=MODE_NAMES, most_pairs=8):
    """Seeded endgames, and a mid-game in every four, that plain search can finish."""
    rng = random.Random(count)
    for index in range(count):
        if index % 4 == 3:
            yield mid_game(rng, modes, most_pairs * 2 + 2)
        else:
            yield endgame(rng, modes, most_pairs)
