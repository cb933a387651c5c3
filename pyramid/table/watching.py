"""Playbacks: starting, stepping and leaving one, and keeping its place through a reload."""

from typing import NamedTuple, NotRequired, TypedDict, get_args

from pyramid.record.fields import LARGEST_ID, Fields, matching, typed, whole
from pyramid.record.store import Part
from pyramid.rules.scoring import LONGEST_CLOCK
from pyramid.table import events
from pyramid.table.activity import Dealing, Playback
from pyramid.table.game import Game
from pyramid.table.session import Session
from pyramid.table.shapes import Purpose
from pyramid.text import InputError
from pyramid.text.names import read_name

_COUNT = 10**6


class StepRequest(TypedDict):
    by: NotRequired[int]
    to: NotRequired[int]
    auto: NotRequired[bool]  # the page's timer sent it


class Bookmark(NamedTuple):
    game: int  # the id of the game on the table
    played: int  # and how many moves that has
    kind: Purpose
    moves: str
    first: int
    at: int | None  # None while a review has yet to find its place
    name: str
    elapsed: int

    @classmethod
    def of(cls, game: Game, playback: Playback) -> "Bookmark":
        at = playback.index if playback.placed else None
        line = " ".join(playback.moves), playback.first, at
        return cls(
            game.id, len(game.moves), playback.purpose, *line, playback.name, playback.elapsed
        )

    def playback(self, game: Game) -> Playback:
        """Standing still. Raises an InputError if the moves are not that game's."""
        playback = Playback(self.kind, game, self.moves.split(), self.first)
        playback.name, playback.elapsed = self.name, self.elapsed
        playback.running, playback.placed = False, self.at is not None
        playback.seek(self.at or 0)
        return playback


def review(session: Session, _: object) -> None:
    game = session.game
    if game.finished and "review" in game.helps:
        session.enter(Playback("review", game, game.moves, len(game.opening)))


def step(session: Session, request: StepRequest) -> None:
    playback = session.activity
    if not isinstance(playback, Playback) or (request.get("auto") and not playback.running):
        return
    playback.running &= bool(request.get("auto"))
    playback.placed, playback.message = True, None
    index, before = playback.index, playback.game.position
    playback.seek(playback.first + request["to"] if "to" in request else index + request["by"])
    after = playback.game.position
    if playback.index == index + 1:
        session.events.append(events.played(playback.game, before, [playback.moves[index]]))
    elif playback.index == index - 1:
        session.events.append(events.undone(before, after, [playback.moves[index - 1]]))


def stop(session: Session, _: object) -> None:
    """Back to the game, from a playback or from the wait for a deal."""
    activity = session.activity
    if isinstance(activity, Playback | Dealing):
        session.return_to_game()
    if isinstance(activity, Playback):
        session.game.after_playback(session, activity)


def advance(session: Session) -> None:
    bookmark = None
    if isinstance(playback := session.activity, Playback):
        if playback.purpose == "review":
            playback = _follow_review(session, playback)
        bookmark = Bookmark.of(session.game, playback)
    # Only a change is written, or two tabs would answer each other's writes for ever.
    if bookmark != session.bookmark:
        session.store.put(WATCHING, "", bookmark)
        session.bookmark = bookmark


def resume(session: Session) -> None:
    """Return to the playback that was on this game's table when the page was left."""
    bookmark, game = session.store.get(WATCHING), session.game
    if bookmark and (bookmark.game, bookmark.played) == (game.id, len(game.moves)):
        try:
            session.enter(bookmark.playback(game))
        except InputError:
            session.store.put(WATCHING, "", None)  # only a place is lost


def _follow_review(session: Session, playback: Playback) -> Playback:
    if (subject := session.game.reviewed(session)).deck != playback.game.deck:
        session.enter(playback := Playback("review", subject, subject.moves))
    playback.review = found = session.game.review(session)
    if found is None:
        return playback
    session.note_help()
    if not playback.placed:
        playback.placed = True
        blame, losing = found.finding.blame, found.finding.move_index
        gave_up_too_soon = blame is None and session.game.given_up
        playback.seek(len(playback.moves) if gave_up_too_soon else losing or 0)
    return playback


def _load(_: str, data: Fields) -> Bookmark:
    return Bookmark(
        whole(data["game"], LARGEST_ID),
        whole(data["played"], _COUNT),
        matching(data["kind"], get_args(Purpose)),
        typed(data["moves"], str),
        whole(data["first"], _COUNT),
        None if data["at"] is None else whole(data["at"], _COUNT),
        read_name(typed(data["name"], str)),
        whole(data["elapsed"], LONGEST_CLOCK),
    )


WATCHING = Part("watching", _load, Bookmark._asdict, local=True)
