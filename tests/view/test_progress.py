"""The rank, and what a result says of it."""

from player import words
from quick_player import Player

from pyramid.kinds.daily.record import Dailies
from pyramid.record.ranks import RANKS
from pyramid.table.progress import rank_view


def test_a_first_win_earns_a_title_and_shows_the_daily_and_the_journey():
    player = Player()
    assert (player.stats()["progress"]["rank"]["number"], player.table["dailyWaits"]) == (1, True)
    player.win()
    ending = player.result()
    assert (words(ending["rank"]["title"]), ending["rank"]["new"]) == ("Labourer", True)
    assert words(ending["rank"]["way"]) == "2 more steps to Water carrier"
    assert [choice["action"] for choice in ending["choices"]] == ["new", "daily", "journey"]
    player.send("new")
    player.win()
    assert (player.result()["rank"]["gained"], player.result()["rank"]["new"]) == (1, False)


def test_counted_wins_and_stars_are_steps_and_practice_and_losses_are_not():
    player = Player(mode="zen")
    player.win()
    player.send("restart")
    player.win()
    assert (player.result()["rank"], player.book.steps) == (None, 1)
    player.send("mode", mode="easy")
    player.give_up()
    player.open("level=1")
    player.play(player.shown.level.moves)
    assert player.result()["rank"]["gained"] == 3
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
        view = rank_view(steps, steps - 1 if steps else 0)
        assert (view["number"], view["title"].key) == (number, f"rankTitle.{name}")
        assert words(view["way"])
        assert 0 <= view["now"] <= view["span"] > 0
    assert rank_view(10**6)["now"] == rank_view(10**6)["span"]
