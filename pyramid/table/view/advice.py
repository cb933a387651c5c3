"""The table's one line of message, and the buttons that answer it."""

from pyramid.table.activity import Dealing, Paused, Playback, Playing
from pyramid.table.buttons import advice, main, sends
from pyramid.table.game import Game
from pyramid.table.session import Scene
from pyramid.table.shapes import AdviceView, Choice
from pyramid.table.view.playback import playback_sentences
from pyramid.text import Message, say

COACHED_TURNS = 6  # how long a player who has never finished a game is told what to do
EXAMPLES = [pair.split() for pair in ("Qs Ah", "Jd 2c", "Tc 3h", "9h 4s", "8s 5d", "7d 6c", "Ks")]


def advice_view(scene: Scene) -> AdviceView:
    activity, game = scene.activity, scene.game
    if isinstance(activity, Playback):
        choices = game.review_choices(activity) if activity.review else []
        return advice(playback_sentences(activity), *choices)
    if isinstance(activity, Paused):
        return advice([say("table.paused")], main(sends("resume", type="pause", on=False)))
    if isinstance(activity, Dealing):
        return advice([activity.message], sends("stop", "cancel"))
    if game.finished:
        return advice([say("hint.searching")]) if activity.wish else game.last_word(scene, activity)
    if activity.judgement:
        return activity.judgement.advice
    return _when_lost(scene, activity) if game.lost else _in_play(scene, activity)


def _when_lost(scene: Scene, live: Playing) -> AdviceView:
    game = scene.game
    said = _said(live) if live.verdict != "unwinnable" or live.hopeless else None
    stuck = game.position.status == "stuck"
    first, *others = game.ways_on(_way_back(game, live))
    sentences = [say("table.stuck"), said] if stuck else [said or say("table.dead")]
    return advice(sentences, main(first), *others)


def _way_back(game: Game, live: Playing) -> list[Choice]:
    way = "rewind" if "rewind" in game.helps else "restart"
    return [sends(way)] * (game.can_undo and not live.hopeless)


def _in_play(scene: Scene, live: Playing) -> AdviceView:
    game, settings = scene.game, scene.book.settings
    if said := _said(live):
        return advice([said], *_solver_choices(scene, live))
    if (other := game.help_spills_on(scene)) and not game.position.won:
        return advice([say("table.helpSpills", mode=other)])
    waiting = next((name for name in ("light", "showOdds") if settings[name]), None)
    if waiting and scene.standing_help_waits and game.whole and not game.position.won:
        off = sends("setting", "turnOff", name=waiting, value=False)
        return advice([say(f"table.waits.{waiting}")], off)
    return game.offer(scene) or advice(_prompt(scene), *_solver_choices(scene, live))


def _said(live: Playing) -> Message | None:
    """The answer to the player's last act, or else the solver's."""
    if live.message:
        return live.message
    if live.hopeless:
        return say("coach.never")
    if live.hint and live.hint.reason:
        return live.hint.reason
    return say(f"hint.{live.verdict}") if live.verdict else None


def _solver_choices(scene: Scene, live: Playing) -> list[Choice]:
    game = scene.game
    if "unwinnable" in (live.verdict, live.light):
        return _way_back(game, live)
    return [sends("show")] if live.verdict == "winnable" and "show" in game.helps else []


def is_first_open_stock(scene: Scene) -> bool:
    game = scene.game
    is_due = game.whole and not game.began and game.mode.rules.open_stock and game.position.stock
    return bool(is_due) and not scene.book.knows_open_stock


def _prompt(scene: Scene) -> list[Message]:
    game, position = scene.game, scene.game.position
    said = game.prompt(scene.today)
    if is_first_open_stock(scene):  # in place of the mode's own line, which would say it again
        return [
            say("table.openStock"),
            *(each for each in said if not each.key.startswith("mode.")),
        ]
    coached = scene.book.is_new and len(game.turns) <= COACHED_TURNS and game.whole and not said
    if coached and position.stock and not position.removals():
        return [say("table.drawButton" if position.rules.open_stock else "table.drawStock")]
    return said
