"""How soon a tap and New Game are answered. Run as `python -m benchmarks.taps`."""

import statistics

from playwright.sync_api import Page

from benchmarks.browser import opened_game, slowed
from benchmarks.timing import PHONE, percentile, table_row, timed_click, timed_game
from pyramid import Position, numbered_deck
from pyramid.solver import search_best

GAMES = 2  # of each rule set
NEW_GAMES = 30  # of each proven mode
BUSY_DEALS = 30
_STILL_SEARCHING = "() => JSON.parse(localStorage['pyramid:game:practice']).best === null"


def follow(page: Page, fragment: str) -> None:
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
    page.wait_for_function("() => location.hash === ''")


def slowest_deals() -> list[int]:
    """The Classic deals, of the first 1,500, whose best score takes the most slices to prove."""

    def slices(number: int) -> int:
        reports = list(search_best(Position.start(numbered_deck(number), "classic")))
        return len(reports) if any(reports) else 0

    return sorted(range(1, 1501), key=slices)[-BUSY_DEALS:]


def taps_in_games(page: Page) -> list[float]:
    times = []
    for mode in ("easy", "classic"):
        follow(page, f"mode={mode}")
        for _ in range(GAMES):
            times += timed_game(page)
    return times


def taps_during_search(page: Page, deals: list[int]) -> list[float]:
    """Only taps after which the search is seen to be still running count."""
    times = []
    for number in deals:
        follow(page, f"mode=classic&deal={number}")
        for _ in range(10):
            time = timed_click(page, "[data-playable]:not([data-card^=K])")
            if not page.evaluate(_STILL_SEARCHING):
                break
            times.append(time)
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
    deals = slowest_deals()
    print(table_row(["From the click to the painted answer", "Clicks", "Median", "95%", "Worst"]))
    print(table_row(["---"] * 5))
    for factor in (1, 4):
        with opened_game(viewport=PHONE, service_workers="block") as page:
            assert page.context.browser is not None
            with slowed(page.context.browser, factor):
                rows = {
                    "A tap": taps_in_games(page),
                    "A tap while the solver works": taps_during_search(page, deals),
                    "New Game": new_games(page),
                }
        for name, times in rows.items():
            figures = statistics.median(times), percentile(times, 95), max(times)
            label = name if factor == 1 else f"{name}, CPU slowed {factor} times"
            print(table_row([label, len(times), *(f"{figure:.0f} ms" for figure in figures)]))


if __name__ == "__main__":
    main()
