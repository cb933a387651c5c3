"""A stand-in for the page, so that whole evenings of play run without a browser."""

import base64
import json
import random
import re
from datetime import date, datetime

from pyramid import Position, solve
from pyramid.app import App
from pyramid.rules import cards_of, mode_named, removal
from pyramid.rules.cards import ORDERED_DECK, RANKS
from pyramid.text import Message, catalogue

TODAY = date(2026, 12, 25)
# The values that the page can spell, for each kind of placeholder.
SPELLED = dict.fromkeys(("rank", "ranks", "aRank"), frozenset(RANKS))
SPELLED |= dict.fromkeys(("card", "cards"), frozenset(ORDERED_DECK))


def words(message):
    """Wording a message fails on a key or a value that the catalogue lacks."""
    key, values = message
    nested = {name: words(value) for name, value in values.items() if is_message(value)}
    for name, kind in re.findall(r"\{(\w+):(\w+)", str(catalogue()[key])):
        given = values.get(name, [])
        assert (
            kind not in SPELLED
            or {*([given] if isinstance(given, str) else given)} <= SPELLED[kind]
        )
    return str(Message(key, values | nested))


def is_message(value):
    is_pair = isinstance(value, list | tuple) and len(value) == 2
    return is_pair and isinstance(value[0], str) and isinstance(value[1], dict)


def messages_in(data):
    if is_message(data):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from messages_in(each)


def position(pyramid, stock="", waste="", mode="easy", pass_number=1):
    """A hand-made endgame. `pyramid` lists slots from the apex, with - for an empty one."""
    slots = [None if card == "-" else card for card in pyramid.split()]
    slots += [None] * (28 - len(slots))
    piles = tuple(stock.split()), tuple(waste.split())
    return Position(mode_named(mode), tuple(slots), *piles, pass_number)


def deck_with(**cards):
    """A deck with cards in given places, as in `deck_with(Kh=27)`. Write 8s as `_8s`."""
    fixed = {place: name.lstrip("_") for name, place in cards.items()}
    rest = iter(card for card in ORDERED_DECK if card not in fixed.values())
    return tuple(fixed.get(place) or next(rest) for place in range(52))


def random_line(start, seed):
    """Moves to the end of the game, mostly removals where there is one."""
    rng, moves = random.Random(seed), []
    while legal := start.legal_moves():
        moves.append(legal[0] if rng.random() < 0.8 else rng.choice(legal))
        start = start.play(moves[-1])
    return moves, start


def losing_line(start):
    return next(
        moves for seed in range(999) for moves, end in [random_line(start, seed)] if not end.won
    )


class Player:
    """One tab. Tabs that are given the same `storage` share it."""

    def __init__(self, storage=None, today=TODAY, seed=1, mode=None, opening=None):
        self.storage = {} if storage is None else storage
        self.today = today
        self.random = random.Random(seed)
        self.time_of_day = 0
        self.reload(opening=opening)
        if mode:
            self.send("mode", mode=mode)
            self.dealt()

    def reload(self, slot=None, opening=None):
        self.app, self.known, self.ticks, self.notices = App(), None, 0, []
        self.send("sync", slot=slot, opening=opening)
        return self

    def wait(self, seconds):
        self.ticks += round(seconds * 1000)
        self.time_of_day += round(seconds * 1000)

    def request(self, kind, **details):
        midnight = (datetime.fromisoformat(str(self.today)) - datetime(1970, 1, 1)).total_seconds()
        return {
            "type": kind,
            "ticks": self.ticks,
            "now": int(midnight) * 1000 + self.time_of_day,
            "today": str(self.today),
            "entropy": self.random.getrandbits(52),
            **({} if self.known == self.storage else {"stored": self.storage}),
            **details,
        }

    def send(self, kind, **details):
        self.view = json.loads(self.app.handle(json.dumps(self.request(kind, **details))))
        for key, text in self.view["writes"].items():
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text
        self.known = dict(self.storage)
        self.notices += [key for key, _ in self.view["notices"]]
        spoken = {key: part for key, part in self.view.items() if key != "table"}
        assert all(map(words, messages_in([spoken, self.game, self.table["goal"]])))
        return self.view

    def agree(self, kind, **details):
        if ask := self.send(kind, **details).get("ask"):
            self.send(kind, **details, replacing=ask["replacing"])
        return self.view

    def think(self):
        """Let the background searches run to their end."""
        while (state := self.app.work()) != "idle":
            if state == "news":
                self.send("sync")
        return self.view

    def ask(self, goal):
        self.send(goal)
        return self.think()

    def play(self, moves):
        for move in moves:
            for card in cards_of(move):
                self.send("tap", card=card)
            if not cards_of(move):
                self.send("draw")
            assert self.view["events"][0]["kind"] == "move", (move, self.view["events"])

    def win(self, seconds=1):
        first, *rest = solve(self.position).moves
        self.play([first])
        self.wait(seconds)
        self.play(rest)

    def give_up(self, seconds=1):
        self.send("draw")
        self.wait(seconds)
        self.send("finish")

    def choose(self, name, value=True):
        self.send("setting", name=name, value=value)

    def open(self, fragment):
        self.agree("link", fragment=fragment)
        return self.dealt()

    def dealt(self):
        """Wait for a deal that was not found at once."""
        while self.said in ("table.dealing", "table.puzzling"):
            if self.app.work() == "news":
                self.send("sync")
        return self.view

    def result(self):
        """As it first shows. That spares a test the coach's second or two over a whole game."""
        return self.send("ending")["answer"]

    def ending(self):
        """The result once the coach has had its say."""
        self.think()
        return self.result()

    def cards(self, place):
        """A pile from its bottom, or the layout's cards in order."""
        return [card["card"] for card in self.table["cards"] if card["place"] == place]

    def marked(self, mark):
        return sorted(target for target, marks in self.view["marks"].items() if mark in marks)

    def press(self, action):
        """One of the buttons under the table's message."""
        [choice] = [each for each in self.view["advice"]["choices"] if each["action"] == action]
        request = dict(choice["request"])
        return self.agree(request.pop("type"), **request)

    def stats(self, mode=None):
        return self.send("stats", mode=mode)["answer"]

    def tally(self, mode=None):
        stats = self.stats(mode)
        return stats["played"], stats["wins"], stats["streak"]

    def calendar(self, day=None):
        return self.send("calendar", date=day and str(day))["answer"]

    def share(self, name="Ada"):
        return self.send("share", name=name)["answer"]["fragment"]

    def export(self):
        return self.send("export")["answer"]["text"].encode()

    def hand_over(self, by="qr"):
        """What follows `#record=`."""
        made = self.send("handover", address="https://example.org/")["answer"][by]
        return made["link"].partition("#record=")[2]

    def take_over(self, code, **choice):
        return self.send("import", handover=code, **choice)

    def restore(self, data):
        return self.send("import", base64=base64.b64encode(data).decode())

    @property
    def position(self):
        return self.app._session.game.position

    @property
    def table(self):
        return self.view["table"]

    @property
    def game(self):
        return self.table["game"]

    @property
    def message(self):
        return " ".join(map(words, self.view["advice"]["sentences"]))

    @property
    def said(self):
        """The key of the message's first sentence."""
        return next((key for key, _ in self.view["advice"]["sentences"]), None)

    @property
    def choices(self):
        return [choice["action"] for choice in self.view["advice"]["choices"]]

    @property
    def badges(self):
        return [badge["kind"] for badge in self.view["badges"]]

    @property
    def hint(self):
        """The move that the marks point at."""
        targets = self.marked("hinted")
        if targets == ["draw"]:
            return self.table["stock"]["move"]
        return removal(*targets) or None

    @property
    def error(self):
        return self.view["error"][0]
