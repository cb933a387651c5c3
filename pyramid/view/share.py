"""A finished game as a message for a friend. It names no card and no move."""

from typing import TypedDict

from pyramid.formats.share import run_of, write_run
from pyramid.play.game import Game
from pyramid.play.kinds import PuzzleGame
from pyramid.record.book import Book
from pyramid.record.profile import Player
from pyramid.record.progress import MOST_STARS
from pyramid.rules import mode_named
from pyramid.rules.scoring import score
from pyramid.text import Message, say


class Share(TypedDict):
    name: str
    about: Message
    lines: list[Message]
    fragment: str
    carriesRun: bool


def share_view(book: Book, game: Game, player: Player) -> Share:
    outcome = "won" if game.position.won else "lost"
    figures = {"score": score(game.position), "time": game.elapsed}
    if game.level:
        stars = _drawn(book.level_stars.get(game.level.number, 0))
        about, lines = "Level", [say("share.level", level=game.level.number, stars=stars)]
    elif isinstance(game, PuzzleGame):
        _, rating, _, when = game.puzzle
        name = say("share.puzzle.dated", date=when.isoformat()) if when else say("share.puzzle")
        first = book.puzzles.ledger.firsts.get(game.puzzle.number)
        how = "solved" if first and first.solved else "tried"
        about, lines = "Puzzle", [say(f"share.puzzle.{how}", puzzle=name, rating=rating)]
    elif game.day:
        day = book.dailies.on(game.day)
        stars, tries = _drawn(sum(day.stars)), day.try_count
        heading = say("share.daily", date=game.day.isoformat(), stars=stars, count=tries)
        run = say(f"share.{'firstRun' if tries > 1 else 'run'}.{outcome}", **figures)
        about, lines = "Daily", [heading, run]
    else:
        kind = "challenge" if game.timed else "untimed"
        title = mode_named(game.shared_mode).title
        about, lines = kind.capitalize(), [say(f"share.{kind}.{outcome}", mode=title, **figures)]
    run_link = f"run={write_run(run_of(game, player.id, player.name))}"
    return {
        "name": player.name,
        "about": say(f"share.about{about}"),
        "lines": [*lines, say("share.assisted")] if game.assisted and game.whole else lines,
        "fragment": run_link if game.whole else game.link,
        "carriesRun": game.whole,
    }


def _drawn(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)
