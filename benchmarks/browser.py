"""Builds, serves and opens the real site for benchmarks, and runs Python inside its Pyodide."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from pyramid.site import build
from pyramid.site.chromium import FLAGS, find_chromium
from pyramid.site.server import SiteServer

_WORKER = """
import { loadPython } from "./%s/runtime/worker/python.js";
onmessage = async ({ data: source }) => {
  try {
    const python = await loadPython(() => {});
    const value = python.runPython(source);
    const json = python.pyimport("json").dumps(value);
    postMessage({ json, heap: python._module.HEAP8.length });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""
_RUN_WORKER = """(source) => new Promise((resolve, reject) => {
  const worker = new Worker("benchmark.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => reject(new Error(event.message));
  worker.postMessage(source);
})"""


class PyodideResult(NamedTuple):
    value: Any
    heap_bytes: int  # WebAssembly memory never shrinks, so this is also its peak


@contextmanager
def built_site() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        yield build(Path(scratch) / "site")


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
def opened_game(fragment: str = "", **options: Any) -> Iterator[Page]:
    """The game with its engine ready, in a new profile with Playwright's context options."""
    with built_site() as site, served(site) as url, launched() as browser:
        page = browser.new_context(**options).new_page()
        page.goto(url + fragment)
        page.wait_for_selector("body[data-engine=ready]", state="attached")
        yield page


def run_in_pyodide(source: str) -> PyodideResult:
    """Run Python in a Chromium worker, started as the game starts it, with our wheel installed.

    The value is that of the source's last expression, and must suit `json.dumps`. The source can
    import only what the game's trimmed library holds (`time`, `random` and `gc` are there).
    """
    with built_site() as site, served(site) as url, launched() as browser:
        app = next(site.glob("assets/app-*")).relative_to(site).as_posix()
        (site / "benchmark.js").write_text(_WORKER % app)
        (site / "benchmark.html").write_text("<!doctype html><title>Benchmark</title>")
        page = browser.new_page()
        page.goto(url + "benchmark.html")
        answer = page.evaluate(_RUN_WORKER, source)
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return PyodideResult(json.loads(answer["json"]), answer["heap"])
