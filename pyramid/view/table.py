"""The table at rest. The page keeps the last one, to paint it before Python is up."""

from pyramid.play.activity import Playing
from pyramid.play.game import Game
from pyramid.play.playback import Playback
from pyramid.rules.scoring import score
from pyramid.text import say
from pyramid.view.cards import cards_view, layout_view, ranks_left, stock_view
from pyramid.view.scene import Scene
from pyramid.view.shapes import GameView, GoalView, TableView

# Raise this, and its twin in web/bridge/early.js, when the shape changes: old views are not drawn.
VERSION = 2


def table_view(scene: Scene) -> TableView:
    game, activity, settings = scene.game, scene.activity, scene.book.settings
    playback = activity if isinstance(activity, Playback) else None
    shown = playback.game if playback else game
    playing = isinstance(activity, Playing)
    paused = game.paused
    position = shown.position
    return {
        "version": VERSION,
        "settings": settings,
        "game": _game_view(game),
        "layout": layout_view(position.rules),
        "cards": cards_view(shown, paused, live=bool(playback) or (playing and not game.finished)),
        "stock": stock_view(position),
        "score": score(position),
        "clock": {
            "elapsed": playback.elapsed if playback else game.elapsed,
            "running": game.under_way and playing,
            "shown": game.timed,
        },
        "paused": paused,
        "goal": goal_view(shown),
        "ranksLeft": ranks_left(position) if settings["rankCounts"] else None,
        "can": {
            "undo": game.can_undo,
            "redo": game.can_redo,
            "hint": playing and not game.finished,
            "restart": game.began is not None,
            "finish": game.under_way,
            "pause": game.under_way or bool(playback),
        },
        "dailyWaits": not scene.book.dailies.was_played(scene.today),
        "newcomer": scene.book.is_new,
        "ahead": {"stock": [*position.stock], "waste": [*position.waste]}
        if game.shows_all
        else None,
    }


def goal_view(game: Game) -> GoalView | None:
    if not (level := game.level):
        return None
    goal = level.goal
    value = game.own_moves if goal.kind == "shortest" else goal.value(game.position, 0) or 0
    return {
        "text": say(f"level.goal.{goal.kind}", count=level.stars[-1], rank=goal.rank or "K"),
        "progress": say(f"level.progress.{goal.kind}", count=value),
        "stars": game.stars,
        "targets": list(level.stars),
    }


def _game_view(game: Game) -> GameView:
    return {
        "id": game.id,
        "slot": game.slot,
        "mode": game.mode.name,
        "title": game.title,
        "tags": game.tags,
        "number": game.number,
        "date": game.day.isoformat() if game.day else None,
        "level": game.level.number if game.level else None,
        "practice": game.chosen,
        "status": game.position.status,
        "dead": game.dead,
        "result": None if not game.finished else "won" if game.won else "lost",
        "started": game.began is not None,
        "assisted": game.assisted,
        "difficulty": game.difficulty,
        "dealLink": game.link,
        "ownLink": f"mode={game.slot}" if game.slot == game.mode.name else game.link,
    }
