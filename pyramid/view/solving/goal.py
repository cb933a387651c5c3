"""The Solver's goal and challenge: the choices, the running total, and what this board adds."""

from typing import TypedDict

from pyramid.rules.cards import RANKS
from pyramid.rules.goals import GOALS, Goal
from pyramid.text import Message, say
from pyramid.view.solving.draft_game import DraftGame


class SolverChoice(TypedDict):
    """A rule set or a goal."""

    name: str
    title: Message
    line: Message | None  # those that have one come first and large
    chosen: bool


class GoalSheet(TypedDict):
    caption: Message
    title: Message
    choices: list[SolverChoice]
    figures: dict[str, int | None]  # the challenge's, by name. None is a blank


def points_goal(mode: str) -> Goal:
    """Classic is the other app's game, so it has that app's points."""
    return GOALS["challenge" if mode == "classic" else "score"]


def goal_sheet(game: DraftGame) -> GoalSheet:
    goal, challenge = game.goal, game.draft.challenge
    points = goal if goal.kind in ("score", "challenge") else points_goal(game.mode.name)
    offered = [GOALS["shortest"], points, *(Goal("rank", rank) for rank in RANKS)]
    target, total, deals = challenge
    return {
        "caption": say("solver.dealsLeft", count=deals) if target else say("solver.goal"),
        "title": _progress(goal, total, target) if target else _title(goal),
        "choices": [
            {
                "name": each.name,
                "title": say(f"shortRank.{each.rank}") if each.rank else _title(each),
                "line": None if each.rank else say(f"solver.goal.{each.kind}.line"),
                "chosen": each == goal,
            }
            for each in offered
        ],
        "figures": {"target": target or None, "deals": deals, "total": total},
    }


def standing(game: DraftGame) -> Message | None:
    """How a challenge has ended, if it has."""
    target, total, deals = game.draft.challenge
    if target and (total >= target or not deals):
        outcome = "complete" if total >= target else "outOfDeals"
        return say(f"solver.{outcome}", progress=_progress(game.goal, total, target))
    return None


def board_adds(game: DraftGame) -> list[Message]:
    """Where the challenge stands once this board has been played to its `end`."""
    before = game.draft.challenge
    if not before.need:
        return []
    target, total, deals = before.after(game.goal, game.end)
    if total >= target:
        return [say("solver.completes")]
    cost = "free" if deals == before.deals else "costsDeal" if deals else "lastDeal"
    return [
        say("solver.makes", progress=_progress(game.goal, total, target)),
        say(f"solver.{cost}"),
    ]


def _title(goal: Goal) -> Message:
    return say(f"solver.goal.{_unit(goal)}", rank=goal.rank or "A")


def _progress(goal: Goal, total: int, target: int) -> Message:
    return say(f"solver.progress.{_unit(goal)}", total=total, count=target, rank=goal.rank or "A")


def value_text(goal: Goal, value: int) -> Message:
    return say(f"solver.value.{_unit(goal)}", count=value, rank=goal.rank or "A")


def _unit(goal: Goal) -> str:
    return "score" if goal.kind == "challenge" else goal.kind
