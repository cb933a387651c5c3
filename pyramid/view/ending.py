"""A result: what was earned, one sentence from the coach, and what to do next."""

from datetime import date
from typing import TYPE_CHECKING, Literal, TypedDict, cast

from pyramid.play.activity import Playing
from pyramid.play.game import Game
from pyramid.play.journey import level_count
from pyramid.play.kinds import ALL_STARS, LevelGame, PuzzleGame
from pyramid.play.looks import LOOKS
from pyramid.rules.scoring import breakdown, score
from pyramid.text import Message, say
from pyramid.view.buttons import main, opens, sends
from pyramid.view.progress import RankView, rank_view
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


class RatingView(TypedDict):
    rating: int
    change: int


class EndingView(TypedDict):
    title: Message
    medal: Medal | None
    stars: list[StarView]
    rank: RankView | None  # after a win that can earn a step
    rating: RatingView | None  # the player's, after a rated puzzle
    facts: list[Message]
    idea: Message | None  # the name of a puzzle's, which the finding explains
    finding: Message | None
    points: list[PointsView]
    score: int
    best: BestView | None
    choices: list[Choice]
    more: list[Choice]  # one tap further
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
        "rank": rank_view(scene.book.steps, scene.steps_before)
        if game.won and not game.chosen
        else None,
        "rating": None,
        "facts": _unlocked(scene),
        "idea": None,
        "finding": None,
        "points": [],
        "score": score(game.position),
        "best": None,
        "choices": [],
        "more": [],
        "warning": None,
    }
    if isinstance(game, LevelGame):
        return _of_level(scene, game, live, view)
    if isinstance(game, PuzzleGame):
        return _of_puzzle(scene, game, view)
    if game.timed and (counted := scene.book.counted(game)):
        view["medal"] = cast(Medal | None, counted.medal)
    view["facts"][:0] = _facts(scene)
    if game.day:
        _add_daily_stars(scene, game.day, view)
    if won and scene.book.was_recovered(game):
        view["finding"] = say("finding.recovered")
    elif won or game.lost:
        view["finding"] = _finding(live.review, won)
    view["points"] = [
        {"text": say(f"score.{name}", count=count), "points": points}
        for name, count, points in breakdown(game.position)
        if count
    ]
    view["best"] = _best(game, live.best) if live.best else None
    view["choices"] = live.offered or _choices(scene, view)
    view["warning"] = _warning(scene)
    best_game = [sends("perfect")] * (won and not (view["best"] and view["best"]["perfect"]))
    return _with_more(view, sends("review"), *best_game, opens("share"))


def _with_more(view: EndingView, *choices: Choice) -> EndingView:
    shown = {choice["action"] for choice in view["choices"]}
    return view | {"more": [choice for choice in choices if choice["action"] not in shown]}


def _add_daily_stars(scene: Scene, day: date, view: EndingView) -> None:
    """A win shows the date's stars. A loss shows none, whatever an earlier try has earned."""
    game, record = scene.game, scene.book.dailies.on(day)
    earned = zip(("win", "passes", "score"), record.stars, strict=True)
    view["stars"] = [
        {"earned": has and game.won, "text": say(f"ending.star.{why}")} for why, has in earned
    ]
    if sum(record.stars) > sum(record._replace(first=record.find(game.id), later=()).stars):
        view["facts"].append(say("ending.level.kept", count=sum(record.stars)))


def _unlocked(scene: Scene) -> list[Message]:
    if scene.steps_before is None:
        return []
    return [
        say(f"ending.unlocked.{kind}", look=say(f"look.{kind}.{name}"))
        for kind, needs in LOOKS.items()
        for name, steps in needs.items()
        if scene.steps_before < steps <= scene.book.steps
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
        facts.append(say("ending.assisted" if book.counted(game) else "ending.level.assisted"))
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


def _finding(review: "Review | None", won: bool) -> Message | None:
    """It names no move, so it is no help with another try."""
    if review is None or (won and not review.done):
        return say("finding.searching")
    if won and not review.graded:
        return say("odds.unknown")
    if won and review.accuracy is None:  # the player had no choice to make
        return None
    if won:
        key = "finding.slips" if review.mistakes else "finding.flawless"
        return say(key, count=len(review.mistakes), accuracy=review.accuracy or 0)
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
    again = sends("restart")
    if game.given_up:
        return [main(again if game.day else sends("new")), sends("review"), sends("undo")]
    learn = sends("perfect") if view["best"] and view["best"]["missed"] else sends("review")
    first, others = sends("new"), [opens("share"), learn]
    if game.day:
        more_to_earn = not all(star["earned"] for star in view["stars"])
        calendar = opens("daily") | {"day": game.day.isoformat()}
        first = again if more_to_earn and not scene.book.was_helped(game.deck) else calendar
    elif game.counts:
        others[:0] = _invitations(scene)
    return [main(first), *others[:2]]


def _invitations(scene: Scene) -> list[Choice]:
    """A mode's first win shows what the player has yet to try. Later wins leave them in peace."""
    book = scene.book
    if book.statistics(scene.game.mode.name, scene.today).wins > 1:
        return []
    daily = [] if "daily" in book.modes_played() else [opens("daily", label="today")]
    return daily if book.level_stars else [*daily, opens("journey", label="explore")]


def _warning(scene: Scene) -> Message | None:
    """What a review or the perfect game would cost."""
    game = scene.game
    if other := scene.help_spills_on:
        return say("ending.costs.other", mode=other.title)
    unmarked = game.counts and not (game.assisted or scene.book.was_told(game))
    return say("ending.costs.undo") if game.given_up and unmarked else None


def _of_level(scene: Scene, game: LevelGame, live: Playing, view: EndingView) -> EndingView:
    level, goal = game.level, game.level.goal
    title = "ending.level.won" if game.stars else "ending.level.lost"
    view["title"] = say("level.gaveUp" if game.given_up else title, number=level.number)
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
    view["finding"] = _level_finding(game, live)
    again, review, journey = sends("restart"), sends("review"), opens("journey")
    last = level.number == level_count()
    onward = journey if last else sends("next", type="level", number=level.number + 1)
    if game.stars == ALL_STARS:
        view["choices"] = [main(onward), *[journey] * (not last)]
    elif game.stars and not game.given_up:
        view["choices"] = [main(onward), again, review]
    else:
        view["choices"] = [main(again), review, onward if game.stars else journey]
    return _with_more(view, *[opens("share")] * game.won)


def _level_finding(game: LevelGame, live: Playing) -> Message | None:
    if game.reached == ALL_STARS:
        return live.idea or (say("finding.levelBest") if game.level.best else None)
    if live.review is None:
        return say("finding.searching")
    finding = live.review.finding
    if finding.blame == "unknown":
        return say("finding.unknown")
    return say(f"level.finding.{finding.blame or 'none'}", count=finding.stars)


def _of_puzzle(scene: Scene, game: PuzzleGame, view: EndingView) -> EndingView:
    from pyramid.puzzles import IDEAS

    _, rating, idea, _ = game.puzzle
    outcome = "solved" if game.solved else "finished" if game.won else "lost"
    view["title"] = say(f"ending.puzzle.{outcome}")
    if not game.solved:
        view["rank"] = None
    if outcome == "finished":
        view["facts"].append(say("ending.puzzle.helped"))
    others = (
        [sends("perfect", "solution"), sends("restart")] if game.given_up else [opens("puzzles")]
    )
    if rating:
        ledger = scene.book.puzzles.ledger
        view["rating"] = {"rating": ledger.rating, "change": ledger.change_by(game)}
        if game.won:
            others.append(opens("share"))
        if game.won and idea < len(IDEAS):  # a later release may know more
            view["idea"], view["finding"] = (
                say(f"idea.{IDEAS[idea]}"),
                say(f"idea.{IDEAS[idea]}.line"),
            )
    view["choices"] = [main(sends("next-puzzle", "nextPuzzle", type="puzzle")), *others]
    return view
