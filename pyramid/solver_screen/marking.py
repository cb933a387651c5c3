"""The player's own games that have the Solver's cards, which its answer marks as assisted."""

from pyramid.record.book import FREE
from pyramid.rules.position import REMOVED
from pyramid.solver_screen.draft_game import DraftGame
from pyramid.table.game import Game
from pyramid.table.session import Session
from pyramid.text import Message

_ENOUGH_CARDS = 6  # so many ranks in their slots are no coincidence


def games_with(session: Session, drafted: DraftGame) -> list[Game]:
    return [game for game in _same_pyramid(session, drafted) if not game.finished]


def ask_first(session: Session, drafted: DraftGame) -> None:
    for game in _same_pyramid(session, drafted):
        session.ask_before_help(game, whole_line=True)


def _same_pyramid(session: Session, drafted: DraftGame) -> list[Game]:
    """The real games with this pyramid. It tells a deal, whatever is known of the stock."""
    if drafted.start is None:
        return []
    book, shown = session.book, session.game
    saved = [game for game in book.games() if game.save_name != shown.save_name]
    typed = drafted.draft.cards[: drafted.layout.pyramid_size]
    return [game for game in (shown, *saved) if _has_pyramid(game, typed) and game.stake(book)]


def note_help(session: Session, drafted: DraftGame) -> None:
    if drafted.deck:  # a game on this deck may yet be begun
        session.book.marks.note_help(drafted.deck)
    for game in games_with(session, drafted):
        if game.marked_by_deck:
            session.book.marks.note_help(game.deck)
        session.book.mark(game, session.now)


def mark_notices(session: Session, drafted: DraftGame) -> list[Message]:
    book, games = session.book, games_with(session, drafted)
    return [game.solver_notice(book) for game in games if game.stake(book) != FREE]


def _has_pyramid(game: Game, typed: tuple[str, ...]) -> bool:
    left = {slot: entry[0] for slot, entry in enumerate(typed) if entry != REMOVED}
    if not left or any(game.deck[slot][0] != rank for slot, rank in left.items()):
        return False
    still_there = {slot for slot, card in enumerate(game.position.pyramid) if card}
    return len(left) >= _ENOUGH_CARDS or left.keys() == still_there
