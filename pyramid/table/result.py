"""What every kind's result and shared message are made of."""

from typing import Literal, NotRequired, TypedDict

from pyramid.record.profile import Player
from pyramid.record.ranks import LOOKS
from pyramid.rules.scoring import score
from pyramid.table.progress import RankView, rank_view
from pyramid.table.session import Session
from pyramid.table.shapes import ALL_STARS, Choice, StarView
from pyramid.text import InputError, Message, say
from pyramid.text.names import read_name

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


class Share(TypedDict):
    name: str
    about: Message
    lines: list[Message]
    fragment: str
    carriesRun: bool


class ShareRequest(TypedDict):
    save: NotRequired[str]  # the name of a game other than the table's
    name: NotRequired[str]  # the player's


def ending(session: Session, _: object) -> EndingView | None:
    return session.game.ending(session) if session.game.finished else None


def plain_ending(session: Session, title: Message, earns_step: bool) -> EndingView:
    """For a kind to fill in."""
    before, steps = session.steps_before, session.book.steps
    return {
        "title": title,
        "medal": None,
        "stars": [],
        "rank": rank_view(steps, before) if earns_step else None,
        "rating": None,
        "facts": [
            say(f"ending.unlocked.{setting}", look=say(f"look.{setting}.{name}"))
            for setting, looks in LOOKS.items()
            for name, needed in looks.items()
            if before is not None and before < needed <= steps
        ],
        "idea": None,
        "finding": None,
        "points": [],
        "score": score(session.game.position),
        "best": None,
        "choices": [],
        "more": [],
        "warning": None,
    }


def with_more(view: EndingView, *choices: Choice) -> EndingView:
    shown = {choice["action"] for choice in view["choices"]}
    return view | {"more": [choice for choice in choices if choice["action"] not in shown]}


def share(session: Session, request: ShareRequest) -> Share:
    book = session.book
    game = book.game(request["save"]) if "save" in request else session.game
    if (game := game and game.to_share(book)) is None:
        raise InputError("share.notFinished")
    name = read_name(request["name"]) if "name" in request else None
    return game.share(book, book.player(session.now, session.new_id(), name))


def message(player: Player, about: str, lines: list[Message], fragment: str) -> Share:
    return {
        "name": player.name,
        "about": say(f"share.about{about}"),
        "lines": lines,
        "fragment": fragment,
        "carriesRun": fragment.startswith("run="),
    }


def drawn(stars: int) -> str:
    return "★" * stars + "☆" * (ALL_STARS - stars)
