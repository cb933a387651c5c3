"""Stored parts: damaged ones, those of later releases, and what an older tab makes of ours."""

import json

import pytest
from player import TODAY
from quick_player import Player

from pyramid import numbered_deck
from pyramid.app import KINDS
from pyramid.kinds.journey import note_stars
from pyramid.kinds.practice import PracticeGame, Rival
from pyramid.kinds.regular import RegularGame
from pyramid.record.book import Book
from pyramid.record.settings import read_difficulty
from pyramid.record.store import Part, Store


@pytest.fixture(scope="module")
def evening():
    player = Player()
    player.win()
    player.send("new")
    player.send("draw")
    player.choose("sound")
    player.send("mode", mode="daily")
    player.win()
    player.send("mode", mode="daily", date="2026-12-24")
    player.win()
    player.export()
    player.send("mode", mode="easy")
    return player.storage


PARTS = ["game:easy", "results:easy:2026-12", "daily:2026-12", "settings", "player", "shown"]


DAMAGE = ["{", "[]", '{"v":1}', "[" * 100_000]


@pytest.mark.parametrize(("part", "damage"), list(zip(PARTS, DAMAGE * 2, strict=False)), ids=PARTS)
def test_a_damaged_part_is_set_aside_and_the_others_load(evening, part, damage):
    player = Player(evening | {f"pyramid:{part}": damage})
    player.export()
    assert player.notices == [f"storage.damaged.{part.split(':')[0]}"]
    aside = [text for key, text in player.storage.items() if key.startswith("pyramid:damaged:")]
    assert aside == [damage]
    others = [f"pyramid:{other}" for other in PARTS if other != part]
    assert [player.storage[key] for key in others] == [evening[key] for key in others]
    assert player.reload().notices == []


@pytest.mark.parametrize("part", PARTS)
def test_data_from_a_newer_version_is_never_overwritten(evening, part):
    newer = '{"v":99,"more":"than we know"}'
    player = Player(evening | {f"pyramid:{part}": newer})
    player.choose("fourColour")
    player.send("finish")
    player.send("mode", mode="daily", date="2026-12-25")
    player.send("restart")
    player.give_up()
    assert player.restore(player.export())["answer"]["notes"] == []
    assert (player.storage[f"pyramid:{part}"], player.notices) == (newer, ["storage.newer"])
    assert player.table["settings"]["fourColour"]


def edited(storage, part, **keys):
    key = f"pyramid:{part}"
    return storage | {key: json.dumps(json.loads(storage[key]) | keys)}


def stored(player, part):
    return json.loads(player.storage[f"pyramid:{part}"])


def reopened(book):
    store = Store()
    store.load({key: text for key, text in book.store.take_changes().items() if text})
    return Book(store, KINDS)


def test_an_import_passes_by_a_newer_part_and_says_so(evening):
    backup, fresh = Player(evening | {"pyramid:settings": '{"v":99}'}).export(), Player(seed=2)
    assert fresh.restore(backup)["answer"]["notes"] == [["backup.partlyNewer", {}]]
    assert (fresh.tally("easy"), "pyramid:settings" in fresh.storage) == ((2, 1, 1), False)


def test_unknown_keys_and_parts_are_carried_along_and_through_a_backup(evening):
    storage = evening | {"pyramid:pets:cat": '{"v":7,"lives":9}'}
    storage |= {"pyramid:draft": '{"v":1,"local":true}'}
    parts = ["game:easy", "results:easy:2026-12", "daily:2026-12", "settings", "player"]
    for part in parts:
        storage = edited(storage, part, later=[part])
    player = Player(
        edited(storage, "settings", chosen={"theme": "sepia", "font": 2, "sound": True})
    )
    assert (player.table["settings"]["theme"], player.table["settings"]["sound"]) == (
        "system",
        True,
    )
    player.choose("fourColour")
    player.send("finish")
    player.send("undo")
    player.send("mode", mode="daily", date="2026-12-01")
    player.give_up()
    player.share("Ada")
    fresh = Player(seed=2)
    fresh.restore(player.export())
    for device in (player, fresh):
        assert [stored(device, part)["later"] for part in parts] == [[part] for part in parts]
        assert stored(device, "settings")["chosen"].items() >= {("theme", "sepia"), ("font", 2)}
        assert (stored(device, "pets:cat"), device.notices) == ({"v": 7, "lives": 9}, [])
    assert "pyramid:draft" not in fresh.storage
    player.send("mode", mode="easy")
    player.agree("new")
    assert "later" not in stored(player, "game:easy")  # it belonged to the last game


def test_a_bad_value_falls_back_alone(evening):
    odd = {"difficulty": "brutal", "best": -1, "challenge": 7, "undone": "Kh+Kh", "glimpses": [1]}
    runs = json.loads(evening["pyramid:daily:2026-12"])["runs"] | {"24": ["?"]}
    storage = edited(edited(evening, "game:easy", **odd), "daily:2026-12", runs=runs)
    damaged = storage["pyramid:daily:2026-12"]
    player = Player(storage)
    assert (player.game["difficulty"], len(player.cards("waste"))) == (None, 1)
    assert (player.tally("daily"), player.notices) == ((1, 1, 1), ["storage.damaged.daily"])
    assert damaged in player.storage.values()
    assert player.reload().tally("daily") == (1, 1, 1)
    assert player.notices == []


def test_stars_and_streaks_follow_a_month_that_an_older_tab_has_changed(evening):
    runs = json.loads(evening["pyramid:daily:2026-12"])["runs"]
    before = Player(dict(evening))
    after = Player(edited(evening, "daily:2026-12", runs=runs | {"24": runs["25"]}))
    assert [player.calendar()["streak"] for player in (before, after)] == [1, 2]


def test_a_local_part_stays_out_of_backups():
    player = Player()
    note = Part("note", lambda _, data: data["text"], lambda text: {"text": text}, local=True)
    player.book.store.put(note, "", "mine")
    assert set(json.loads(player.export())["parts"]) == {"game:easy", "player", "sources"}
    assert player.reload().book.store.get(note) == "mine"


def test_the_first_release_finds_nothing_that_it_would_destroy(evening):
    """It sets aside what it cannot read at version 1, and deletes a finished date's `game:`."""
    player = Player(dict(evening))
    player.choose("oneTap")
    player.send("difficulty", mode="normal", difficulty="tough")
    player.send("tryDaily", date=str(TODAY))
    player.send("draw")
    player.open("level=1")
    player.send("tap", card="7c")
    player.send("mode", mode="zen")
    player.give_up()
    assert stored(player, "settings")["chosen"] == {"sound": True}
    assert stored(player, "shown")["game"] == "easy"
    parts = ("game:easy", "game:zen", "game:journey:1", "results:zen:2026-12")
    assert [stored(player, part)["v"] for part in parts] == [1, 2, 3, 2]
    assert not [key for key in player.storage if key.startswith("pyramid:game:daily")]
    assert player.reload().game["mode"] == "zen"


def test_a_save_holds_all_of_a_game_of_any_length():
    book, game = Book(Store(), KINDS), PracticeGame.of(7, "tut", 5)
    game.play_all(["draw"] * 3)
    game.rewind(1)
    glimpses = game.glimpses
    for _ in range(900):
        game.play(game.position.stock_move())
    game.undo()
    game.began, game.elapsed, game.paused, game.assisted = TODAY, 5, True, True
    game.rival, game.best, game.difficulty = Rival("Zoë", 10, 20, True), 900, "fair"
    book.save(game, 0)
    assert game.glimpses == glimpses != []
    assert vars(reopened(book).game("practice")) == vars(game)


def test_each_mode_has_its_difficulty_and_a_look_needs_its_stars():
    player = Player()
    player.choose("difficulty", "tough")
    player.send("difficulty", mode="giza", difficulty="fair")
    modes = ("easy", "normal", "classic", "giza")
    assert [read_difficulty(player.reload().book.store, mode) for mode in modes] == [
        "gentle",
        "any",
        "tough",
        "fair",
    ]
    for name, value, error in [("cardBack", "lotus", "locked"), ("theme", "sepia", "bad")]:
        player.choose(name, value)
        assert player.error == f"setting.{error}"
    for level in range(1, 5):
        note_stars(player.book, level, 3)
    player.choose("cardBack", "lotus")
    assert player.reload().table["settings"]["cardBack"] == "lotus"


def test_help_on_a_deck_would_mark_only_the_open_games_that_count():
    book, deck = Book(Store(), KINDS), numbered_deck(5)
    games = [RegularGame(1, deck, mode, 5) for mode in ("easy", "hard", "zen", "normal")]
    games[0].assisted = True
    games[1].began, games[1].given_up = TODAY, True
    games[2] = PracticeGame.after(1, games[2])
    for game in [*games, RegularGame(2, numbered_deck(6), "classic", 6)]:
        book.save(game, 0)
    other_suits = tuple(card[0] + "dhsc"["cdhs".index(card[1])] for card in deck)
    scene = Player().app._session.scene._replace(book=reopened(book))
    assert PracticeGame.of(3, "tut", other_suits).help_spills_on(scene).key == "mode.normal"
