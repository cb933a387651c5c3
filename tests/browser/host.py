"""The built site's server, as the browser tests have it."""

import cpython_worker

from pyramid.cli.server import NOT_FOUND, SiteServer


class Host(SiteServer):
    """A server with the published site's headers, which a test can stop or make misbehave."""

    def __init__(self, folder, under, pyodide, faults):
        super().__init__(folder)
        self.RequestHandlerClass = cpython_worker.EngineHandler
        self.under, self.pyodide, self.faults = under, pyodide, faults
        self.requested = []
        self.alter = lambda path, reply: reply

    @property
    def url(self):
        return super().url + self.under

    def reply(self, path):
        self.requested.append(path)
        if not path.startswith(f"/{self.under}"):
            return NOT_FOUND
        inside = "/" + path.removeprefix(f"/{self.under}")
        reply = super().reply(inside)
        if inside.endswith("/bridge/worker/main.js") and not self.pyodide:
            reply = reply._replace(body=cpython_worker.SCRIPT)
        return self.alter(inside, reply)
