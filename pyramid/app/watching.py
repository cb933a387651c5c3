"""Playbacks: starting, stepping and leaving one, and keeping its place through a reload."""

from pyramid.app import background, game_requests
from pyramid.app.session import Session
from pyramid.play.activity import Dealing
from pyramid.play.game import Game
from pyramid.play.kinds import PracticeGame
from pyramid.play.playback import Playback
from pyramid.record.fields import Data
from pyramid.record.watching import WATCHING, Bookmark
from pyramid.text import InputError, say
from pyramid.view import events


def review(session: Session, _: Data) -> None:
    game = session.game
    if game.finished and (game.whole or game.level):
        first = 0 if game.whole else len(game.turns[0])
        session.enter(Playback("review", game, game.moves, first))


def watch(session: Session, run: Game, name: str) -> None:
    """A friend's run of the Daily that is on the table. It shows a line, so it counts as help."""
    playback = Playback("watch", run, run.moves)
    playback.name = name
    session.note_help(whole_line=True)
    session.enter(playback)


def step(session: Session, request: Data) -> None:
    playback = session.activity
    if not isinstance(playback, Playback) or (request.get("auto") and not playback.running):
        return
    playback.running &= bool(request.get("auto"))
    playback.placed, playback.message = True, None
    index, before = playback.index, playback.game.position
    playback.seek(playback.first + request["to"] if "to" in request else index + request["by"])
    after = playback.game.position
    if playback.index == index + 1:
        session.events.append(events.played(before, after, [playback.moves[index]]))
    elif playback.index == index - 1:
        session.events.append(events.undone(before, after, [playback.moves[index - 1]]))


def stop(session: Session, _: Data) -> None:
    """Back to the game, from a playback or from the wait for a deal."""
    activity, day = session.activity, session.game.day
    if isinstance(activity, Playback | Dealing):
        session.return_to_game()
    if isinstance(activity, Playback) and activity.kind == "watch" and day:
        session.emit("open", screen="daily", date=day.isoformat())


def retry(session: Session, request: Data) -> None:
    """Carry on from the reviewed position, as practice, unless it is known to be lost."""
    playback, played = session.activity, session.game
    if not (isinstance(playback, Playback) and played.whole):
        return
    if playback.lost:
        playback.message = say("review.tooLate")
    elif playback.can_be_taken_up:
        game = PracticeGame.after(session.new_id(), played)
        game.play_all(playback.moves)
        game.rewind(playback.index)  # so the cards that were seen stay seen
        game.undone.clear()
        if playback.index:  # moves that are taken over keep their time
            game.began, game.elapsed = session.today, played.elapsed
        game_requests.start(session, game, request)


def advance(session: Session) -> None:
    bookmark = None
    if isinstance(playback := session.activity, Playback):
        if playback.kind == "review":
            _follow_review(session, playback)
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


def _follow_review(session: Session, playback: Playback) -> None:
    playback.review = found = background.review_of(session, session.game).latest
    if found is None:
        return
    session.note_help()
    if not playback.placed:
        playback.placed = True
        blame, losing = found.finding.blame, found.finding.move_index
        gave_up_too_soon = blame is None and session.game.given_up
        playback.seek(len(playback.moves) if gave_up_too_soon else losing or 0)
