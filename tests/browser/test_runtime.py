"""Starting Python on awkward hosts and browsers, and what the page says when it cannot."""

import pytest
from playwright.sync_api import expect
from table import Table
from visits import DOWNLOADED, draw

from pyramid.cli.server import HOST, NOT_FOUND, Response
from pyramid.text import catalogue
from tools.checks.chromium import PLAIN_HOST

pytestmark = pytest.mark.pyodide


@pytest.fixture
def page(new_page):
    return new_page(service_workers="block", reduced_motion="reduce")


def spoil(server, ending, change):
    server.alter = lambda path, reply: change(reply) if path.endswith(ending) else reply


def prefix(server, ending, script):
    spoil(server, ending, lambda reply: reply._replace(body=f"{{{script}}}".encode() + reply.body))


def mend(server):
    server.alter = lambda path, reply: reply


def fails_with(page, reason):
    expect(page.locator("body")).to_have_attribute("data-engine", "failed")
    expect(page.locator("#boot-message")).to_have_text(catalogue()[f"boot.{reason}"])
    expect(page.locator("#boot-message")).to_be_visible()


def retry(page):
    page.locator("#boot-retry").click()
    Table(page).ready()


def test_each_failure_has_a_message_of_its_own():
    reasons = ["file", "oldBrowser", "download", "hung", "crashed"]
    assert len({catalogue()[f"boot.{reason}"] for reason in reasons}) == len(reasons)


def test_it_plays_on_plain_http_from_a_host_that_knows_few_types(server, new_page):
    def careless(path, reply):
        known = path.endswith(("/", ".js", ".css"))
        kind = reply.headers["Content-Type"] if known else "text/plain"
        return reply._replace(headers={"Content-Type": kind})

    server.alter = careless
    page = new_page()
    table = Table(page, server.url.replace(HOST, PLAIN_HOST))
    assert page.evaluate("() => [isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    draw(table)


def test_the_page_keeps_its_policy_where_the_host_sends_none(server, page, faults):
    spoil(server, "/", lambda reply: reply._replace(headers={"Content-Type": "text/html"}))
    page.goto(server.url)
    page.evaluate("""() => {
      const script = document.createElement("script");
      script.text = "window.ran = true";
      document.head.append(script);
    }""")
    assert page.evaluate("() => window.ran") is None
    faults.clear()


def test_scripts_that_the_host_adds_are_no_failure_of_ours(server, page, faults):
    blocked = server.url.replace(HOST, PLAIN_HOST) + "beacon.js"
    scripts = {"/new.js": b"syntax of the future", "/eager.js": b"new Worker('data:,')"}
    tags = "".join(f'<script src="{src}"></script>' for src in (blocked, "/gone.js", *scripts))

    def host(path, reply):
        if path in scripts:
            return Response(200, {"Content-Type": "text/javascript"}, scripts[path])
        return reply._replace(body=reply.body + tags.encode()) if path == "/" else reply

    server.alter = host
    page.add_init_script("""new MutationObserver(() => {
      window.failed ||= document.body.dataset.engine === "failed";
    }).observe(document, { subtree: true, attributeFilter: ["data-engine"] })""")
    Table(page, server.url)
    assert page.evaluate("() => failed") is False
    assert len(faults) >= 3  # each was refused or broke, as the console says
    faults.clear()


def test_a_host_whose_policy_forbids_our_worker_is_named_as_the_cause(server, page, faults):
    headers = {"Content-Type": "text/html", "Content-Security-Policy": "worker-src 'none'"}
    spoil(server, "/", lambda reply: reply._replace(headers=headers))
    page.goto(server.url)
    fails_with(page, "forbidden")
    faults.clear()


def test_a_page_opened_from_a_file_says_so(site, page):
    page.goto((site / "index.html").as_uri())
    fails_with(page, "file")


def test_a_browser_without_a_needed_feature_is_told(server, page):
    page.add_init_script("delete WebAssembly.Tag")
    page.goto(server.url)
    fails_with(page, "oldBrowser")
    assert not any(path.endswith(".bin") for path in server.requested)


def test_a_browser_that_cannot_read_the_script_is_told(server, page, faults):
    spoil(server, "/main.js", lambda reply: reply._replace(body=b"syntax of the future"))
    page.goto(server.url)
    fails_with(page, "oldBrowser")
    faults.clear()


def test_a_browser_that_cannot_compile_python_is_told(server, page):
    future = """const compile = WebAssembly.compileStreaming;
      WebAssembly.compileStreaming = async (response) => compile(new Response(
        new Uint8Array(await response.arrayBuffer()).fill(255, 8, 16), response));"""
    prefix(server, "/worker/main.js", future)
    page.goto(server.url)
    fails_with(page, "oldBrowser")


def test_retry_gets_past_each_failed_download(server, page):
    spoil(server, "/main.js", lambda reply: NOT_FOUND)
    page.goto(server.url)
    fails_with(page, "download")
    for ending in ["/worker/main.js", ".asm.js", "/zstd.bin", ".wasm.bin", ".zip.bin", ".whl.bin"]:
        spoil(server, ending, lambda reply: NOT_FOUND)
        with page.expect_event("worker"):
            page.locator("#boot-retry").click()
        fails_with(page, "download")
        assert any(path.endswith(ending) for path in server.requested)
    mend(server)
    retry(page)
    draw(Table(page))


@pytest.mark.parametrize("ending", ["/zstd.bin", ".wasm.bin", ".whl.bin", "/en.json"])
def test_retry_gets_past_a_wrong_file_that_the_browser_has_cached(server, page, ending):
    spoil(server, ending, lambda reply: reply._replace(body=b"<!doctype html>Sign in to the Wi-Fi"))
    page.goto(server.url)
    fails_with(page, "download")
    mend(server)
    retry(page)


def test_a_hung_start_is_given_up_and_can_be_retried(server, page):
    silent = {"Content-Type": "text/javascript", "Cache-Control": "no-store"}
    spoil(server, "/worker/main.js", lambda reply: reply._replace(headers=silent, body=b""))
    page.clock.install()
    with page.expect_worker():
        page.goto(server.url)
    page.clock.run_for(15_000)
    expect(page.locator("body")).to_have_attribute("data-engine", "loading")
    page.clock.run_for(15_000)
    fails_with(page, "hung")
    mend(server)
    retry(page)


def test_a_crashed_worker_restarts_from_the_save(server, page, faults):
    table = Table(page, server.url)
    draw(table)
    places = draw(table)
    with page.expect_worker():
        page.workers[0].evaluate("() => setTimeout(() => { throw new Error('Out of memory') })")
    Table(page).ready()
    assert table.places() == places
    draw(table)
    expect(table.count("waste")).to_have_count(3)
    faults[:] = [fault for fault in faults if "Out of memory" not in fault]


def test_an_exception_in_python_ends_the_engine_and_says_where(site, server, page):
    app = next(site.glob("assets/app-*")).relative_to(site).as_posix()
    page.goto(server.url)
    outcome = page.evaluate(
        """async (url) => {
          const { startEngine } = await import(url);
          const progress = [], crashes = [];
          const engine = await startEngine({
            onProgress: (fraction) => progress.push(fraction),
            onCrash: (failure) => crashes.push(failure.detail),
          });
          const ask = () => engine.request("not JSON").catch((failure) => failure.reason);
          const reasons = [...(await Promise.all([ask(), ask()])), await ask()];
          return { reasons, crashes, progress };
        }""",
        f"{server.url}{app}/main.js",
    )
    assert outcome["reasons"] == ["crashed"] * 3
    [detail] = outcome["crashes"]
    assert "JSONDecodeError" in detail
    assert "pyramid/app.py" in detail
    progress = outcome["progress"]
    assert progress == sorted(progress)
    # How much the first chunk holds is the network's choice, but it is never both files.
    assert 0 < progress[0] < DOWNLOADED < progress[-1] <= 1
    assert DOWNLOADED in progress
