"""A number or a date keeps its boards and its target for good."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

from pyramid import solve
from pyramid.deals.difficulty import count_wins
from pyramid.kinds.expedition.routes import FIRST_DAY, GRADES, Route, start_of
from pyramid.solver import finish

DATES = [FIRST_DAY + timedelta(days) for days in range(0, 4000, 250)]


def numbers(route, count):
    return [finish(route.find_board(index)).number for index in range(count)]


def test_the_boards_never_change():
    dated = [Route.dated(day, grade) for day in DATES for grade in GRADES]
    sample = [(route.goal.name, *route.start, numbers(route, 2)) for route in dated]
    sample += [numbers(Route(number), 11) for number in (1, 123, 2**32 - 1)]
    assert sha256(repr(sample).encode()).hexdigest()[:16] == "6d80ef2e233edf53"


def test_the_targets_never_change_and_each_date_has_one_of_each_kind():
    days = [FIRST_DAY + timedelta(days) for days in range(400)]
    routes = [[Route.dated(day, grade) for grade in GRADES] for day in days]
    kinds = [[route.goal.kind for route in three] for three in routes]
    assert {tuple(sorted(three)) for three in kinds} == {("challenge", "rank", "shortest")}
    assert all(today[0] != tomorrow[0] for today, tomorrow in pairwise(kinds))
    sample = [(each.goal.name, *each.start, each.bands) for three in routes for each in three]
    assert sha256(repr(sample).encode()).hexdigest()[:16] == "dc90684df4c4e70c"


def test_cleared_boards_are_enough_for_every_target():
    least = {"shortest": 1, "challenge": 1220, "rank": 4}
    for days in range(400):
        for boards, grade in enumerate(GRADES, 2):
            route = Route.dated(date(2027, 1, 1) + timedelta(days), grade)
            assert route.start.target <= boards * least[route.goal.kind]
            assert route.start.deals in (2, 3)


def test_open_boards_can_be_cleared_and_grow_harder():
    runs = [list(map(start_of, numbers(Route(number), 10))) for number in (4, 5, 6)]
    assert {solve(start).verdict for run in runs for start in run} == {"winnable"}
    wins = [sum(finish(count_wins(run[index])) for run in runs) for index in (0, 3, 9)]
    assert wins == sorted(wins, reverse=True)
