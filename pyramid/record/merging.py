"""Merging another record into this one, so that nothing is lost, lowered or counted twice."""

from collections.abc import Callable, Collection
from datetime import date
from typing import Any, NamedTuple

from pyramid.play.game import Game
from pyramid.play.kinds import PuzzleGame
from pyramid.record.book import Book
from pyramid.record.daily.star_cache import note_tallies
from pyramid.record.daily.storage import DAILY, TRIES, month_labels, read_month, write_month
from pyramid.record.daily.tries import Day
from pyramid.record.friends import FRIENDS, Friends
from pyramid.record.profile import COACHED, HELPED, PLAYER, Player, merge_helped
from pyramid.record.progress import (
    ACCURACY,
    ENDED,
    LEVELS,
    merge_accuracies,
    merge_ended,
    merge_levels,
)
from pyramid.record.puzzles import MISTAKES, PUZZLES, merge_mistakes, merge_tries
from pyramid.record.results import RESULTS, Results, precedence
from pyramid.record.save import GAME, RERUN
from pyramid.record.settings import OPTIONS, SETTINGS
from pyramid.record.stats import BESTS, Bests
from pyramid.record.store import Kind, Store

_MERGE: dict[Kind[Any], Callable[[Any, Any], Any]] = {
    SETTINGS: lambda ours, theirs: theirs | ours,
    OPTIONS: lambda ours, theirs: theirs | ours,
    PLAYER: Player.merged,
    HELPED: merge_helped,
    COACHED: merge_helped,
    ENDED: lambda ours, theirs: merge_ended(theirs, ours),
    FRIENDS: Friends.merged,
    LEVELS: merge_levels,
    ACCURACY: merge_accuracies,
    PUZZLES: merge_tries,
    MISTAKES: merge_mistakes,
    BESTS: Bests.merged,
    RESULTS: Results.merged,
}
KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (*_MERGE, DAILY, TRIES, GAME, RERUN)}


class Clash(NamedTuple):
    """Two games under way for one slot."""

    ours: Game
    theirs: Game


def read_all(store: Store) -> None:
    """Reading every part finds those that are damaged, or of a newer version."""
    for name in store.names():
        kind, _, label = name.partition(":")
        if kind in KINDS:
            store.get(KINDS[kind], label)


def merge_records(book: Book, other: Book, now: int, take: Collection[str] = ()) -> list[Clash]:
    """In a clash the game here is kept, unless its slot is one to `take`."""
    newcomer = book.is_new
    before = {
        mode: _bests(book, mode).merged(_bests(other, mode)) for mode in other.modes_with_results()
    }
    overtaken = {slot for slot in other.saved_slots() if _is_overtaken(book, other, slot)}
    _merge_parts(book.store, other.store)
    _merge_dailies(book.store, other.store)
    if (player := book.store.get(PLAYER)) and book.store.get(FRIENDS):
        book.store.put(FRIENDS, "", book.friends.without(player.known_as))
    for mode in before.keys() - {"daily"}:
        _file_once(book, mode, [book.game(mode), other.game(mode)])
    clashes = []
    for slot in sorted({*book.saved_slots(), *other.saved_slots()}):
        ours, theirs = (
            book.stored_game(slot),
            None if slot in overtaken else other.stored_game(slot),
        )
        kept, clash = _choose(book, ours, theirs, newcomer)
        if clash and slot in take:
            kept = clash.theirs
        elif clash:
            clashes.append(clash)
        if kept:
            book.save(kept, now)  # a game that is still under way takes back its loss
            if kept is theirs:
                _carry_unknown_keys(book.store, other.store, slot)
        elif ours:
            book.forget(ours)
    for mode, bests in before.items():
        if (kept_bests := bests.merged(_bests(book, mode))) != _bests(book, mode):
            book.store.put(BESTS, mode, kept_bests)
    return clashes


def _is_overtaken(book: Book, other: Book, slot: str) -> bool:
    """Whether the other record's try is from before this one did better at that level or puzzle."""
    game = other.stored_game(slot)
    if isinstance(game, PuzzleGame):
        puzzle = game.puzzle.number, game.puzzle.rating > 0
        return puzzle in book.puzzles.ledger.solved and puzzle not in other.puzzles.ledger.solved
    number = game.level.number if game and game.level else 0
    return book.level_stars.get(number, 0) > other.level_stars.get(number, 0)


def _bests(book: Book, mode: str) -> Bests:
    return book.statistics(mode, date.min).bests


def _merge_parts(store: Store, other: Store) -> None:
    for name in other.names():
        kind_name, _, label = name.partition(":")
        kind = KINDS.get(kind_name)
        if kind is None:
            store.put_raw(name, store.raw(name) or other.raw(name))  # for a later release
        elif kind in _MERGE and (theirs := other.get(kind, label)) is not None:
            ours = store.get(kind, label)
            merged = theirs if ours is None else _MERGE[kind](ours, theirs)
            store.put(kind, label, merged, carried=other.data(name))


def _merge_dailies(store: Store, other: Store) -> None:
    for label in month_labels(other):
        month = read_month(store, label)
        for when, theirs in read_month(other, label).items():
            month[when] = month.get(when, Day()).merged(theirs)
        write_month(store, label, month, source=other)
    note_tallies(store)


def _file_once(book: Book, mode: str, games: list[Game | None]) -> None:
    """Two tabs that cannot see each other may begin one deal in different months."""
    store = book.store
    parts = {label: store.get(RESULTS, label) or Results() for label in store.labels(RESULTS, mode)}
    filed = [(result, label) for label, part in parts.items() for result in part.unpacked()]
    homes: dict[int, str] = {}
    for result, label in sorted(filed, key=lambda each: precedence(each[0])):
        if homes.setdefault(result.game, label) != label:
            parts[label] = parts[label].without(result.game)
            store.put(RESULTS, label, parts[label] if parts[label].rows else None)
    for game in games:
        if game and game.id in homes and not book.has_result(game):
            game.began = date.fromisoformat(f"{homes[game.id].partition(':')[2]}-01")


def _carry_unknown_keys(store: Store, other: Store, slot: str) -> None:
    carried = other.data(RERUN.part(slot)) or other.data(GAME.part(slot))
    for kind in (GAME, RERUN):
        if game := store.get(kind, slot):
            store.put(kind, slot, game, carried)


def _choose(
    book: Book, ours: Game | None, theirs: Game | None, newcomer: bool
) -> tuple[Game | None, Clash | None]:
    """The game for a slot, once the results are joined."""
    if ours and not (ours.finished and ours.won) and _outcome(book, ours):
        # It was won over there.
        return (theirs if theirs and _may_come(book, theirs) else None), None
    if theirs is None or not _may_come(book, theirs):
        return ours, None
    if ours is None:
        return (theirs if newcomer or theirs.began or theirs.assisted else None), None
    if (ours.deck, ours.mode) == (theirs.deck, theirs.mode):
        return _choose_copy(ours, theirs)
    if ours.under_way:
        return ours, Clash(ours, theirs) if theirs.under_way else None
    return (theirs if theirs.under_way or (newcomer and not ours.began) else ours), None


def _may_come(book: Book, theirs: Game) -> bool:
    """An old backup does not bring back a game that has ended."""
    won = _outcome(book, theirs)
    return won is None or (theirs.finished and theirs.won == won)


def _outcome(book: Book, game: Game) -> bool | None:
    """Whether it was won, on any device. None if it has not ended."""
    result = book.result(game)
    return result.medal is not None if result else book.ended.get(game.id)


def _choose_copy(ours: Game, theirs: Game) -> tuple[Game, Clash | None]:
    """Two games on one deal: theirs replaces ours only where it carries on from it."""
    if ours.finished:
        return (theirs if theirs.under_way and theirs.id != ours.id else ours), None
    if theirs.finished:
        return (ours if ours.began else theirs), None
    shared = min(len(ours.moves), len(theirs.moves))
    one_game = ours.id == theirs.id or ours.day is not None
    in_step = one_game and ours.moves[:shared] == theirs.moves[:shared]
    ahead = in_step and len(theirs.moves) > shared
    for game in (ours, theirs):
        if one_game or game.whole:  # tries at a level or a puzzle are marked one by one
            game.assisted = ours.assisted or theirs.assisted
        if one_game:
            game.advance_clock_to(max(ours.elapsed, theirs.elapsed))
    if in_step and ours.day in (ours.began, theirs.began) and ours.day and ours.began:
        ours.began = theirs.began = ours.day  # begun in time on either device
    if theirs.began and (ahead or not ours.began):
        return theirs, None
    return ours, Clash(ours, theirs) if theirs.under_way and not in_step else None
