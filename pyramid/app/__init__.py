"""The page's one entry: a JSON request in, a JSON reply out. docs/architecture.md has the shapes.

The page supplies the time, the date, entropy and the stored strings, so all of this runs the same
under pytest.
"""

import json

from pyramid.app import after_move, background, coaching, dealer, game_requests, slots, watching
from pyramid.app.reply import make_reply
from pyramid.app.requests import HANDLERS
from pyramid.app.session import Session
from pyramid.play.activity import Playing
from pyramid.play.kinds import PuzzleGame
from pyramid.record.fields import Data, compact_json
from pyramid.record.unsaved import take_up
from pyramid.rules.shuffle import SplitMix64, read_date
from pyramid.text import InputError


class App:
    def __init__(self) -> None:
        self._session = Session()
        self._ticks: int | None = None  # the page's stopwatch at the last request
        self._held: str | None = None  # the card that was picked up before the last request

    def handle(self, request_json: str) -> str:
        """Handle the request, then advance the searches, then draw. Drawing changes nothing."""
        request: Data = json.loads(request_json)
        self._catch_up(request)
        outcome = self._act(request)
        self._advance()
        return compact_json({**make_reply(self._session), **outcome})

    def work(self) -> str:
        """One slice of background search: `busy`, `news` (the page should sync) or `idle`."""
        return self._session.jobs.work()

    def _catch_up(self, request: Data) -> None:
        """Bring the time, the date and the record up to the moment of the request."""
        session, today = self._session, read_date(request["today"])
        session.starting = self._ticks is None
        session.new_day |= not session.starting and today > session.today
        session.now, session.today = max(request["now"], 0), today
        session.random = SplitMix64(request["entropy"])
        if self._ticks is not None and isinstance(session.activity, Playing):
            session.game.advance_clock_to(session.game.elapsed + request["ticks"] - self._ticks)
        if "stored" in request:
            take_up(session.book, request["stored"], session.now)
            if session.starting:
                slots.open_last(session, request.get("slot"), request.get("opening"))
                session.new_day = (session.game.day or today) < today
                watching.resume(session)
            else:
                slots.follow_record(session)
            session.take_up_help()
        self._ticks = max(request["ticks"], self._ticks or 0)
        if isinstance(live := session.activity, Playing):
            if request.get("again") and self._held in session.game.position.movable():
                # Another tab wrote first, so the page threw our last reply away.
                live.selected = self._held
            self._held = live.selected

    def _act(self, request: Data) -> Data:
        try:
            return {"answer": HANDLERS[request["type"]](self._session, request)}
        except InputError as refusal:
            return {"error": refusal.message}
        except game_requests.NeedsConsentError as doubt:
            return {"ask": doubt.question}

    def _advance(self) -> None:
        """Act on the searches that have ended, and name those still wanted, most urgent first."""
        session = self._session
        dealer.advance(session)
        session.take_up_help()
        for errand in list(session.errands.values()):
            errand(session)
        coaching.advance(session)
        if isinstance(session.game, PuzzleGame):
            from pyramid.app import puzzling  # no part of start-up

            puzzling.advance(session, session.game)
        after_move.sweep_kings(session)
        watching.advance(session)
        background.advance(session)
        session.jobs.drop_unwanted()
