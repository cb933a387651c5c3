"""Lets a new profile start Python as a returning player's does, in a third of the time.

One real visit makes the snapshot. The server then hands it to each worker in place of the cache.
"""

from urllib.parse import urlsplit

from table import Table

from benchmarks.browser import SNAPSHOT_CACHES, wait_until_stored
from pyramid.cli.server import NOT_FOUND, Response

# The snapshot, and the files that lie unpacked beside it.
STORED_ADDRESSES = """async (name) => (await (await caches.open(name)).keys())
  .map(({ url }) => url).filter((url) => url.includes("/worker/") && !url.endsWith(".js"))"""
DOWNLOAD = """async (address) => {
  const href = URL.createObjectURL(await (await caches.match(address)).blob());
  Object.assign(document.createElement("a"), { href, download: "stored" }).click();
}"""
SERVER_AS_CACHE = b"""{
  const { fetch } = self;
  self.name = "stored";
  caches.match = (address) => fetch(address).then((found) => (found.ok ? found : undefined));
}"""


def stored_by_a_visit(page, url):
    Table(page, url)
    wait_until_stored(page)
    [name] = page.evaluate(SNAPSHOT_CACHES)
    files = {}
    for address in page.evaluate(STORED_ADDRESSES, name):
        with page.expect_download() as download:
            page.evaluate(DOWNLOAD, address)
        files[urlsplit(address).path] = download.value.path().read_bytes()
    return files


def with_stored(files, path, reply):
    """A server's reply, for a page with no service worker."""
    if path in files:
        kind = "application/wasm" if path.endswith(".wasm") else "application/octet-stream"
        return Response(200, {"Content-Type": kind, "Cache-Control": "no-store"}, files[path])
    if path.endswith("/worker/main.js"):
        return reply._replace(body=SERVER_AS_CACHE + reply.body)
    # Without the wheel, a start that passes the snapshot over fails, and is not just slow.
    return NOT_FOUND if path.endswith(".whl.bin") else reply
