"""What the Solver's Goal sheet makes of the draft.

Figures may be typed before their goal is chosen, so those that are new go along to the next goal.
A challenge that has been played stays with its own goal, and waits there.
"""

from contextlib import suppress

from pyramid.app.solving.changes import from_step
from pyramid.record.fields import Data
from pyramid.record.solving import LARGEST_FIGURE, Draft
from pyramid.rules.goals import Challenge, Goal, goal_named
from pyramid.rules.shuffle import read_deal_number
from pyramid.text import InputError, quoted
from pyramid.view.solving.draft_game import DraftGame
from pyramid.view.solving.goal import points_goal, standing


def choose_goal(game: DraftGame, request: Data) -> Draft:
    goal = goal_named(request["goal"])
    if goal == game.goal and not standing(game):  # the same goal starts an ended challenge afresh
        return game.draft
    return _with_goal(game, game.draft, goal)


def go_for_points(game: DraftGame, _: Data) -> Draft:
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


def set_figures(game: DraftGame, request: Data) -> Draft:
    """Those that were typed. A target after a challenge has ended begins a new one."""
    draft, old = game.draft, game.draft.challenge
    given = {name: _figure(request[name]) for name in old._fields if name in request}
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
