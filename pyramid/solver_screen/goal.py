"""The Solver's Goal sheet: the choices, the running total, and what this board adds.

Figures may be typed before their goal is chosen, so those that are new go along to the next goal.
A challenge that has been played stays with its own goal, and waits there.
"""

from contextlib import suppress
from typing import TypedDict

from pyramid.rules.cards import RANKS
from pyramid.rules.goals import GOALS, Challenge, Goal, goal_named
from pyramid.rules.shuffle import read_deal_number
from pyramid.solver_screen.changes import from_step
from pyramid.solver_screen.draft import LARGEST_FIGURE, Draft, SolverRequest
from pyramid.solver_screen.draft_game import DraftGame, points_goal
from pyramid.text import InputError, Message, quoted, say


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


def choose_goal(game: DraftGame, request: SolverRequest) -> Draft:
    goal = goal_named(request["goal"])
    if goal == game.goal and not standing(game):  # the same goal starts an ended challenge afresh
        return game.draft
    return _with_goal(game, game.draft, goal)


def go_for_points(game: DraftGame, _: SolverRequest) -> Draft:
    """From a board that cannot be won. No figure was meant for them."""
    return _with_goal(game, game.draft._replace(typed=()), points_goal(game.mode.name))


def _with_goal(game: DraftGame, draft: Draft, goal: Goal) -> Draft:
    old, typed, shelved = draft.challenge, _typed(draft), dict(draft.shelved)
    waiting = shelved.pop(goal.name, None)
    if goal != game.goal and old.need and old != Challenge(**typed):
        shelved[game.goal.name] = old
    if not waiting or typed.get("target", waiting.target) != waiting.target:
        waiting = Challenge(old.target if goal.kind == game.goal.kind else 0)
    return from_step(draft, game.played)._replace(
        goal=goal.name, challenge=waiting._replace(**typed), shelved=tuple(shelved.items()), line=""
    )


def set_figures(game: DraftGame, request: SolverRequest) -> Draft:
    """Those that were typed. A target after a challenge has ended begins a new one."""
    draft, old = game.draft, game.draft.challenge
    given = {name: _figure(str(text)) for name, text in request.items() if name in old._fields}
    typed = _typed(draft) | given
    new = Challenge(**typed) if "target" in given and standing(game) else old._replace(**given)
    draft = draft._replace(challenge=new, typed=tuple(typed))
    if new.need == old.need or game.goal.kind == "shortest":  # the same line serves
        return draft
    return from_step(draft, game.played)._replace(line="")


def _typed(draft: Draft) -> dict[str, int]:
    return {name: getattr(draft.challenge, name) for name in draft.typed}


def _figure(text: str) -> int:
    with suppress(InputError):
        if (number := read_deal_number(text) if text.strip(" 0\uff10") else 0) <= LARGEST_FIGURE:
            return number
    raise InputError("solver.badFigure", number=quoted(text))


def _title(goal: Goal) -> Message:
    return say(f"solver.goal.{_unit(goal)}", rank=goal.rank or "A")


def _progress(goal: Goal, total: int, target: int) -> Message:
    return say(f"solver.progress.{_unit(goal)}", total=total, count=target, rank=goal.rank or "A")


def value_text(goal: Goal, value: int) -> Message:
    return say(f"solver.value.{_unit(goal)}", count=value, rank=goal.rank or "A")


def _unit(goal: Goal) -> str:
    return "score" if goal.kind == "challenge" else goal.kind
