"""The page's one entry: a JSON request in, a JSON reply out. docs/architecture.md has the shapes.

The page supplies the time, the date, entropy and the stored strings, so all of this runs the same
under pytest.
"""

import json
from typing import NotRequired, TypedDict

from pyramid.deals import Deal
from pyramid.kinds import climb, daily, expedition, journey, practice, puzzle, regular
from pyramid.record.fields import Data, compact_json
from pyramid.record.seats import Seat
from pyramid.record.unsaved import take_up
from pyramid.rules.shuffle import SplitMix64, read_date
from pyramid.table import coaching, controls, switching, taps, watching
from pyramid.table.activity import resting
from pyramid.table.game import Game, Handler
from pyramid.table.jobs import Job
from pyramid.table.prepared import next_move
from pyramid.table.session import Late, NeedsConsentError, Session
from pyramid.table.shapes import Reply
from pyramid.table.view import whole_view
from pyramid.text import InputError

# The registry, in the order of the Play screen.
KINDS: tuple[type[Game], ...] = (
    regular.KIND,
    practice.KIND,
    daily.KIND,
    expedition.KIND,
    journey.KIND,
    puzzle.KIND,
    climb.KIND,
)


class Opening(TypedDict):
    """The deal that the page has painted for a first visit."""

    number: int | None
    difficulty: str | None


class Envelope(TypedDict):
    """What a request holds beside its own details."""

    type: str
    ticks: int  # milliseconds for which the table has been in sight
    now: int
    today: str
    midnight: NotRequired[int]  # when today began. An earlier release's opening lacks it
    entropy: int
    stored: NotRequired[dict[str, str]]  # all strings, when Python has not seen this revision
    seats: NotRequired[list[str]]  # with those: this tab's, then those of the other players
    others: NotRequired[dict[str, dict[str, str]]]  # their strings, for a screen that shows them
    slot: NotRequired[str | None]  # the name of the game that this tab last showed
    opening: NotRequired[Opening | None]
    replacing: NotRequired[int]  # from a question that the player has said yes to
    again: NotRequired[bool]  # another tab wrote first, so the page threw the last reply away


def _sync(_: Session, __: object) -> None:
    """Only collects news."""


def _refuse_failed(_: Session, __: object) -> None:
    """The page sends this in place of a request that has crashed the worker twice."""
    raise InputError("boot.requestFailed")


HANDLERS: dict[str, Handler] = {
    "sync": _sync,
    "failed": _refuse_failed,
    "tap": taps.tap,
    "lift": taps.lift,
    "drop": taps.drop,
    "putDown": taps.put_down,
    "draw": taps.draw,
    "undo": controls.undo,
    "redo": controls.redo,
    "restart": controls.restart,
    "finish": controls.give_up,
    "pause": controls.pause,
    "setting": controls.choose_setting,
    "new": switching.new_game,
    "mode": switching.open_mode,
    **dict.fromkeys(("hint", "show", "rewind", "perfect"), coaching.ask),
    "review": watching.review,
    "step": watching.step,
    "stop": watching.stop,
    "ending": Late("table.result", "ending"),
    "share": Late("table.result", "share"),
    "games": Late("screens", "play"),
    "looks": Late("screens", "looks"),
    "link": Late("screens.links", "follow"),
    "help": Late("screens.help", "how_to_play"),
    "stats": Late("screens.statistics", "statistics"),
    "handover": Late("screens.devices", "make_handover"),
    "export": Late("screens.devices", "export_record"),
    "backupSize": Late("screens.devices", "check_size"),
    "offer": Late("screens.devices", "offer"),
    "import": Late("screens.devices", "import_record"),
    "players": Late("screens.players", "players"),
    "addPlayer": Late("screens.players", "check_newcomer"),
    "rename": Late("screens.players", "rename"),
    "solver": Late("solver_screen", "handle"),
    **{name: handler for kind in KINDS for name, handler in kind.requests.items()},
}


class App:
    def __init__(self) -> None:
        self._session = Session(KINDS)
        self._ticks: int | None = None  # the page's stopwatch at the last request
        self._held: str | None = None  # the card that was picked up before the last request
        self._ahead: Job[None, str] | None = None  # prepares the next visit, after a write

    def handle(self, request_json: str) -> str:
        """Handle the request, then advance the searches, then draw. Drawing changes nothing."""
        request: Envelope = json.loads(request_json)
        self._catch_up(request)
        outcome = _act(self._session, request)
        reply = make_reply(self._session)
        if reply["writes"]:
            self._ahead = Job(next_move(self._next_visit, _act))
        return compact_json({**reply, **outcome})

    def work(self) -> str:
        """One slice of background search: `busy`, `news` (the page should sync) or `idle`."""
        return self._session.jobs.work()

    def prepare(self) -> str:
        """One slice of the answers for the next visit: `busy`, `idle`, or at last their JSON."""
        if not self._ahead or self._ahead.done:
            return "idle"
        return (self._ahead.value or "idle") if self._ahead.hurry(1) else "busy"

    def _catch_up(self, request: Envelope) -> None:
        """Bring the time, the date and the record up to the moment of the request."""
        session, today = self._session, read_date(request["today"])
        session.starting = self._ticks is None
        session.new_day |= not session.starting and today > session.today
        session.now, session.today = max(request["now"], 0), today
        session.midnight = request.get("midnight", session.now - session.now % 86_400_000)
        session.random, session.agreed = SplitMix64(request["entropy"]), request.get("replacing")
        if self._ticks is not None and session.live:
            session.game.advance_clock_to(session.game.elapsed + request["ticks"] - self._ticks)
        session.others = [Seat.of(*each) for each in request.get("others", {}).items()]
        if seats := request.get("seats"):
            session.seat, session.players = Seat(seats[0], session.store), len(seats)
        if "stored" in request:
            take_up(session.book, request["stored"], session.now)
            if session.starting:
                self._open(request.get("slot"), request.get("opening"))
            else:
                switching.follow_record(session)
            session.take_up_help()
        self._ticks = max(request["ticks"], self._ticks or 0)
        if live := session.live:
            if request.get("again") and self._held in session.game.position.movable():
                live.selected = self._held
            self._held = live.selected

    def _open(self, name: str | None, opening: Opening | None) -> None:
        """Show this tab's last game, else any tab's, else the opening that the page has painted."""
        session, saves, first = self._session, self._session.book.saves, switching.FIRST_MODE
        last = session.store.get(saves.shown)
        if last is None and opening and opening["number"] and saves.get(first) is None:
            painted = Deal(opening["number"], opening["difficulty"])
            session.show(regular.KIND.of(session.new_id(), first, painted))
            session.save()
        else:
            switching.reopen(session, name if name and saves.is_name(name) else last or first)
        session.game.resume(session)
        watching.resume(session)

    def _next_visit(self) -> Session:
        """A session as the page would start it on what is stored now."""
        visit, session = App(), self._session
        stored = {name: session.store.raw(name) or "" for name in session.store.names()}
        visit._catch_up(
            {
                "type": "sync",
                "ticks": 0,
                "now": session.now,
                "today": session.today.isoformat(),
                "midnight": session.midnight,
                "entropy": 0,
                "stored": stored,
                "seats": [session.seat.key] * session.players,
                "slot": session.game.save_name,
            }
        )
        _advance(visit._session)
        return visit._session


def _act(session: Session, request: Envelope | Data) -> Data:
    """Handle a request, then advance the searches."""
    outcome: Data
    try:
        outcome = {"answer": HANDLERS[request["type"]](session, request)}
    except InputError as refusal:
        outcome = {"error": refusal.message}
    except NeedsConsentError as doubt:
        outcome = {"ask": doubt.question}
    _advance(session)
    return outcome


def _advance(session: Session) -> None:
    """Act on the searches that have ended, and name those still wanted, most urgent first."""
    switching.advance(session)
    session.take_up_help()
    for errand in list(session.errands.values()):
        errand(session)
    coaching.advance(session)
    taps.sweep_kings(session)
    watching.advance(session)
    session.game.advance(session)
    for kind in KINDS:
        kind.tend(session)
    session.jobs.drop_unwanted()


def make_reply(session: Session) -> Reply:
    """Draws the session as it stands, and hands over what has gathered for the page."""
    scene = session.scene
    view = whole_view(scene)
    events, session.events = session.events, []
    writes, at_rest, last_table = session.store.take_changes(), resting(scene.game), None
    # The next start paints the table at rest. After most moves that is this very view.
    if writes and (type(scene.activity), vars(scene.activity)) != (type(at_rest), vars(at_rest)):
        last_table = compact_json(whole_view(scene._replace(activity=at_rest)))
    notices = {message.key: message for message in session.store.notices}
    session.store.notices = []
    return Reply(
        table=view["table"],
        advice=view["advice"],
        selected=view["selected"],
        marks=view["marks"],
        odds=view["odds"],
        badges=view["badges"],
        verdict=view["verdict"],
        playback=view["playback"],
        events=events,
        notices=list(notices.values()),
        writes=writes,
        lastTable=last_table,
    )
