"""The rank, and what a result says of it."""

from datetime import date, timedelta

import pytest
from player import words
from quick_player import Player
from records import record

from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.daily.tries import Day, Run, Try
from pyramid.kinds.journey.levels import levels
from pyramid.record.ranks import LOOKS, RANKS
from pyramid.table.progress import rank_view


def news(player):
    return [(each["kind"], each["picture"]) for each in player.result()["news"]]


def test_a_first_win_earns_a_title_and_shows_the_daily_and_the_journey():
    player = Player()
    assert (player.stats()["progress"]["rank"]["number"], player.table["dailyWaits"]) == (1, True)
    player.win()
    ending = player.result()
    assert news(player) == [("rank", ["2"])]
    assert "Labourer" in words(ending["news"][0]["text"])
    assert words(player.stats()["progress"]["rank"]["way"]) == "2 more steps to Water carrier"
    assert [choice["action"] for choice in ending["choices"]] == ["new", "daily", "journey"]
    player.send("new")
    player.win()
    assert (player.book.steps, news(player)) == (2, [])


def test_counted_wins_and_stars_are_steps_and_practice_and_losses_are_not():
    player = Player(mode="zen")
    player.win()
    player.send("restart")
    player.win()
    assert (news(player), player.book.steps) == ([], 1)
    player.send("mode", mode="easy")
    player.give_up()
    player.open("level=1")
    player.play(player.shown.level.moves)
    assert news(player) == [("rank", ["3"]), ("look", ["cardFace", "papyrus"])]
    player.send("mode", mode="daily")
    player.send("draw")
    assert not player.table["dailyWaits"]
    player.win()
    player.think()
    stars = sum(Dailies(player.book.store).on(player.today).stars)
    progress = player.reload().stats()["progress"]
    assert progress["looks"]["steps"] == 1 + 3 + 1 + stars
    assert progress["medals"] == {"gold": 1, "silver": 0, "bronze": 0}  # Zen gives none


def test_each_rank_begins_at_its_figure_and_the_bar_stays_within_its_ends():
    for number, (name, steps) in enumerate(RANKS.items(), 1):
        view = rank_view(steps)
        assert (view["number"], view["title"].key) == (number, f"rankTitle.{name}")
        assert words(view["way"])
        assert 0 <= view["now"] <= view["span"] > 0
    assert rank_view(10**6)["now"] == rank_view(10**6)["span"]


def test_only_the_win_that_earns_a_trophy_announces_it_and_the_cabinet_keeps_each_months_best():
    player, won = Player(), Day(Try(0, Run("", 1, 900, True, True), 1, False, 1))
    for first, count in ((date(2026, 12, 1), 9), (date(2026, 3, 1), 20), (date(2027, 3, 1), 10)):
        for day in range(count):
            Dailies(player.book.store).enter(first + timedelta(day), won)
    said = []
    for request in ({"mode": "daily"}, None, {"mode": "daily", "date": "2026-12-20"}):
        player.send("mode", **request) if request else player.send("restart")
        player.dealt()
        player.win()
        said.append([picture for kind, picture in news(player) if kind == "trophy"])
    assert said == [[["bronze", "12"]], [], []]
    cabinet = player.stats()["progress"]["cabinet"]
    assert {at + 1: (each["metal"], each["count"]) for at, each in enumerate(cabinet)} == {
        **dict.fromkeys(range(1, 13), (None, 0)),
        3: ("silver", 2),
        12: ("bronze", 1),
    }


def test_a_chapter_is_announced_once_when_its_last_level_has_a_star():
    player, said = Player(), []
    first, *others = (level for level in levels() if level.place == levels()[0].place)
    for level in (*others, first, first):
        player.open(f"level={level.number}")
        if player.game["result"]:
            player.send("restart")
        player.play(level.moves)
        said.append(("chapter", [level.place]) in news(player))
    assert said == [False] * len(others) + [True, False]


@pytest.mark.parametrize("mode", ["easy", "daily"])
@pytest.mark.parametrize("age", ["new", "year"])
def test_a_result_has_about_thirty_words_and_its_main_button_goes_forward(mode, age):
    player = Player(record(age), mode=mode)
    player.win()
    ending = player.ending()
    said = [ending["title"], ending["headline"], ending["finding"], *ending["facts"]]
    said += [each["label"] for each in ending["choices"]]
    said += [each["text"] for each in ending["news"] + ending["stars"]]
    assert len(" ".join(map(words, filter(None, said))).split()) <= 40
    assert [each.get("primary", False) for each in ending["choices"]] == [True, False, False]
    assert ending["choices"][0]["action"] == {"easy": "new", "daily": "play"}[mode]
    assert {"review", "share"} <= {each["action"] for each in ending["choices"] + ending["more"]}


def test_no_look_costs_more_than_when_it_was_first_offered():
    first_offered = {
        "cardBack": {"sun": 0, "lotus": 10, "scarab": 50, "eye": 110, "falcon": 190, "gold": 300},
        "scene": {"desert": 0, "river": 25, "oasis": 75, "temple": 150, "valley": 240}
        | dict.fromkeys(("felt", "claret", "lapis", "ebony", "royal"), 0),
        "cardFace": {"ivory": 0, "papyrus": 3, "jade": 650, "rose": 1500, "gilded": 4600},
    }
    for setting, looks in first_offered.items():
        assert [name for name, steps in looks.items() if LOOKS[setting][name] > steps] == []
