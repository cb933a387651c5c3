"""The Solver screen's one request: `do` names a change to the draft, and the answer is the view."""

from collections.abc import Callable

from pyramid.app.session import Session
from pyramid.app.solving import editing, marking, stepping
from pyramid.app.solving.searching import advice_for, drop_advice, with_answer
from pyramid.record.fields import Data
from pyramid.record.solving import SOLVER, Draft
from pyramid.text import Message
from pyramid.view.solving import solver_view
from pyramid.view.solving.shapes import SolverView
from pyramid.view.solving.study import Study, study_of

_Change = Callable[[Study, Data], Draft]

_AT_ANY_STAGE: dict[str, _Change] = {
    "point": editing.point,
    "rules": editing.choose_rules,
    "goal": editing.choose_goal,
    "restore": editing.restore,
    "edit": stepping.edit,
}
_WHILE_TYPING: dict[str, _Change] = {
    "cursor": editing.move_cursor,
    "rank": editing.type_rank,
    "suit": editing.type_suit,
    "gone": editing.mark_gone,
    "erase": editing.erase,
    "clear": editing.clear,
    "counts": editing.count_piles,
    "solve": stepping.solve,
}
_WHILE_SOLVING: dict[str, _Change] = {"back": stepping.back, "restart": stepping.restart}


def handle(session: Session, request: Data) -> SolverView | None:
    if request["do"] == "close":
        session.errands.pop("solver", None)
        return None
    session.errands["solver"] = _keep_searching
    notes: list[Message] = []
    study = _study(session)
    if request["do"] == "text":
        draft, notes = editing.read_text(study, request)
    else:
        draft = _changed(session, study, request)
    if draft != study.draft:
        drop_advice(session, study)
    if study_of(draft).start is None:
        draft = draft._replace(solving=False)
    study = study_of(with_answer(session, study_of(draft)))
    if study.draft != _study(session).draft:
        session.store.put(SOLVER, "", study.draft)
    advice = advice_for(session, study)
    if advice or (study.stage == "line" and study.draft.verdict not in ("", "unknown")):
        marking.note_help(session, study)
    view = solver_view(study, advice, marking.mark_notices(session, study))
    view["notes"] = notes
    return view


def _changed(session: Session, study: Study, request: Data) -> Draft:
    """A request that was meant for another stage, or is only for the view, changes nothing."""
    action, is_typing = request["do"], study.stage == "cards"
    changes = _AT_ANY_STAGE | (_WHILE_TYPING if is_typing else _WHILE_SOLVING)
    if action in changes:
        return changes[action](study, request)
    if action == "next" and not is_typing:
        return stepping.forward(study, advice_for(session, study))
    if action == "choose" and not is_typing:
        return stepping.choose(study, request["id"], advice_for(session, study))
    if action == "rank" and study.stage == "along":
        return stepping.tell_card(study, request["rank"], advice_for(session, study))
    return study.draft


def _study(session: Session) -> Study:
    return study_of(session.store.get(SOLVER) or Draft())


def _keep_searching(session: Session) -> None:
    """Names the searches after every request. What they find waits for the screen to ask."""
    study = _study(session)
    with_answer(session, study)
    advice_for(session, study)
