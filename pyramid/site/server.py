"""A static file server on 127.0.0.1 that sends the same headers as the published site."""

import errno
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from pyramid.site.builder import build
from pyramid.site.headers import headers_for
from pyramid.site.project import INSTALLED, ROOT, SiteError, cache_folder

HOST = "127.0.0.1"
DEFAULT_PORT = 8713  # saves belong to an address, so it must be the same every time
LAST_PORT = 65535
# Python's own table differs from one system to the next.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


NOT_FOUND = Reply(HTTPStatus.NOT_FOUND, {"Content-Type": TYPES[".txt"]}, b"Not found\n")


class SiteServer(ThreadingHTTPServer):
    """Serves a folder. Port 0 picks a free port."""

    request_queue_size = 64  # a page asks for all its modules at once
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(self, folder: Path, port: int = 0) -> None:
        self.folder = folder
        self._serving = False
        super().__init__((HOST, port), SiteHandler)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def reply(self, path: str) -> Reply:
        name = path + "index.html" if path.endswith("/") else path
        try:
            file = (self.folder / name.lstrip("/")).resolve()
            if not file.is_relative_to(self.folder.resolve()):
                return NOT_FOUND
            body = file.read_bytes()
        except (OSError, ValueError):
            return NOT_FOUND
        kind = TYPES.get(file.suffix, "application/octet-stream")
        return Reply(HTTPStatus.OK, {"Content-Type": kind} | headers_for(path), body)

    def start(self) -> Self:
        """Serve from a background thread until `stop`."""
        self._serving = True
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self) -> None:
        if self._serving:
            self._serving = False
            self.shutdown()
        self.server_close()

    def handle_error(
        self, request: socket.socket | tuple[bytes, socket.socket], address: Any
    ) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, address)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self.send_head())

    def do_HEAD(self) -> None:
        self.send_head()

    def send_head(self) -> bytes:
        status, headers, body = self.server.reply(unquote(urlsplit(self.path).path))
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


def serve(port: int | None = None, open_browser: bool = True) -> None:
    """Build the site, print its address, and serve it until Ctrl-C."""
    folder = cache_folder() / "site" if INSTALLED else ROOT / "dist"
    with listen(folder, port) as server, suppress(KeyboardInterrupt):
        print("Building the game. The first time, this downloads Pyodide.", file=sys.stderr)
        build(folder)
        print(f"Pyramid Solitaire is at {server.url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # With a browser that runs in the terminal, `open` waits for it to close.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def listen(folder: Path, port: int | None) -> SiteServer:
    wanted = DEFAULT_PORT if port is None else port
    if not 0 <= wanted <= LAST_PORT:
        raise SiteError(f"{wanted} is not a port. Ports run from 1 to {LAST_PORT}.")
    try:
        return SiteServer(folder, wanted)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise SiteError(
                f"Cannot serve on port {wanted}: {error.strerror}. Choose another with --port."
            ) from None
    print(
        f"Port {wanted} is in use, so this run takes another. Games saved at one address do not"
        " show at another.",
        file=sys.stderr,
    )
    return SiteServer(folder)
