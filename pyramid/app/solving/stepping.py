"""The Solver's answer, taken a step at a time. Each function gives the new draft."""

from pyramid.app.solving.editing import afresh
from pyramid.coach.odds import Advice
from pyramid.record.fields import Data
from pyramid.record.solving import Draft
from pyramid.rules import DRAW, Move
from pyramid.text import InputError
from pyramid.view.solving import advised_move, awaited_place, ranked_moves
from pyramid.view.solving.study import Study, stops, study_of


def solve(study: Study, _: Data) -> Draft:
    if study.problem:
        raise InputError(study.problem.key, **study.problem.values)
    if study.missing:
        raise InputError("solver.missing", count=study.missing)
    return study.draft._replace(solving=True, before=None)


def edit(study: Study, _: Data) -> Draft:
    return study.draft._replace(solving=False)


def restart(study: Study, _: Data) -> Draft:
    """Back to the table as it was typed. The cards that have been given since stay known."""
    draft = study.draft
    if not draft.origin:
        return go_to(study, 0)
    return afresh(draft, 0)._replace(told=(), before=draft._replace(before=None))


def go_to(study: Study, step: int) -> Draft:
    """A line that is being followed is never swapped for a better one."""
    draft = study.draft
    if step not in (study.origin, *stops(study.moves, study.origin)):
        return draft
    # Its search stops with the first step, and goes on from the beginning.
    proof = "proven" if draft.proof == "proven" else "unproven" if step > study.origin else ""
    return draft._replace(step=step, proof=proof, before=None)


def forward(study: Study, advice: Advice | None) -> Draft:
    if study.stage == "along":
        move = advised_move(study, advice)
        return _played(study, move) if move else study.draft
    ends = [end for end in stops(study.moves, study.origin) if end > study.step]
    return go_to(study, ends[0]) if ends else study.draft


def back(study: Study, _: Data) -> Draft:
    """Takes back a step of the line, or else the last card that was given, or else a move."""
    draft, step = study.draft, study.step
    if step > study.origin:
        starts = [study.origin, *stops(study.moves, study.origin)]
        return go_to(study, max(start for start in starts if start < step))
    if not draft.told or draft.told[-1][0] != step:
        return afresh(draft, step - 1) if step else draft
    place = draft.told[-1][1]
    cards = (*draft.cards[:place], "", *draft.cards[place + 1 :])
    return afresh(draft._replace(cards=cards, told=draft.told[:-1]), step)


def choose(study: Study, chosen: str, advice: Advice | None) -> Draft:
    """A row of the list: a step to look at, or while playing along the move that was made."""
    if study.stage == "line":
        return go_to(study, int(chosen)) if chosen.isdigit() else study.draft
    moves = [move for move in ranked_moves(study, advice) if study.by_places(move) == chosen]
    return _played(study, moves[0]) if moves else study.draft


def tell_card(study: Study, rank: str, advice: Advice | None) -> Draft:
    """The card that has turned up. After advice to draw, giving it makes the draw too."""
    place = awaited_place(study, advice)
    if place is None:
        return study.draft
    if rank not in study.ranks_possible(place):
        raise InputError("solver.notLeft", rank=rank)
    if not study.asked(study.position):
        study = study_of(_played(study, DRAW))
    draft = study.draft
    cards = (*draft.cards[:place], rank, *draft.cards[place + 1 :])
    told = (*draft.told, (study.step, place))
    return afresh(draft._replace(cards=cards, told=told, before=None), study.step)


def _played(study: Study, move: Move) -> Draft:
    moves = (*study.draft.moves[: study.step], study.by_places(move))
    return afresh(study.draft._replace(moves=moves, before=None), len(moves))
