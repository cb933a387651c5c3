"""A player for tests of the record, where the taps in the middle of a win prove nothing."""

import base64
from functools import cache

import player

from pyramid import solve
from pyramid.deals import find_deal
from pyramid.rules import MODES
from pyramid.solver import finish


@cache
def easy_deal(seed):
    return finish(find_deal(MODES["easy"], seed))


@cache
def winning_line(position):
    return solve(position).moves


class Player(player.Player):
    def __init__(self, storage=None, today=player.TODAY, seed=1, mode=None):
        self.opening = {"number": easy_deal(seed), "difficulty": None}
        super().__init__(storage, today, seed, mode)

    def request(self, kind, **details):
        return super().request(kind, **details | {"opening": self.opening})

    def send(self, kind, **details):
        super().send(kind, **details)
        return self.view if kind == "sync" else self.dealt()

    def win(self, seconds=1, line=None):
        first, *middle, last = line or winning_line(self.position)
        self.play([first])
        self.wait(seconds)
        self.app._session.game.play_all(middle)
        self.play([last])

    def restore(self, data, take=()):
        return self.send("import", base64=base64.b64encode(data).decode(), take=take)

    @property
    def shown(self):
        return self.app._session.game

    @property
    def book(self):
        return self.app._session.book
