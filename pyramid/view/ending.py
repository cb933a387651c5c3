"""A result: what was earned, one sentence from the coach, and what to do next."""

from typing import TYPE_CHECKING, Literal, TypedDict, cast

from pyramid.play.activity import Playing
from pyramid.play.game import Game
from pyramid.play.journey import level_count
from pyramid.play.journey_looks import LOOKS
from pyramid.play.kinds import ALL_STARS, LevelGame
from pyramid.rules.scoring import breakdown, medal, score
from pyramid.text import Message, say
from pyramid.view.buttons import main, opens, sends
from pyramid.view.scene import Scene
from pyramid.view.shapes import Choice, StarView

if TYPE_CHECKING:
    from pyramid.coach.review import Review
    from pyramid.solver.goals import Best

Medal = Literal["gold", "silver", "bronze"]


class PointsView(TypedDict):
    text: Message
    points: int


class BestView(TypedDict):
    text: Message
    proven: int | None
    perfect: bool
    missed: Message | None  # how the best game scores more


class EndingView(TypedDict):
    title: Message
    medal: Medal | None
    stars: list[StarView]
    facts: list[Message]
    finding: Message | None
    points: list[PointsView]
    score: int
    best: BestView | None
    choices: list[Choice]
    warning: Message | None


def ending_view(scene: Scene) -> EndingView | None:
    game = scene.game
    if not game.finished:
        return None
    live = scene.activity if isinstance(scene.activity, Playing) else Playing()
    won = game.position.won
    view: EndingView = {
        "title": say("ending.won" if won else "ending.lost"),
        "medal": None,
        "stars": [],
        "facts": _unlocked(scene),
        "finding": None,
        "points": [],
        "score": score(game.position),
        "best": None,
        "choices": [],
        "warning": None,
    }
    if isinstance(game, LevelGame):
        return _of_level(scene, game, view)
    if won and game.timed:
        view["medal"] = cast(Medal, medal(game.mode, game.elapsed, game.assisted))
    if game.day:
        earned = zip(("win", "passes", "score"), scene.book.daily_stars(game.day), strict=True)
        view["stars"] = [{"earned": has, "text": say(f"ending.star.{why}")} for why, has in earned]
    view["facts"][:0] = _facts(scene)
    view["finding"] = _finding(live.review, won) if won or game.lost else None
    view["points"] = [
        {"text": say(f"score.{name}", count=count), "points": points}
        for name, count, points in breakdown(game.position)
        if count
    ]
    view["best"] = _best(game, live.best) if live.best else None
    view["choices"] = live.offered or _choices(scene, view)
    view["warning"] = _warning(scene, view)
    return view


def _unlocked(scene: Scene) -> list[Message]:
    if scene.stars_before is None:
        return []
    return [
        say(f"ending.unlocked.{kind}", look=say(f"look.{kind}.{name}"))
        for kind, needs in LOOKS.items()
        for name, stars in needs.items()
        if scene.stars_before < stars <= scene.book.total_stars
    ]


def _facts(scene: Scene) -> list[Message]:
    game, book = scene.game, scene.book
    won, facts = game.position.won, []
    if game.timed:
        facts.append(say("ending.time", mode=game.mode.title, time=game.elapsed))
    if rival := game.challenge:
        mine = score(game.position), -(game.elapsed // 1000) * game.timed
        theirs = rival.score, -(rival.elapsed // 1000) * game.timed
        outcome = "tied" if mine == theirs else "beat" if mine > theirs else "notBeat"
        facts.append(rival.told(f"ending.{outcome}", game.timed))
    if game.chosen:
        facts.append(say("ending.practiceAssisted" if game.assisted else "ending.practice"))
    elif won and game.assisted:
        facts.append(say("ending.assisted"))
    elif won and book.is_new_best(game):
        facts.append(say("ending.newBest"))
    streak = book.streak(game.mode.name, scene.today) if won and game.counts else 0
    if game.day and game.began != game.day:
        facts.append(say("ending.late"))
    elif game.day and won:
        key = "ending.dailyStreak" if game.day == scene.today else "ending.streak"
        facts.append(say(key, count=streak))
    elif streak > 1:
        facts.append(say("ending.streak", count=streak))
    return facts


def _finding(review: "Review | None", won: bool) -> Message:
    """It names no move, so it is no help with another try."""
    if review is None or (won and not review.done):
        return say("finding.searching")
    if won:
        key = "finding.slips" if review.mistakes else "finding.flawless"
        return say(
            key,
            count=len(review.mistakes),
            accuracy=100 if review.accuracy is None else review.accuracy,
        )
    return say(f"finding.{review.finding.blame or 'unknown'}")


def _best(game: Game, best: "Best") -> BestView:
    end = game.positions[0]
    for move in best.moves:
        end = end.play(move)
    mine, most = score(game.position), score(end)
    # The best game may give points away too, so only the whole difference is named.
    counts = zip(breakdown(end), breakdown(game.position), strict=True)
    gains = {
        "passes" if name == "unused_pass" else "cards"
        for (name, count, _), (_, got, _) in counts
        if count > got
    }
    how = "both" if len(gains) > 1 else "".join(gains)
    key = "ending.possible" if best.proven else "ending.atLeast"
    return {
        "text": say(key, score=mine, best=max(most, mine)),
        "proven": most if best.proven else None,
        "perfect": best.proven and mine == most,
        "missed": say(f"missed.{how}", points=most - mine) if most > mine else None,
    }


def _choices(scene: Scene, view: EndingView) -> list[Choice]:
    """One main next step, and two more."""
    game = scene.game
    again = sends("restart", "again")
    if game.given_up:
        return [main(again if game.day else sends("new")), sends("review"), sends("undo")]
    learn = sends("perfect") if view["best"] and view["best"]["missed"] else sends("review")
    first = sends("new")
    if game.day:
        more_to_earn = not all(star["earned"] for star in view["stars"])
        first = again if more_to_earn and not scene.book.was_helped(game.deck) else opens("daily")
    return [main(first), opens("share"), learn]


def _warning(scene: Scene, view: EndingView) -> Message | None:
    """What a review or the perfect game would cost."""
    game = scene.game
    if other := scene.help_spills_on:
        return say("ending.costs.other", mode=other.title)
    if game.chosen or game.assisted or scene.book.was_helped(game.deck):
        return None
    if game.day and not all(star["earned"] for star in view["stars"]):
        return say("ending.costs.daily")
    return say("ending.costs.undo") if game.given_up else None


def _of_level(scene: Scene, game: LevelGame, view: EndingView) -> EndingView:
    level, goal = game.level, game.level.goal
    view["title"] = say(
        "ending.level.won" if game.stars else "ending.level.lost", number=level.number
    )
    view["stars"] = [
        {
            "earned": index < game.stars,
            "text": say(f"level.goal.{goal.kind}", count=target, rank=goal.rank or "K"),
        }
        for index, target in enumerate(level.stars)
    ]
    if goal.kind == "shortest":  # any win earns the first
        view["stars"][0]["text"] = say("ending.star.win")
    for star in view["stars"][game.stars : game.reached]:
        star["text"] = say("ending.star.unaided", goal=star["text"])
    if (value := goal.value(game.position, game.own_moves)) is not None:
        view["facts"].insert(0, say(f"level.progress.{goal.kind}", count=value))
    if game.assisted:
        view["facts"].append(say("ending.level.assisted"))
    if (kept := scene.book.level_stars.get(level.number, 0)) > game.stars:
        view["facts"].append(say("ending.level.kept", count=kept))
    if game.stars == ALL_STARS and level.best:
        view["finding"] = say("finding.levelBest")
    again, onward = sends("restart", "again"), opens("journey")
    if not game.stars:
        view["choices"] = [main(again), sends("undo"), onward]
    elif level.number < level_count():
        view["choices"] = [main(sends("next", type="level", number=level.number + 1)), onward]
    else:
        view["choices"] = [main(onward)]
    if 0 < game.stars < ALL_STARS:
        view["choices"].append(again)
    return view
