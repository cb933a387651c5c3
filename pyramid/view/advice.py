"""The table's one line of message, and the buttons that answer it."""

from pyramid.play.activity import Dealing, Paused, Playing
from pyramid.play.kinds import daily_slot
from pyramid.play.playback import Playback
from pyramid.text import Message, say
from pyramid.view.buttons import main, opens, sends
from pyramid.view.playback import playback_sentences
from pyramid.view.scene import Scene
from pyramid.view.shapes import AdviceView, Choice

COACHED_TURNS = 6  # how long a player who has never finished a game is told what to do
EXAMPLES = [pair.split() for pair in ("Qs Ah", "Jd 2c", "Tc 3h", "9h 4s", "8s 5d", "7d 6c", "Ks")]


def advice_view(scene: Scene) -> AdviceView:
    activity = scene.activity
    if isinstance(activity, Playback):
        return _advice(playback_sentences(activity))
    if isinstance(activity, Paused):
        return _advice([say("table.paused")], main(sends("resume", type="pause", on=False)))
    if isinstance(activity, Dealing):
        return _advice([say("table.dealing", mode=activity.mode.title)], sends("stop", "cancel"))
    if scene.game.finished:
        return _after_result(scene, activity)
    if scene.game.lost:
        return _when_lost(scene, activity)
    return _in_play(scene, activity)


def _advice(sentences: list[Message | None] | list[Message], *choices: Choice) -> AdviceView:
    return {"sentences": [each for each in sentences if each], "choices": [*choices], "pairs": []}


def _after_result(scene: Scene, live: Playing) -> AdviceView:
    game, result = scene.game, opens("ending", "result")
    if live.wish:
        return _advice([say("hint.searching")])
    if game.level:
        outcome = say("level.earned", count=game.stars) if game.stars else say("level.noStar")
        return _advice([outcome], result, main(sends("restart", "again")))
    if _offers_new_daily(scene):
        return _advice([say("table.newDaily")], result, main(_todays_daily()))
    outcome = live.message or say("table.gaveUp" if game.given_up else "table.won")
    if game.given_up:
        return _advice([outcome], sends("undo"), result, main(sends("new")))
    # A Daily's review is on its result, beside the note of what it costs.
    middle = sends("restart", "again") if game.day else sends("review")
    return _advice([outcome], result, middle, main(sends("new")))


def _when_lost(scene: Scene, live: Playing) -> AdviceView:
    game = scene.game
    stuck = game.position.status == "stuck"
    said = _said(live) if live.verdict != "unwinnable" or live.hopeless else None
    if stuck:
        rewind = [] if live.hopeless or not game.can_undo else [_rewind(scene)]
        choices = [main(sends("undo")), *rewind, sends("finish")]
        return _advice([say("table.stuck"), said], *choices)
    afresh = game.level and sends("again", type="level", number=game.level.number, afresh=True)
    choices = [main(sends("back")), sends("finish")] if game.can_undo else []
    return _advice([said or say("table.dead")], *choices, afresh or sends("new"))


def _in_play(scene: Scene, live: Playing) -> AdviceView:
    game, settings = scene.game, scene.book.settings
    if said := _said(live):
        return _advice([said], *_solver_choices(scene, live))
    if other := scene.help_spills_on:
        return _advice([say("table.helpSpills", mode=other.title)])
    waiting = next((name for name in ("light", "showOdds") if settings[name]), None)
    if waiting and scene.standing_help_waits and not game.level:
        off = sends("setting", "turnOff", name=waiting, value=False)
        return _advice([say(f"table.waits.{waiting}")], off)
    if _offers_new_daily(scene) and not game.challenge:
        return _advice([say("table.newDaily")], main(_todays_daily()))
    newcomer = scene.book.is_new
    if newcomer and game.slot == "easy" and not game.began:
        tutorial = sends("tutorial", type="level", number=1)
        return _advice([say("table.first")], tutorial) | {"pairs": EXAMPLES}
    return _advice(_prompt(scene, newcomer), *_solver_choices(scene, live))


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
    if "unwinnable" in (live.verdict, live.light) and game.can_undo and not live.hopeless:
        return [sends("restart", "again") if game.level else _rewind(scene)]
    return [sends("show")] if live.verdict == "winnable" and not game.level else []


def _rewind(scene: Scene) -> Choice:
    return sends("rewind", "rewindAssisted" if scene.game.help_price else "rewind")


def _prompt(scene: Scene, newcomer: bool) -> list[Message]:
    game, position = scene.game, scene.game.position
    said = game.prompt(scene.today)
    coached = newcomer and len(game.turns) <= COACHED_TURNS and not (said or game.level)
    if coached and position.stock and not position.removals():
        return [say("table.drawButton" if position.rules.open_stock else "table.drawStock")]
    return said


def _todays_daily() -> Choice:
    return sends("today", type="mode", mode="daily")


def _offers_new_daily(scene: Scene) -> bool:
    shown = scene.game.day
    if shown == scene.today or not (scene.new_day or (shown and scene.game.finished)):
        return False
    todays = scene.book.game(daily_slot(scene.today))
    return not (todays and todays.began)
