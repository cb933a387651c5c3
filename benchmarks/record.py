"""What a long record costs, beside a new player's. Run: `python -m benchmarks.record [ROUNDS]`."""

import statistics
import sys

from playwright.sync_api import Browser, Page

from benchmarks.browser import built_site, launched, served, wait_until_stored
from benchmarks.timing import PHONE, percentile, table_row, timed_game
from benchmarks.veteran import veteran_storage

ROUNDS = 9
_NOTE_READY = """new MutationObserver(() => {
  if (document.body?.dataset.engine === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] })"""
_SIZE = "() => Object.entries(localStorage).flat().join('').length"


def profile(browser: Browser, url: str, stored: dict[str, str]) -> Page:
    page = browser.new_context(viewport=PHONE).new_page()
    page.add_init_script(_NOTE_READY)
    page.goto(url)
    wait_until_stored(page)
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    return page


def timed_start(page: Page) -> float:
    page.reload()
    return float(page.wait_for_function("() => window.readyAt").json_value())


def main() -> None:
    with built_site() as site, served(site) as url, launched() as browser:
        pages = [profile(browser, url, stored) for stored in ({}, veteran_storage())]
        starts: list[list[float]] = [[], []]
        taps: list[list[float]] = [[], []]
        for _ in range(int(sys.argv[1]) if sys.argv[1:] else ROUNDS):
            for index, page in enumerate(pages):
                starts[index].append(timed_start(page))
                taps[index] += timed_game(page)
                page.wait_for_timeout(700)  # so that its deal is at rest before the other starts
        sizes = [page.evaluate(_SIZE) for page in pages]

    print(table_row(["", "New player", "Long record", "Ratio"]))
    print(table_row(["---"] * 4))
    print(table_row(["Characters stored", *(f"{size:,}" for size in sizes), ""]))
    rows = {
        "Start, median": [statistics.median(times) for times in starts],
        "Tap, median": [statistics.median(times) for times in taps],
        "Tap, 95%": [percentile(times, 95) for times in taps],
    }
    for name, (new, long) in rows.items():
        print(table_row([name, f"{new:.0f} ms", f"{long:.0f} ms", f"{long / new:.2f}"]))


if __name__ == "__main__":
    main()
