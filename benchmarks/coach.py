"""How well the coach plays from seen cards alone. Run as `python -m benchmarks.coach`."""

import argparse
from collections.abc import Callable
from itertools import count, islice
from statistics import mean

from benchmarks.tables import print_heading, print_row
from pyramid import Position, advise, numbered_deck
from pyramid.coach.goal_advice import find_goal_advice
from pyramid.coach.odds import Advice
from pyramid.coach.trials import Searches
from pyramid.coach.weighing import Weighing
from pyramid.rules import MODES
from pyramid.rules.goals import Goal, goal_named
from pyramid.rules.sight import Sight
from pyramid.solver import finish, search_verdict


def follow(position: Position) -> bool:
    """Plays the move of `advise` to the end, without working out the odds that it also gives."""
    while position.legal_moves():
        weighing = Weighing(Sight.of(position), Searches(limit=None))
        position = position.play(finish(weighing.choice()))
    return position.won


def wins(modes: list[str], deals: int) -> None:
    """Over the first so many winnable deals, from deal 1 up."""
    print_heading("Mode", "Winnable deals won")
    for mode in modes or [mode for mode in MODES if mode != "daily"]:
        starts = (Position.start(numbered_deck(number), mode) for number in count(1))
        winnable = (each for each in starts if finish(search_verdict(each, None)) == "winnable")
        print_row(mode, f"{sum(map(follow, islice(winnable, deals)))} of {deals}")


def played_out(number: int, adviser: Callable[[Position], Advice]) -> Position:
    position = Position.start(numbered_deck(number), "classic")
    while moves := position.legal_moves():
        advised = adviser(position).move if len(moves) > 1 else None
        position = position.play(advised or moves[0])
    return position


def goals(names: list[str], deals: int) -> None:
    """What playing along for a goal gains over playing for a win, in Classic."""
    print_heading("Goal", "Playing for", "Mean value", "Cleared")
    for goal in map(goal_named, names or ["rank:Q", "challenge"]):

        def for_goal(position: Position, goal: Goal = goal) -> Advice:
            return finish(find_goal_advice(Sight.of(position), goal))

        for name, adviser in (("a win", advise), ("the goal", for_goal)):
            ends = [played_out(number, adviser) for number in range(1, deals + 1)]
            value = mean(goal.value(end, 0) or 0 for end in ends)
            print_row(goal.name, name, f"{value:.2f}", f"{sum(end.won for end in ends)} of {deals}")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (wins, goals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=jobs)
    parser.add_argument("names", nargs="*", help="modes for wins, or goals such as rank:Q")
    parser.add_argument("--deals", type=int, default=100)
    options = parser.parse_args()
    jobs[options.what](options.names, options.deals)
