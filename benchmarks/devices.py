"""What a QR code carries, and what a hand-over and a second player cost.

Run it as `python -m benchmarks.devices`. The records are the tests' own.
"""

import sys
from datetime import timedelta
from importlib import import_module
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.browser import built_site, launched, served, wait_until_stored
from benchmarks.tables import print_heading, print_row
from tools.site.project import ROOT

ROUNDS = 9
LAST_DAY = "2035-12-31T12:00Z"  # of the ten years
ADDRESS = "https://pyramid.example.org/"
_READY = """new MutationObserver(() => {
  if (document.body?.dataset.engine === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] });"""
_HAND_OVER = """async () => {
  if (document.querySelector("[data-qr]")) throw new Error("The code is there already.");
  const start = performance.now();
  location.hash = "open=devices";
  while (!document.querySelector("[data-qr]")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""

Strings = dict[str, str]


def days_in_a_code(age: str, games_a_day: int) -> int:
    """After a fortnight of a Daily and so many games a day, of which two in three are won."""
    player = import_module("quick_player").Player(import_module("records").record(age))
    for _ in range(14):
        player.today += timedelta(1)
        for game, mode in enumerate(["daily", *["easy", "classic"] * (games_a_day // 2)]):
            if player.send("mode", mode=mode)["table"]["game"]["result"]:
                player.send("new")
            seconds = player.random.uniform(60, 300)
            player.give_up(seconds) if game % 3 == 2 else player.win(seconds)
        player.think()
    player.send("new")
    player.play(import_module("quick_player").winning_line(player.position)[:20])
    _, values = player.send("handover", address=ADDRESS)["answer"]["qr"]["partial"]
    return int(values["count"])


def returning(browser: Browser, url: str, stored: Strings) -> Page:
    page = browser.new_page()
    shift = (ROOT / "tests/browser/repeatable.js").read_text("utf-8")
    page.add_init_script(f"{shift};makeRepeatable(1, Date.parse('{LAST_DAY}') - Date.now());")
    page.add_init_script(_READY)
    page.goto(url + "third-party-notices.txt")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.goto(url)
    wait_until_stored(page)
    return page


def start_up(page: Page) -> float:
    page.wait_for_timeout(500)  # the other page has only just started, and is still busy
    page.reload()
    return float(page.wait_for_function("() => window.readyAt").json_value())


def hand_over(page: Page) -> float:
    """From the link to the code, the first time after a start."""
    start_up(page)
    page.wait_for_timeout(1000)
    time = float(page.evaluate(_HAND_OVER))
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog", state="detached")  # or the reload would bring it back
    return time


def main() -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    print_heading("Record", "Games a day", "Days in the QR code")
    for age, games in (("new", 4), ("year", 4), ("last rank", 4), ("year", 10)):
        print_row(age, games, days_in_a_code(age, games))
    veteran: Strings = import_module("veteran").veteran_storage()
    second = {key.replace(":", ":@2.1:", 1): text for key, text in veteran.items()}
    with built_site() as site, served(site) as url, launched() as browser:
        alone, shared = (returning(browser, url, each) for each in (veteran, veteran | second))
        starts = [(start_up(alone), start_up(shared)) for _ in range(ROUNDS)]
        rows = {
            "Ready, alone": [first for first, _ in starts],
            "Ready, beside a second such player": [second for _, second in starts],
            "A hand-over": [hand_over(alone) for _ in range(ROUNDS)],
        }
    print_heading("With ten years' record", "Median", "Worst")
    for name, times in rows.items():
        print_row(name, f"{median(times):.0f} ms", f"{max(times):.0f} ms")


if __name__ == "__main__":
    main()
