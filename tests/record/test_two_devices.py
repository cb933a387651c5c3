"""Two devices with two tabs each, storage that fills, clocks that jump, and backups swapped."""

import json
import os
import random
from datetime import timedelta

import pytest
from player import TODAY
from quick_player import Player

from pyramid.app import KINDS
from pyramid.kinds.daily.record import Dailies
from pyramid.record.book import Book
from pyramid.record.store import Store
from pyramid.record.unsaved import UNSAVED

SEEDS = int(os.environ.get("PYRAMID_SEEDS", "6"))
MODES = ("classic", "daily")


class Device:
    def __init__(self, seed):
        self.stored, self.revision, self.full = {}, 0, False
        self.tabs = [Tab(self, seed), Tab(self, seed + 1)]

    def book(self):
        """What a new tab would find."""
        store = Store()
        store.load(self.stored)
        return Book(store, KINDS)

    def make_room(self):
        self.full = False
        for tab in self.tabs * 2:
            tab.send("sync")


class Tab(Player):
    """It only holds refused writes and hands them back, as web/bridge/storage.js does."""

    def __init__(self, device, seed):
        self.device, self.unsaved, self.revision = device, {}, None
        super().__init__(seed=seed, mode="classic")

    def request(self, kind, **details):
        request = super().request(kind, **details)
        request.pop("stored", None)
        if self.known is None or self.revision != self.device.revision:
            request["stored"] = self.device.stored | {UNSAVED: json.dumps(self.unsaved)}
            self.unsaved = {}
        return request

    def send(self, kind, **details):
        device, view = self.device, super().send(kind, **details)
        self.unsaved |= {key: (device.stored.get(key), new) for key, new in view["writes"].items()}
        if self.unsaved and not device.full:
            written = device.stored | {key: new for key, (_, new) in self.unsaved.items()}
            device.stored = {key: text for key, text in written.items() if text is not None}
            device.revision, self.unsaved = device.revision + 1, {}
        self.revision = device.revision
        return view


def figures(tab):
    """All that an import must never lower."""
    each = [tab.book.statistics(mode, tab.today) for mode in MODES]
    bests = [(s.wins, s.bests.streak, s.bests.score or 0, -(s.bests.time or 10**9)) for s in each]
    return [*bests[0], *bests[1], each[1].streak, tab.book.steps]


def bring(tab, backup, **choice):
    tab.send("sync")
    before = figures(tab)
    assert "error" not in tab.restore(backup, **choice)
    tab.dealt()
    assert all(now >= was for now, was in zip(figures(tab), before, strict=True))


def win(tab, seconds, won):
    if tab.game["result"] == "won":
        return
    if tab.game["result"]:
        tab.send("undo")
    tab.send("restart")
    streak, began = tab.book.streak("classic", tab.today), tab.game["id"]
    tab.win(seconds)
    won.add((tab.game["date"], began))
    if not tab.game["date"]:
        assert tab.book.streak("classic", tab.today) == streak + 1


def next_game(tab):
    if not tab.game["date"]:
        tab.agree("new")
    elif tab.game["result"]:
        tab.send("restart")


def check_whole(book):
    """A game and its result never part."""
    for slot in book.saves.names():
        game = book.game(slot)
        result = game.result_in(book)
        expected = (game.finished, game.position.won)
        assert (bool(result), bool(result and result.medal)) == expected, slot
    assert book.store.notices == []


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_win_is_lost_and_no_game_counts_twice(seed):
    rng, won = random.Random(seed), set()
    devices = [Device(10 * seed), Device(10 * seed + 5)]
    backups = [devices[0].tabs[0].export()]
    weights = {"draw": 4, "win": 3, "finish": 2, "undo": 1, "next": 3, "mode": 2, "export": 3}
    weights |= {"import": 3, "fill": 2, "clock": 1, "crash": 1}
    for action in rng.choices(list(weights), list(weights.values()), k=70):
        device = rng.choice(devices)
        tab = rng.choice(device.tabs)
        tab.wait(rng.randrange(1, 99))
        tab.send("sync")
        match action:
            case "draw" | "finish" | "undo":
                tab.send(action)
            case "win":
                win(tab, rng.randrange(1, 300), won)
            case "next":
                next_game(tab)
            case "mode":
                tab.send("mode", mode=rng.choice(MODES))
            case "export":
                backups.append(tab.export())
            case "import":
                bring(tab, rng.choice(backups[-3:]), take=rng.choice([[], ["classic"]]))
            case "fill":
                device.full = not device.full
            case "clock":
                for each in device.tabs:
                    each.today = TODAY + timedelta(365 if each.today == TODAY else 0)
            case "crash":  # of the engine: the page still holds what it could not save
                tab.reload()
        tab.dealt()
        check_whole(device.book())
        check_whole(tab.book)

    for device in devices:
        device.make_room()
    first, second = (device.tabs[0] for device in devices)
    for here, there in ((first, second), (second, first), (first, second)):
        bring(here, there.export())
    for book in (device.book() for device in devices):
        check_whole(book)
        games = [result.game for result in book.results("classic")]
        assert len(games) == len(set(games))
        wins = {(None, result.game) for result in book.results("classic") if result.medal}
        for when, day in Dailies(book.store).all().items():
            wins |= {(str(when), each.game) for each in day.tries if each.run.won}
        assert wins == won
    first.today = second.today
    assert figures(first)[2:] == figures(second)[2:]


def test_a_win_made_with_storage_full_outlasts_another_tabs_move_and_counts_once():
    device = Device(1)
    winner, other = device.tabs
    winner.send("draw")
    winner.send("undo")
    device.full = True
    winner.win()
    device.full = False
    other.send("draw")
    assert (winner.tally(), other.tally(), other.game["result"]) == ((1, 1, 1), (1, 1, 1), "won")


def test_an_import_that_could_not_be_saved_goes_in_once_there_is_room():
    source, device = Player(mode="classic"), Device(5)
    source.win()
    device.full = True
    device.tabs[0].restore(source.export())
    assert device.book().is_new
    device.full = False
    device.tabs[1].choose("sound")
    device.make_room()
    assert (device.book().streak("classic", TODAY), device.book().settings["sound"]) == (1, True)
