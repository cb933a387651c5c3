"""How soon a tap and New Game are answered. Run as `python -m benchmarks.taps`."""

import argparse
from pathlib import Path

from playwright.sync_api import Page, ViewportSize

from benchmarks.browser import built_site, launched, served
from benchmarks.tables import percentile, print_heading, print_row
from pyramid import Position, numbered_deck, solve
from pyramid.rules import cards_of

PHONE: ViewportSize = {"width": 360, "height": 640}
GAMES = 2  # of each rule set
NEW_GAMES = 30  # of each proven mode
BUSY_DEALS = 12
# The odds' badge is missing for as long as the coach is working them out.
_NOTE_THE_COACH = """() => addEventListener("pointerup", () => {
  window.coachWasBusy = !document.querySelector("[data-badge=odds]");
}, { capture: true })"""
# From the release of the button to the end of the frame that answers it.
_ARM = """(selector) => {
  window.answered = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`A click on ${selector} changed nothing.`)), 20000);
    let released;
    addEventListener("pointerup", (event) => { released = event.timeStamp; }, { once: true });
    const changes = new MutationObserver(() => {
      if (!released) return;
      changes.disconnect();
      // A message posted in a frame callback arrives once that frame has been painted.
      const after = new MessageChannel();
      after.port1.onmessage = () => resolve(performance.now() - released);
      requestAnimationFrame(() => after.port2.postMessage(null));
    });
    const attributeFilter = ["data-place", "aria-pressed", "data-deal"];
    changes.observe(document.body, { subtree: true, attributeFilter });
  });
  // Where the element is going, since a player need not wait for it either.
  const element = document.querySelector(selector), box = element.getBoundingClientRect();
  if (!element.dataset.card) return [box.x + box.width / 2, box.y + box.height / 2];
  const table = document.getElementById("table").getBoundingClientRect();
  const { e, f } = new DOMMatrix(element.style.transform);
  return [table.x + e + element.offsetWidth / 2, table.y + f + element.offsetHeight / 2];
}"""


def timed_click(page: Page, selector: str) -> float:
    page.mouse.click(*page.evaluate(_ARM, selector))
    return float(page.evaluate("() => window.answered"))


def winning_clicks(page: Page) -> list[str]:
    deck = numbered_deck(int(page.get_attribute("body", "data-deal") or ""))
    start = Position.start(deck, page.get_attribute("body", "data-mode") or "")
    return [
        selector
        for move in solve(start).moves
        for selector in [f'[data-card="{card}"]' for card in cards_of(move)] or ["#draw"]
    ]


def timed_game(page: Page) -> list[float]:
    """Win the game on the table, and deal the next."""
    times = [timed_click(page, selector) for selector in winning_clicks(page)]
    timed_click(page, "#controls [data-action=new]")
    return times


def show_odds(page: Page, on: bool) -> None:
    for action in ("menu", "settings"):
        page.locator(f"[data-action={action}]:visible").first.click()
    page.locator("[data-setting=showOdds]").set_checked(on)
    page.locator("dialog[data-dialog=settings] [data-action=close]").click()
    page.wait_for_selector("dialog[open]", state="detached")


def follow(page: Page, fragment: str) -> None:
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
    page.wait_for_function("() => location.hash === ''")


def taps_in_games(page: Page) -> list[float]:
    times = []
    for mode in ("easy", "classic"):
        follow(page, f"mode={mode}")
        for _ in range(GAMES):
            times += timed_game(page)
    return times


def taps_while_the_coach_works(page: Page) -> list[float]:
    """Each draw sets the coach to work on new odds. Only taps that find it still at work count."""
    page.evaluate(_NOTE_THE_COACH)
    show_odds(page, True)
    times = []
    for number in range(1, BUSY_DEALS + 1):
        follow(page, f"mode=normal&deal={number}")
        timed_click(page, "#draw")
        for _ in range(10):
            time = timed_click(page, "#draw")
            if page.evaluate("() => window.coachWasBusy"):
                times.append(time)
        for action in ("menu", "finish"):
            page.locator(f"[data-action={action}]:visible").first.press("Enter")
        page.locator("dialog[data-dialog=ending] [data-action=close]").click()
    show_odds(page, False)
    return times


def new_games(page: Page) -> list[float]:
    times = []
    for mode in ("easy", "normal", "classic"):
        follow(page, f"mode={mode}")
        for _ in range(NEW_GAMES):
            page.wait_for_timeout(300)
            times.append(timed_click(page, "#controls [data-action=new]"))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="measure this build, such as an earlier one")
    with built_site(parser.parse_args().site) as site, served(site) as url, launched() as browser:
        page = browser.new_page(viewport=PHONE, service_workers="block")
        page.goto(url)
        page.wait_for_selector("body[data-engine=ready]", state="attached")
        rows = {
            "A tap": taps_in_games(page),
            "A tap while the coach works": taps_while_the_coach_works(page),
            "New Game": new_games(page),
        }
    print_heading("From the click to the painted answer", "Clicks", "Median", "95%", "Worst")
    for name, times in rows.items():
        figures = (f"{percentile(times, rank):.0f} ms" for rank in (50, 95, 100))
        print_row(name, len(times), *figures)


if __name__ == "__main__":
    main()
