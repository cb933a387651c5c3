"""What each format version stored opens whole. The files in fixtures/ are never edited."""

import json
from pathlib import Path

import pytest
from player import Player

from pyramid import numbered_deck
from pyramid.record import backup, store

FIXTURES = Path(__file__).parent / "fixtures"
FIRST = FIXTURES / "version-1"
LINKS = json.loads((FIRST / "links.json").read_text())


def test_the_present_version_has_fixtures():
    for version in (store.VERSION, backup.VERSION):
        assert (FIXTURES / f"version-{version}").is_dir()


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_a_version_1_record_opens_whole(source):
    player = Player(json.loads((FIRST / "storage.json").read_text()) if source == "storage" else {})
    if source == "backup":
        player.restore((FIRST / "backup.json").read_bytes())
    table = player.table
    assert (player.game["number"], table["score"], table["clock"]["elapsed"]) == (
        969795815,
        25,
        42000,
    )
    assert (table["settings"]["theme"], table["settings"]["autoKings"]) == ("dark", True)
    assert table["cards"]["waste"] == ["Qs", "Ad", "4h", "5h"]
    assert player.send("redo")["table"]["cards"]["removed"][-2:] == ["8d", "5h"]

    easy, daily = player.stats("easy"), player.stats("daily")
    assert easy["recent"] == [
        {"score": 500, "elapsed": 100_000, "medal": "gold"},
        {"score": 0, "elapsed": 7000, "medal": None},
    ]
    assert (easy["played"], daily["played"], daily["streak"], daily["bestScore"]) == (3, 3, 2, 900)
    rows = [(row["name"], row["elapsed"], row["assisted"]) for row in player.calendar()["board"]]
    assert rows == [(None, 70_000, True), ("Zoë", 83_000, False)]

    ending = player.open("mode=daily&date=2026-12-24")["table"]["ending"]
    assert (player.table["score"], ending["medal"], ending["best"]) == (900, "silver", 1150)
    assert player.send("share")["answer"]["name"] == "Ada"
    assert player.open("mode=daily&date=2026-11-02")["table"]["cards"]["waste"] == ["3c"]
    player.send("mode", mode="practice")
    assert player.game["challenge"] == {"name": "李雷", "score": 1130, "elapsed": 95_000}
    assert player.notices == []


def test_version_1_links_open():
    player = Player()
    player.open(LINKS["daily"])
    [row] = player.calendar()["board"]
    assert (row["name"], row["score"], row["elapsed"]) == ("Zoë", 1130, 83_000)
    player.open(LINKS["numbered"])
    assert (player.game["mode"], player.game["number"]) == ("normal", 123456)
    assert player.game["challenge"] == {"name": "Zoë", "score": 100, "elapsed": 61_000}
    player.open(LINKS["typed"])
    assert player.game["dealLink"] == f"mode=classic&deck={''.join(numbered_deck(2))}"
