"""The table's one line of message, and the buttons that answer it."""

from pyramid.play.activity import Dealing, Loss, Paused, Playing
from pyramid.play.game import Game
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
        own = [sends("own-puzzle", "asPuzzle", type="ownPuzzle")] * at_mistake(activity)
        solution = [sends("perfect", "solution")] * bool(activity.review and scene.game.level)
        return _advice(playback_sentences(activity), *own, *solution)
    if isinstance(activity, Paused):
        return _advice([say("table.paused")], main(sends("resume", type="pause", on=False)))
    if isinstance(activity, Dealing):
        return _advice([activity.message], sends("stop", "cancel"))
    if scene.game.finished:
        return _after_result(scene, activity)
    if activity.loss:
        return _when_refuted(scene.game, activity.loss)
    if scene.game.lost:
        return _when_lost(scene, activity)
    return _in_play(scene, activity)


def at_mistake(playback: Playback) -> bool:
    """Whether a review stands before the mistake that lost the game."""
    finding = playback.review and playback.review.finding
    return bool(finding and (finding.blame, finding.move_index) == ("mistake", playback.index))


def _advice(sentences: list[Message | None] | list[Message], *choices: Choice) -> AdviceView:
    return {"sentences": [each for each in sentences if each], "choices": [*choices], "pairs": []}


def _after_result(scene: Scene, live: Playing) -> AdviceView:
    game, result = scene.game, opens("ending", "result")
    if live.wish:
        return _advice([say("hint.searching")])
    if game.level:
        outcome = say("level.earned", count=game.stars) if game.stars else say("level.noStar")
        return _advice([outcome], result, main(sends("restart")))
    if not game.whole:
        outcome = live.message or say("table.won" if game.won else "table.gaveUp")
        return _advice([outcome], result, main(sends("next-puzzle", "nextPuzzle", type="puzzle")))
    if _offers_new_daily(scene):
        return _advice([say("table.newDaily")], result, main(_todays_daily()))
    outcome = live.message or say("table.gaveUp" if game.given_up else "table.won")
    if game.given_up:
        return _advice([outcome], sends("undo"), result, main(sends("new")))
    middle = sends("restart") if game.day else sends("review")
    return _advice([outcome], result, middle, main(sends("new")))


def _when_refuted(game: Game, loss: Loss) -> AdviceView:
    just_now = loss.after == len(game.moves) - 1
    why = [sends("why")] if loss.why.ending else []
    if just_now:
        return _advice([say("puzzle.loses"), loss.why.message], main(sends("undo")), *why)
    return _advice([say("puzzle.lostEarlier")], main(sends("rewind")), *why)


def _when_lost(scene: Scene, live: Playing) -> AdviceView:
    game = scene.game
    said = _said(live) if live.verdict != "unwinnable" or live.hopeless else None
    stuck = game.position.status == "stuck"
    # A kind that has no new deal to give ends with Give up, whose result leads on.
    onward = [sends("finish")] * game.under_way if game.new_game_opens else [sends("new")]
    back = _way_back(game, live) or [sends("finish")] * (game.under_way and not game.new_game_opens)
    first, *others = back + onward or [sends("new")]
    sentences = [say("table.stuck"), said] if stuck else [said or say("table.dead")]
    return _advice(sentences, main(first), *others)


def _way_back(game: Game, live: Playing) -> list[Choice]:
    return [sends("restart" if game.level else "rewind")] * (game.can_undo and not live.hopeless)


def _in_play(scene: Scene, live: Playing) -> AdviceView:
    game, settings = scene.game, scene.book.settings
    if said := _said(live):
        return _advice([said], *_solver_choices(scene, live))
    if other := scene.help_spills_on:
        return _advice([say("table.helpSpills", mode=other.title)])
    waiting = next((name for name in ("light", "showOdds") if settings[name]), None)
    if waiting and scene.standing_help_waits and game.whole:
        off = sends("setting", "turnOff", name=waiting, value=False)
        return _advice([say(f"table.waits.{waiting}")], off)
    if _offers_new_daily(scene) and not game.challenge:
        return _advice([say("table.newDaily")], main(_todays_daily()))
    newcomer = scene.book.is_new
    if newcomer and game.slot == "easy" and not game.began:
        tutorial = sends("tutorial", type="level", number=1)
        larger = sends("setting", "largePrint", name="largePrint", value=True)
        offers = [tutorial] if settings["largePrint"] else [tutorial, larger]
        return _advice([say("table.first")], *offers) | {"pairs": EXAMPLES}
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
    if "unwinnable" in (live.verdict, live.light):
        return _way_back(game, live)
    return [sends("show")] if live.verdict == "winnable" and not game.level else []


def _prompt(scene: Scene, newcomer: bool) -> list[Message]:
    game, position = scene.game, scene.game.position
    said = game.prompt(scene.today)
    coached = newcomer and len(game.turns) <= COACHED_TURNS and game.whole and not said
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
