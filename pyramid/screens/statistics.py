"""The Statistics screen."""

from typing import TypedDict

from pyramid.record.sources import has_gap
from pyramid.record.stats import mean
from pyramid.rules import MODES, mode_named
from pyramid.rules.scoring import MEDALS
from pyramid.table.progress import ProgressView, progress_view
from pyramid.table.session import Session
from pyramid.table.shapes import FigureGroup
from pyramid.text import Message

RECENT_GAMES = 30
STREAK_WORTH_KEEPING = 2


class ModeName(TypedDict):
    mode: str
    title: Message


class MedalCount(TypedDict):
    kind: str
    count: int
    within: int | None


class RecentGame(TypedDict):
    score: int
    elapsed: int | None
    won: bool
    medal: str | None
    accuracy: int | None


class Statistics(TypedDict):
    progress: ProgressView
    mode: str
    present: bool  # it is the mode that the dialog opens on
    modes: list[ModeName]
    timed: bool
    played: int
    wins: int
    winRate: int | None
    streak: int
    bestStreak: int
    bestTime: int | None
    bestScore: int | None
    averageTime: int | None
    averageScore: int | None
    accuracy: int | None
    medals: list[MedalCount]
    recent: list[RecentGame]
    worthKeeping: bool
    hasGap: bool  # a hand-over has left older results on another device
    groups: list[FigureGroup]  # of the games that belong to no mode


class StatisticsRequest(TypedDict, total=False):
    mode: str | None


def statistics(session: Session, request: StatisticsRequest) -> Statistics:
    book, present = session.book, session.scene.mode
    mode = mode_named(request.get("mode") or present.name)
    figures, timed = book.statistics(mode.name, session.today), mode.medal_seconds is not None
    accuracies = book.accuracies.of(mode.name)
    recent: list[RecentGame] = [
        {
            "score": result.score,
            "elapsed": result.elapsed if timed else None,
            "won": result.medal is not None,
            "medal": result.medal if timed else None,
            "accuracy": accuracies.get(result.game),
        }
        for result in figures.results[-RECENT_GAMES:]
    ]
    limits = dict(zip(MEDALS, mode.medal_seconds or (), strict=False))
    medals: list[MedalCount] = [
        {"kind": kind, "count": count, "within": limits[kind] * 1000 if kind in limits else None}
        for kind, count in figures.medals.items()
    ]
    names = {mode.name, present.name, *book.modes_played()}
    ordered = [name for name in MODES if name in names] + sorted(names - MODES.keys())
    return {
        "progress": progress_view(book),
        "mode": mode.name,
        "present": mode == present,
        "modes": [{"mode": name, "title": mode_named(name).title} for name in ordered],
        "timed": timed,
        "played": figures.played,
        "wins": figures.wins,
        "winRate": figures.win_rate,
        "streak": figures.streak,
        "bestStreak": figures.bests.streak,
        "bestTime": figures.bests.time if timed else None,
        "bestScore": figures.bests.score,
        "averageTime": figures.average_time if timed else None,
        "averageScore": figures.average_score,
        "accuracy": mean([game["accuracy"] for game in recent if game["accuracy"] is not None]),
        "medals": medals if timed else [],
        "recent": recent,
        "worthKeeping": figures.streak >= STREAK_WORTH_KEEPING,
        "hasGap": has_gap(book),
        "groups": [group for kind in book.kinds for group in kind.figures(book)],
    }
