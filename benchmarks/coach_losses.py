"""What the coach makes of the plain player's losses: the blame, the reason, and dead games.

Run from the project's root: python3 -m benchmarks.coach_losses [--games N] [MODE...]
"""

import argparse
import time
from collections import Counter
from itertools import islice

from benchmarks.coach_timing import lost_games
from benchmarks.percentiles import percentile
from pyramid.coach.dead import is_dead
from pyramid.coach.review import find_blame
from pyramid.rules import Move, cards_of
from pyramid.solver import finish

LONG_RUN = 15


def last_turns(moves: list[Move]) -> int:
    """The draws and redeals after the last removal."""
    return next((back for back, move in enumerate(reversed(moves)) if cards_of(move)), len(moves))


def measure(mode: str, games: int) -> str:
    tally: Counter[str] = Counter()
    seconds = []
    for positions, moves, sights in islice(lost_games(mode), games):
        finding = finish(find_blame(positions, moves, sights))
        tally["mistake"] += finding.blame == "mistake"
        tally["reason"] += bool(
            finding.reason and (finding.reason.partners or finding.reason.doomed)
        )
        dead = []
        for sight in sights:
            began = time.process_time()
            dead.append(is_dead(sight))
            seconds.append(time.process_time() - began)
        told = dead.index(True) if any(dead) else len(moves)
        tally["stuck"] += last_turns(moves) >= LONG_RUN
        tally["told"] += last_turns(moves[:told]) >= LONG_RUN
    shares = [f"{tally[key] / games:.0%}" for key in ("mistake", "reason", "stuck", "told")]
    times = [f"{1000 * percentile(seconds, rank):.2f}" for rank in (50, 99, 100)]
    return f"| {' | '.join([mode, *shares, ', '.join(times)])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=["easy", "normal", "classic", "tut"])
    parser.add_argument("--games", type=int, default=100, help="lost games of each mode")
    options = parser.parse_args()
    print(f"| Mode | Mistakes | A reason with cards | {LONG_RUN} idle turns before stuck", end="")
    print(" | before dead | is_dead in ms: median, 99%, worst |")
    for mode in options.modes:
        print(measure(mode, options.games), flush=True)


if __name__ == "__main__":
    main()
