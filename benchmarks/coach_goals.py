"""What playing along for a goal gains over playing for a win, from seen cards alone.

Run from the project's root: python3 -m benchmarks.coach_goals [--deals N] [GOAL...]
"""

import argparse
import time
from collections.abc import Callable
from statistics import mean

from pyramid import Position, advise, numbered_deck
from pyramid.coach.goal_advice import find_goal_advice
from pyramid.coach.odds import Advice
from pyramid.rules.goals import Goal, goal_named
from pyramid.rules.sight import Sight
from pyramid.solver import finish


def measure(goal: Goal, deals: int, adviser: Callable[[Position], Advice]) -> str:
    ends, waits = [], []
    for number in range(1, deals + 1):
        position = Position.start(numbered_deck(number), "classic")
        while moves := position.legal_moves():
            move, began = moves[0], time.process_time()
            if len(moves) > 1:
                move = adviser(position).move or move
                waits.append(time.process_time() - began)
            position = position.play(move)
        ends.append(position)
    value = mean(goal.value(end, 0) or 0 for end in ends)
    return f"{value:.2f} | {sum(end.won for end in ends)} of {deals} | {mean(waits):.2f} s |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goals", nargs="*", default=["rank:Q", "challenge"])
    parser.add_argument("--deals", type=int, default=20)
    options = parser.parse_args()
    print("| Goal | Playing for | Mean value | Cleared | CPU for a choice |")
    for goal in map(goal_named, options.goals):

        def for_goal(position: Position, goal: Goal = goal) -> Advice:
            return finish(find_goal_advice(Sight.of(position), goal))

        for name, adviser in (("a win", advise), ("the goal", for_goal)):
            print(f"| {goal.name} | {name} |", measure(goal, options.deals, adviser), flush=True)


if __name__ == "__main__":
    main()
