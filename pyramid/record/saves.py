"""Saved games by name: the deck and the moves, replayed and checked on the way in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from pyramid.formats.packing import to_number, to_text
from pyramid.formats.share import FIRST_MODES
from pyramid.record.fields import (
    LARGEST_ID,
    MALFORMED,
    Data,
    Fields,
    flag,
    packed_text,
    typed,
    whole,
)
from pyramid.record.store import Part, Store
from pyramid.rules import Move
from pyramid.rules.cards import KING, ORDERED_DECK, VALUE, Deck
from pyramid.rules.scoring import LONGEST_CLOCK
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.text import InputError

if TYPE_CHECKING:
    from pyramid.table.game import Game

LONGEST_MOVES = 1_000_000  # characters: two days of drawing, once a second
MOST_ENDED = 200
# What holds one of these has a later version, so that a release without them leaves it alone.
LATER_MODES = ("triangle", "pharaohs")

# The games that leave no result, such as tries at levels: by id, whether each was won.
Ended = dict[int, bool]


class SavedDeal(NamedTuple):
    """What every save says of its deal."""

    id: int
    deck: Deck
    mode: str
    number: int | None


class Saves:
    def __init__(self, store: Store, kinds: Sequence[type[Game]]) -> None:
        self._store, self._kinds = store, {kind.family: kind for kind in kinds}
        self.shelves = {
            name: Part(
                name,
                self._load_named,
                _dump,
                version=4,
                version_for=lambda _, game: (
                    4 if game.mode.name in LATER_MODES else game.save_version
                ),
                subject="id",
                damage="game",
            )
            for kind in kinds
            for name in kind.shelves
        }
        self.ungraded = Part("ungraded", self._load, _dump, local=True)
        self.shown = Part("shown", self._load_shown, _dump_shown, local=True, damage="shown")
        self._latest = Part("latest", self._load_latest, lambda names: {"slots": names}, local=True)

    def kind_of(self, name: str) -> type[Game]:
        """From a save's name, or a mode's."""
        return self._kinds.get(name.partition(":")[0]) or self._kinds[""]

    def is_name(self, text: str) -> bool:
        try:
            return self.kind_of(text).is_save_name(text)
        except InputError:
            return False

    def shelves_of(self, name: str) -> list[Part[Game]]:
        return [self.shelves[shelf] for shelf in self.kind_of(name).shelves]

    def names(self, family: str = "") -> list[str]:
        labels = (self._store.labels(shelf, family) for shelf in self.shelves.values())
        return sorted({name for names in labels for name in names})

    def get(self, name: str) -> Game | None:
        found = (self._store.get(shelf, name) for shelf in self.shelves_of(name))
        return next(filter(None, found), None)

    def put(self, game: Game, shelf: str = "") -> None:
        """On one of its kind's shelves, by default the last."""
        for each in self.shelves_of(game.save_name):
            wanted = each.name == (shelf or game.shelves[-1])
            self._store.put(each, game.save_name, game if wanted else None)

    def forget(self, game: Game) -> None:
        """Take a game off its table, leaving any result as it is."""
        for shelf in self.shelves_of(game.save_name):
            self._store.put(shelf, game.save_name, None)

    def on_deck(self, deck: Deck) -> list[Game]:
        """Suits play no part. A sieve on the stored text spares replaying every open Daily."""
        store, ranks = self._store, "".join(card[0] for card in deck)
        found = [
            store.get(shelf, name)
            for shelf in self.shelves.values()
            for name in store.labels(shelf)
            if _ranks_in(store.raw(shelf.key(name)) or "").startswith(ranks)
        ]
        return list(filter(None, found))

    def latest(self, group: str) -> str:
        """The name of the group's game that was played last on this device, if any."""
        return (self._store.get(self._latest) or {}).get(group, "")

    def note_latest(self, group: str, game: Game) -> None:
        if game.began:
            names = self._store.get(self._latest) or {}
            self._store.put(self._latest, "", names | {group: game.save_name})

    @property
    def ended(self) -> Ended:
        return self._store.get(ENDED) or {}

    def note_ended(self, game: Game, won: bool | None) -> None:
        """How a game that has no result has ended, or with None that it goes on."""
        if self.ended.get(game.id) != won:
            others = {each: how for each, how in self.ended.items() if each != game.id}
            own = {} if won is None else {game.id: won}
            self._store.put(ENDED, "", _merge_ended(own, others) or None)

    def _load_named(self, name: str, data: Fields) -> Game:
        game = self._load(name, data)
        if name not in (game.save_name, game.family) or not game.is_save_name(name):
            raise ValueError("saved under another game's name")
        return game

    def _load(self, _: str, data: Fields) -> Game:
        kind = next((each for each in self._kinds.values() if data.get(each.own_field)), None)
        game = (kind or self._kinds[""]).from_save(_read_deal(data), data)
        _replay(game, read_turns(data["moves"]))
        _restore_redo(game, data.optional("undone", read_turns, []))
        game.began = None if data["began"] is None else read_date(typed(data["began"], str))
        game.given_up = data.get("givenUp") is True and not (game.won and game.position.won)
        if game.began is None and (game.finished or game.can_undo or game.can_redo):
            raise ValueError("played, yet never begun")
        game.elapsed = data.optional("elapsed", lambda time: whole(time, LONGEST_CLOCK), 0)
        game.assisted = data.get("assisted") is not False  # damage must not clear the mark
        game.paused = data.get("paused") is True
        game.glimpses = data.optional("glimpses", read_glimpses, game.glimpses)
        return game

    def _load_shown(self, _: str, data: Fields) -> str:
        for name in (data.get("slot"), data["game"]):
            if isinstance(name, str) and self.is_name(name):
                return name
        raise ValueError("not a game's name")

    def _load_latest(self, _: str, data: Fields) -> dict[str, str]:
        names = typed(data["slots"], dict)
        return {group: name for group, name in names.items() if self.is_name(typed(name, str))}


def _dump(game: Game) -> Data:
    """Every save has these keys. Its kind fills in those that are its own, or adds more."""
    return {
        "id": game.id,
        "mode": game.mode.name,
        "deck": "".join(game.deck),
        "number": game.number,
        "date": None,
        "practice": False,
        "moves": write_turns(game.turns),
        "undone": write_turns(game.undone),
        "began": game.began and game.began.isoformat(),
        "elapsed": game.elapsed,
        "assisted": game.assisted,
        "givenUp": game.given_up,
        **dict.fromkeys(("difficulty", "best", "challenge")),
        "challengeAssisted": False,
        **dict.fromkeys(("level", "puzzle", "puzzleTimes")),
        "paused": game.paused,
        "glimpses": game.glimpses,
    } | game.own_fields()


def read_saved_deck(letters: str) -> Deck:
    if len(letters) != 2 * len(ORDERED_DECK):
        raise ValueError("not a deck")
    return tuple(letters[index : index + 2] for index in range(0, len(letters), 2))


def _read_deal(data: Data) -> SavedDeal:
    deck = read_saved_deck(typed(data["deck"], str))
    number = None if data["number"] is None else typed(data["number"], int)
    if number is not None and numbered_deck(number) != deck:
        raise ValueError("the deck is not that deal's")
    return SavedDeal(whole(data["id"], LARGEST_ID), deck, typed(data["mode"], str), number)


def _replay(game: Game, turns: list[list[Move]]) -> None:
    opening, *played = turns
    if not all(played) or (game.whole and any(VALUE[king] != KING for king in opening)):
        raise ValueError("not a game's turns")
    game.begin_with(opening)
    for turn in played:
        game.take_turn(turn)


def _restore_redo(game: Game, undone: list[list[Move]]) -> None:
    standing = len(game.turns)
    try:
        for turn in filter(None, reversed(undone)):
            game.take_turn(turn)
    except MALFORMED:
        pass  # Redo goes as far as the moves are legal
    while len(game.turns) > standing:
        game.undo()


def read_glimpses(pairs: Any) -> list[tuple[int, int]]:
    return [(whole(moves, LONGEST_MOVES), whole(left, len(ORDERED_DECK))) for moves, left in pairs]


def write_turns(turns: list[list[Move]]) -> str:
    return ",".join(" ".join(turn) for turn in turns)


def read_turns(value: object) -> list[list[Move]]:
    if len(text := typed(value, str)) > LONGEST_MOVES:
        raise ValueError("longer than any game")
    return [turn.split() for turn in text.split(",")]


def _ranks_in(save: str) -> str:
    return save.partition('"deck":')[2].lstrip(' "')[::2]


def _dump_shown(name: str) -> Data:
    """The first release reads `game`, and takes any name that it does not know for damage."""
    known = name.partition(":")[0] in (*FIRST_MODES, "practice")
    return {"game": name if known else FIRST_MODES[0], "slot": name}


def _merge_ended(ours: Ended, theirs: Ended) -> Ended:
    joined = theirs | {game: won or theirs.get(game, False) for game, won in ours.items()}
    return dict(list(joined.items())[-MOST_ENDED:])


def _load_ended(_: str, data: Fields) -> Ended:
    def read(code: str, won: object) -> tuple[int, bool]:
        return to_number(packed_text(code)), flag(won)

    return dict(data.each(typed(data["games"], list), read))


def _dump_ended(games: Ended) -> Data:
    return {"games": [[to_text(game), int(won)] for game, won in games.items()]}


ENDED = Part("ended", _load_ended, _dump_ended, _merge_ended)
