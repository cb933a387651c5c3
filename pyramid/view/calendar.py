"""The Daily's calendar and leaderboards."""

from datetime import date, timedelta
from typing import TypedDict

from pyramid.play.kinds import daily_slot
from pyramid.play.ranks import month_of, trophy_marks
from pyramid.record.book import Book
from pyramid.record.daily import FIRST_DAILY
from pyramid.record.daily.tries import Run
from pyramid.text import Message, say
from pyramid.view.buttons import main, sends
from pyramid.view.shapes import Choice, StarView

Entry = tuple[int | None, Run]  # a friend's id, or None for this player


class CalendarDay(TypedDict):
    date: str
    state: str  # won, lost, open, unplayed or future
    stars: int
    late: bool


class ChosenDay(TypedDict):
    stars: list[StarView]
    tries: int
    notes: list[Message]  # why a star or the streak cannot be had
    play: Choice
    see: Choice | None  # the last try, where `play` would begin another
    canShare: bool


class Standing(TypedDict):
    rank: int
    friend: int | None  # None for this player, as is the name
    name: str | None
    score: int
    elapsed: int
    played: int
    wins: int
    assisted: bool
    watch: bool


class FriendName(TypedDict):
    id: int
    name: str


class TrophyView(TypedDict):
    kind: str
    needed: int  # won dates
    earned: bool


class Calendar(TypedDict):
    date: str
    today: str
    chosen: ChosenDay
    days: list[CalendarDay]
    firstWeekday: int
    previous: str | None
    next: str | None
    monthStars: int
    trophies: list[TrophyView]
    trophyWay: Message  # the month's trophy in words, or the way to the next
    streak: int
    bestStreak: int
    board: list[Standing]
    totals: list[Standing]
    friends: list[FriendName]


def daily_view(book: Book, day: date, today: date) -> Calendar:
    """The month that holds a date, with that date's stars and board."""
    dates = month_of(day)
    first = dates[0]
    days = [_day_view(book, each, today) for each in dates]
    won = sum(each["stars"] > 0 for each in days)
    after = dates[-1] + timedelta(days=1)
    entries = _entries(book, [each for each in dates if each <= today])
    streaks = book.dailies.streaks(today)
    following = today if (after.year, after.month) == (today.year, today.month) else after
    return {
        "date": day.isoformat(),
        "today": today.isoformat(),
        "chosen": _chosen_view(book, day, today),
        "days": days,
        "firstWeekday": first.weekday(),
        "previous": (first - timedelta(days=1)).isoformat() if first > FIRST_DAILY else None,
        "next": following.isoformat() if after <= today else None,
        "monthStars": sum(each["stars"] for each in days),
        "trophies": [
            {"kind": kind, "needed": needed, "earned": won >= needed}
            for kind, needed in trophy_marks(len(days)).items()
        ],
        "trophyWay": _trophy_way(won, days),
        "streak": streaks.current,
        "bestStreak": streaks.best,
        "board": _ranked(book, entries.get(day, []), can_watch=book.own_run(day) is not None),
        "totals": _ranked(book, [entry for board in entries.values() for entry in board]),
        "friends": [{"id": each, "name": name} for each, name in book.friends.names.items()],
    }


def _trophy_way(won: int, days: list[CalendarDay]) -> Message:
    for kind, needed in trophy_marks(len(days)).items():
        if won < needed:
            return say(f"trophy.way.{kind}", count=needed - won)
    return say("trophy.gold")


def _day_view(book: Book, when: date, today: date) -> CalendarDay:
    day = book.dailies.on(when)
    stars = sum(day.stars)
    if stars:
        state = "won"
    elif when > today:
        state = "future"
    elif (game := book.dailies.stored_game(when)) and game.under_way:
        state = "open"
    else:
        state = "lost" if day.tries else "unplayed"
    late = bool(stars) and not day.keeps_streak
    return {"date": when.isoformat(), "state": state, "stars": stars, "late": late}


def _chosen_view(book: Book, when: date, today: date) -> ChosenDay:
    day, game = book.dailies.on(when), book.dailies.stored_game(when)
    if game and game.under_way:
        step, began = "resume", game.began
    else:
        step, began = "view" if all(day.stars) else "again" if day.tries else "play", today
    latest = book.game(daily_slot(when))
    helped = latest and book.was_helped(latest.deck) and not all(day.stars)
    late = began != when and not day.keeps_streak
    # Before a win the figures would be the solver's word on the deal.
    passes, best = (day.fewest_passes, day.best) if day.stars[0] else (None, None)
    aims = (
        say("daily.star.win"),
        say("daily.star.passesKnown", count=passes) if passes else say("daily.star.passes"),
        say("daily.star.bestKnown", best=best) if best else say("daily.star.best"),
    )
    notes = [say("daily.wonLate" if day.stars[0] else "daily.late")] if late else []
    iso = when.isoformat()
    play = sends(
        "play-date", type="tryDaily" if step == "again" else "mode", mode="daily", date=iso
    )
    see = sends("see-date", type="mode", mode="daily", date=iso) | {"label": say("daily.see")}
    return {
        "stars": [{"earned": has, "text": aim} for has, aim in zip(day.stars, aims, strict=True)],
        "tries": day.try_count,
        "notes": [*notes, say("daily.helped")] if helped else notes,
        "play": main(play | {"label": say(f"daily.{step}", date=iso)}),
        "see": see if step == "again" else None,
        "canShare": day.first is not None,
    }


def _entries(book: Book, days: list[date]) -> dict[date, list[Entry]]:
    entries: dict[date, list[Entry]] = {
        day: [(None, own.run)] if (own := book.own_run(day)) else [] for day in days
    }
    hiding = book.settings["hideAssisted"]
    for (day, player), run in book.friends.runs.items():
        if day in entries and not (hiding and run.assisted):
            entries[day].append((player, run))
    return entries


def _ranked(book: Book, entries: list[Entry], can_watch: bool = False) -> list[Standing]:
    """By score, then by the shorter time as it is shown. Rows level in both share a rank."""
    runs: dict[int | None, list[Run]] = {}
    for player, run in entries:
        runs.setdefault(player, []).append(run)
    places = {
        player: (-sum(run.score for run in theirs), sum(run.elapsed // 1000 for run in theirs))
        for player, theirs in runs.items()
    }
    order = sorted(places.values())
    return [
        {
            "rank": order.index(places[player]) + 1,
            "friend": player,
            "name": None if player is None else book.friends.names[player],
            "score": -places[player][0],
            "elapsed": places[player][1] * 1000,
            "played": len(runs[player]),
            "wins": sum(run.won for run in runs[player]),
            "assisted": any(run.assisted for run in runs[player]),
            "watch": can_watch and player is not None,
        }
        for player in sorted(runs, key=places.__getitem__)
    ]
