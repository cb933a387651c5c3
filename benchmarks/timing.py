"""Times real clicks, from the release of the button to the end of the frame that answers it."""

from collections.abc import Iterable

from playwright.sync_api import Page, ViewportSize

from benchmarks.percentiles import percentile as percentile
from pyramid import Position, numbered_deck, solve
from pyramid.rules import cards_of

PHONE: ViewportSize = {"width": 360, "height": 640}
_ARM = """(selector) => {
  window.answered = new Promise((resolve) => {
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
    timed_click(page, "[data-action=new]")
    return times


def table_row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"
