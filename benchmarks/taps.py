"""How soon a tap and New Game are answered. Run as `python -m benchmarks.taps`."""

import statistics

from playwright.sync_api import Page

from benchmarks.browser import opened_game
from benchmarks.timing import PHONE, percentile, table_row, timed_click, timed_game

GAMES = 2  # of each rule set
NEW_GAMES = 30  # of each proven mode
BUSY_DEALS = 12
# The odds' badge is missing for as long as the coach is working them out.
_NOTE_THE_COACH = """() => addEventListener("pointerup", () => {
  window.coachWasBusy = !document.querySelector("[data-badge=odds]");
}, { capture: true })"""
_SHOW_ODDS = """async (value) => {
  const main = document.querySelector("script[type=module]").src;
  const { send } = await import(new URL("bridge/connection.js", main));
  await send({ type: "setting", name: "showOdds", value });
}"""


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
    page.evaluate(_SHOW_ODDS, True)
    times = []
    for number in range(1, BUSY_DEALS + 1):
        follow(page, f"mode=normal&deal={number}")
        timed_click(page, "#draw")
        for _ in range(10):
            time = timed_click(page, "#draw")
            if page.evaluate("() => window.coachWasBusy"):
                times.append(time)
        page.evaluate("() => document.querySelector('#controls [data-action=finish]').click()")
    page.evaluate(_SHOW_ODDS, False)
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
    print(table_row(["From the click to the painted answer", "Clicks", "Median", "95%", "Worst"]))
    print(table_row(["---"] * 5))
    with opened_game(viewport=PHONE, service_workers="block") as page:
        rows = {
            "A tap": taps_in_games(page),
            "A tap while the coach works": taps_while_the_coach_works(page),
            "New Game": new_games(page),
        }
    for name, times in rows.items():
        figures = statistics.median(times), percentile(times, 95), max(times)
        print(table_row([name, len(times), *(f"{figure:.0f} ms" for figure in figures)]))


if __name__ == "__main__":
    main()
