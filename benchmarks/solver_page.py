"""The time from a press of Hint to its verdict on the real page, after random play.

Run it as `python -m benchmarks.solver_page [COUNT]` on a quiet machine.
"""

import argparse

from playwright.sync_api import Page

from benchmarks.browser import opened_game
from benchmarks.solver import print_table
from benchmarks.solver_timing import random_play, spread
from pyramid.rules import MODES, cards_of

_PLAY_AND_ASK = """async ({ mode, deal, moves, waste, removed, pass }) => {
  const find = (selector) => document.querySelector(selector);
  const count = (place) => document.querySelectorAll(`[data-card][data-place=${place}]`).length;
  const until = (met) => new Promise((resolve, reject) => {
    const observer = new MutationObserver(check);
    const timer = setTimeout(() => reject(new Error(`Timed out: ${met}`)), 30_000);
    function check() {
      if (!met()) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    }
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    check();
  });
  const { dataset } = document.body;
  const dealt = () => dataset.mode === mode && dataset.deal === String(deal);

  location.hash = `mode=${mode}&deal=${deal}`;
  await until(() => dealt() || find("dialog[open] [data-confirm]"));
  find("dialog[open] [data-confirm]")?.click();
  await until(dealt);
  for (const cards of moves) {
    if (!cards.length) find("[data-action=draw]").click();
    for (const card of cards) find(`[data-card="${card}"]`).click();
  }
  await until(() => count("waste") === waste && count("removed") === removed
    && find("[data-stat=pass]").textContent === String(pass));
  // Nobody taps this fast, so let the page finish painting those moves.
  await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)));

  const start = performance.now();
  find("[data-action=hint]").click();
  await until(() => ["winnable", "unwinnable", "unknown"].includes(dataset.verdict));
  return (performance.now() - start) / 1000;
}"""


def hint_seconds(page: Page, mode: str, seed: int) -> float:
    number, moves, end = random_play(mode, seed)
    cards = [cards_of(move) for move in moves]
    game = {"mode": mode, "deal": number, "moves": cards, "pass": end.pass_number}
    expected = {"waste": len(end.waste), "removed": sum(map(len, cards))}
    seconds: float = page.evaluate(_PLAY_AND_ASK, game | expected)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=100, help="hints in each mode")
    count = parser.parse_args().count
    modes = [mode for mode in MODES if mode != "daily"]  # the Daily has Classic's rules
    with opened_game(reduced_motion="reduce") as page:
        times = {mode: [hint_seconds(page, mode, seed) for seed in range(count)] for mode in modes}
    times["all"] = [seconds for mode in modes for seconds in times[mode]]
    rows = {name: spread(seconds) for name, seconds in times.items()}
    print_table(f"hints on the page, {count:,} each", rows)


if __name__ == "__main__":
    main()
