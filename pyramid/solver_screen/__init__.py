"""The Solver screen's one request: `do` names a change to the draft, and the answer is the view.

The searches behind the answer run in slices, and only while the screen is open.
"""

from collections.abc import Callable

from pyramid.coach.goal_advice import find_goal_advice
from pyramid.coach.odds import Advice, find_advice
from pyramid.formats.deck_text import Doubt
from pyramid.solver.best_line import search_answer
from pyramid.solver_screen import changes, goal, marking
from pyramid.solver_screen.draft import SOLVER, Draft, History, SolverRequest
from pyramid.solver_screen.draft_game import DraftGame, game_of, ranked_moves
from pyramid.solver_screen.view import SolverView, question_on, solver_view
from pyramid.table.session import Session
from pyramid.text import Message, say

_Change = Callable[[DraftGame, SolverRequest], Draft]

_AT_ANY_STAGE: dict[str, _Change] = {
    "point": changes.point,
    "rules": changes.choose_rules,
    "suggest": changes.suggest_rules,
    "goal": goal.choose_goal,
    "points": goal.go_for_points,
    "challenge": goal.set_figures,
    "edit": changes.edit,
}
_WHILE_TYPING: dict[str, _Change] = {
    "cursor": changes.move_cursor,
    "rank": changes.type_rank,
    "suit": changes.type_suit,
    "gone": changes.mark_gone,
    "erase": changes.erase,
    "clear": changes.clear,
    "counts": changes.count_piles,
    "solve": changes.solve,
}
_WHILE_SOLVING: dict[str, _Change] = {
    "back": changes.back,
    "restart": changes.restart,
    "other": changes.other_line,
    "overview": changes.switch_view,
    "goneCount": changes.tell_gone,
    "nextBoard": changes.next_board,
}


def handle(session: Session, request: SolverRequest) -> SolverView | None:
    if request["do"] == "close":
        session.errands.pop("solver", None)
        return None
    session.errands["solver"] = _keep_searching
    stored = _history(session)
    game = game_of(stored.draft)
    after = _after(session, stored, request)
    doubt, (history, notes) = (after, (stored, [])) if isinstance(after, Doubt) else (None, after)
    if history.draft != stored.draft and game.stage == "along":
        session.jobs.forget(_advice_key(game))  # so that the next advice does not wait
    was_typing, game = game.stage == "cards", game_of(history.draft)
    if was_typing and game.stage != "cards":
        marking.ask_first(session, game)
    if game.start is None:
        game = game_of(game.draft._replace(solving=False))
    elif game.has_illegal_move:
        notes.append(say("solver.movesDropped"))
        game = game_of(changes.from_step(game.draft, game.step))
    game = game_of(_with_answer(session, game))
    history = history._replace(draft=game.draft)
    if history != stored:
        session.store.put(SOLVER, "", history)
    advice = _advice(session, game)
    if advice or (game.stage == "line" and game.draft.verdict not in ("", "unknown")):
        marking.note_help(session, game)
    view = solver_view(game, advice)
    view["sentences"] += marking.mark_notices(session, game)
    view["offers"] += ["restore"] * bool(history.earlier)
    view["notes"], view["question"] = notes, question_on(doubt) if doubt else None
    return view


def _after(
    session: Session, history: History, request: SolverRequest
) -> tuple[History, list[Message]] | Doubt:
    """Every change comes through here, so Undo takes back any. Looking elsewhere is none."""
    if request["do"] == "restore":
        return history.undone(), []
    old, game = history.draft, game_of(history.draft)
    if request["do"] == "text":
        if isinstance(read := changes.read_text(game, request), Doubt):
            return read
        draft, notes = read
    else:
        draft, notes = _changed(session, game, request), []
    if draft._replace(cursor=old.cursor, latest=old.latest, overview=old.overview) == old:
        return history._replace(draft=draft), notes
    if draft.solving and request["do"] not in _AT_ANY_STAGE:  # the challenge is being played
        draft = draft._replace(typed=())
    return history.then(draft), notes


def _changed(session: Session, game: DraftGame, request: SolverRequest) -> Draft:
    """A request that was meant for another stage, or is only for the view, changes nothing."""
    action, is_typing = request["do"], game.stage == "cards"
    known = _AT_ANY_STAGE | (_WHILE_TYPING if is_typing else _WHILE_SOLVING)
    if action in known:
        return known[action](game, request)
    if action == "next" and not is_typing:
        return changes.forward(game, _advice(session, game))
    if action == "choose" and not is_typing:
        return changes.choose(game, request["id"], _advice(session, game))
    if action == "rank" and game.stage == "along":
        return changes.tell_card(game, request["rank"], _advice(session, game))
    return game.draft


def _history(session: Session) -> History:
    return session.store.get(SOLVER) or History()


def _keep_searching(session: Session) -> None:
    """Names the searches after every request. What they find waits for the screen to ask."""
    game = game_of(_history(session).draft)
    _with_answer(session, game)
    _advice(session, game)


def _advice(session: Session, game: DraftGame) -> Advice | None:
    """The fair coach's, while playing along. None until it is found."""
    if game.stage != "along" or not ranked_moves(game, None):
        return None
    sight, aim, need = game.sight, game.goal, game.draft.challenge.need
    return session.jobs.want(
        _advice_key(game),
        lambda: (
            find_advice(sight) if aim.kind == "shortest" else find_goal_advice(sight, aim, need)
        ),
    ).value


def _advice_key(game: DraftGame) -> tuple[object, ...]:
    return "solver", game.sight, game.goal, game.draft.challenge.need


def _with_answer(session: Session, game: DraftGame) -> Draft:
    """The draft with the best line so far."""
    draft = game.draft
    if game.stage != "line" or draft.proof:
        return draft
    position, aim = game.positions[game.origin], game.goal
    need = None if aim.kind == "shortest" else draft.challenge.need or None
    job = session.jobs.want(
        ("solver", position, aim, need), lambda: search_answer(position, aim, need)
    )
    answer = job.latest
    if answer is None:
        return draft
    draft = draft._replace(verdict=answer.verdict)
    if not (best := answer.line):
        return draft
    moves, other, win = best.moves, None, best.winning
    if win and win.value != best.value and not best.met:
        # Short of the need, a board that is kept is worth more than the rest of this one.
        keeps = draft.line == "win" if draft.line else bool(need)
        moves, other = (win.moves, best.value) if keeps else (moves, win.value)
    return draft._replace(
        moves=(*draft.moves[: game.origin], *map(game.by_places, moves)),
        other=other,
        proof="" if not job.done else "proven" if answer.proven else "unproven",
    )
