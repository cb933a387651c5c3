"""What every kind's result and shared message are made of."""

from typing import Literal, NotRequired, TypedDict

from pyramid.record.profile import Player
from pyramid.record.ranks import LOOKS, rank_of
from pyramid.rules.scoring import score
from pyramid.table.progress import rank_view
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


class News(TypedDict):
    """Something lasting that a game has just earned."""

    kind: Literal["rank", "trophy", "chapter", "look"]
    picture: list[str]  # what the page needs to draw one of that kind
    text: Message


class EndingView(TypedDict):
    title: Message
    medal: Medal | None
    stars: list[StarView]
    rating: RatingView | None  # the player's, after a rated puzzle
    headline: Message | None  # the score, and any time
    facts: list[Message]
    news: list[News]
    idea: Message | None  # the name of a puzzle's, which the finding explains
    finding: Message | None
    choices: list[Choice]
    warning: Message | None
    # One tap further.
    details: list[Message]
    points: list[PointsView]
    score: int
    best: BestView | None
    more: list[Choice]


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


def plain_ending(session: Session, title: Message) -> EndingView:
    """For a kind to fill in."""
    return {
        "title": title,
        "medal": None,
        "stars": [],
        "rating": None,
        "headline": None,
        "facts": [],
        "news": _news(session.steps_before, session.book.steps),
        "details": [],
        "idea": None,
        "finding": None,
        "points": [],
        "score": score(session.game.position),
        "best": None,
        "choices": [],
        "more": [],
        "warning": None,
    }


def _news(before: int | None, steps: int) -> list[News]:
    if before is None:
        return []
    news: list[News] = []
    if rank_of(before) < (rank := rank_view(steps))["number"]:
        text = say("progress.promoted", title=rank["title"])
        news.append({"kind": "rank", "picture": [str(rank["number"])], "text": text})
    for setting, looks in LOOKS.items():
        for name in (name for name, needed in looks.items() if before < needed <= steps):
            text = say(f"ending.unlocked.{setting}", look=say(f"look.{setting}.{name}"))
            news.append({"kind": "look", "picture": [setting, name], "text": text})
    return news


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
