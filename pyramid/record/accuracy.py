"""The coach's figure for each recent game, and the finished games that wait for theirs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyramid.formats.packing import to_number, to_text
from pyramid.record.fields import LARGEST_ID, Data, Fields, packed_text, typed, whole
from pyramid.record.store import Part, Store

if TYPE_CHECKING:
    from pyramid.table.game import Game

MOST_KEPT = 60  # for each mode
MOST_WAITING = 20  # bounds the room that is taken if games end faster than they are graded

Grades = dict[int, tuple[int, int]]  # by game id: seconds since 1970, and the per cent


class Accuracies:
    def __init__(self, store: Store, waiting: Part[Game]) -> None:
        self._store, self._waiting = store, waiting

    def of(self, mode: str) -> dict[int, int]:
        games = self._store.get(ACCURACY, mode) or {}
        return {game: percent for game, (_, percent) in games.items()}

    def wait_for(self, game: Game) -> None:
        """Keep a finished game until it is graded, through a new deal and a reload."""
        if game.counts and game.finished and game.id not in self.of(game.mode.name):
            for label in self._store.labels(self._waiting)[MOST_WAITING - 1 :]:
                self._store.put(self._waiting, label, None)
            self._store.put(self._waiting, str(game.id), game)

    def next_waiting(self) -> Game | None:
        labels = self._store.labels(self._waiting)
        return next(filter(None, (self._store.get(self._waiting, each) for each in labels)), None)

    def note(self, game: Game, now: int, percent: int | None) -> None:
        """With None the game has no figure, and waits for none."""
        self._store.put(self._waiting, str(game.id), None)
        games = dict(self._store.get(ACCURACY, game.mode.name) or {})
        if games.pop(game.id, None) or percent is not None:
            games |= {} if percent is None else {game.id: (now // 1000, percent)}
            self._store.put(ACCURACY, game.mode.name, _latest(games) or None)


def _latest(games: Grades) -> Grades:
    return dict(list(games.items())[-MOST_KEPT:])


def _merge(ours: Grades, theirs: Grades) -> Grades:
    return _latest(dict(sorted([*ours.items(), *theirs.items()], key=lambda item: item[::-1])))


def _load(_: str, data: Fields) -> Grades:
    def read(code: object, at: object, percent: object) -> tuple[int, tuple[int, int]]:
        return to_number(packed_text(code)), (whole(at, LARGEST_ID), whole(percent, 100))

    return dict(data.each(typed(data["games"], list), read))


def _dump(games: Grades) -> Data:
    return {"games": [[to_text(game), *figures] for game, figures in games.items()]}


ACCURACY = Part("accuracy", _load, _dump, _merge, damage="results")
