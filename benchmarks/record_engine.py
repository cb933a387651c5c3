"""The engine's own share of a long record's cost. Run as `python -m benchmarks.record_engine`."""

import json
import statistics
import time

from benchmarks.timing import table_row
from benchmarks.veteran import veteran_storage
from pyramid.app import App

ROUNDS = 9
_MOMENT = {"ticks": 0, "now": 2_082_672_000_000, "today": "2035-12-31", "entropy": 1}
_STEPS: dict[str, dict[str, object]] = {
    "Start": {"type": "sync", "opening": {"number": 969795815, "difficulty": None}},
    "A draw": {"type": "draw"},
    "Give up": {"type": "finish"},
    "The Play screen": {"type": "games"},
    "The Journey's map": {"type": "journey"},
    "The Daily's screen": {"type": "calendar"},
    "The Daily's statistics": {"type": "stats", "mode": "daily"},
}


def visit(stored: dict[str, str]) -> list[float]:
    """The CPU milliseconds of each step, all of them a first time in a new engine."""
    app, times = App(), list[float]()
    for step in _STEPS.values():
        request = json.dumps({**_MOMENT, **step, **({} if times else {"stored": stored})})
        began = time.process_time()
        app.handle(request)
        times.append((time.process_time() - began) * 1000)
    return times


def main() -> None:
    visits = [[visit(stored) for _ in range(ROUNDS)] for stored in ({}, veteran_storage())]
    print(table_row(["", "New player", "Long record"]))
    print(table_row(["---"] * 3))
    for index, name in enumerate(_STEPS):
        medians = [statistics.median(times[index] for times in each) for each in visits]
        print(table_row([name, *(f"{median:.1f} ms" for median in medians)]))


if __name__ == "__main__":
    main()
