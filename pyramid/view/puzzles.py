"""The Puzzles screen: the rating with its chart, the ideas, and the player's own puzzles."""

from typing import Literal, TypedDict

from pyramid.play.kinds import PuzzleGame
from pyramid.puzzles import FIRST_RATING, IDEAS, player_rating
from pyramid.record.puzzles import Try, day_of
from pyramid.rules import mode_named
from pyramid.text import Message, say
from pyramid.view.buttons import main, sends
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
    since: str
    until: str


class OwnPuzzle(TypedDict):
    press: Choice
    solved: bool


class PuzzlesView(TypedDict):
    rating: int
    solved: int
    chart: RatingChart | None
    ideas: list[IdeaView]  # the strongest first
    own: list[OwnPuzzle]  # the latest first
    next: Choice


def tries_on_show(scene: Scene) -> list[Try]:
    """The rated tries, with a Give up that is entered only once Undo cannot take it back."""
    game, puzzles = scene.game, scene.book.puzzles
    if isinstance(game, PuzzleGame) and game.given_up:
        return puzzles.rated(puzzles.try_of(game, scene.now))
    return puzzles.rated()


def ratings(tries: list[Try]) -> list[int]:
    """Before the first try, and after each."""
    return [FIRST_RATING, *player_rating((each.rating, each.solved) for each in tries)]


def rating_after(tries: list[Try]) -> int:
    return ratings(tries)[-1]


def puzzles_view(scene: Scene) -> PuzzlesView:
    book, tries = scene.book, tries_on_show(scene)
    history, solved = ratings(tries), book.puzzles.solved()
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
            "since": day_of(tries[0].at).isoformat(),
            "until": day_of(tries[-1].at).isoformat(),
        }
        if tries
        else None,
        "ideas": sorted(
            (each for each in ideas if each["tried"]),
            key=lambda each: -each["solved"] / each["tried"],
        ),
        "own": [
            {
                "press": sends("own-puzzle", type="ownPuzzle", number=number)
                | {
                    "label": say(
                        "puzzles.own.from", mode=mode_named(mistake.mode).title, date=mistake.played
                    )
                },
                "solved": (number, False) in solved,
            }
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


def _idea(name: str, outcomes: list[bool]) -> IdeaView:
    solved, tried = sum(outcomes), len(outcomes)
    # Puzzles are picked so that about half are solved.
    strong, weak = 3 * solved >= 2 * tried, 3 * solved <= tried
    return {
        "name": say(f"idea.{name}"),
        "line": say(f"idea.{name}.line"),
        "solved": solved,
        "tried": tried,
        "standing": None
        if tried < ENOUGH_TRIES
        else "strong"
        if strong
        else "weak"
        if weak
        else None,
    }
