"""The statistics dialog and the mode picker."""

from datetime import date

from pyramid.play.game import PRACTICE, daily_slot
from pyramid.record.book import Book
from pyramid.record.fields import Data
from pyramid.rules import MODES, mode_named

RECENT_GAMES = 30
STREAK_WORTH_KEEPING = 2


def statistics_view(book: Book, mode: str, today: date) -> Data:
    rules = mode_named(mode)
    figures, results = book.statistics(mode, today)
    return {
        "mode": mode,
        "played": figures.played,
        "wins": figures.wins,
        "winRate": figures.win_rate,
        "streak": figures.streaks.current,
        "bestStreak": figures.streaks.best,
        "bestTime": figures.best_time,
        "bestScore": figures.best_score,
        "medals": figures.medals,
        "medalTimes": {
            medal: seconds * 1000
            for medal, seconds in zip(("gold", "silver"), rules.medal_seconds or (), strict=False)
        },
        "recent": [
            {"score": result.score, "elapsed": result.elapsed, "medal": result.medal}
            for result in results[-RECENT_GAMES:]
        ],
        "worthKeeping": figures.streaks.current >= STREAK_WORTH_KEEPING,
    }


def modes_view(book: Book, today: date) -> Data:
    states: dict[str, str | None] = {}
    for mode in MODES:
        game = book.game(daily_slot(today) if mode == "daily" else mode)
        states[mode] = "underWay" if game and game.under_way else None
    if book.own_run(today):
        states["daily"] = "done"
    if practice := book.game(PRACTICE):
        states[PRACTICE] = "underWay" if practice.under_way else None
    return {"states": states}
