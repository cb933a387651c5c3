"""How many boards a goal's line throws away, and how long it is, before and after shortening.

Run it as `python -m benchmarks.goals_boards [COUNT] [--goal G] [--mode M]`. It takes the first
deals on which a win reaches the best value.
"""

import argparse
from itertools import count
from statistics import mean

from pyramid import Position, best_line, numbered_deck
from pyramid.rules.goals import goal_named
from pyramid.solver import finish
from pyramid.solver.goals import end_of, search_goal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=40)
    parser.add_argument("--goal", default="rank:Q")
    parser.add_argument("--mode", default="classic")
    options = parser.parse_args()
    starts, torn = list[Position](), 0
    for number in count(1):
        start = Position.start(numbered_deck(number), options.mode)
        if (found := best_line(start, options.goal)).winning:
            starts += [start] * (found.winning.value == found.value)
            torn += found.winning.value != found.value
        if len(starts) == options.count:
            break
    goal = goal_named(options.goal)
    rows = {
        "search_goal": [finish(search_goal(start, goal, None)).moves for start in starts],
        "best_line": [best_line(start, options.goal).moves for start in starts],
        "the shortest win": [best_line(start, "shortest").moves for start in starts],
    }
    print("| Line | Boards thrown away | Mean moves | Most |\n|---|---|---|---|")
    for name, lines in rows.items():
        lost = sum(not end_of(*each).won for each in zip(starts, lines, strict=True))
        print(f"| {name} | {lost} | {mean(map(len, lines)):.1f} | {max(map(len, lines))} |")
    print(f"On {torn} more deals, the best value and a win exclude each other.")


if __name__ == "__main__":
    main()
