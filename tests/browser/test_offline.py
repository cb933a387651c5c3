"""One visit is enough: the server is stopped, since Playwright's offline mode lets some through."""

import base64
import threading
from hashlib import sha256

import pytest
from playwright.sync_api import expect
from table import Table
from visits import DOWNLOADED, SAFARI, draw

from benchmarks.browser import SNAPSHOT_CACHES, wait_until_stored
from pyramid import numbered_deck
from pyramid.cli.server import NOT_FOUND
from pyramid.text import catalogue

pytestmark = pytest.mark.pyodide

# A start from the snapshot installs nothing, so it reports no progress past the download.
START_PROGRESS = """
window.progress = [];
const Plain = Worker;
window.Worker = class extends Plain {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => data.fraction && progress.push(data.fraction));
  }
};
"""
# In the worker: notes what each small WebAssembly module exports, once it has compiled.
NOTE_MODULES = b"""{
  globalThis.exported = [];
  const { compile, Module } = WebAssembly;
  const note = (module) => (exported.push(...Module.exports(module).map((e) => e.name)), module);
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}"""

# Puts a line before one of the stored scripts.
PREFIX_STORED = """async ([name, ending, line]) => {
  const cache = await caches.open(name);
  const request = (await cache.keys()).find(({ url }) => new RegExp(ending).test(url));
  const stored = await cache.match(request);
  await cache.put(request, new Response(line + (await stored.text()), stored));
}"""
AWAIT_WORKER = """await new Promise((resolve) => setInterval(() => window.HEAD_START?.missed.some(
  ({ type, data }) => type === "error" || data.kind === "ready") && resolve(), 20));"""


def was_restored(page):
    return page.evaluate("() => Math.max(...progress)") <= DOWNLOADED


def test_new_deals_hints_and_the_solver_work_offline_under_a_sub_path(serve, new_page):
    server = serve(under="games/my pyramid/")
    page = new_page(reduced_motion="reduce")
    page.add_init_script(START_PROGRESS)
    table = Table(page, server.url)
    assert not was_restored(page)
    expect(page.get_by_text(catalogue()["offline.ready"]).first).to_be_attached()
    places = draw(table)
    wait_until_stored(page)
    assert all(path.startswith("/games/my pyramid/") for path in server.requested)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    table = Table(page, server.url + "index.html?from=home")
    assert was_restored(page)
    assert table.places() == places
    table.press("devices")
    page.locator("[data-qr]").wait_for()
    table.follow("mode=classic")
    expect(table.body).to_have_attribute("data-mode", "classic")
    deal = table.body.get_attribute("data-deal")
    table.press("new")
    expect(table.body).not_to_have_attribute("data-deal", deal)
    table.press("hint")
    expect(table.body).to_have_attribute("data-verdict", "winnable")
    table.press("stats")
    expect(table.stat("played")).to_be_visible()
    # Codecs load on first use, from the trimmed library.
    for encoding in ("utf-16", "utf-32-be", "cp1252"):
        file = base64.b64encode("Résumé".encode(encoding)).decode()
        assert table.send(type="import", base64=file)["error"][0].startswith("backup.")
    page.keyboard.press("Escape")
    table.follow("open=solver")
    page.locator('[data-key="solver-text"]').press("Enter")
    page.locator("textarea").fill(" ".join(numbered_deck(int(deal))))
    page.locator('[data-key="solver-read"]').press("Enter")
    expect(table.dialog("solver-text")).to_have_count(0)
    page.locator('[data-key="solver-solve"]').press("Enter")
    expect(table.dialog("solver").locator(".status")).to_contain_text("Nothing beats it")
    assert was_restored(page)
    page.goto(server.url + "third-party-notices.txt")
    assert "Pyodide" in page.content()


def test_a_damaged_snapshot_and_an_evicted_file_are_replaced(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(START_PROGRESS)
    table = Table(page, server.url)
    wait_until_stored(page)
    [name] = page.evaluate(SNAPSHOT_CACHES)
    page.evaluate(
        """async (name) => {
          const cache = await caches.open(name);
          const snapshot = (await cache.keys()).find(({ url }) => url.endsWith("/memory"));
          const memory = new Uint8Array(await (await cache.match(snapshot)).arrayBuffer());
          await cache.put(snapshot, new Response(memory.fill(0, 0, 16)));
          await cache.delete("third-party-notices.txt");
        }""",
        name,
    )
    table.reload()
    assert not was_restored(page)
    draw(table)
    wait_until_stored(page)
    assert page.evaluate("() => caches.match('third-party-notices.txt').then(Boolean)")
    server.stop()
    table.reload()
    assert was_restored(page)


def test_a_worker_that_is_ready_or_fails_before_the_page_runs_is_still_heard(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = Table(page, server.url)
    wait_until_stored(page)
    [name] = page.evaluate(SNAPSHOT_CACHES)
    page.evaluate(PREFIX_STORED, [name, "app-[^/]*/main.js$", AWAIT_WORKER])
    by_link = (
        "() => history.replaceState(null, '', '#mode=easy')"  # so that its worker starts first
    )
    page.evaluate(by_link)
    table.reload()
    draw(table)
    page.evaluate(by_link)
    page.evaluate(PREFIX_STORED, [name, "/worker/main.js$", "import './missing.js';"])
    page.reload()
    expect(table.body).to_have_attribute("data-engine", "failed")
    expect(page.locator("#boot-message")).to_have_text(catalogue()["boot.download"])


@pytest.mark.parametrize(("agent", "helpers"), [(SAFARI, 0), (None, 2)], ids=["Safari", "Chromium"])
def test_only_webkit_does_without_pyodides_helpers_and_a_return_unpacks_nothing(
    server, new_page, agent, helpers
):
    def counting(path, reply):
        worker = path.endswith("/worker/main.js")
        return reply._replace(body=NOTE_MODULES + reply.body) if worker else reply

    # Offline play checks each file's checksum, so the service worker's list gets the new one.
    script = next(server.folder.glob("assets/app-*/bridge/worker/main.js")).read_bytes()
    old, new = (base64.b64encode(sha256(each).digest()) for each in (script, NOTE_MODULES + script))
    server.alter = lambda path, reply: counting(
        path, reply._replace(body=reply.body.replace(old, new))
    )
    page = new_page(user_agent=agent, reduced_motion="reduce")
    page.add_init_script(START_PROGRESS)

    def made():
        engine = next(each for each in page.workers if each.url.endswith("/worker/main.js"))
        names = engine.evaluate("() => exported")
        found = {"trampoline_call", "JsvError_Check"}.intersection(names)
        return len(found), "ZSTD_createDCtx" in names

    table = Table(page, server.url)
    draw(table)
    assert made() == (helpers, True)
    wait_until_stored(page)
    server.stop()
    table.reload()
    assert was_restored(page)
    assert made() == (helpers, False)
    table.press("hint")
    expect(table.body).to_have_attribute("data-verdict", "winnable")


def test_the_install_dialog_follows_the_offline_state_and_warns_safari_on_a_mac(server, new_page):
    opened, text = threading.Event(), catalogue()
    server.alter = lambda path, reply: reply if path != "/sw.js" or opened.wait(60) else NOT_FOUND
    table = Table(new_page(user_agent=SAFARI, reduced_motion="reduce"), server.url)
    table.press("install")
    dialog = table.dialog("install")
    expect(dialog).to_contain_text(text["offline.state.storing"])
    expect(dialog.locator("li").first).to_contain_text("First save a copy")
    expect(dialog).to_contain_text("Add to Dock")
    opened.set()
    expect(dialog).to_contain_text(text["offline.state.ready"])


def test_chromium_finds_the_game_installable(server, new_page):
    page = new_page(service_workers="block")
    page.goto(server.url)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["url"] == server.url + "manifest.json"
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
