"""The coach in the Journey: hints, reviews and ideas, all by the level's own goal."""

from functools import reduce

import pytest
from player import Player, random_line, words

from pyramid import Position
from pyramid.kinds.journey.coach import review_level
from pyramid.kinds.journey.levels import level_numbered, levels
from pyramid.rules import cards_of
from pyramid.solver import finish
from tools.journey.judging import traps


def at_level(number):
    player = Player()
    player.open(f"level={number}")
    return player


def most_stars(level, position, made, known):
    """By plain search."""
    if (position, made) not in known:
        now = level.stars_for(position, made)
        later = (
            most_stars(level, position.play(move), made + 1, known)
            for move in position.legal_moves()
        )
        known[position, made] = max([now, *later])
    return known[position, made]


def test_a_trap_that_was_taken_is_shown_with_the_solution_on_offer():
    level, player = level_numbered(18), at_level(18)
    line, position = [], level.position()
    while not (found := [trap.pair for trap in traps(level, position)]):
        line.append(level.moves[len(line)])
        position = position.play(line[-1])
    player.play([*line, found[0]])
    player.send("finish")
    ending = player.ending()
    assert (ending["title"][0], ending["finding"][0]) == ("level.gaveUp", "level.finding.star")
    assert "review" in [choice["action"] for choice in ending["choices"]]

    player.ask("review")
    assert (player.said, player.view["playback"]["index"]) == ("level.costAStar", len(line))
    assert player.marked("losing") == sorted(cards_of(found[0]))
    assert player.marked("doomed") or player.marked("mentioned")
    player.press("perfect")
    assert player.think()["playback"]["count"] == len(level.moves)

    player.send("stop")
    player.send("undo")
    assert player.game["assisted"]
    player.agree("restart")
    player.play(level.moves)
    ending = player.ending()
    assert [star["earned"] for star in ending["stars"]] == [True] * 3
    assert ending["finding"][0].startswith("idea.")


def test_giving_up_with_every_star_in_reach_blames_no_move():
    player = at_level(18)
    player.play(level_numbered(18).moves[:1])
    player.send("finish")
    assert player.ending()["finding"][0] == "level.finding.none"
    player.ask("review")
    assert (player.said, player.marked("losing")) == ("level.stillInReach", [])


@pytest.mark.parametrize("number", [5, 11, 26, 32, 56, 59, 62])
def test_a_review_names_just_the_moves_that_cost_a_star(number):
    level, known = level_numbered(number), {}
    moves = [*level.start, *random_line(level.position(), 1)[0]]
    positions = [level._replace(start=moves[:made]).position() for made in range(len(moves) + 1)]
    first = len(level.start)
    stars = [most_stars(level, each, made, known) for made, each in enumerate(positions[first:])]
    costly = [first + made for made in range(len(stars) - 1) if stars[made] > stars[made + 1]]
    review = finish(review_level(level, positions, moves))
    assert [finding.move_index for finding in review.mistakes] == costly != []
    for _, index, better, _, lost, _ in review.mistakes:
        kept = most_stars(level, positions[index].play(better), index - first + 1, known)
        assert kept == stars[index - first] == stars[index - first + 1] + lost


@pytest.mark.parametrize("number", [20, 53, 78])
def test_hints_speak_of_the_cards_and_reach_the_goal(number):
    player, reasons = at_level(number), set()
    while not player.game["result"]:
        player.ask("hint")
        reasons.add(player.said)
        player.play([player.hint])
    assert player.app._session.game.reached == 3
    assert len(reasons) > 3


def test_hints_are_free_in_the_tutorial_alone():
    player, free = Player(), []
    for level in levels():
        player.open(f"level={level.number}")
        free += [level.number] * (
            player.app._session.book.help_price(player.app._session.game) == "free"
        )
    assert free == [1, 2, 3, 4]
    player = at_level(112)
    while not player.game["result"]:
        player.ask("hint")
        player.play([player.hint])
    assert player.table["goal"]["stars"] == 1


def test_a_review_counts_the_stars_that_a_move_cost_and_keeps_the_table_as_it_was():
    player = at_level(96)
    before = player.table
    player.play(["Jd+2h"])
    player.send("finish")
    assert words(player.ending()["finding"]).startswith("A move put 2 stars out of reach.")
    table = player.ask("review")["table"]
    assert player.message.startswith("This move cost 2 stars.")
    assert [table[part] for part in ("cards", "goal")] == [before["cards"], before["goal"]]


def test_a_solution_that_does_not_win_ends_with_its_stars():
    level = next(
        each for each in levels() if not reduce(Position.play, each.moves, each.position()).won
    )
    player = at_level(level.number)
    player.play(level.moves[:1])
    player.send("finish")
    player.ask("perfect")
    player.send("step", to=len(level.moves))
    assert (player.said, player.table["goal"]["stars"]) == ("level.solved", 3)
