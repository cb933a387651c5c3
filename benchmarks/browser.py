"""Builds, serves and opens the real site for benchmarks, and runs Python inside its Pyodide."""

import json
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from pyramid.cli.server import SiteServer
from tools.checks.chromium import FLAGS, find_chromium
from tools.site import build
from tools.site.packing import engine_sources
from tools.site.project import ROOT, read_tree, write_tree
from tools.site.runtime import runtime_files

# The caches that hold a snapshot. It is made last, so it shows that a visit has stored everything.
SNAPSHOT_CACHES = """async () => {
  const found = [];
  for (const name of await caches.keys()) {
    const requests = await (await caches.open(name)).keys();
    if (requests.some(({ url }) => url.endsWith("/memory"))) found.push(name);
  }
  return found;
}"""
_IN_PYODIDE = ("tables.py", "searches.py")
_WORKER = """
import { fetchPython } from "./assets/app/bridge/worker/python.js";
self.RELEASE = %s;
onmessage = async ({ data: [modules, source] }) => {
  try {
    const python = await (await fetchPython()).launchAndInstall();
    python.FS.mkdir("benchmarks");
    for (const [name, text] of modules) python.FS.writeFile(`benchmarks/${name}`, text);
    python.runPython("from benchmarks.searches import *");
    const value = python.runPython(source);
    const json = python.pyimport("json").dumps(value);
    postMessage({ json, heap: python._module.HEAP8.length });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""
_RUN_WORKER = """(job) => new Promise((resolve, reject) => {
  const worker = new Worker("benchmark.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => reject(new Error(event.message));
  worker.postMessage(job);
})"""


class PyodideResult(NamedTuple):
    value: Any
    heap_bytes: int  # WebAssembly memory never shrinks, so this is also its peak


@contextmanager
def built_site(given: Path | None = None) -> Iterator[Path]:
    """The build that is given, or else a new one."""
    with tempfile.TemporaryDirectory() as scratch:
        yield given.resolve() if given else build(Path(scratch) / "site")


@contextmanager
def served(folder: Path, kind: type[SiteServer] = SiteServer) -> Iterator[str]:
    """The address at which the folder is served."""
    server = kind(folder).start()
    try:
        yield server.url
    finally:
        server.stop()


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


@contextmanager
def slowed(browser: Browser, factor: int) -> Iterator[None]:
    """Let the browser run for only one part in `factor` of the time.

    DevTools' own throttle slows a page but not its workers, where Python runs. So the browser's
    process group is stopped and continued, a hundred times a second.
    """
    if factor == 1:
        yield
        return
    if sys.platform == "win32":
        raise RuntimeError("Windows cannot stop and continue a process group.")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = next(os.getpgid(each["id"]) for each in processes if each["type"] == "browser")
    if group == os.getpgrp():
        raise RuntimeError("The browser has no process group of its own.")
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(0.01 / factor)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.perf_counter() - start) * (factor - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def wait_until_stored(page: Page) -> None:
    """Wait until the game is ready for offline play and for a quick return."""
    for _ in range(600):  # Playwright's own wait would take any promise for true
        if page.evaluate(SNAPSHOT_CACHES):
            return
        page.wait_for_timeout(100)
    raise TimeoutError("The visit stored no snapshot.")


def run_in_pyodide(expression: str) -> PyodideResult:
    """Evaluate Python in a Chromium worker, started as the game starts it.

    The expression can use the names in searches.py, and its value must suit `json.dumps`.
    """
    files, release = runtime_files(engine_sources())
    files |= {
        "index.html": b"<!doctype html>",
        "benchmark.js": (_WORKER % json.dumps(release)).encode(),
    }
    modules = [[name, (ROOT / "benchmarks" / name).read_text("utf-8")] for name in _IN_PYODIDE]
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch).resolve()
        write_tree(site, files)
        write_tree(site / "assets" / "app", read_tree(ROOT / "web"))
        with served(site) as url, launched() as browser:
            page = browser.new_page()
            page.goto(url)
            answer = page.evaluate(_RUN_WORKER, [modules, expression])
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return PyodideResult(json.loads(answer["json"]), answer["heap"])
