"""The spread of difficulty over proven deals, and how often the coach can say why a game was lost.

Run from the project's root: python3 -m benchmarks.difficulty [DEALS]
"""

import statistics
import sys
import time
from collections import Counter

from pyramid.coach import difficulty
from pyramid.coach.deals import find_deal
from pyramid.coach.turning import explain_loss, find_turning_point
from pyramid.rules import MODES, Position, removal
from pyramid.rules.cards import VALUE
from pyramid.rules.shuffle import SplitMix64, numbered_deck
from pyramid.solver import finish


def proven_deals(mode: str, count: int) -> list[Position]:
    numbers = (finish(find_deal(MODES[mode], seed)) for seed in range(count))
    return [Position.start(numbered_deck(number), mode) for number in numbers]


def spread(deals: list[Position]) -> str:
    began = time.process_time()
    wins = [finish(difficulty.count_wins(deal)) for deal in deals]
    milliseconds = 1000 * (time.process_time() - began) / len(deals)
    levels = Counter(map(difficulty.level, wins))
    shares = ", ".join(f"{name} {levels[name] / len(deals):.0%}" for name in difficulty.LEVELS)
    rate = statistics.mean(wins) / difficulty.GAMES
    return f"{shares}; the player wins {rate:.0%}; {milliseconds:.1f} ms a deal"


def explanations(deals: list[Position]) -> str:
    """Let the simulated player try each deal once, and ask the coach about each loss."""
    causes: Counter[str] = Counter()
    for seed, deal in enumerate(deals):
        deck = [card for card in deal.pyramid + deal.stock if card]
        values = [VALUE[card] for card in deck]
        game = difficulty.play_out(
            values, deal.mode.rules.open_stock, deal.mode.rules.passes or 1, SplitMix64(seed)
        )
        positions, moves = [deal], []
        for places in game:
            cards = [deck[place] for place in places]
            moves.append(removal(*cards) or str(positions[-1].stock_move()))
            positions.append(positions[-1].play(moves[-1]))
        point = finish(find_turning_point(positions, limit=None))
        if point.verdict == "lost":
            message = explain_loss(positions[point.index], moves[point.index])
            causes[message.key.removeprefix("coach.") if message else "none"] += 1
    shares = ", ".join(f"{key} {count / causes.total():.0%}" for key, count in causes.most_common())
    return f"of {causes.total()} losses: {shares}"


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    for mode in ("easy", "normal", "classic"):
        deals = proven_deals(mode, count)
        print(f"{mode:8} {spread(deals)}\n{'':8} {explanations(deals)}", flush=True)


if __name__ == "__main__":
    main()
