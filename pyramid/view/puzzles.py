"""The Puzzles screen: the rating with its chart, the ideas, and the player's own puzzles."""

from typing import Literal, TypedDict

from pyramid.play.kinds import PUZZLE
from pyramid.puzzles import IDEAS, dated_number
from pyramid.record.puzzles import Mistake
from pyramid.rules import mode_named
from pyramid.text import Message, say
from pyramid.view.buttons import Tile, main, sends, tile
from pyramid.view.scene import Scene
from pyramid.view.shapes import Choice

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


def puzzles_view(scene: Scene) -> PuzzlesView:
    book, ledger = scene.book, scene.book.puzzles.ledger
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
            for number, mistake in reversed(book.puzzles.mistakes.items())
        ],
        "next": main(
            sends(
                "next-puzzle",
                "resumePuzzle" if book.puzzle_under_way() else "nextPuzzle",
                type="puzzle",
            )
        ),
    }


def todays_puzzle(scene: Scene) -> Tile:
    book, number = scene.book, dated_number(scene.today)
    slot, press = f"{PUZZLE}:{number}", sends("todays-puzzle", type="puzzle", number=number)
    saved = book.game(slot)
    states = {
        "puzzles.done": (number, True) in book.puzzles.ledger.solved,
        "games.underWay": saved and saved.under_way,
        "puzzles.tried": number in book.puzzles.ledger.firsts,
    }
    return tile(say("puzzles.today"), say("puzzles.today.line"), press) | {
        "tags": [say(key) for key, holds in states.items() if holds][:1],
        "current": scene.game.slot == slot,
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
