"""Expeditions. Run as `python -m benchmarks.expeditions rates` or `waits`.

`rates` has the plain player try a year of dated ones, in other games than picked their boards.
`waits` times the page in Chromium, from a request to its reply.
"""

import argparse
from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta
from functools import cache, reduce
from statistics import mean

from playwright.sync_api import Page

from benchmarks.browser import built_site, launched, served
from benchmarks.tables import percentile, print_heading, print_row
from pyramid.deals.plain import plain_line
from pyramid.kinds.expedition.routes import FIRST_DAY, GAMES, GRADES, Route, start_of
from pyramid.rules import Position
from pyramid.solver import finish

RUNS = 12  # of each
DATES = 100
# Any search that follows the reply is part of the wait.
_TIMED = """async (requests) => {
  const { send } = await import(document.querySelector("script[type=module]").src);
  const start = performance.now();
  for (const request of requests) {
    let reply = await send(request);
    if (reply.ask) reply = await send({ ...request, replacing: reply.ask.replacing });
    if (reply.error) throw new Error(reply.error[0]);
    while (reply.advice.sentences[0]?.[0] === "table.dealing") {
      await new Promise((done) => setTimeout(done, 10));
      reply = await send({ type: "sync" });
    }
  }
  return performance.now() - start;
}"""


@cache
def _board(route: Route, index: int) -> Position:
    return start_of(finish(route.find_board(index)).number)


def _is_met(route: Route, run: int) -> bool:
    standing, index = route.start, 0
    while standing.need:
        start = _board(route, index)
        end = reduce(Position.play, plain_line(start, GAMES + 100 * run + index), start)
        standing, index = standing.after(route.goal, end), index + 1
    return standing.total >= standing.target


def rates() -> None:
    print_heading("Grade", "Met in a year", "In its worst month", "In its best")
    for grade in GRADES:
        months: dict[int, list[bool]] = defaultdict(list)
        for day in (FIRST_DAY + timedelta(days) for days in range(365)):
            months[day.month] += [_is_met(Route.dated(day, grade), run) for run in range(RUNS)]
        shares = [mean(met) for met in months.values()]
        print_row(grade, *(f"{figure(shares):.0%}" for figure in (mean, min, max)))


def _timed(page: Page, *requests: dict[str, object]) -> float:
    return float(page.evaluate(_TIMED, requests))


def _today(page: Page, day: date) -> float:
    page.clock.set_system_time(datetime.combine(day, time(12), UTC))
    three: list[dict[str, object]] = [{"type": "expedition", "grade": each} for each in GRADES]
    return _timed(page, {"type": "games"}, *three)


def _after(page: Page, pause: int, request: dict[str, object]) -> float:
    page.wait_for_timeout(pause)
    return _timed(page, request)


def waits() -> None:
    rows = defaultdict(list)
    with built_site() as site, served(site) as url, launched() as browser:
        page = browser.new_page(service_workers="block", reduced_motion="reduce")
        page.clock.set_system_time(datetime.combine(FIRST_DAY, time(12), UTC))
        page.goto(url)
        page.wait_for_selector("body[data-engine=ready]", state="attached")
        for days in range(DATES):
            rows["Today, and dealing all three"].append(_today(page, FIRST_DAY + timedelta(days)))
            rows["The next board, at once"].append(_timed(page, {"type": "nextBoard", "board": 0}))
        _timed(page, {"type": "mode", "mode": "pharaohs"})
        for pause, name in (0, "at once"), (1500, "after 1.5 s"):
            rows[f"New Game of Pharaohs, {name}"] = [
                _after(page, pause, {"type": "new"}) for _ in range(40)
            ]
    print_heading("For", "Median", "95%", "Worst")
    for name, times in rows.items():
        print_row(name, *(f"{percentile(times, rank):.0f} ms" for rank in (50, 95, 100)))


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (rates, waits)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=jobs)
    jobs[parser.parse_args().what]()
