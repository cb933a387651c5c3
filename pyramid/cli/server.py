"""A static file server on 127.0.0.1 that sends the same headers as the published site."""

import errno
import socket
import subprocess
import sys
import threading
import tomllib
import webbrowser
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, NamedTuple, Self
from urllib.parse import quote, unquote, urlsplit

from pyramid.text import InputError, say

# A wheel carries dist/ and netlify.toml here. A checkout has them at its top.
BUNDLE = Path(__file__).resolve().with_name("bundle")
HOME = BUNDLE if BUNDLE.is_dir() else BUNDLE.parents[2]
NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}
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
    ".woff2": "font/woff2",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".xml": "application/xml",
}


class Response(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


NOT_FOUND = Response(HTTPStatus.NOT_FOUND, {"Content-Type": TYPES[".txt"]}, b"Not found\n")


@cache
def _header_rules() -> list[dict[str, Any]]:
    return list(tomllib.loads((HOME / "netlify.toml").read_text(encoding="utf-8"))["headers"])


def headers_for(path: str) -> dict[str, str]:
    """Those that netlify.toml sets, for our own server and for the page."""
    headers = dict(NETLIFY_DEFAULTS)
    for rule in _header_rules():
        if fnmatchcase(path, rule["for"]):
            headers |= rule["values"]
    return headers


class SiteServer(ThreadingHTTPServer):
    """Serves a folder. Port 0 picks a free port."""

    request_queue_size = 64  # a page asks for all its modules at once
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(self, folder: Path, port: int = 0) -> None:
        self.folder = folder
        self._serving = False
        super().__init__((HOST, port), SiteHandler)

    def server_bind(self) -> None:
        # HTTPServer would look up the host's name, which can take half a minute on a Mac.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = HOST, self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def reply(self, path: str) -> Response:
        name = path + "index.html" if path.endswith("/") else path
        try:
            file = (self.folder / name.lstrip("/")).resolve()
            if not file.is_relative_to(self.folder.resolve()):
                return NOT_FOUND
            if (file / "index.html").is_file():  # its links lead from the folder
                return Response(
                    HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{quote(file.name)}/"}, b""
                )
            body = file.read_bytes()
        except (OSError, ValueError):
            return NOT_FOUND
        kind = TYPES.get(file.suffix, "application/octet-stream")
        return Response(HTTPStatus.OK, {"Content-Type": kind} | headers_for(path), body)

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
    """Print the site's address, and serve it until Ctrl-C. A checkout builds it first."""
    folder, builder = HOME / "dist", HOME / "build.py"
    if not builder.exists() and not folder.exists():
        raise InputError("serve.noSite")
    with listen(folder, port) as server, suppress(KeyboardInterrupt):
        if builder.exists():
            _build(builder)
        print(say("serve.address", url=server.url), flush=True)
        if open_browser:
            # With a browser that runs in the terminal, `open` waits for it to close.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def _build(builder: Path) -> None:
    print(say("serve.building"), file=sys.stderr)
    done = subprocess.run(
        [sys.executable, builder], capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        raise InputError("serve.buildFailed", reason=done.stderr.strip())


def listen(folder: Path, port: int | None) -> SiteServer:
    wanted = DEFAULT_PORT if port is None else port
    if not 0 <= wanted <= LAST_PORT:
        raise InputError("serve.badPort", port=wanted, last=LAST_PORT)
    try:
        return SiteServer(folder, wanted)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise InputError("serve.portRefused", port=wanted, reason=str(error.strerror)) from None
    print(say("serve.otherPort", port=wanted), file=sys.stderr)
    return SiteServer(folder)
