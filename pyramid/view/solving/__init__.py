"""The Solver screen, drawn from its draft. docs/solver-screen.md describes the three stages."""

from pyramid.coach.odds import Advice
from pyramid.record.solving import PLACES
from pyramid.rules import DRAW, MODES, Move, cards_of
from pyramid.rules.position import REMOVED
from pyramid.text import Message, say
from pyramid.view.solving.picture import place_name, played_picture, typed_picture
from pyramid.view.solving.shapes import SolverPicture, SolverView
from pyramid.view.solving.steps import line_steps, options
from pyramid.view.solving.study import Study, stops


def solver_view(study: Study, advice: Advice | None, marks: list[Message]) -> SolverView:
    """`marks` are the sentences about games in progress that have these cards."""
    draft, mode, goal = study.draft, study.mode, study.goal
    view: SolverView = {
        "stage": study.stage,
        "mode": mode.name,
        "modeTitle": mode.title if mode.name in MODES else say("mode.house"),
        "goal": goal.name,
        "goalTitle": say(f"solver.goal.{goal.kind}", rank=goal.rank or "A"),
        "picture": typed_picture(study) if study.stage == "cards" else _picture(study, advice),
        "keys": {"ranks": [], "suits": [], "suit": ""},
        "sentences": [],
        "outlook": "open",
        "steps": [],
        "offers": ["restore"] if draft.before else [],
        "room": PLACES - study.layout.size,
        "passes": mode.rules.passes,
        "deck": " ".join(study.deck) if study.deck else None,
        "notes": [],
    }
    if study.stage == "cards":
        _typing(view, study)
    elif study.stage == "along":
        _playing_along(view, study, advice)
    else:
        _following(view, study)
    view["sentences"] += marks
    return view


def ranked_moves(study: Study, advice: Advice | None) -> list[Move]:
    """While playing along: the legal moves, once every card in sight has been given."""
    if study.asked(study.position):
        return []
    return list(advice.odds) if advice else study.position.legal_moves()


def advised_move(study: Study, advice: Advice | None) -> Move | None:
    moves = ranked_moves(study, advice)
    return moves[0] if moves and (advice or len(moves) == 1) else None


def awaited_place(study: Study, advice: Advice | None) -> int | None:
    """That of the card to give: one in sight, or the one that the advised draw turns up."""
    position = study.position
    if advised_move(study, advice) == DRAW:
        position = position.play(DRAW)
    return next(iter(study.asked(position)), None)


def _picture(study: Study, advice: Advice | None) -> SolverPicture:
    """A step of a line is shown with its draws made, so that both of its cards are in sight."""
    position, move = study.position, None
    if study.stage == "along":
        move = advised_move(study, advice)
    elif ends := [end for end in stops(study.moves, study.origin) if end > study.step]:
        position, move = study.positions[ends[0] - 1], study.moves[ends[0] - 1]
    return played_picture(study, position, cards_of(move or DRAW) or position.stock[: move == DRAW])


def _typing(view: SolverView, study: Study) -> None:
    draft, entry = study.draft, study.draft.cards[study.draft.latest]
    view["keys"] = {
        "ranks": study.ranks_left(draft.cursor),
        "suits": study.suits_left(draft.latest),
        "suit": "" if entry == REMOVED else entry[1:],
    }
    if any(draft.cards) or draft.waste or len(draft.cards) < PLACES or draft.pass_number > 1:
        view["offers"].append("clear")
    if study.problem:
        sentence, view["outlook"] = study.problem, "bad"
    elif not any(draft.cards):
        sentence = say("solver.begin")
    elif study.start is None:
        sentence = say("solver.toGo", place=place_name(study, draft.cursor), count=study.missing)
    else:
        unseen = len(study.start.unseen)
        sentence = say("solver.unseen", count=unseen) if unseen else say("solver.whole")
        view["offers"].append("along" if unseen else "solve")
        view["outlook"] = "open" if unseen else "good"
    view["sentences"] = [sentence]


def _playing_along(view: SolverView, study: Study, advice: Advice | None) -> None:
    position, move = study.position, advised_move(study, advice)
    place, asked = awaited_place(study, advice), study.asked(position)
    view["steps"] = options(study, ranked_moves(study, advice), advice)
    view["keys"]["ranks"] = [] if place is None else study.ranks_possible(place)
    view["offers"] += ["back"] * bool(study.step or study.draft.told) + ["next"] * bool(move)
    view["offers"] += ["restart"] * bool(study.step)
    if position.won:
        key, view["outlook"] = "won", "good"
    elif asked and study.cards[asked[0]] in position.stock:
        key = "ask.stock"
    elif asked:
        key = "ask.waste" if position.rules.draw == 1 else "ask.wasteThree"
    elif not view["steps"]:
        key, view["outlook"] = "stuck", "bad"
    elif not move:
        key, view["outlook"] = "thinking", "searching"
    elif place is not None:
        key = "ask.draw" if position.rules.draw == 1 else "ask.drawThree"
    elif advice and not any(advice.odds.values()):
        key, view["outlook"] = "noOdds", "bad"
    else:
        key = "advised"
    view["sentences"] = [say(f"solver.{key}")]


def _following(view: SolverView, study: Study) -> None:
    draft, goal, count = study.draft, study.goal, len(study.moves) - study.origin
    value = goal.value(study.positions[-1], count)
    view["steps"] = line_steps(study)
    view["offers"] += ["back"] * bool(study.step or draft.told)
    view["offers"] += ["next"] * (study.step < len(study.moves)) + ["restart"] * bool(study.step)
    is_lost, is_searching = draft.verdict == "unwinnable", not draft.proof
    sentences = [say("solver.lostHere" if study.origin else "solver.lost")] if is_lost else []
    if study.position.won:
        sentences.append(say("solver.won"))
    if value is not None and (count or (draft.proof and not study.position.won)):
        proof = "proven" if draft.proof == "proven" else "soFar" if is_searching else "unproven"
        result = say(f"solver.value.{goal.kind}", count=value, rank=goal.rank or "A")
        sentences.append(say(f"solver.{proof}", result=result))
    elif not sentences:
        sentences.append(say("solver.searching" if is_searching else "solver.unknown"))
    if is_lost and not study.step - study.origin:
        view["offers"].append("check")
    view["sentences"] = sentences
    view["outlook"] = "bad" if is_lost else "searching" if is_searching else "good"
