"""All that the page draws of the table. It keeps the last one, to paint before Python is up."""

from pyramid.rules import DRAW, Move, cards_of
from pyramid.rules.cards import KING, VALUE
from pyramid.table.activity import Playback, Playing
from pyramid.table.game import Game
from pyramid.table.session import Scene
from pyramid.table.shapes import BadgeView, GameView, Mark, TableView, View
from pyramid.table.view.advice import advice_view, is_first_open_stock
from pyramid.table.view.cards import cards_view, layout_view, ranks_left, stock_view
from pyramid.table.view.playback import playback_badge, playback_marks, playback_view, reason_marks
from pyramid.text import say

# Raise this, and its twin in web/bridge/early.js, when the shape changes: old views are not drawn.
VERSION = 3

Marks = dict[Mark, list[str]]


def whole_view(scene: Scene) -> View:
    activity = scene.activity
    view: View = {
        "table": _table_view(scene),
        "advice": advice_view(scene),
        "selected": None,
        "marks": {},
        "odds": {},
        "badges": [],
        "verdict": None,
        "playback": None,
    }
    if isinstance(activity, Playback):
        view["playback"] = playback_view(
            activity, scene.game, scene.book.marks.was_recovered(scene.game)
        )
        view["marks"] = _by_target(playback_marks(activity))
        view["badges"] = [playback_badge(activity)]
    elif isinstance(activity, Playing) and not scene.game.finished:
        view["selected"], view["verdict"] = activity.selected, activity.verdict
        view["marks"] = _by_target(_marks(scene, activity))
        view["odds"] = _odds(activity)
        view["badges"] = _badges(activity)
    return view


def _table_view(scene: Scene) -> TableView:
    game, activity, settings = scene.game, scene.activity, scene.book.settings
    playback = activity if isinstance(activity, Playback) else None
    shown = playback.game if playback else game
    playing = isinstance(activity, Playing)
    paused = game.paused
    position, goal = shown.position, shown.goal
    return {
        "version": VERSION,
        "settings": settings,
        "game": _game_view(game),
        "layout": layout_view(position.rules),
        "cards": cards_view(shown, paused, live=bool(playback) or (playing and not game.finished)),
        "stock": stock_view(position),
        "score": shown.points(position),
        "clock": {
            "elapsed": playback.elapsed if playback else game.elapsed,
            "running": game.under_way and playing,
            "shown": game.timed,
        },
        "paused": paused,
        "goal": goal if playing or not goal else goal | {"choice": None},
        "ranksLeft": ranks_left(position) if settings["rankCounts"] else None,
        "can": {
            "undo": game.can_undo,
            "redo": game.can_redo,
            "hint": playing and not (game.finished or position.won),
            "restart": game.began is not None,
            "finish": game.under_way,
            "pause": game.under_way or bool(playback),
        },
        "dailyWaits": any(kind.waits(scene) for kind in scene.book.kinds),
        "newcomer": scene.book.is_new,
        "ahead": {"stock": [*position.stock], "waste": [*position.waste]}
        if game.shows_all
        else None,
        "player": scene.player,
    }


def _game_view(game: Game) -> GameView:
    own = game.own_fields()
    return {
        "id": game.id,
        "slot": game.save_name,
        "mode": game.mode.name,
        "title": game.title,
        "tags": game.tags,
        "number": game.number,
        "date": own.get("date"),
        "level": own.get("level"),
        "practice": own.get("practice", False),
        "status": game.position.status,
        "dead": game.dead,
        "result": None if not game.finished else "won" if game.won else "lost",
        "started": game.began is not None,
        "assisted": game.assisted,
        "difficulty": own.get("difficulty"),
        "dealLink": game.link,
        "ownLink": game.own_link,
    }


def _targets(moves_and_cards: list[Move]) -> list[str]:
    """What a player touches to make these moves."""
    return [target for move in moves_and_cards for target in cards_of(move) or [DRAW]]


def _by_target(marks: Marks) -> dict[str, list[Mark]]:
    by_target: dict[str, list[Mark]] = {}
    for mark, moves_and_cards in marks.items():
        for target in _targets(moves_and_cards):
            by_target.setdefault(target, []).append(mark)
    return by_target


def _marks(scene: Scene, live: Playing) -> Marks:
    position, settings = scene.game.position, scene.book.settings
    marks: Marks = {}
    if live.judgement:
        marks = reason_marks(live.judgement.reason)
    elif (hint := live.hint) and hint.move:
        marks["hinted"] = [hint.move]
        marks["mentioned"] = [card for card in hint.cards if card not in cards_of(hint.move)]
    elif settings["stir"] and scene.game.whole and not (live.selected or live.wish):
        marks["stirring"] = position.removals()[:1]
    if is_first_open_stock(scene) and not (live.hint or live.message):
        marks["mentioned"] = [position.stock[0]]
    if (held := live.selected) and settings["markPartners"]:
        # Covered partners too: seeing where they lie is the point of the setting.
        in_sight = {*position.laid, *position.playable()}
        marks["partner"] = [card for card in in_sight if card and VALUE[card] + VALUE[held] == KING]
    return marks


def _odds(live: Playing) -> dict[str, int]:
    """Each card shows its best move's odds, or once one is picked up, those of pairing with it."""
    odds: dict[str, int] = {}
    for move, percent in live.advice.percents.items() if live.advice else ():
        if live.selected in (None, *cards_of(move)) or not cards_of(move):
            for target in _targets([move]):
                odds[target] = max(odds.get(target, 0), percent)
    return odds


def _badges(live: Playing) -> list[BadgeView]:
    badges: list[BadgeView] = []
    if live.light:
        badges.append({"kind": live.light, "text": say(f"light.{live.light}")})
    if live.advice:
        key = "odds.exact" if live.advice.exact else "odds.estimated"
        key = key if live.advice.odds else "odds.unknown"
        badges.append({"kind": "odds", "text": say(key)})
    if live.price:
        badges.append({"kind": "note", "text": say(f"hint.cost.{live.price}")})
    return badges
