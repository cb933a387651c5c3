"""Requests about links: following them, making them, and the friends who send them."""

from datetime import date
from functools import reduce

from pyramid.app import game_requests, watching
from pyramid.app.session import Session
from pyramid.coach.deals import find_daily
from pyramid.formats.links import GameLink, LevelLink, PuzzleLink, ScreenLink, find_link, read_link
from pyramid.formats.packing import to_text, unpack_moves
from pyramid.formats.share import SharedRun
from pyramid.play.game import Challenge
from pyramid.play.kinds import PracticeGame
from pyramid.record.daily.tries import Run
from pyramid.record.fields import Data
from pyramid.record.friends import FRIENDS, MOST_FRIENDS, MOST_RUNS, Friends
from pyramid.record.profile import PLAYER
from pyramid.rules import Position
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.solver import finish
from pyramid.text import InputError, say
from pyramid.text.names import read_name
from pyramid.view.share import Share, share_view

DATES_AHEAD = 2  # time zones span 26 hours, so a friend can be two dates ahead


def open_link(session: Session, request: Data) -> None:
    link = find_link(request["pasted"]) if "pasted" in request else read_link(request["fragment"])
    if isinstance(link, GameLink):
        game_requests.follow(session, link, request)
    elif isinstance(link, LevelLink):
        game_requests.play_level(session, {"number": link.number})
    elif isinstance(link, PuzzleLink) or (
        isinstance(link, ScreenLink) and link.screen == "puzzles"
    ):
        from pyramid.app import puzzling  # few links need it

        puzzling.play(session, link._asdict())
    elif isinstance(link, ScreenLink):
        session.emit("open", screen=link.screen)
    elif isinstance(link.deal, date):
        _receive_run(session, link, link.deal)
    else:
        game = PracticeGame.of(session.new_id(), link.mode, link.deal)
        points = score(_end_of(link, game.position))
        game.challenge = Challenge(link.name, points, link.elapsed, link.assisted)
        game_requests.carry_on_or_start(session, game, request)


def share(session: Session, request: Data) -> Share:
    """The finished game on the table, or a date's Daily, as a link with its message."""
    book, game = session.book, session.game
    if day := read_date(request["date"]) if request.get("date") else game.day:
        if (first := book.own_run(day)) is None:
            raise InputError("share.notFinished")
        game = book.dailies.replayed(day, first)  # the run that a friend's board takes
    elif not game.finished:
        raise InputError("share.notFinished")
    name = read_name(request["name"]) if "name" in request else None
    player = book.player(session.now, session.new_id())
    if name is not None:
        session.store.put(PLAYER, "", player := player._replace(name=name))
    return share_view(book, game, player)


def remove_friend(session: Session, request: Data) -> None:
    session.store.put(FRIENDS, "", session.book.friends.without({request["friend"]}))


def watch(session: Session, request: Data) -> None:
    day, friends = read_date(request["date"]), session.book.friends
    own, run = session.book.own_run(day), friends.runs.get((day, request["friend"]))
    if own is None or run is None:
        raise InputError("daily.finishFirst" if run else "daily.noSuchRun")
    theirs = run.replayed(day, own.number)
    game_requests.ask_before_a_line(session, theirs, request, "ask.watch")
    game_requests.follow(session, GameLink("daily", day), request)
    watching.watch(session, theirs, friends.names[request["friend"]])


def _end_of(link: SharedRun, start: Position) -> Position:
    return reduce(Position.play, unpack_moves(start, link.packed_moves), start)


def _receive_run(session: Session, link: SharedRun, day: date) -> None:
    if not 0 < (day - session.today).days <= DATES_AHEAD:
        game_requests.require_open(day, session.today)
    player = session.store.get(PLAYER)
    outcome = "own" if player and link.player in player.known_as else _add_run(session, link, day)
    note = say(f"friend.{outcome}", name=link.name, date=day.isoformat())
    session.emit("open", screen="daily", date=min(day, session.today).isoformat(), note=note)


def _add_run(session: Session, link: SharedRun, day: date) -> str:
    before, key = session.book.friends, (day, link.player)
    if link.player not in before.names and len(before.names) >= MOST_FRIENDS:
        raise InputError("friend.tooMany", limit=MOST_FRIENDS)
    own = session.book.own_run(day)
    number = own.number if own else finish(find_daily(day))
    end = _end_of(link, Position.start(numbered_deck(number), "daily"))
    run = Run(to_text(link.packed_moves), link.elapsed, score(end), end.won, link.assisted)
    friends = before.merged(Friends({link.player: link.name}, {key: run}))
    if key not in friends.runs:
        raise InputError("friend.tooOld", limit=MOST_RUNS)
    friends.names[link.player] = link.name or friends.names[link.player]
    session.store.put(FRIENDS, "", friends)
    if friends.runs[key] == before.runs.get(key):
        return "known" if friends.names == before.names else "renamed"
    return "kept" if day > session.today else "added"
