"""Setting out, and going from one board to the next."""

from typing import NotRequired, TypedDict

from pyramid.coach.orders import removals_in
from pyramid.coach.reasons import Reason
from pyramid.formats.links import Link
from pyramid.kinds.expedition import (
    MOST_POINTS,
    OPEN,
    PRACTICE,
    ExpeditionGame,
    name_of,
    route_named,
)
from pyramid.kinds.expedition.routes import (
    FIRST_DAY,
    GRADES,
    ProvenBoard,
    Route,
    dated_route,
    numbered_route,
)
from pyramid.kinds.expedition.view import onward
from pyramid.rules.shuffle import LAST_DEAL, read_date
from pyramid.solver import finish
from pyramid.table import switching
from pyramid.table.activity import Playback
from pyramid.table.controls import give_up
from pyramid.table.jobs import Job
from pyramid.table.session import Session
from pyramid.text import InputError, say


class ExpeditionRequest(TypedDict, total=False):
    """The open one, unless it has a grade."""

    grade: str
    date: str
    practice: bool  # the one that waits


class BoardRequest(TypedDict):
    board: int  # the one to leave, from 0, so that no tap leaves two
    cleared: NotRequired[bool]  # only if it is


def play(session: Session, request: ExpeditionRequest) -> None:
    if request.get("practice") and session.book.game(PRACTICE):
        switching.switch(session, PRACTICE)
    elif "grade" in request:
        day = read_date(request["date"]) if "date" in request else session.today
        if day > session.today:
            raise InputError("expedition.notYet", date=str(day))
        begin(session, dated_route(day, request["grade"], min(FIRST_DAY, session.today)))
    elif (saved := session.book.game(OPEN)) and not saved.finished:
        switching.switch(session, OPEN)
    else:
        set_out(session)


def follow(session: Session, link: Link) -> None:
    which, beat = link["expedition"].lower(), link.get("beat", "")
    if "date" in link:
        play(session, {"grade": which, "date": link["date"]})
    elif which in (*GRADES, "open"):
        play(session, {} if which == "open" else {"grade": which})
    elif beat and not (beat.isdecimal() and len(beat) < len(str(MOST_POINTS))):
        raise InputError("link.damaged")
    else:
        begin(session, numbered_route(which), practice=True, to_beat=int(beat) if beat else None)


def begin(
    session: Session, route: Route, practice: bool = False, to_beat: int | None = None
) -> None:
    """Carry on with these boards if they are under way, and otherwise start on them."""
    name = PRACTICE if practice else name_of(route)
    old = session.book.game(name)
    if isinstance(old, ExpeditionGame) and old.route == route and not old.finished:
        switching.switch(session, name)
        if to_beat is not None and isinstance(session.game, ExpeditionGame):
            session.game.to_beat = to_beat
            session.save()
        return

    def arrive(board: ProvenBoard) -> None:
        game = ExpeditionGame(session.new_id(), route, board.number)
        game.practice, game.to_beat = practice, to_beat
        switching.arrive(session, game, replacing=old.id if old and old.under_way else None)

    if old and old.under_way:
        session.require_consent("ask.newPractice" if practice else "ask.newExpedition", old)
    switching.wait_for(session, _board(session, route, 0), say("table.dealing"), arrive)


def set_out(session: Session) -> None:
    begin(session, _new_route(session))


def deal_now(session: Session, name: str) -> ExpeditionGame | None:
    route = _new_route(session) if name == OPEN else route_named(name)
    if route is None or (route.day and route.day > session.today):
        return None
    return ExpeditionGame(session.new_id(), route, finish(route.find_board(0)).number)


def next_board(session: Session, request: BoardRequest) -> None:
    game = session.game
    if not (isinstance(game, ExpeditionGame) and session.live) or game.finished:
        return
    position, index = game.position, len(game.legs)
    if request["board"] != index or (request.get("cleared") and not position.won):
        return
    is_last = game.before.deals == 1 and not position.won
    if _can_go_on(game):
        session.require_consent("ask.lastBoard" if is_last else "ask.nextBoard", game)
    game.began = game.began or session.today

    def arrive(board: ProvenBoard) -> None:
        now = session.game  # another tab may have played on during a wait
        if isinstance(now, ExpeditionGame) and now.position == position and not now.finished:
            switching.replace(session, now.on_board(board.number, [*now.legs, now.as_leg()]))

    if is_last:
        give_up(session, None)
    else:
        job = _board(session, game.route, index + 1)
        switching.wait_for(session, job, say("table.dealing"), arrive)


def after_move(session: Session, game: ExpeditionGame) -> None:
    if game.finished and game.save_name == OPEN:
        session.steps_before = session.book.steps - game.cleared
    elif game.position.won and not game.finished:
        session.emit("cleared", sound="won", then=onward(game))


def advance(session: Session, game: ExpeditionGame) -> None:
    activity, live, rank = session.activity, session.live, game.route.goal.rank
    if isinstance(activity, Playback):
        review = activity.review
        is_open = review and review.finding.blame is None and not activity.positions[-1].won
        activity.closing = Reason(say("expedition.review.open")) if is_open else None
    elif not game.finished:
        _board(session, game.route, len(game.legs) + 1)  # while the player is busy with this one
        if live and not (live.message or live.wish) and rank and game.dead and _left_in_piles(game):
            live.message = say("expedition.stockMayGive", rank=rank)
    elif game.lost and not game.standing.deals:
        game.review(session)


def _new_route(session: Session) -> Route:
    return Route(session.random.below(LAST_DEAL) + 1)


def _board(session: Session, route: Route, index: int) -> Job[None, ProvenBoard]:
    return session.jobs.want(("board", route, index), lambda: route.find_board(index))


def _can_go_on(game: ExpeditionGame) -> bool:
    """A dead board can too, where its stock and waste may yet meet the target."""
    if game.lost:
        return _left_in_piles(game) >= game.standing.need
    return not game.position.won


def _left_in_piles(game: ExpeditionGame) -> int:
    """The most that the stock and the waste can add by themselves, in any order."""
    position = game.position
    if position.status == "stuck":
        return 0
    pile = [*position.waste, *position.stock]
    gone = {card for removal in removals_in(pile) for card in removal}
    emptied = position._replace(stock=tuple(set(pile) - gone), waste=())
    return game.points(emptied) - game.points(position)
