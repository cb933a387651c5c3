"""Servers for the built site, and watched pages in Chromium."""

import re
import time
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit
from zlib import crc32

import pytest
from host import Host
from playwright.sync_api import sync_playwright

from pyramid.cli.server import HOST
from tools.checks.chromium import FLAGS, PLAIN_HOST, find_chromium

PATIENCE_MS = 30_000
# Each test begins at this moment, unless it sets a clock of its own through `page.clock`.
START = datetime(2026, 12, 25, 12, tzinfo=UTC)
# Each new profile would spend a second of CPU on an address bar that no test sees.
UNSEEN_FEATURES = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
# And more on optimizing an interpreter that is about to be closed. Long searches still get there.
LATE_OPTIMIZING = "--js-flags=--wasm-tiering-budget=2000000000"
REPEATABLE = Path(__file__).with_name("repeatable.js").read_text(encoding="utf-8")
WATCH_TEXT = Path(__file__).with_name("watch_text.js").read_text(encoding="utf-8")


@pytest.fixture
def serve(site, faults, request):
    """`serve(folder=site, under="games/pyramid/")` starts a Host for this test.

    CPython answers its pages, unless the test is marked `pyodide`. The service worker refuses a
    changed script, so offline play needs the mark.
    """
    hosts, pyodide = [], bool(request.node.get_closest_marker("pyodide"))

    def start(folder=site, under=""):
        hosts.append(Host(folder, under, pyodide, faults).start())
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def launch(playwright):
    """`launch(*flags)` starts Chromium."""

    def launch(*flags):
        return playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])

    # Chromium heeds only the last list of features, so ours has to repeat Playwright's.
    plain = launch()
    command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    plain.close()
    features = [*re.findall(r"--disable-features=(\S+)", command)[-1:], *UNSEEN_FEATURES]
    return partial(launch, f"--disable-features={','.join(features)}", LATE_OPTIMIZING)


@pytest.fixture(scope="session")
def browser(launch):
    with launch() as launched:
        yield launched


@pytest.fixture
def faults():
    """What went wrong in this test's pages. Anything left in it at the end fails the test."""
    found = []
    yield found
    assert found == []


def number_tabs(context):
    plain, numbers = context.new_page, count(1)

    def new_page():
        page = plain()
        page.add_init_script(f"globalThis.tabNumber = {next(numbers)};")
        return page

    context.new_page = new_page


@pytest.fixture
def new_context(browser, faults, request):
    """`new_context(**options)` is a new profile, with Playwright's context options.

    Its entropy follows from the test's name and the profile's number, or from `seed=`.
    `browser=` is one that was launched with other flags.
    """
    contexts = []
    offset = round((START.timestamp() - time.time()) * 1000)

    def check_host(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in (HOST, PLAIN_HOST):
            faults.append(f"Request to another host: {request.url}")

    def check_policy(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(seed=None, browser=browser, **options):
        context = browser.new_context(**{"timezone_id": "UTC"} | options)
        if seed is None:
            seed = crc32(f"{request.node.name} {len(contexts)}".encode())
        context.add_init_script(f"{REPEATABLE}\nmakeRepeatable({seed}, {offset});")
        context.add_init_script(WATCH_TEXT)
        number_tabs(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_host)
        context.on("console", check_policy)
        context.on("weberror", lambda event: faults.append(event.error.stack or str(event.error)))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def new_page(new_context):
    """`new_page(**options)` is a blank page in a new profile."""
    return lambda **options: new_context(**options).new_page()
