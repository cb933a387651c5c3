"""Answers a page's requests in the test's own process, which spares it the start of Pyodide.

Each worker has a WebSocket and an App of its own, and speaks as web/bridge/worker/main.js does.
"""

import json
import socket
import traceback
from contextlib import suppress
from pathlib import Path
from select import select

from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, CloseConnection, TextMessage

from pyramid.app import App
from pyramid.cli.server import SiteHandler

SCRIPT = Path(__file__).with_suffix(".js").read_bytes()


def answer(app, text):
    if moves := json.loads(text).get("skip"):  # see Table.skip
        app._session.game.play_all(moves)
        app._session.save()
    return app.handle(text)


class EngineHandler(SiteHandler):
    def do_GET(self):
        if self.path != "/engine":
            return super().do_GET()
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.wire = WSConnection(ConnectionType.SERVER)
        headers = [(name.encode(), value.encode()) for name, value in self.headers.items()]
        self.wire.initiate_upgrade_connection(headers, self.path)
        list(self.wire.events())  # the request that has just been read
        with suppress(ConnectionError):
            self.connection.sendall(self.wire.send(AcceptConnection()))
            self.run_engine()
        return None

    def run_engine(self):
        app, text, searching = App(), "", False
        self.post(kind="ready")
        try:
            while True:
                if searching and not select([self.connection], [], [], 0)[0]:
                    state = app.work()
                    searching = state != "idle"
                    if state == "news":
                        self.post(kind="news")
                    continue
                self.wire.receive_data(self.connection.recv(1 << 20) or None)
                for event in self.wire.events():
                    if isinstance(event, CloseConnection):
                        return
                    text += event.data
                    if event.message_finished:
                        self.post(kind="reply", json=answer(app, text))
                        text, searching = "", True
        except ConnectionError:
            raise
        except Exception:
            # The page would start another engine and play on, so the test is told as well.
            self.server.faults.append(traceback.format_exc())
            self.post(kind="failed", reason="crashed", detail=traceback.format_exc())

    def post(self, **message):
        self.connection.sendall(self.wire.send(TextMessage(json.dumps(message))))
