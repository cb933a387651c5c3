"""Updates from one real build to another."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from table import Table
from visits import draw

from benchmarks.browser import wait_until_stored
from pyramid.cli.server import NOT_FOUND
from pyramid.text import catalogue
from tools.site.project import CACHE, CACHE_SETTING, ROOT, read_tree, write_tree

pytestmark = pytest.mark.pyodide

# Resolves with the state in which the new service worker's attempt ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""
LOADED_FOLDERS = """() => [...new Set(performance.getEntriesByType("resource")
  .map(({ name }) => name.match(/app-\\w+/)?.[0]).filter(Boolean))]"""


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """The site as built from a copy of the checkout in which Python and the page have changed."""
    copy = tmp_path_factory.mktemp("next")
    for folder in ("pyramid", "tools", "web"):
        write_tree(copy / folder, read_tree(ROOT / folder))
    for pattern in ("build.py", "LICENSE", "*.toml", "package*.json"):
        for file in ROOT.glob(pattern):
            shutil.copy(file, copy)
    for name, line in (("pyramid/__init__.py", "NEXT = 1"), ("web/main.js", "window.next = 1;")):
        with (copy / name).open("a") as file:
            print(line, file=file)
    sharing = os.environ | {CACHE_SETTING: str(CACHE)}
    subprocess.run([sys.executable, copy / "build.py"], env=sharing, check=True)
    return copy / "dist"


def folders(site):
    return {folder.name for folder in (site / "assets").iterdir()}


def app_folder(site):
    return next(name for name in folders(site) if name.startswith("app-"))


def our_caches(page):
    names = page.evaluate("() => caches.keys()")
    return {name.rpartition("/")[2] for name in names if name.startswith("pyramid:/:")}


def test_an_update_is_whole_and_disturbs_nothing(site, next_site, server, new_context):
    changed = folders(next_site) - folders(site)
    assert {name.partition("-")[0] for name in changed} == {"app", "wheel"}
    context = new_context(reduced_motion="reduce")
    page = context.new_page()
    table = Table(page, server.url)
    others = ["notes", "pyramid:/other/:assets/app-0"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", others)
    wait_until_stored(page)
    places = draw(table)

    # The download breaks off, or the host still has the old page: the old version stays whole.
    server.folder = next_site
    server.requested.clear()
    old_page = (site / "index.html").read_bytes()
    for spoiled, change in [
        (".whl.bin", lambda reply: reply._replace(body=reply.body[:1000])),
        ("index.html", lambda reply: reply._replace(body=old_page)),
    ]:
        server.alter = lambda path, reply, spoiled=spoiled, change=change: (
            change(reply) if path.endswith(spoiled) else reply
        )
        assert page.evaluate(UPDATE) == "redundant"
    server.alter = lambda path, reply: NOT_FOUND
    table.reload()
    assert page.evaluate(LOADED_FOLDERS) == [app_folder(site)]
    assert table.places() == places

    # The update completes under the open page, without fetching the runtime again.
    server.alter = lambda path, reply: reply
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("() => { window.undisturbed = true }")
    assert page.evaluate(UPDATE) == "activated"
    expect(page.get_by_text(catalogue()["offline.update"]).first).to_be_attached()
    server.stop()
    fetched = {path.split("/")[2] for path in server.requested if path.startswith("/assets/")}
    assert fetched == changed

    # A new tab runs the new version, while the old one still loads its own files.
    newer = context.new_page()
    newer_table = Table(newer, server.url)
    assert newer.evaluate("() => window.next") == 1
    assert newer.evaluate(LOADED_FOLDERS) == [app_folder(next_site)]
    assert newer_table.places() == places
    page.bring_to_front()
    draw(table)
    table.press("stats")
    expect(table.stat("played")).to_be_visible()
    assert page.evaluate("() => [window.undisturbed, window.next]") == [True, None]
    assert page.evaluate(LOADED_FOLDERS) == [app_folder(site)]

    # Once no page needs the old version, it goes, and nobody else's caches go with it.
    page.close()
    newer_table.reload()
    for _ in range(200):
        if our_caches(newer) == folders(next_site):
            break
        newer.wait_for_timeout(100)
    assert our_caches(newer) == folders(next_site)
    assert set(others) <= set(newer.evaluate("() => caches.keys()"))
