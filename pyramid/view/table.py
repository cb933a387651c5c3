"""The table at rest. The page keeps the last one, to paint it before Python is up."""

from collections import Counter

from pyramid.formats.links import deal_link
from pyramid.play.game import Game
from pyramid.record.fields import Data
from pyramid.record.settings import Settings
from pyramid.rules import Position, cards_of
from pyramid.rules.cards import RANKS, ROW_SLOTS, SLOTS
from pyramid.rules.scoring import breakdown, medal, score

# Raise this, and its twin in web/bridge/early.js, when the shape changes: old views are not drawn.
VERSION = 1


def table_view(
    game: Game, settings: Settings, shown: Game | None = None, hidden: bool = False
) -> Data:
    """The cards are those of `shown` during a playback, and lie face down when `hidden`."""
    position = (shown or game).position
    return {
        "version": VERSION,
        "settings": settings,
        "game": _game_view(game),
        "cards": _cards_view(shown or game, hidden, live=shown is not None or not game.finished),
        "score": score(position),
        "pass": position.pass_number,
        "passes": position.mode.rules.passes,
        "stockMove": position.stock_move() or ("spent" if position.waste else "empty"),
        "ranksLeft": _ranks_left(position) if settings["rankCounts"] else None,
        "clock": {"elapsed": game.elapsed, "running": game.under_way and not (shown or hidden)},
        "can": {
            "undo": game.can_undo,
            "redo": game.can_redo,
            "hint": not game.finished,
            "restart": game.began is not None,
            "finish": game.under_way,
            "pause": game.under_way,
        },
        "helpCosts": not (game.assisted or game.practice or game.finished),
        "ending": _ending_view(game) if game.finished else None,
    }


def _game_view(game: Game) -> Data:
    return {
        "id": game.id,
        "slot": game.slot,
        "mode": game.mode.name,
        "number": game.number,
        "date": game.day and game.day.isoformat(),
        "practice": game.practice,
        "status": game.position.status,
        "started": game.began is not None,
        "assisted": game.assisted,
        "difficulty": game.difficulty,
        "challenge": game.challenge and game.challenge._asdict(),
        "dealLink": deal_link(game),
        # The fragment that opens this very game, so that such a link is painted early too.
        "ownLink": deal_link(game) if game.day or game.practice else f"mode={game.mode.name}",
    }


def _cards_view(game: Game, hidden: bool, live: bool) -> Data:
    position = game.position
    # In no telling order: the page is not told what lies under the stock's top card.
    top = position.stock[:1] if position.mode.rules.open_stock else ()
    face_down = sorted(position.stock[len(top) :])
    return {
        "rows": [position.pyramid[row.start : row.stop] for row in ROW_SLOTS],
        "dealt": game.deck[:SLOTS],
        "stock": [*face_down, *top],  # top last, as in the other piles
        "waste": position.waste,
        "removed": [card for move in game.moves for card in cards_of(move)],
        "openStock": position.mode.rules.open_stock,
        "hidden": hidden,
        "playable": position.playable() if live and not hidden else [],
        "covers": {
            card: covers
            for slot, card in enumerate(position.pyramid)
            if card and (covers := position.covers(slot))
        },
    }


def _ranks_left(position: Position) -> list[tuple[str, int]]:
    cards = (*position.pyramid, *position.stock, *position.waste)
    counts = Counter(card[0] for card in cards if card)
    return [(rank, counts[rank]) for rank in RANKS]


def _ending_view(game: Game) -> Data:
    won, points = game.position.won, score(game.position)
    beaten = None
    if rival := game.challenge:
        beaten = (points, -game.elapsed) > (rival.score, -rival.elapsed)
    return {
        "won": won,
        "lines": breakdown(game.position),
        "medal": medal(game.mode, game.elapsed, game.assisted) if won else None,
        "best": game.best,
        "perfect": won and points == game.best,
        "beatChallenge": beaten,
    }
