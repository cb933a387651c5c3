"""Start-up against stock Pyodide, and the site's size, as tables for docs/measurements.md.

Run it as `python -m benchmarks.startup` on a quiet machine. With `--quick` it takes two minutes.
"""

import argparse
import gzip
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.browser import built_site, served, slowed, wait_until_stored
from pyramid.cli.server import Response, SiteHandler, SiteServer
from tools.checks.chromium import FLAGS, find_chromium
from tools.site.packing import pack_wheel
from tools.site.programs import micropip_wheel, node_modules
from tools.site.project import read_tree, write_tree

BYTES_PER_SECOND = 9_000_000 / 8
LATENCY = 0.06
PACKET = 16_384
SETTLE_MS = 700  # a browser is busy with itself for a moment after it starts
PATIENCE_MS = 120_000
RATIOS = ("tap", "first", "return tap", "return")

STOCK_PAGE = '<!doctype html><script type="module" src="page.js"></script><body>'
STOCK_SCRIPT = """
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.body.dataset.engine = "ready";
};
"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage(new URL("%s", location).href);
await python.pyimport("micropip").install(new URL("%s", location).href);
python.pyimport("tiny");
postMessage(null);
"""
# Times run from the start of navigation. A frame is painted just after its animation callbacks.
# The stock is tapped as soon as the table is painted.
WATCH = """
window.seen = {};
const wasted = () => document.querySelectorAll("[data-card][data-place=waste]").length;
new MutationObserver(() => {
  if (document.body?.dataset.engine === "ready") seen.ready ??= performance.now();
  if (!seen.cards && document.querySelector("[data-card][data-place=pyramid]")) {
    seen.cards = true;
    seen.waste = wasted();
    requestAnimationFrame(() => setTimeout(() => {
      seen.table = performance.now();
      document.querySelector("#draw").click();
    }));
  }
  if (!seen.drawn && wasted() > seen.waste) {
    seen.drawn = true;
    requestAnimationFrame(() => setTimeout(() => { seen.tap = performance.now(); }));
  }
}).observe(document, { subtree: true, attributeFilter: ["data-engine", "data-place"],
  childList: true });
"""
READY = """() => new Promise((resolve) => {
  const timer = setInterval(() => {
    if (seen.ready && (seen.tap || !seen.cards)) resolve(seen, clearInterval(timer));
  }, 100);
})"""
SPIN = """() => new Promise((resolve) => {
  new Worker("spin.js").onmessage = ({ data }) => resolve(data);
})"""
SPIN_WORKER = """
let turns = 0;
for (const end = performance.now() + 1000; performance.now() < end; ) turns++;
postMessage(turns);
"""


class SlowHandler(SiteHandler):
    """Every response waits for a round trip, and all share one link, packet by packet."""

    link = threading.Lock()
    free_at = 0.0

    def do_GET(self) -> None:
        time.sleep(LATENCY)
        body = self.send_head()
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self.link:
                begins = max(SlowHandler.free_at, time.monotonic())
                SlowHandler.free_at = arrives = begins + len(packet) / BYTES_PER_SECOND
            time.sleep(max(0, arrives - time.monotonic()))
            self.wfile.write(packet)


class SlowServer(SiteServer):
    """Compresses its replies, as a public host does."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.RequestHandlerClass = SlowHandler
        for file in folder.rglob("*.*"):
            if file.is_file():
                _compressed(file.read_bytes())

    def reply(self, path: str) -> Response:
        status, headers, body = super().reply(path)
        return Response(status, headers | {"Content-Encoding": "gzip"}, _compressed(body))


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)


def first_paint_files(site: Path) -> set[str]:
    """The page, and the styles and scripts that it waits for. It does not wait for the font."""
    page = (site / "index.html").read_text(encoding="utf-8")
    return {"index.html", *re.findall(r'(?:src|href)="(assets/[^"]+\.(?:css|js))"', page)}


def first_paint_size(site: Path) -> int:
    return sum(len(_compressed((site / name).read_bytes())) for name in first_paint_files(site))


def whole_size(site: Path) -> int:
    return sum(len(_compressed(contents)) for contents in read_tree(site).values())


class Condition(NamedTuple):
    name: str
    rounds: int
    quick_rounds: int
    slowdown: int = 1
    server: type[SiteServer] = SiteServer


CONDITIONS = {
    "plain": Condition("Loopback", 5, 3),
    "cpu": Condition("CPU 4 times slower", 3, 1, slowdown=4),
    "network": Condition("9 Mbit/s, 60 ms", 3, 1, server=SlowServer),
}


def write_stock_site(folder: Path) -> None:
    wheel_name, wheel = pack_wheel("tiny", "1", {"tiny.py": b"ANSWER = 13\n"})
    micropip = micropip_wheel()
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    scripts = {
        "index.html": STOCK_PAGE,
        "page.js": STOCK_SCRIPT,
        "worker.js": STOCK_WORKER % (micropip.name, wheel_name),
        "spin.js": SPIN_WORKER,
    }
    write_tree(folder, {name: text.encode() for name, text in scripts.items()})
    write_tree(folder, {wheel_name: wheel, micropip.name: micropip.read_bytes()})


@contextmanager
def new_browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A newly started browser, with its caches on disk as a player's are."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=FLAGS
    )
    try:
        context.add_init_script(WATCH)
        context.set_default_timeout(PATIENCE_MS)
        context.pages[0].wait_for_timeout(SETTLE_MS)
        yield context.pages[0]
    finally:
        context.close()


def visit(page: Page, url: str, slowdown: int) -> dict[str, float]:
    assert page.context.browser
    with slowed(page.context.browser, slowdown):
        page.goto(url)
        seen: dict[str, float] = page.evaluate(READY)
    return seen


def one_round(playwright: Playwright, stock: str, ours: str, slowdown: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        with new_browser(playwright, Path(scratch) / "stock") as page:
            baseline = visit(page, stock, slowdown)
        with new_browser(playwright, Path(scratch) / "ours") as page:
            first = visit(page, ours, slowdown)
            wait_until_stored(page)
            page.goto("about:blank")  # a page stores its table as it is left
            page.wait_for_timeout(SETTLE_MS)  # which closing the browser would cut short
        with new_browser(playwright, Path(scratch) / "ours") as page:
            again = visit(page, ours, slowdown)
    return {
        "stock": baseline["ready"],
        "first table": first.get("table", float("nan")),
        "tap": first.get("tap", float("nan")),
        "first": first["ready"],
        "return table": again.get("table", float("nan")),
        "return tap": again.get("tap", float("nan")),
        "return": again["ready"],
    }


def worker_slowdown(playwright: Playwright, stock: str, factor: int) -> float:
    """How much slower a worker's busy loop really runs under the throttle."""
    with tempfile.TemporaryDirectory() as scratch, new_browser(playwright, Path(scratch)) as page:
        assert page.context.browser
        page.goto(stock + "spin.js")
        free = page.evaluate(SPIN)
        with slowed(page.context.browser, factor):
            return float(free / page.evaluate(SPIN))


def table_row(name: str, rounds: list[dict[str, float]]) -> str:
    times = {key: median(each[key] for each in rounds) for key in rounds[0]}
    cells = [
        f"{ms / 1000:.2f} s" + (f" (**{ms / times['stock']:.2f}**)" * (key in RATIOS))
        for key, ms in times.items()
    ]
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CONDITIONS, help="measure under one condition")
    parser.add_argument("--quick", action="store_true", help="take fewer rounds")
    parser.add_argument("--site", type=Path, help="measure this build, such as an earlier one")
    options = parser.parse_args()
    with (
        built_site(options.site) as site,
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
    ):
        stock_site = Path(scratch)
        write_stock_site(stock_site)
        print(
            "| Condition | Stock Pyodide | First visit: table | a tap answered | ready"
            " | Return: table | a tap answered | ready |\n|---|---|---|---|---|---|---|---|"
        )
        for key in [options.only] if options.only else CONDITIONS:
            name, rounds, quick_rounds, slowdown, server = CONDITIONS[key]
            rounds = quick_rounds if options.quick else rounds
            with served(stock_site, server) as stock, served(site, server) as ours:
                if slowdown > 1:
                    name += f" ({worker_slowdown(playwright, stock, slowdown):.1f} in a worker)"
                results = [one_round(playwright, stock, ours, slowdown) for _ in range(rounds)]
            print(table_row(name, results), flush=True)
        print("\n| Gzipped | Size |\n|---|---|")
        size, files = first_paint_size(site), len(first_paint_files(site))
        print(f"| What paints the table | {size / 1e3:.1f} KB in {files} files |")
        font = sum(file.stat().st_size for file in site.rglob("*.woff2"))
        print(f"| The font, which downloads beside them | {font / 1e3:.1f} KB |")
        print(f"| The whole site | {whole_size(site) / 1e6:.2f} MB |")


if __name__ == "__main__":
    main()
