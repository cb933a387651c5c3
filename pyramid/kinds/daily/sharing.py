"""The Daily between friends: its links, and the runs that they send."""

from datetime import date
from typing import TypedDict

from pyramid.deals import find_daily
from pyramid.formats.links import Link, mode_of
from pyramid.formats.packing import to_text
from pyramid.formats.share import SharedRun
from pyramid.kinds.daily import DailyGame, require_open
from pyramid.kinds.daily.friends import FRIENDS, MOST_FRIENDS, MOST_RUNS, Friends, friends_in
from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.daily.tries import MODE, Run
from pyramid.kinds.whole.result import figures, share_run
from pyramid.record.book import Book
from pyramid.record.profile import PLAYER, Player
from pyramid.rules import Position
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.solver import finish
from pyramid.table.activity import Playback
from pyramid.table.result import Share, drawn
from pyramid.table.session import Session
from pyramid.table.switching import open_mode
from pyramid.text import InputError, say

DATES_AHEAD = 2  # time zones span 26 hours, so a friend can be two dates ahead


class FriendRequest(TypedDict):
    friend: int


class WatchRequest(FriendRequest):
    date: str


def company(session: Session, dates: list[date]) -> Friends:
    """Friends, and under ids below zero the device's other players, with their runs."""
    names, runs = friends_in(session.store).without(
        {each for seat in session.others for each in seat.known_as}
    )
    for place, seat in enumerate(session.others):
        names[~place] = seat.name
        firsts = {day: Dailies(seat.store).on(day).first for day in dates}
        runs |= {(day, ~place): first.run for day, first in firsts.items() if first}
    return Friends(names, runs)


def follow_date(session: Session, link: Link) -> None:
    if mode_of(link) != MODE:
        raise InputError("link.dateNeedsDaily")
    open_mode(session, {"mode": MODE.name, "date": str(read_date(link["date"]))})


def share(book: Book, game: DailyGame, player: Player) -> Share:
    day = Dailies(book.store).on(game.day)
    stars, tries = drawn(sum(day.stars)), day.try_count
    heading = say("share.daily", date=game.day.isoformat(), stars=stars, count=tries)
    lines = [heading, figures(game, "firstRun" if tries > 1 else "run")]
    return share_run(game, player, "Daily", lines, game.day)


def remove_friend(session: Session, request: FriendRequest) -> None:
    session.store.put(FRIENDS, "", friends_in(session.store).without({request["friend"]}))


def watch(session: Session, request: WatchRequest) -> None:
    """A friend's run shows a line, so it counts as help."""
    day = read_date(request["date"])
    friends = company(session, [day])
    own, run = Dailies(session.store).on(day).first, friends.runs.get((day, request["friend"]))
    if own is None or run is None:
        raise InputError("daily.finishFirst" if run else "daily.noSuchRun")
    theirs = DailyGame.of_run(run, own.number, day)
    session.ask_before_help(theirs, whole_line=True, wording="ask.watch")
    open_mode(session, {"mode": MODE.name, "date": request["date"]})
    playback = Playback("watch", theirs, theirs.moves)
    playback.name = friends.names[request["friend"]]
    session.note_help(whole_line=True)
    session.enter(playback)


def receive_run(session: Session, link: SharedRun, day: date) -> None:
    if not 0 < (day - session.today).days <= DATES_AHEAD:
        require_open(day, session.today)
    player = session.store.get(PLAYER)
    outcome = "own" if player and link.player in player.known_as else _add_run(session, link, day)
    note = say(f"friend.{outcome}", name=link.name, date=day.isoformat())
    session.emit("open", screen="daily", date=min(day, session.today).isoformat(), note=note)


def _add_run(session: Session, link: SharedRun, day: date) -> str:
    before, key = friends_in(session.store), (day, link.player)
    if link.player not in before.names and len(before.names) >= MOST_FRIENDS:
        raise InputError("friend.tooMany", limit=MOST_FRIENDS)
    own = Dailies(session.store).on(day).first
    number = own.number if own else finish(find_daily(day))
    end = link.end(Position.deal(numbered_deck(number), MODE))
    run = Run(to_text(link.packed_moves), link.elapsed, score(end), end.won, link.assisted)
    friends = before.merged(Friends({link.player: link.name}, {key: run}))
    if key not in friends.runs:
        raise InputError("friend.tooOld", limit=MOST_RUNS)
    friends.names[link.player] = link.name or friends.names[link.player]
    session.store.put(FRIENDS, "", friends)
    if friends.runs[key] == before.runs.get(key):
        return "known" if friends.names == before.names else "renamed"
    return "kept" if day > session.today else "added"
