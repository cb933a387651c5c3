"""Merging another device's record into this one, so that nothing is lost or counts twice."""

from collections.abc import Callable
from typing import Any

from pyramid.play.game import Game
from pyramid.record.book import Book
from pyramid.record.daily import DAILY, merge_months
from pyramid.record.friends import FRIENDS, Friends
from pyramid.record.profile import HELPED, PLAYER, Player, merge_helped
from pyramid.record.results import RESULTS, Results
from pyramid.record.save import GAME
from pyramid.record.settings import SETTINGS
from pyramid.record.store import Kind

Part = tuple[Kind[Any], str, Any]  # with its label and its value
_MERGE: dict[str, Callable[[Any, Any], Any]] = {
    SETTINGS.name: lambda ours, theirs: theirs | ours,
    PLAYER.name: Player.merged,
    HELPED.name: merge_helped,
    FRIENDS.name: Friends.merged,
    RESULTS.name: Results.merged,
    DAILY.name: merge_months,
}


def merge_parts(book: Book, parts: list[Part], new_id: Callable[[], int]) -> list[Game]:
    """Returns the games that gave way to games under way here."""
    store = book.store
    newcomer = book.is_new
    games: list[Game] = []
    for kind, label, theirs in parts:
        if kind is GAME:
            games.append(theirs)
        else:
            ours = store.get(kind, label)
            store.put(kind, label, theirs if ours is None else _MERGE[kind.name](ours, theirs))
    if (player := store.get(PLAYER)) and (friends := store.get(FRIENDS)):
        store.put(FRIENDS, "", friends.without(player.known_as))
    for slot in store.labels(GAME):
        if (game := book.game(slot)) and not game.finished and book.has_result(game):
            store.put(GAME, slot, None)  # it was finished on the other device
    passed_over = []
    for game in games:
        if not game.began:
            game.id = new_id()  # each device that begins it plays a game of its own
        if not _merge_game(book, game, newcomer):
            passed_over.append(game)
    return passed_over


def _merge_game(book: Book, theirs: Game, newcomer: bool) -> bool:
    """False if moves in the backup give way to a different game under way here."""
    if not theirs.finished and book.has_result(theirs):
        return True
    ours = book.game(theirs.slot)
    if ours is None:
        take = newcomer or theirs.began is not None or theirs.assisted
    elif (ours.deck, ours.mode) == (theirs.deck, theirs.mode):
        return _merge_copies(book, ours, theirs)
    elif ours.under_way:
        return not theirs.under_way
    else:
        take = theirs.under_way or (newcomer and not ours.began)
    if take:
        book.store.put(GAME, theirs.slot, theirs)
    return True


def _merge_copies(book: Book, ours: Game, theirs: Game) -> bool:
    """Two copies of one deal: theirs replaces ours only where it carries on from it."""
    if ours.finished:
        return True
    shared = min(len(ours.moves), len(theirs.moves))
    in_step = ours.moves[:shared] == theirs.moves[:shared]
    one_game = ours.id == theirs.id or ours.day is not None
    ahead = one_game and in_step and len(theirs.moves) > shared
    kept = theirs if theirs.began and (ahead or not ours.began) else ours
    if not kept.finished:
        kept.assisted = ours.assisted or theirs.assisted
        if one_game:
            kept.advance_clock_to(max(ours.elapsed, theirs.elapsed))
    book.store.put(GAME, kept.slot, kept)
    return kept is theirs or not theirs.under_way or (one_game and in_step)
