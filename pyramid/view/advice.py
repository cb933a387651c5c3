"""The table's one line of message, and the buttons that answer it."""

from pyramid.play.activity import Dealing, Paused, Playing
from pyramid.play.game import Game, daily_slot
from pyramid.play.playback import Playback
from pyramid.rules.modes import MODES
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
    if game.level_number:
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
    afresh = (
        sends("again", type="level", number=game.level_number, afresh=True)
        if game.level_number
        else None
    )
    choices = [main(sends("back")), sends("finish")] if game.can_undo else []
    return _advice([said or say("table.dead")], *choices, afresh or sends("new"))


def _in_play(scene: Scene, live: Playing) -> AdviceView:
    game, settings = scene.game, scene.book.settings
    if said := _said(live):
        return _advice([said], *_solver_choices(scene, live))
    if other := scene.help_spills_on:
        return _advice([say("table.helpSpills", mode=other.title)])
    waiting = next((name for name in ("light", "showOdds") if settings[name]), None)
    if waiting and scene.standing_help_waits and not game.level_number:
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
        return [sends("restart", "again") if game.level_number else _rewind(scene)]
    return [sends("show")] if live.verdict == "winnable" and not game.level_number else []


def _rewind(scene: Scene) -> Choice:
    return sends("rewind", "rewindAssisted" if scene.help_costs else "rewind")


def _prompt(scene: Scene, newcomer: bool) -> list[Message]:
    """What the table says when it has nothing else to say."""
    game, position = scene.game, scene.game.position
    if game.level_number:
        return _lesson(game)
    if rival := game.challenge:
        key = "table.challengeAssisted" if rival.assisted else "table.challenge"
        return [say(key, name=rival.name, score=rival.score, time=rival.elapsed)]
    if not game.began:
        if game.practice:
            return [say("table.practice")]
        if game.day and game.day < scene.today:
            return [say("table.lateDaily")]
        return [say(f"mode.{game.mode.name}.line") if game.mode.name in MODES else game.mode.title]
    if newcomer and len(game.turns) <= COACHED_TURNS and position.stock and not position.removals():
        return [say("table.drawButton" if position.rules.open_stock else "table.drawStock")]
    return []


def _lesson(game: Game) -> list[Message]:
    """A tutorial's own sentence stays. A chapter's idea stands until the first move."""
    from pyramid.play.journey import CHAPTERS  # no part of start-up

    level = game.level
    assert level is not None
    if level.lesson:
        return [say(level.lesson)]
    if game.level_moves:
        return []
    idea = say(f"chapter.{CHAPTERS[level.chapter - 1]}.idea")
    return [idea, say("level.hidden")] if level.hidden else [idea]


def _todays_daily() -> Choice:
    return sends("today", type="mode", mode="daily")


def _offers_new_daily(scene: Scene) -> bool:
    shown = scene.game.day
    if shown == scene.today or not (scene.new_day or (shown and scene.game.finished)):
        return False
    todays = scene.book.game(daily_slot(scene.today))
    return not (todays and todays.began)
