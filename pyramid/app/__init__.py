"""The page's one entry: a JSON request in, a JSON reply out. docs/architecture.md has the shapes.

The page supplies the time, the date, entropy and the stored strings, so all of this runs the same
under pytest.
"""

import json
from collections.abc import Callable

from pyramid.app import choosing, coaching, playing, queries, sharing
from pyramid.app.dealer import openings
from pyramid.app.reply import make_reply
from pyramid.app.session import Session
from pyramid.record.fields import Data, compact_json
from pyramid.rules.shuffle import SplitMix64, read_date
from pyramid.text import InputError

__all__ = ["App", "openings"]


def _refuse_failed(_: Session, __: Data) -> None:
    """The page sends this in place of a request that has crashed the worker twice."""
    raise InputError("boot.requestFailed")


_HANDLERS: dict[str, Callable[[Session, Data], Data | None]] = {
    "sync": lambda session, request: None,  # only collects news
    "failed": _refuse_failed,
    "tap": playing.tap,
    "lift": playing.lift,
    "drop": playing.drop,
    "putDown": playing.put_down,
    "draw": playing.draw,
    "undo": playing.undo,
    "redo": playing.redo,
    "restart": playing.restart,
    "finish": playing.give_up,
    "pause": playing.pause,
    "setting": playing.choose_setting,
    "new": choosing.new_game,
    "mode": choosing.open_mode,
    "chosen": choosing.play_chosen,
    "hint": coaching.ask,
    "show": coaching.ask,
    "rewind": coaching.ask,
    "review": coaching.review,
    "step": coaching.step,
    "stop": coaching.stop_playback,
    "retry": coaching.retry,
    "link": sharing.open_link,
    "share": sharing.share,
    "watch": sharing.watch,
    "removeFriend": sharing.remove_friend,
    "stats": queries.statistics,
    "modes": queries.modes,
    "calendar": queries.calendar,
    "export": queries.export_record,
    "backupSize": queries.check_backup_size,
    "import": queries.import_record,
}


class App:
    def __init__(self) -> None:
        self._session = Session()
        self._ticks: int | None = None  # the page's stopwatch at the last request
        self._held: str | None = None  # the card that was picked up before the last request

    def handle(self, request_json: str) -> str:
        request: Data = json.loads(request_json)
        session = self._session
        self._catch_up(request)
        outcome: Data = {}
        try:
            outcome["answer"] = _HANDLERS[request["type"]](session, request)
        except InputError as refusal:
            outcome["error"] = refusal.message
        except choosing.NeedsConsentError as doubt:
            outcome["ask"] = {"question": doubt.question, "replacing": doubt.game_id}
        if request["type"] == "import":
            self._follow_record()
        return compact_json(make_reply(session) | outcome)

    def work(self) -> str:
        """One slice of background search: `busy`, `news` (the page should sync) or `idle`."""
        return self._session.jobs.work()

    def _catch_up(self, request: Data) -> None:
        """Bring the time, the date and the record up to the moment of the request."""
        session, today = self._session, read_date(request["today"])
        session.new_day |= self._ticks is not None and today > session.today
        session.now, session.today = max(request["now"], 0), today
        session.random = SplitMix64(request["entropy"])
        if self._ticks is not None and not (session.paused or session.playback):
            session.game.advance_clock_to(session.game.elapsed + request["ticks"] - self._ticks)
        if "stored" in request:
            session.store.load(request["stored"])
            if self._ticks is None:
                choosing.open_last(session, request.get("slot"), request.get("opening"))
                session.new_day = (session.game.day or today) < today
            else:
                self._follow_record()
        if request.get("again") and self._held in session.game.position.playable():
            # Another tab wrote first, so the page threw our last reply away.
            session.selected = self._held
        self._ticks, self._held = max(request["ticks"], self._ticks or 0), session.selected

    def _follow_record(self) -> None:
        """The record has changed under the game on the table: show what it holds now."""
        session = self._session
        shown = session.game
        saved = choosing.saved_game(session, shown.slot)
        same = saved and (saved.id == shown.id or saved.day)
        if saved and same:
            saved.advance_clock_to(shown.elapsed)
            if (saved.position, saved.finished) != (shown.position, shown.finished):
                session.settle()
            session.game = saved
            session.read_clock_note()
        elif saved is None and not shown.finished and not session.book.has_result(shown):
            session.save()  # storage lost it, but it is still here
        else:
            choosing.reopen(session, shown.slot)
