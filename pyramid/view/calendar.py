"""The Daily's calendar and leaderboards."""

from datetime import date, timedelta

from pyramid.play.game import daily_slot
from pyramid.record.book import Book
from pyramid.record.daily import FIRST_DAILY, OwnRun, Run, daily_streaks
from pyramid.record.fields import Data

Entry = tuple[int | None, Run]  # a friend's id, or None for this player


def daily_view(book: Book, day: date, today: date) -> Data:
    """The month that holds a date, with that date's board."""
    first = day.replace(day=1)
    days = [
        later for step in range(31) if (later := first + timedelta(days=step)).month == first.month
    ]
    month, after = book.month(day), days[-1] + timedelta(days=1)
    streaks = daily_streaks(book.own_runs(), today)
    entries = _entries(book, [each for each in days if each <= today])
    return {
        "date": day.isoformat(),
        "today": today.isoformat(),
        "days": [_day_view(book, each, month.get(each), today) for each in days],
        "firstWeekday": first.weekday(),
        "previous": (first - timedelta(days=1)).isoformat() if first > FIRST_DAILY else None,
        "next": min(after, today).isoformat() if after <= today else None,
        "fullMonth": all(each in month and month[each].run.won for each in days),
        "streak": streaks.current,
        "bestStreak": streaks.best,
        "best": (month[day].best or None) if day in month else None,
        "board": _board(book, entries.get(day, []), can_watch=day in month),
        "totals": _totals(book, [entry for board in entries.values() for entry in board]),
        "friends": [{"id": each, "name": name} for each, name in book.friends.names.items()],
    }


def _day_view(book: Book, day: date, own: OwnRun | None, today: date) -> Data:
    if own:
        state = "perfect" if own.perfect else "won" if own.run.won else "lost"
    elif day > today:
        state = "future"
    else:
        game = book.game(daily_slot(day))
        state = "open" if game and game.under_way else "unplayed"
    return {"date": day.isoformat(), "state": state, "late": own is not None and not own.on_time}


def _entries(book: Book, days: list[date]) -> dict[date, list[Entry]]:
    entries: dict[date, list[Entry]] = {
        day: [(None, own.run)] if (own := book.own_run(day)) else [] for day in days
    }
    for (day, player), run in book.friends.runs.items():
        if day in entries:
            entries[day].append((player, run))
    if book.settings["hideAssisted"]:
        return {day: [e for e in board if not e[1].assisted] for day, board in entries.items()}
    return entries


def _board(book: Book, entries: list[Entry], can_watch: bool) -> list[Data]:
    return _ranked(
        [
            {
                **_who(book, player),
                "score": run.score,
                "elapsed": run.elapsed,
                "won": run.won,
                "assisted": run.assisted,
                "watch": can_watch and player is not None,
            }
            for player, run in entries
        ]
    )


def _totals(book: Book, entries: list[Entry]) -> list[Data]:
    runs: dict[int | None, list[Run]] = {}
    for player, run in entries:
        runs.setdefault(player, []).append(run)
    return _ranked(
        [
            {
                **_who(book, player),
                "played": len(theirs),
                "wins": sum(run.won for run in theirs),
                "score": sum(run.score for run in theirs),
                "elapsed": sum(run.elapsed for run in theirs),
            }
            for player, theirs in runs.items()
        ]
    )


def _who(book: Book, player: int | None) -> Data:
    return {"friend": player, "name": None if player is None else book.friends.names[player]}


def _ranked(rows: list[Data]) -> list[Data]:
    """By score, then by the shorter time. Rows that are level in both share a rank."""

    def standing(row: Data) -> tuple[int, int]:
        return -row["score"], row["elapsed"]

    rows.sort(key=standing)
    order = [standing(row) for row in rows]
    return [row | {"rank": order.index(standing(row)) + 1} for row in rows]
