"""What each format version stored opens whole. The files in fixtures/ are never edited."""

import json
from pathlib import Path

import pytest
from quick_player import Player

from pyramid import numbered_deck
from pyramid.formats import handover, share
from pyramid.kinds.climb import longest
from pyramid.kinds.journey.screens import started_levels
from pyramid.record import backup
from pyramid.record.settings import read_difficulty

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST, SECOND, THIRD, FOURTH = (FIXTURES / f"version-{number}" for number in (1, 2, 3, 4))
LINKS = json.loads((FIRST / "links.json").read_text())


def opened(fixture):
    """A player whose browser holds it, or a newcomer who has restored it."""
    if fixture.name.startswith("storage"):
        return Player(json.loads(fixture.read_bytes()))
    player = Player()
    player.restore(fixture.read_bytes())
    return player


def test_the_present_version_has_fixtures():
    for version in (
        backup.VERSION,
        share.VERSION,
        *(part.version for part in Player().book.parts.values()),
    ):
        assert (FIXTURES / f"version-{version}").is_dir()
    assert (FIXTURES / f"handover-{handover.VERSION}").is_dir()


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_a_version_1_record_opens_whole(source):
    player = opened(FIRST / f"{source}.json")
    table = player.table
    assert (player.game["number"], table["score"], table["clock"]["elapsed"]) == (
        969795815,
        25,
        42000,
    )
    assert (table["settings"]["theme"], table["settings"]["autoKings"]) == ("dark", True)
    assert player.cards("waste") == ["Qs", "Ad", "4h", "5h"]
    player.send("redo")
    assert player.cards("removed")[-2:] == ["8d", "5h"]

    easy, daily = player.stats("easy"), player.stats("daily")
    recent = [(game["score"], game["elapsed"], game["medal"]) for game in easy["recent"]]
    assert recent == [(500, 100_000, "gold"), (0, 7000, None)]
    assert (easy["played"], daily["played"], daily["streak"], daily["bestScore"]) == (3, 3, 2, 900)
    rows = [(row["name"], row["elapsed"], row["assisted"]) for row in player.calendar()["board"]]
    assert rows == [(None, 70_000, True), ("Zoë", 83_000, False)]

    player.open("mode=daily&date=2026-12-24")
    ending = player.send("ending")["answer"]
    assert (player.table["score"], ending["medal"], player.shown.best) == (900, "silver", 1150)
    assert player.send("share")["answer"]["name"] == "Ada"
    assert player.book.steps == 5  # three wins and two stars
    player.open("mode=daily&date=2026-11-02")
    assert player.cards("waste") == ["3c"]
    player.send("mode", mode="practice")
    assert player.shown.rival == ("李雷", 1130, 95_000, False)
    assert player.notices == []


def test_version_1_links_open():
    player = Player()
    player.open(LINKS["daily"])
    [row] = player.calendar()["board"]
    assert (row["name"], row["score"], row["elapsed"]) == ("Zoë", 1130, 83_000)
    player.open(LINKS["numbered"])
    assert (player.game["mode"], player.game["number"]) == ("normal", 123456)
    assert player.shown.rival == ("Zoë", 100, 61_000, False)
    player.open(LINKS["typed"])
    assert player.game["dealLink"] == f"mode=classic&deck={''.join(numbered_deck(2))}"


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_a_version_2_record_opens_whole(source):
    player = opened(SECOND / f"{source}.json")
    if source == "backup":
        player.send("mode", mode="tut")
    book, tut = player.book, player.shown
    assert (tut.number, tut.paused, tut.elapsed) == (898104863, True, 42_000)
    assert (tut.glimpses, tut.undone) == ([(2, 15)], [["draw"]])
    assert book.game("practice").rival == ("Zoë", 870, 61_000, True)
    level = book.game("journey:2")
    assert (level.level.number, [len(turn) for turn in level.turns]) == (2, [45, 1])

    chosen = [book.settings[name] for name in ("theme", "oneTap", "cardBack")]
    assert (chosen, read_difficulty(book.store, "normal")) == (["dark", True, "lotus"], "tough")
    giza = player.stats("giza")
    figures = [giza[name] for name in ("wins", "bestScore", "bestTime", "bestStreak", "accuracy")]
    assert figures == [1, 900, 90_000, 3, 100]
    day = player.calendar()["chosen"]
    stars, step = [star["earned"] for star in day["stars"]], day["play"]["label"][0]
    assert (stars, day["tries"], step) == ([True, True, False], 2, "daily.resume")
    assert (player.tally("daily"), book.steps, player.notices) == ((1, 0, 1), 13, [])


def test_version_2_links_open():
    links, player = json.loads((SECOND / "links.json").read_text()), Player()
    for name, expected in {
        "house": ("house.passes2.overlap", 123456, 870),
        "endless": ("zen", 7, 335),
    }.items():
        player.open(links[name])
        assert (
            player.game["mode"],
            player.game["number"],
            player.shown.rival.score,
        ) == expected


def test_version_2s_one_level_moves_to_its_own_slot_when_it_is_played_on():
    storage = json.loads((SECOND / "storage.json").read_text())
    player = Player(storage).reload(slot="journey")
    moves = player.shown.moves
    assert (player.game["slot"], started_levels(player.book)) == ("journey:2", [2])
    player.open("level=3")
    assert "pyramid:game:journey" not in storage
    assert (Player(storage).book.game("journey:2").moves, player.notices) == (moves, [])


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_a_version_3_record_opens_whole(source):
    player = opened(THIRD / f"{source}.json")
    tries = [player.book.game(f"journey:{number}") for number in started_levels(player.book)]
    assert [(each.level.number, each.own_moves, each.assisted) for each in tries] == [
        (6, 30, False),
        (18, 1, True),
    ]
    player.think()
    assert (player.tally("easy"), player.notices) == ((1, 1, 1), [])
    assert (player.stats("easy")["accuracy"] is None) == (source == "backup")  # it awaited grading


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_3s_puzzles_open_whole(source):
    player = opened(THIRD / f"{source}-puzzles.json")
    view, game = player.send("puzzles")["answer"], player.book.game("puzzle:2")
    assert (view["rating"], view["solved"], player.book.steps) == (786, 1, 3)
    assert (game.puzzle, game.own_moves) == ((2, 673, 0, None), 1)
    player.send("ownPuzzle", number=view["own"][0]["press"]["request"]["number"])
    assert (player.game["mode"], player.game["title"][0]) == ("giza", "puzzle.title")
    assert player.notices == []


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_3s_ended_tries_and_hinted_moves_open_whole(source):
    player = opened(THIRD / f"{source}-ended.json")
    assert player.book.saves.ended == {153958968683063: False}
    assert player.book.marks.hinted(player.book.game("easy")) == {0}
    puzzle = player.book.game("puzzle:3")
    assert (puzzle.given_up, puzzle.opened, puzzle.entered) == (True, 1798156800, 1798156800)
    assert (player.send("puzzles")["answer"]["rating"], player.notices) == (587, [])


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_4s_expeditions_and_layouts_open_whole(source):
    player = opened(FOURTH / f"{source}.json")
    book, groups = player.book, player.stats()["groups"]
    figures = [[each["value"] for each in group["figures"]] for group in groups]
    assert (figures, book.steps) == ([[2, 2, 1275, 1], [1, 0, 0]], 4)
    names = ("open", "2026-12-25:medium", "practice")
    runs = [book.game(f"expedition:{name}") for name in names]
    assert [(*run.standing[1:], run.own_moves, run.assisted, run.to_beat) for run in runs] == [
        (1795, 2, 2, False, None),
        (4, 2, 1, True, None),
        (0, 3, 1, False, 4880),
    ]
    assert (player.tally("triangle"), player.tally("pharaohs")) == ((1, 1, 1), (2, 0, 0))
    assert (book.game("pharaohs").number, book.game("pharaohs").own_moves) == (1193694065, 2)
    [own] = player.send("puzzles")["answer"]["own"]
    player.send("ownPuzzle", number=own["press"]["request"]["number"])
    assert (player.game["mode"], player.notices) == ("pharaohs", [])


def test_a_version_1_hand_over_opens_whole():
    player, links = Player(), json.loads((FIXTURES / "handover-1/links.json").read_text())
    player.take_over(player.open(links["whole"])["events"][0]["handover"])
    assert (player.game["number"], player.shown.moves) == (2492960954, ["draw"])
    assert (player.shown.elapsed, player.table["settings"]["largePrint"]) == (42_000, True)
    assert (player.tally("easy"), player.send("players")["answer"]["name"]) == ((1, 1, 1), "Zoë")


@pytest.mark.parametrize("source", ["links", "storage", "backup"])
def test_a_partial_version_1_hand_over_keeps_its_gap(source):
    fixture = FIXTURES / f"handover-1/{source}.json"
    player = Player() if source == "links" else opened(fixture)
    if source == "links":
        player.take_over(json.loads(fixture.read_text())["partial"].removeprefix("record="))
    easy = player.stats("easy")
    assert (player.tally("easy"), player.tally("daily")) == ((5, 2, 0), (16, 8, 3))
    assert (easy["bestScore"], easy["hasGap"], player.notices) == (1395, True, [])


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_a_climb_and_a_practised_idea_open_whole(source):
    player = opened(FOURTH / f"{source}-training.json")
    book, climb = player.book, player.book.game("climb")
    assert (climb.height, climb.under_way, longest(book).height, book.steps) == (2, True, 2, 2)
    puzzle = book.game("puzzle:4116")
    assert (puzzle.course, puzzle.trap[-1], puzzle.own_moves) == ("dig", "Tc+3h", 1)
    assert (book.settings["puzzleLevel"], player.notices) == ("harder", [])
