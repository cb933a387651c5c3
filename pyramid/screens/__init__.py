"""The screens that all kinds share. None is part of start-up."""

from typing import TypedDict

from pyramid.record.book import Book
from pyramid.table.buttons import Tile, sends, tile
from pyramid.table.progress import LooksView, looks_view
from pyramid.table.session import Scene, Session
from pyramid.text import Message, say


class GamesView(TypedDict):
    today: list[Tile]
    exercises: list[Tile]
    modes: list[Tile]
    own: list[Tile]  # the one of `more` that is on the table, or else that the player plays
    more: list[Tile]  # on a screen of their own, as are the doors
    doors: list[Tile]  # to house rules, and to a deal by its number


def play(session: Session, _: object) -> GamesView:
    view: GamesView = {
        "today": [],
        "exercises": [],
        "modes": [],
        "own": [],
        "more": [],
        "doors": [],
    }
    for kind in session.book.kinds:
        for section, tiles in kind.tiles(session.scene).items():
            view[section] += tiles
    view["own"] = [*(each for each in view["more"] if each["current"]), *view["own"]][:1]
    return view


def saved_tile(scene: Scene, name: str, title: Message) -> Tile:
    """For the game that is saved under a name, begun or not."""
    mode = name.partition(":")[0]
    family = mode.partition(".")[0]
    return tile(title, say(f"mode.{family}.line"), sends("mode", mode=mode), family) | {
        "tags": under_way_tags(scene.book, name),
        "current": scene.game.save_name == name,
        "mode": mode,
    }


def under_way_tags(book: Book, name: str) -> list[Message]:
    saved = book.game(name)
    return [say("games.underWay")] if saved and saved.under_way else []


def looks(session: Session, _: object) -> LooksView:
    return looks_view(session.book)
