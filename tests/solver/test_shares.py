"""The measured shares of winnable deals."""

from itertools import islice

import pytest
from plain_search import HOUSE
from test_verdicts import deal

from pyramid.rules import MODES, Rules, mode_named
from pyramid.rules.layouts import Layout, RowShape
from pyramid.rules.shuffle import deal_numbers
from pyramid.solver import finish, search_verdict
from pyramid.solver.shares import winnable_share


def test_each_of_the_house_rules_has_a_share_with_wins():
    assert len({mode.rules for mode in HOUSE}) == 96
    for mode in HOUSE:
        wins, deals = winnable_share(mode.rules)
        assert 0 < wins < deals, mode.name


@pytest.mark.parametrize("rules", [Rules(Layout("wall", RowShape((7, 6, 7)))), Rules(passes=4)])
def test_rules_that_were_never_measured_have_no_share(rules):
    assert winnable_share(rules) is None


def test_one_deal_of_hard_in_25_can_be_won():
    wins, deals = winnable_share(MODES["hard"].rules)
    assert round(deals / wins) == 25


def test_a_share_is_what_the_solver_finds():
    name = "house.endless.draw3.reserve"
    wins, deals = winnable_share(mode_named(name).rules)
    numbers = islice(deal_numbers(0), deals)  # the sample of the house rules that draw three
    verdicts = [finish(search_verdict(deal(number, name))) for number in numbers]
    assert verdicts.count("winnable") == wins
