"""Two devices with two tabs each, storage that fills, clocks that jump, and records swapped."""

import json
import os
import random
from datetime import timedelta

import pytest
from player import TODAY
from quick_player import Player

from pyramid.app import KINDS
from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.journey import stars_in
from pyramid.kinds.journey.levels import level_numbered
from pyramid.kinds.puzzle.record import Puzzles
from pyramid.record.book import Book
from pyramid.record.handover import hand_over
from pyramid.record.sources import has_gap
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
    take_in = tab.take_over if isinstance(backup, str) else tab.restore
    assert "error" not in take_in(backup, **choice)
    tab.dealt()
    assert all(now >= was for now, was in zip(figures(tab), before, strict=True))


def squeezed(tab, room):
    """A hand-over with so little room that it is mostly partial."""
    whole, session = tab.hand_over("link"), tab.app._session
    [made] = hand_over(tab.book, tab.shown, session.now, tab.today, room)
    return made.code if made else whole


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
    weights |= {"import": 3, "fill": 2, "clock": 1, "crash": 1, "hand over": 3}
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
            case "hand over":
                backups.append(squeezed(tab, rng.randrange(600, 1200)))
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


def holdings(book):
    results = {mode: book.results(mode) for mode in MODES}
    tries = set(Puzzles(book.store).ledger.firsts.values())
    started = {game.id for game in book.games() if game.under_way}
    return results, stars_in(book), tries, started, book.steps, has_gap(book)


def play_a_day(tab, rng, device):
    tab.send("mode", mode="classic")
    for _ in range(3):
        tab.agree("new")
        tab.win(rng.randrange(1, 300)) if rng.random() < 0.7 else tab.give_up()
    level = level_numbered(rng.randrange(1, 9))
    tab.send("level", number=level.number)
    tab.play(level.moves)
    tab.send("puzzle", number=2 + device + 2 * (tab.today - TODAY).days)
    tab.play(tab.position.legal_moves()[:1])
    tab.send("finish")
    tab.send("mode", mode="daily")
    tab.win() if device else tab.send("draw")
    tab.send("mode", mode=("easy", "normal")[device])
    tab.send("draw")


@pytest.mark.parametrize("seed", range(SEEDS // 3))
def test_hand_overs_merge_alike_in_any_order_and_however_often(seed):
    rng, codes, days = random.Random(seed), [], 6
    senders = [Player(seed=10 * seed + device + 1) for device in range(2)]
    for day in range(days):
        for device, sender in enumerate(senders):
            sender.today, sender.time_of_day = TODAY + timedelta(day), device * 3_600_000
            play_a_day(sender, rng, device)
            codes += [squeezed(sender, rng.randrange(900, 1400))] * (day % 2 == 1)
    receivers = [Player(seed=seed, today=TODAY + timedelta(days)) for seed in (98, 99)]
    truth = Player(seed=97)
    for sender in senders:
        truth.restore(sender.export())
    for receiver in receivers:
        for code in rng.sample(codes * 2, 2 * len(codes)):
            bring(receiver, code)
    first, second = (holdings(receiver.book) for receiver in receivers)
    assert first[:3] == second[:3]
    assert first[4:] == second[4:]
    assert first[-1] or first[:3] == holdings(truth.book)[:3]  # a gap is never kept quiet
    assert receivers[0].book.streak("classic", TODAY) <= truth.book.streak("classic", TODAY)
    for receiver in receivers:
        for sender in rng.sample(senders, 2):
            bring(receiver, sender.hand_over("link"))
        assert holdings(receiver.book) == holdings(truth.book)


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
