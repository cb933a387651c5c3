"""Times goal searches. This source also runs inside Pyodide, so it imports only what is there."""

from datetime import timedelta
from functools import partial

from benchmarks.solver_timing import Figures, measure
from pyramid.coach.deals import find_daily
from pyramid.record.daily import FIRST_DAILY
from pyramid.rules import Position
from pyramid.rules.cards import RANKS as CARD_RANKS
from pyramid.rules.goals import Goal, goal_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish
from pyramid.solver.goals import search_goal


def goal_times(mode: str, kind: str, count: int) -> Figures:
    """From the start of deals 1 and up, won or not, or of the Dailies. Ranks take turns."""
    searches = []
    for index in range(count):
        day = FIRST_DAILY + timedelta(index)
        number = finish(find_daily(day)) if mode == "daily" else index + 1
        rank = CARD_RANKS[index % len(CARD_RANKS)]
        goal = Goal("rank", rank) if kind == "rank" else goal_named(kind)
        searches.append(partial(search_goal, Position.start(numbered_deck(number), mode), goal))
    # This first run also fills the caches that a page fills only once.
    unproven = sum(not finish(search()).proven for search in searches)
    return measure([*searches]) | {"unproven": unproven}
