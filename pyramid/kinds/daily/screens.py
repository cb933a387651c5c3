"""The Daily's calendar and leaderboards, its tile and its result."""

from datetime import date, timedelta
from typing import TypedDict

from pyramid.kinds.daily import FIRST_DAILY, DailyGame, daily_name, dated_deal
from pyramid.kinds.daily.friends import Friends, friends_in
from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.daily.sharing import company
from pyramid.kinds.daily.tries import MODE, Run
from pyramid.kinds.whole.result import counted_facts, whole_ending
from pyramid.record.book import Book
from pyramid.record.ranks import month_of, trophy_marks
from pyramid.rules.shuffle import read_date
from pyramid.screens import saved_tile
from pyramid.table.buttons import Tile, main, sends
from pyramid.table.result import EndingView, News
from pyramid.table.session import Scene, Session
from pyramid.table.shapes import Choice, StarView
from pyramid.table.switching import ModeRequest, open_mode
from pyramid.text import Message, say

Entry = tuple[int | None, Run]  # a friend's id, or None for this player


class CalendarDay(TypedDict):
    date: str
    state: str  # won, lost, open, unplayed or future
    stars: int
    late: bool
    met: list[bool]  # for each of the date's other games


class ChosenDay(TypedDict):
    difficulty: Message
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
    seated: Message | None  # the title of another player on this device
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
    others: list[Tile]  # the chosen date's other games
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
    hasCompany: bool


class CalendarRequest(TypedDict, total=False):
    date: str | None


def todays_tile(scene: Scene) -> Tile:
    book, today = scene.book, scene.today
    saved = saved_tile(scene, daily_name(today), MODE.title)
    if not saved["tags"] and (streak := book.streak(MODE.name, today)):
        saved["tags"] = [say("games.streak", count=streak)]
    return saved | {"line": _difficulty(today), "stars": sum(Dailies(book.store).on(today).stars)}


def _difficulty(day: date) -> Message:
    return say(f"daily.{dated_deal(day).difficulty}")


def try_again(session: Session, request: ModeRequest) -> None:
    """A date's Daily, ready to play: a new try if the last one is over."""
    open_mode(session, {"mode": MODE.name, "date": request["date"]})
    if session.game.save_name == daily_name(read_date(request["date"])) and session.game.finished:
        session.game.run_again(session)


def ending(session: Session, game: DailyGame) -> EndingView:
    """A win shows the date's stars. A loss shows none, whatever an earlier try has earned."""
    book, facts = session.book, counted_facts(session, game)
    day = Dailies(book.store).on(game.day)
    if game.began != game.day:
        facts.append(say("ending.late"))
    elif game.won:
        key = "ending.dailyStreak" if game.day == session.today else "ending.streak"
        facts.append(say(key, count=book.streak(MODE.name, session.today)))
    ways = game.ways_after_win(session.scene) if game.won else [sends("restart", "tryAgain")]
    view = whole_ending(session, game, facts, *ways)
    view["news"][:0] = _new_trophy(session, game)
    view["stars"] = [
        {"earned": has and game.won, "text": say(f"ending.star.{why}")}
        for why, has in zip(("win", "passes", "score"), day.stars, strict=True)
    ]
    if sum(day.stars) > sum(day._replace(first=day.find(game.id), later=()).stars):
        view["facts"].append(say("ending.level.kept", count=sum(day.stars)))
    return view


def _new_trophy(session: Session, game: DailyGame) -> list[News]:
    """Only the try that has just filled a date can have earned one."""
    dailies, month = Dailies(session.store), month_of(game.day)
    wins = [each.game for each in dailies.on(game.day).tries if each.run.won]
    won = dailies.won_by_month().get(month[0])
    return [
        {
            "kind": "trophy",
            "picture": [metal, str(game.day.month)],
            "text": say(f"trophy.won.{metal}"),
        }
        for metal, needed in trophy_marks(len(month)).items()
        if needed == won and wins == [game.id] and session.steps_before is not None
    ]


def calendar(session: Session, request: CalendarRequest) -> Calendar:
    """The month that holds a date, with that date's stars and board."""
    book, today, dailies = session.book, session.today, Dailies(session.store)
    day = min(max(read_date(request.get("date") or str(today)), FIRST_DAILY), today)
    dates = month_of(day)
    first = dates[0]
    days = [_day_view(book, each, today) for each in dates]
    won = sum(each["stars"] > 0 for each in days)
    after = dates[-1] + timedelta(days=1)
    friends = company(session, dates)
    entries = _entries(book, friends, [each for each in dates if each <= today])
    streaks = dailies.streaks(today)
    following = today if (after.year, after.month) == (today.year, today.month) else after
    return {
        "date": day.isoformat(),
        "today": today.isoformat(),
        "chosen": _chosen_view(book, day, today),
        "others": [tile for kind in book.kinds for tile in kind.tiles_for(session.scene, day)],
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
        "board": _ranked(session, friends, entries.get(day, []), bool(dailies.on(day).first)),
        "totals": _ranked(
            session, friends, [entry for board in entries.values() for entry in board]
        ),
        "friends": [
            {"id": each, "name": name} for each, name in friends_in(book.store).names.items()
        ],
        "hasCompany": bool(friends.names),
    }


def _trophy_way(won: int, days: list[CalendarDay]) -> Message:
    for kind, needed in trophy_marks(len(days)).items():
        if won < needed:
            return say(f"trophy.way.{kind}", count=needed - won)
    return say("trophy.gold")


def _day_view(book: Book, when: date, today: date) -> CalendarDay:
    day = Dailies(book.store).on(when)
    stars = sum(day.stars)
    if stars:
        state = "won"
    elif when > today:
        state = "future"
    elif (game := book.saves.get(daily_name(when))) and game.under_way:
        state = "open"
    else:
        state = "lost" if day.tries else "unplayed"
    late = bool(stars) and not day.keeps_streak
    met = [each for kind in book.kinds for each in kind.met_on(book, when)]
    return {"date": when.isoformat(), "state": state, "stars": stars, "late": late, "met": met}


def _chosen_view(book: Book, when: date, today: date) -> ChosenDay:
    day, game = Dailies(book.store).on(when), book.saves.get(daily_name(when))
    if game and game.under_way:
        step, began = "resume", game.began
    else:
        step, began = "view" if all(day.stars) else "again" if day.tries else "play", today
    latest = book.game(daily_name(when))
    helped = latest and book.marks.was_helped(latest.deck) and not all(day.stars)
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
        "difficulty": _difficulty(when),
        "stars": [{"earned": has, "text": aim} for has, aim in zip(day.stars, aims, strict=True)],
        "tries": day.try_count,
        "notes": [*notes, say("daily.helped")] if helped else notes,
        "play": main(play | {"label": say(f"daily.{step}", date=iso)}),
        "see": see if step == "again" else None,
        "canShare": day.first is not None,
    }


def _entries(book: Book, friends: Friends, days: list[date]) -> dict[date, list[Entry]]:
    entries: dict[date, list[Entry]] = {
        day: [(None, own.run)] if (own := Dailies(book.store).on(day).first) else [] for day in days
    }
    hiding = book.settings["hideAssisted"]
    for (day, player), run in friends.runs.items():
        if day in entries and not (hiding and run.assisted):
            entries[day].append((player, run))
    return entries


def _ranked(
    session: Session, friends: Friends, entries: list[Entry], can_watch: bool = False
) -> list[Standing]:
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
            "name": None if player is None else friends.names[player],
            "seated": session.others[~player].title if player and player < 0 else None,
            "score": -places[player][0],
            "elapsed": places[player][1] * 1000,
            "played": len(runs[player]),
            "wins": sum(run.won for run in runs[player]),
            "assisted": any(run.assisted for run in runs[player]),
            "watch": can_watch and player is not None,
        }
        for player in sorted(runs, key=places.__getitem__)
    ]
