"""The Puzzles screen with its chart and ideas, the tiles, and a puzzle's result."""

from typing import TypedDict

from pyramid.kinds.climb.screens import climb_tile
from pyramid.kinds.puzzle import AGAIN, PuzzleGame, under_way
from pyramid.kinds.puzzle.play import missed
from pyramid.kinds.puzzle.record import Attempt, Mistake, Puzzles
from pyramid.kinds.puzzle.result import puzzle_ending
from pyramid.puzzles import IDEAS, dated_number
from pyramid.puzzles.training import PRACTISED
from pyramid.rules import mode_named
from pyramid.table.buttons import Tile, Tiles, main, opens, sends, tile
from pyramid.table.result import EndingView
from pyramid.table.session import Scene, Session
from pyramid.table.shapes import Choice
from pyramid.text import say

CHART_POINTS = 60
MISSED_SHOWN = 50
ENOUGH_TRIES = 3  # to call an idea strong or weak


class RatingChart(TypedDict):
    ratings: list[int]  # evenly spaced over the tries, from before the first
    since: int  # milliseconds since 1970, as only the page knows the time zone
    until: int


class PuzzlesView(TypedDict):
    rating: int
    solved: int
    chart: RatingChart | None
    ways: list[Tile]  # today's, the climb, and the weakest idea
    ideas: list[Tile]
    missed: list[Tile]  # the latest first, as are the player's own
    own: list[Tile]
    next: Choice


def tiles(scene: Scene) -> Tiles:
    game, ledger = scene.game, Puzzles(scene.book.store).ledger
    rated = tile(say("puzzles.title"), say("puzzles.line"), opens("puzzles"), "puzzles")
    rated["tags"] = [say("about.rated", rating=ledger.rating)] if ledger.firsts else []
    rated["current"] = isinstance(game, PuzzleGame) and game.puzzle.day != scene.today
    return {"today": [todays_puzzle(scene)], "exercises": [rated]}


def ending(session: Session, game: PuzzleGame) -> EndingView:
    outcome = "solved" if game.solved else "finished" if game.won else "lost"
    others = [sends("perfect", "solution"), sends("restart")] * game.given_up
    others += [opens("share")] * (game.won and game.puzzle.rating > 0)
    view = puzzle_ending(session, game, say(f"ending.puzzle.{outcome}"), others)
    if outcome == "finished":
        view["facts"].append(say("ending.puzzle.helped"))
    if game.puzzle.rating:
        ledger = Puzzles(session.store).ledger
        view["rating"] = {"rating": ledger.rating, "change": ledger.change_by(game)}
    return view


def puzzles(session: Session, _: object) -> PuzzlesView:
    scene, book, ledger = session.scene, session.book, Puzzles(session.store).ledger
    tries, history, solved = list(ledger.firsts.values()), ledger.ratings, ledger.solved
    gaps = min(len(tries), CHART_POINTS)
    outcomes = {
        idea: [each.solved for each in tries if each.idea == IDEAS.index(idea)]
        for idea in PRACTISED
    }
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
        "ways": [todays_puzzle(scene), climb_tile(scene), *_weakest(outcomes)],
        "ideas": [_idea(*each) for each in outcomes.items()],
        "missed": [_missed(each) for each in reversed(missed(session)[-MISSED_SHOWN:])],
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
    return tile(say("puzzles.today"), say("puzzles.today.line"), press, "todays-puzzle") | {
        "tags": [say(key) for key, holds in states.items() if holds][:1],
        "current": scene.game.save_name == name,
    }


def _own(number: int, mistake: Mistake, solved: bool) -> Tile:
    return tile(
        say("puzzles.own.from", mode=mode_named(mistake.mode).title, date=mistake.played),
        say("puzzles.own.line", number=len(mistake.moves.split()) + 1),
        sends("own-puzzle", type="ownPuzzle", number=number),
    ) | {"tags": [say("puzzles.done")] if solved else []}


def _missed(first: Attempt) -> Tile:
    press = sends("missed-puzzle", type="puzzle", number=first.number, course=AGAIN)
    line = say("puzzles.missed.on", date=first.at * 1000)
    return tile(say("about.rated", rating=first.rating), line, press)


def _idea(name: str, outcomes: list[bool]) -> Tile:
    solved, tried = sum(outcomes), len(outcomes)
    share = say("puzzles.share", solved=solved, tried=tried) if tried else None
    view = tile(say(f"idea.{name}"), share, sends("idea", type="puzzle", course=name))
    # Puzzles are picked so that about half are solved.
    if tried >= ENOUGH_TRIES and not tried < 3 * solved < 2 * tried:
        view["tags"] = [say("puzzles.strong" if 2 * solved > tried else "puzzles.weak")]
    return view


def _weakest(outcomes: dict[str, list[bool]]) -> list[Tile]:
    """Of those with a miss. A solving and a miss are added to each, so that one try counts less."""
    shares = {
        idea: (sum(own) + 1) / (len(own) + 2) for idea, own in outcomes.items() if not all(own)
    }
    return [
        tile(
            say("puzzles.practise", idea=say(f"idea.{idea}")),
            say("puzzles.weakest"),
            sends("weakest-idea", type="puzzle", course=idea),
            "practice",
        )
        for idea in sorted(shares, key=shares.__getitem__)[:1]
    ]
