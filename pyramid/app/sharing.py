"""Requests about links: following them, making them, and the friends who send them."""

from datetime import date
from functools import reduce

from pyramid.app import choosing, watching
from pyramid.app.session import Session
from pyramid.coach.deals import find_daily
from pyramid.formats.links import GameLink, find_link, read_link
from pyramid.formats.packing import to_text, unpack_moves
from pyramid.formats.share import SharedRun, run_of, write_run
from pyramid.play.game import PRACTICE, Challenge, Game
from pyramid.record.daily import Run
from pyramid.record.fields import Data
from pyramid.record.friends import FRIENDS, MOST_FRIENDS, MOST_RUNS, Friends
from pyramid.record.profile import PLAYER
from pyramid.rules import Position
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.solver import finish
from pyramid.text import InputError, say
from pyramid.text.names import read_name

DATES_AHEAD = 2  # time zones span 26 hours, so a friend can be two dates ahead


def open_link(session: Session, request: Data) -> None:
    link = find_link(request["pasted"]) if "pasted" in request else read_link(request["fragment"])
    if isinstance(link, GameLink):
        choosing.follow(session, link, request)
    elif not isinstance(link, SharedRun):
        raise InputError("link.noMode")
    elif isinstance(link.deal, date):
        _receive_run(session, link, link.deal)
    else:
        _take_challenge(
            session, link, choosing.practice_game(session, link.mode, link.deal), request
        )


def share(session: Session, request: Data) -> Data:
    """The finished game on the table, or the player's run of a date, as a link."""
    book = session.book
    game = book.finished_daily(read_date(request["date"])) if request.get("date") else session.game
    if game is None or not game.finished:
        raise InputError("share.notFinished")
    player = book.player(session.now, session.new_id())
    if "name" in request:
        player = player._replace(name=read_name(request["name"]))
        session.store.put(PLAYER, "", player)
    values = {"score": score(game.position), "time": game.elapsed}
    kind = f"{'daily' if game.day else 'challenge'}.{'won' if game.position.won else 'lost'}"
    text = say(
        f"share.{kind}",
        date=str(game.day),
        mode=game.mode.name,
        count=game.position.pass_number,
        **values,
    )
    return {
        "name": player.name,
        "daily": game.day is not None,
        "text": text,
        "assisted": game.assisted,
        "fragment": f"run={write_run(run_of(game, player.id, player.name))}",
    }


def remove_friend(session: Session, request: Data) -> None:
    session.store.put(FRIENDS, "", session.book.friends.without({request["friend"]}))


def watch(session: Session, request: Data) -> None:
    day, friends = read_date(request["date"]), session.book.friends
    own, run = session.book.own_run(day), friends.runs.get((day, request["friend"]))
    if own is None or run is None:
        raise InputError("daily.finishFirst" if run else "daily.noSuchRun")
    choosing.follow(session, GameLink("daily", day), request)
    watching.watch(session, run.replayed(day, own.number), friends.names[request["friend"]])


def _end_of(link: SharedRun, start: Position) -> Position:
    return reduce(Position.play, unpack_moves(start, link.packed_moves), start)


def _receive_run(session: Session, link: SharedRun, day: date) -> None:
    if not 0 < (day - session.today).days <= DATES_AHEAD:
        choosing.require_open(day, session.today)
    player, friends = session.store.get(PLAYER), session.book.friends
    if player and link.player in player.known_as:
        outcome = "own"
    elif (day, link.player) in friends.runs:
        outcome = "known"
    elif link.player not in friends.names and len(friends.names) >= MOST_FRIENDS:
        raise InputError("friend.tooMany", limit=MOST_FRIENDS)
    else:
        end = _end_of(link, Position.start(numbered_deck(finish(find_daily(day))), "daily"))
        run = Run(to_text(link.packed_moves), link.elapsed, score(end), end.won, link.assisted)
        friends = friends.merged(Friends({link.player: link.name}, {(day, link.player): run}))
        if (day, link.player) not in friends.runs:
            raise InputError("friend.tooOld", limit=MOST_RUNS)
        friends.names[link.player] = link.name or friends.names[link.player]
        session.store.put(FRIENDS, "", friends)
        outcome = "kept" if day > session.today else "added"
    note = say(f"friend.{outcome}", name=link.name, date=day.isoformat())
    session.emit("board", date=min(day, session.today).isoformat(), note=note)


def _take_challenge(session: Session, link: SharedRun, game: Game, request: Data) -> None:
    game.challenge = Challenge(link.name, score(_end_of(link, game.positions[0])), link.elapsed)
    old = session.book.game(PRACTICE)
    if old and not old.finished and (old.deck, old.challenge) == (game.deck, game.challenge):
        choosing.open_mode(session, {"mode": PRACTICE})
    else:
        choosing.start_practice(session, game, request)
