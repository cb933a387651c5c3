"""The searches behind the Solver's answer. They run in slices, and only while it is on show."""

from collections.abc import Generator
from typing import NamedTuple

from pyramid.app.session import Session
from pyramid.app.solving.editing import afresh
from pyramid.coach.odds import Advice, find_advice
from pyramid.record.solving import Draft
from pyramid.rules import Position
from pyramid.rules.goals import Goal
from pyramid.solver import Verdict, search_verdict
from pyramid.solver.goals import Best, search_goal
from pyramid.view.solving.study import Study


class _Answer(NamedTuple):
    verdict: Verdict
    best: Best | None = None


def advice_for(session: Session, study: Study) -> Advice | None:
    """The fair coach's, while playing along. None until it is found."""
    if study.stage != "along" or study.asked(study.position) or not study.position.legal_moves():
        return None
    sight = study.sight
    return session.jobs.want(("solver", sight), lambda: find_advice(sight)).value


def drop_advice(session: Session, study: Study) -> None:
    """Once the move is made, so that the next advice does not wait behind it."""
    if study.stage == "along":
        session.jobs.forget(("solver", study.sight))


def with_answer(session: Session, study: Study) -> Draft:
    """The draft with the best line so far."""
    draft = study.draft
    if study.stage == "cards":
        return draft
    if len(study.moves) < len(draft.moves):  # a correction has made one of them illegal
        return afresh(draft, study.step)
    if study.stage == "along" or draft.proof:
        return draft
    position, goal = study.positions[study.origin], study.goal
    job = session.jobs.want(("solver", position, goal), lambda: _search(position, goal))
    answer = job.latest
    if answer is None:
        return draft
    draft = draft._replace(verdict=answer.verdict)
    if best := answer.best:
        moves = (*draft.moves[: study.origin], *map(study.by_places, best.moves))
        proof = "" if not job.done else "proven" if best.proven else "unproven"
        verdict = "winnable" if goal.kind == "shortest" and best.moves else answer.verdict
        draft = draft._replace(moves=moves, proof=proof, verdict=verdict)
    return draft


def _search(position: Position, goal: Goal) -> Generator[_Answer | None, None, _Answer]:
    verdict = yield from search_verdict(position)
    if verdict == "unwinnable":
        yield _Answer(verdict)
    slices = search_goal(position, goal)
    while True:
        try:
            best = next(slices)
        except StopIteration as end:
            return _Answer(verdict, end.value)
        yield best and _Answer(verdict, best)
