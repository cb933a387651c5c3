"""The solver's judge: every legal move through the engine, and positions small enough for that."""

from functools import cache, reduce

from hypothesis import strategies as st

from pyramid.rules import DRAW, MODES, REDEAL, Position, cards_of
from pyramid.rules.cards import COVERS, KING, ORDERED_DECK, SLOTS, VALUE
from pyramid.solver import solve


def wins(start, pairs=None):
    """Every won position that can be reached, removing only the given pairs if there are any."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            yield position
        for move in position.legal_moves():
            if pairs is None or "+" not in move or move in pairs:
                after = position.play(move)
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


def endgame(rng, modes=tuple(MODES), most_pairs=8):
    """A late position of any shape, pass and waste. Few ranks, so cards compete for partners."""
    values = rng.sample(range(1, 7), rng.randint(2, 4)) * 4
    unused = rng.sample(ORDERED_DECK, len(ORDERED_DECK))
    lows = rng.sample(values, rng.randint(most_pairs // 2, most_pairs))
    cards = []
    for value in lows + [KING - low for low in lows] + [KING] * rng.randint(0, 3):
        cards.append(next(card for card in unused if VALUE[card] == value and card not in cards))
    rng.shuffle(cards)

    pyramid = [None] * SLOTS
    for _ in range(rng.randint(len(cards) // 4, len(cards) * 2 // 3)):
        supported = [
            slot
            for slot in range(SLOTS)
            if not pyramid[slot] and all(pyramid[up] for up in range(slot) if slot in COVERS[up])
        ]
        pyramid[rng.choice(supported)] = cards.pop()
    mode, drawn = MODES[rng.choice(modes)], rng.choice([0, rng.randint(0, len(cards))])
    stock, waste = tuple(cards[drawn:]), tuple(cards[:drawn])
    return Position(mode, tuple(pyramid), stock, waste, rng.randint(1, mode.rules.passes))


def mid_game(rng, modes=tuple(MODES), most_cards=20):
    """A position from a whole deck: part of a win, then a few moves at random."""
    mode = MODES[rng.choice(modes)]
    while True:
        # One pass seldom wins, so the win may take three. Its last pass is then the mode's last.
        deck = rng.sample(ORDERED_DECK, len(ORDERED_DECK))
        position = Position(mode._replace(passes=3), tuple(deck[:SLOTS]), tuple(deck[SLOTS:]))
        left = len(deck)
        for move in solve(position).moves[:-3]:
            position, left = position.play(move), left - len(cards_of(move))
            if left <= most_cards and move not in (DRAW, REDEAL):
                number = min(position.pass_number, mode.rules.passes)
                return random_play(position._replace(mode=mode, pass_number=number), rng, 4)


def random_play(position, rng, most_moves):
    for _ in range(rng.randint(0, most_moves)):
        if moves := [move for move in position.legal_moves() if not position.play(move).won]:
            position = position.play(rng.choice(moves))
    return position


def positions(modes=tuple(MODES), most_pairs=8):
    """A Hypothesis strategy for endgames and mid-games that plain search can finish."""
    rngs = st.randoms(use_true_random=True)
    return st.one_of(
        rngs.map(lambda rng: endgame(rng, modes, most_pairs)),
        rngs.map(lambda rng: mid_game(rng, modes, most_pairs * 2 + 4)),
    )
