"""The Puzzles screen with its chart and ideas, the tiles, and a puzzle's result."""

from typing import Literal, TypedDict

from pyramid.kinds.puzzle import NEXT_PUZZLE, PuzzleGame, under_way
from pyramid.kinds.puzzle.record import Mistake, Puzzles
from pyramid.puzzles import IDEAS, dated_number
from pyramid.rules import mode_named
from pyramid.table.buttons import Tile, Tiles, main, opens, sends, tile
from pyramid.table.result import EndingView, plain_ending
from pyramid.table.session import Scene, Session
from pyramid.table.shapes import Choice
from pyramid.text import Message, say

CHART_POINTS = 60
ENOUGH_TRIES = 3  # to call an idea strong or weak


class IdeaView(TypedDict):
    name: Message
    line: Message
    solved: int
    tried: int
    standing: Literal["strong", "weak"] | None


class RatingChart(TypedDict):
    ratings: list[int]  # evenly spaced over the tries, from before the first
    since: int  # milliseconds since 1970, as only the page knows the time zone
    until: int


class PuzzlesView(TypedDict):
    rating: int
    solved: int
    chart: RatingChart | None
    ideas: list[IdeaView]  # the strongest first
    today: Tile
    own: list[Tile]  # the latest first
    next: Choice


def tiles(scene: Scene) -> Tiles:
    game, ledger = scene.game, Puzzles(scene.book.store).ledger
    rated = tile(say("puzzles.title"), say("puzzles.line"), NEXT_PUZZLE)
    rated["tags"] = [say("puzzles.yours", rating=ledger.rating)] if ledger.firsts else []
    rated["current"] = isinstance(game, PuzzleGame) and game.puzzle.day != scene.today
    rated["beside"] = opens("puzzles")
    return {"today": [todays_puzzle(scene)], "exercises": [rated]}


def ending(session: Session, game: PuzzleGame) -> EndingView:
    _, rating, idea, _ = game.puzzle
    outcome = "solved" if game.solved else "finished" if game.won else "lost"
    view = plain_ending(session, say(f"ending.puzzle.{outcome}"), game.solved)
    if outcome == "finished":
        view["facts"].append(say("ending.puzzle.helped"))
    others = (
        [sends("perfect", "solution"), sends("restart")] if game.given_up else [opens("puzzles")]
    )
    if rating:
        ledger = Puzzles(session.store).ledger
        view["rating"] = {"rating": ledger.rating, "change": ledger.change_by(game)}
        if game.won:
            others.append(opens("share"))
        if game.won and idea < len(IDEAS):  # a later release may know more
            view["idea"], view["finding"] = (
                say(f"idea.{IDEAS[idea]}"),
                say(f"idea.{IDEAS[idea]}.line"),
            )
    view["choices"] = [main(NEXT_PUZZLE), *others]
    return view


def puzzles(session: Session, _: object) -> PuzzlesView:
    scene, book, ledger = session.scene, session.book, Puzzles(session.store).ledger
    tries, history, solved = list(ledger.firsts.values()), ledger.ratings, ledger.solved
    gaps = min(len(tries), CHART_POINTS)
    ideas = [
        _idea(name, [each.solved for each in tries if each.idea == at])
        for at, name in enumerate(IDEAS)
    ]
    return {
        "rating": history[-1],
        "solved": len(solved),
        "chart": {
            "ratings": [history[step * len(tries) // gaps] for step in range(gaps + 1)],
            "since": tries[0].at * 1000,
            "until": tries[-1].at * 1000,
        }
        if tries
        else None,
        "ideas": sorted(
            (each for each in ideas if each["tried"]),
            key=lambda each: -each["solved"] / each["tried"],
        ),
        "today": todays_puzzle(scene),
        "own": [
            _own(number, mistake, (number, False) in solved)
            for number, mistake in reversed(Puzzles(book.store).mistakes.items())
        ],
        "next": main(
            sends(
                "next-puzzle",
                "resumePuzzle" if under_way(book) else "nextPuzzle",
                type="puzzle",
            )
        ),
    }


def todays_puzzle(scene: Scene) -> Tile:
    book, number = scene.book, dated_number(scene.today)
    name, press = f"puzzle:{number}", sends("todays-puzzle", type="puzzle", number=number)
    saved = book.game(name)
    states = {
        "puzzles.done": (number, True) in Puzzles(book.store).ledger.solved,
        "games.underWay": saved and saved.under_way,
        "puzzles.tried": number in Puzzles(book.store).ledger.firsts,
    }
    return tile(say("puzzles.today"), say("puzzles.today.line"), press) | {
        "tags": [say(key) for key, holds in states.items() if holds][:1],
        "current": scene.game.save_name == name,
    }


def _own(number: int, mistake: Mistake, solved: bool) -> Tile:
    return tile(
        say("puzzles.own.from", mode=mode_named(mistake.mode).title, date=mistake.played),
        say("puzzles.own.line", number=len(mistake.moves.split()) + 1),
        sends("own-puzzle", type="ownPuzzle", number=number),
    ) | {"tags": [say("puzzles.done")] if solved else []}


def _idea(name: str, outcomes: list[bool]) -> IdeaView:
    solved, tried = sum(outcomes), len(outcomes)
    view: IdeaView = {
        "name": say(f"idea.{name}"),
        "line": say(f"idea.{name}.line"),
        "solved": solved,
        "tried": tried,
        "standing": None,
    }
    # Puzzles are picked so that about half are solved.
    if tried >= ENOUGH_TRIES and not tried < 3 * solved < 2 * tried:
        view["standing"] = "strong" if 2 * solved > tried else "weak"
    return view
