"""The player's own games that have the Solver's cards, which its answer marks as assisted."""

from pyramid.app.game_requests import ask_before_a_line
from pyramid.app.session import Session
from pyramid.play.game import FREE, Game
from pyramid.record.fields import Data
from pyramid.rules.position import REMOVED
from pyramid.text import Message, say
from pyramid.view.solving.draft_game import DraftGame

_ENOUGH_CARDS = 6  # so many ranks in their slots are no coincidence


def games_with(session: Session, drafted: DraftGame) -> list[Game]:
    return [game for game in _same_pyramid(session, drafted) if not game.finished]


def ask_first(session: Session, drafted: DraftGame, request: Data) -> None:
    for game in _same_pyramid(session, drafted):
        ask_before_a_line(session, game, request)


def _same_pyramid(session: Session, drafted: DraftGame) -> list[Game]:
    """The real games with this pyramid. It tells a deal, whatever is known of the stock."""
    if drafted.start is None:
        return []
    book, shown = session.book, session.game
    saved = [book.game(slot) for slot in book.saved_slots() if slot != shown.slot]
    typed = drafted.draft.cards[: drafted.layout.pyramid_size]
    return [
        game for game in (shown, *saved) if game and not game.chosen and _has_pyramid(game, typed)
    ]


def note_help(session: Session, drafted: DraftGame) -> None:
    if drafted.deck:  # a game on this deck may yet be begun
        session.book.note_help(drafted.deck)
    for game in games_with(session, drafted):
        if game.counts:
            session.book.note_help(game.deck)
        session.book.mark(game, session.now)


def mark_notices(session: Session, drafted: DraftGame) -> list[Message]:
    games = [game for game in games_with(session, drafted) if game.help_price != FREE]
    return [
        say("solver.willCostRating")
        if session.book.help_price(game) == "rating"
        else say(f"solver.{'marked' if game.assisted else 'willMark'}", game=game.name)
        for game in games
    ]


def _has_pyramid(game: Game, typed: tuple[str, ...]) -> bool:
    left = {slot: entry[0] for slot, entry in enumerate(typed) if entry != REMOVED}
    if not left or any(game.deck[slot][0] != rank for slot, rank in left.items()):
        return False
    still_there = {slot for slot, card in enumerate(game.position.pyramid) if card}
    return len(left) >= _ENOUGH_CARDS or left.keys() == still_there
