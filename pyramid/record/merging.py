"""Merging another record into this one, so that nothing is lost, lowered or counted twice."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from pyramid.record.book import Book
from pyramid.record.sources import untouched
from pyramid.record.stats import BESTS

if TYPE_CHECKING:
    from pyramid.table.game import Game


class Clash(NamedTuple):
    """Two games under way with one save's name."""

    ours: Game
    theirs: Game


def merge_records(
    book: Book, other: Book, now: int, take: Collection[str] = (), wanted: str = ""
) -> list[Clash]:
    """In a clash the game here is kept, unless its name is one to `take`.

    With a name that is `wanted`, the player is moving here from there. That game comes even if it
    is not under way, and a game that was lost there ends here, unless it went on here too.
    """
    other.upgrade()
    newcomer = book.is_new
    before = {
        mode: book.bests(mode).merged(other.bests(mode)) for mode in other.modes_with_results()
    }
    offered = {
        name: game
        for name in other.saves.names()
        if (game := other.saves.get(name)) and not game.is_overtaken(book, other)
    }
    for left in untouched(book) if wanted else ():
        if _outcome(other, left) is False:
            book.saves.forget(left)
    _merge_parts(book, other)
    for kind in book.kinds:
        kind.merge(book, other)
    clashes = []
    for name in sorted({*book.saves.names(), *offered}):
        ours, theirs = book.saves.get(name), offered.get(name)
        kept, clash = _choose(book, ours, theirs, newcomer, name == wanted)
        if clash and name in take:
            kept = clash.theirs
        elif clash:
            clashes.append(clash)
        if kept:
            book.save(kept, now)  # a game that is still under way takes back its loss
            if kept is theirs:
                _carry_unknown_keys(book, other, name)
        elif ours:
            book.saves.forget(ours)
    for mode, bests in before.items():
        if (kept_bests := bests.merged(book.bests(mode))) != book.bests(mode):
            book.store.put(BESTS, mode, kept_bests)
    return clashes


def _merge_parts(book: Book, other: Book) -> None:
    store, parts = book.store, book.parts
    for key in other.store.names():
        name, _, label = key.partition(":")
        if (part := parts.get(name)) is None:
            store.put_raw(key, store.raw(key) or other.store.raw(key))  # for a later release
        elif part.merge and (theirs := other.store.get(part, label)) is not None:
            ours = store.get(part, label)
            merged = theirs if ours is None else part.merge(ours, theirs)
            store.put(part, label, merged, carried=other.store.data(key))


def _carry_unknown_keys(book: Book, other: Book, name: str) -> None:
    shelves = book.saves.shelves_of(name)
    carried = next(filter(None, (other.store.data(each.key(name)) for each in shelves)), None)
    for shelf in shelves:
        if game := book.store.get(shelf, name):
            book.store.put(shelf, name, game, carried)


def _choose(
    book: Book, ours: Game | None, theirs: Game | None, newcomer: bool, wanted: bool
) -> tuple[Game | None, Clash | None]:
    """The game to keep, once the results are joined."""
    if ours and not (ours.finished and ours.won) and _outcome(book, ours):
        # It was won over there.
        return (theirs if theirs and _may_come(book, theirs) else None), None
    if theirs is None or not _may_come(book, theirs):
        return ours, None
    if ours is None:
        return (theirs if newcomer or wanted or theirs.began or theirs.assisted else None), None
    if ours.has_deal_of(theirs):
        return _choose_copy(ours, theirs)
    if ours.under_way:
        return ours, Clash(ours, theirs) if theirs.under_way else None
    is_welcome = wanted or theirs.under_way or (newcomer and not ours.began)
    return (theirs if is_welcome else ours), None


def _may_come(book: Book, theirs: Game) -> bool:
    """An old backup does not bring back a game that has ended."""
    won = _outcome(book, theirs)
    return won is None or (theirs.finished and theirs.won == won)


def _outcome(book: Book, game: Game) -> bool | None:
    """Whether it was won, on any device. None if it has not ended."""
    result = game.result_in(book)
    return result.medal is not None if result else book.saves.ended.get(game.id)


def _choose_copy(ours: Game, theirs: Game) -> tuple[Game, Clash | None]:
    """Two games on one deal: theirs replaces ours only where it carries on from it."""
    if ours.finished:
        return (theirs if theirs.under_way and theirs.id != ours.id else ours), None
    if theirs.finished:
        return (ours if ours.began else theirs), None
    one_game = ours.is_copy_of(theirs)
    our_line, their_line = ours.history, theirs.history
    shared = min(len(our_line), len(their_line))
    in_step = one_game and our_line[:shared] == their_line[:shared]
    ahead = in_step and len(their_line) > shared
    for game in (ours, theirs):
        if one_game or game.whole:  # tries at a level or a puzzle are marked one by one
            game.assisted = ours.assisted or theirs.assisted
        if one_game:
            game.advance_clock_to(max(ours.elapsed, theirs.elapsed))
    if in_step:
        ours.share_start_with(theirs)
    if theirs.began and (ahead or not ours.began):
        return theirs, None
    return ours, Clash(ours, theirs) if theirs.under_way and not in_step else None
