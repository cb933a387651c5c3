"""The Solver screen as plain data. docs/solver-screen.md describes its three stages."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import Literal, TypedDict

from pyramid.coach.odds import Advice
from pyramid.formats.deck_text import Doubt, is_card
from pyramid.rules import DRAW, MODES, REDEAL, Move, Position, cards_of
from pyramid.rules.cards import SUITS, Card
from pyramid.rules.layouts import Layout
from pyramid.rules.position import REMOVED
from pyramid.solver_screen.draft import PLACES, Draft
from pyramid.solver_screen.draft_game import (
    DraftGame,
    advised_move,
    awaited_place,
    gone_options,
    ranked_moves,
)
from pyramid.solver_screen.goal import (
    GoalSheet,
    SolverChoice,
    board_adds,
    goal_sheet,
    standing,
    value_text,
)
from pyramid.solver_screen.overview import SolverRun, overview
from pyramid.text import Message, say

Mark = Literal["cursor", "next", "faulty"] | None
State = Literal["card", "blank", "down", "gone"]


class SolverCard(TypedDict):
    place: int
    face: str  # a card, or a rank alone
    state: State
    mark: Mark
    label: Message


class SolverRow(TypedDict):
    shape: int
    cards: list[SolverCard]


class SolverPicture(TypedDict):
    rows: list[SolverRow]
    stock: list[SolverCard]  # top first
    waste: list[SolverCard]  # top last
    stockCount: int
    wasteCount: int
    passNumber: int


class SolverStep(TypedDict):
    id: str  # to send back when it is chosen
    text: Message
    notes: list[Message]
    odds: int | None  # in percent
    state: Literal["done", "now", "later"]


class SolverKeys(TypedDict):
    ranks: list[str]  # those that can be pressed
    suits: list[str]
    suit: str  # the one that the latest card has


class SolverCount(TypedDict):
    """One of the figures that describe a game under way."""

    name: str
    value: int
    options: list[int]


class SolverOption(TypedDict):
    id: str  # to send back when it is chosen
    text: Message


class SolverQuestion(TypedDict):
    name: str
    sentences: list[Message]
    options: list[SolverOption]


class SolverView(TypedDict):
    stage: Literal["cards", "along", "line"]
    mode: str
    modeTitle: Message
    goal: GoalSheet
    picture: SolverPicture
    keys: SolverKeys
    sentences: list[Message]
    outlook: Literal["open", "searching", "good", "bad"]
    steps: list[SolverStep]
    overview: list[SolverRun] | None  # in place of the picture and the steps
    other: Message | None  # the button for the line that is not shown
    offers: list[str]  # the controls that have a use now
    hasStock: bool
    modes: list[SolverChoice]
    counts: list[SolverCount]
    stockCounts: list[int]  # to choose from before solving, if blanks may be left over
    deck: str | None  # if it can be played as practice
    notes: list[Message]  # on a text that has just been read
    question: SolverQuestion | None  # on a text that cannot be read without the answer
    goneCounts: list[int]  # to choose from before playing along, in place of the moves


def solver_view(game: DraftGame, advice: Advice | None) -> SolverView:
    mode = game.mode
    view: SolverView = {
        "stage": game.stage,
        "mode": mode.name,
        "modeTitle": mode.title if mode.name in MODES else say("mode.house"),
        "goal": goal_sheet(game),
        "picture": _typed_picture(game) if game.stage == "cards" else _step_picture(game, advice),
        "keys": {"ranks": [], "suits": [], "suit": ""},
        "sentences": [],
        "outlook": "open",
        "steps": [],
        "overview": None,
        "other": None,
        "offers": [] if game.stage == "cards" else ["edit", "nextBoard"],
        "hasStock": game.layout.size < PLACES,
        "modes": [_mode_choice(name, game) for name in MODES if name != "daily"],
        "counts": _counts(game),
        "stockCounts": [],
        "deck": " ".join(game.deck) if game.deck else None,
        "notes": [],
        "question": None,
        "goneCounts": [],
    }
    if game.stage == "cards":
        _add_typing(view, game)
    elif game.gone_counts:
        view["sentences"] = [say("solver.ask.gone", rank=game.goal.counted_rank)]
        view["goneCounts"], view["offers"] = gone_options(game), ["edit"]
    elif game.stage == "along":
        _add_playing_along(view, game, advice)
    else:
        _add_line(view, game)
    return view


def question_on(doubt: Doubt) -> SolverQuestion:
    """About words in a pasted text."""
    has_subject = doubt.kind not in ("pile", "pass")
    return {
        "name": doubt.name,
        "sentences": [
            say("solver.doubt", text=doubt.text, line=doubt.line),
            say(f"solver.doubt.{doubt.name if has_subject else doubt.kind}"),
        ],
        "options": [{"id": each, "text": _answer(doubt, each)} for each in doubt.options],
    }


def _answer(doubt: Doubt, option: str) -> Message:
    if doubt.kind == "pass":
        return say("solver.pass", number=int(option))
    return say(f"solver.answer.{doubt.kind}.{option}")


def _mode_choice(name: str, game: DraftGame) -> SolverChoice:
    line = say("solver.rules.classic") if name == Draft().mode else None
    return {
        "name": name,
        "title": MODES[name].title,
        "line": line,
        "chosen": name == game.draft.mode,
    }


def _counts(game: DraftGame) -> list[SolverCount]:
    draft, room = game.draft, PLACES - game.layout.size
    stock, number = len(draft.cards) - game.stock_at, draft.pass_number
    last_pass = max(game.mode.rules.passes or number + 1, number)
    return [
        {"name": "waste", "value": draft.waste, "options": [*range(room + 1)]},
        {"name": "stock", "value": stock, "options": [*range(room - draft.waste + 1)]},
        {"name": "pass", "value": number, "options": [*range(1, last_pass + 1)]},
    ]


# What each stage says and offers.


def _add_typing(view: SolverView, game: DraftGame) -> None:
    draft, entry = game.draft, game.draft.cards[game.draft.latest]
    view["keys"] = {
        "ranks": game.ranks_left(draft.cursor),
        "suits": game.suits_left(draft.latest),
        "suit": "" if entry == REMOVED else entry[1:],
    }
    if any(draft.cards) or draft.waste or len(draft.cards) < PLACES or draft.pass_number > 1:
        view["offers"].append("clear")
    if game.stock_counts:
        view["stockCounts"] = list(game.stock_counts)
        blanks = draft.cards.count("")
        sentence = say("solver.leftover", count=blanks)
        view["offers"].append("along" if game.start and game.start.unseen else "solve")
    elif game.problem:
        sentence, view["outlook"] = game.problem, "bad"
    elif not any(draft.cards):
        sentence = standing(game) or say("solver.begin")
    elif game.start is None:
        sentence = say("solver.toGo", place=_place_name(game, draft.cursor), count=game.missing)
    elif game.start.unseen:
        is_begun = any(draft.cards[game.stock_at :])
        sentence = say(
            "solver.unseen" if is_begun else "solver.readStock", count=len(game.start.unseen)
        )
        view["offers"].append("along")
    else:
        sentence, view["outlook"] = say("solver.whole"), "good"
        if "" in draft.cards and (card := game.cards[draft.cards.index("")]):
            sentence = say("solver.deduced", rank=card[0])
        view["offers"].append("solve")
    view["sentences"] = [sentence]


def _add_playing_along(view: SolverView, game: DraftGame, advice: Advice | None) -> None:
    position, move = game.position, advised_move(game, advice)
    place, asked = awaited_place(game, advice), game.asked(position)
    view["steps"] = _move_options(game, ranked_moves(game, advice), advice)
    view["keys"]["ranks"] = [] if place is None else game.ranks_possible(place)
    view["offers"] += ["back"] * bool(game.step or game.draft.told) + ["next"] * bool(move)
    view["offers"] += ["restart"] * bool(game.step)
    challenge = game.draft.challenge
    is_met = challenge.need and challenge.after(game.goal, position).total >= challenge.target
    if is_met or position.won:
        key, view["outlook"] = "enough" if is_met else "won", "good"
    elif asked and game.cards[asked[0]] in position.stock:
        key = "ask.stock"
    elif asked:
        key = "ask.waste" if position.rules.draw == 1 else "ask.wasteThree"
    elif not view["steps"]:
        key, view["outlook"] = "stuck", "bad"
    elif not move:
        key, view["outlook"] = "thinking", "searching"
    elif place is not None:
        key = "ask.draw" if position.rules.draw == 1 else "ask.drawThree"
    elif advice and not advice.odds:
        key = "advisedPlain" if game.goal.kind == "shortest" else "advisedGoal"
    elif advice and not any(advice.odds.values()):
        key, view["outlook"] = "noOdds", "bad"
    else:
        key = "advised"
    view["sentences"] = [say(f"solver.{key}"), *board_adds(game) * (key in ("won", "stuck"))]


def _add_line(view: SolverView, game: DraftGame) -> None:
    draft, goal, count = game.draft, game.goal, len(game.moves) - game.origin
    value = goal.value(game.positions[-1], count)
    view["steps"] = _line_steps(game)
    view["overview"] = overview(game) if draft.overview and count else None
    view["offers"] += ["overview"] * bool(count)
    view["offers"] += ["back"] * bool(game.step or draft.told)
    view["offers"] += ["next"] * (game.step < len(game.moves)) + ["restart"] * bool(game.step)
    is_lost, is_searching = draft.verdict == "unwinnable", not draft.proof
    sentences = [say("solver.lostHere" if game.origin else "solver.lost")] if is_lost else []
    if game.position.won:
        sentences.append(say("solver.won"))
    if value is not None and (count or (draft.proof and not game.position.won)):
        sentences.append(say(f"solver.{_claim(game)}", result=value_text(goal, value)))
    elif not sentences:
        sentences.append(say("solver.searching" if is_searching else "solver.unknown"))
    if not is_searching:
        sentences += board_adds(game)
    if draft.other is not None:
        key = "solver.other.most" if game.end.won else "solver.other.win"
        view["other"] = say(key, result=value_text(goal, draft.other))
    if is_lost and goal.kind == "shortest":
        view["offers"].append("check")
    view["sentences"] = sentences
    view["outlook"] = "bad" if is_lost else "searching" if is_searching else "good"


def _claim(game: DraftGame) -> str:
    """A line that stops at the need, or gives something up for the board, is not called best."""
    draft, need = game.draft, game.draft.challenge.need
    if not draft.proof:
        return "soFar"
    if game.goal.kind != "shortest":
        if need and game.goal.reaches(game.goal.value(game.end, 0), need):
            return "result"
        if draft.other is not None:
            return "keeps" if game.end.won else "loses"
        if game.end.won and draft.proof == "proven":
            return "provenWin"
    return draft.proof


# The list of moves, in words.


def _line_steps(game: DraftGame) -> list[SolverStep]:
    steps: list[SolverStep] = []
    for start, end in pairwise([game.origin, *game.step_ends]):
        move, draws = game.moves[end - 1], game.moves[start:end].count(DRAW)
        steps.append(
            {
                "id": str(start),
                "text": _step_text(game, move, draws),
                "notes": _places(game, game.positions[end - 1], move),
                "odds": None,
                "state": "done" if end <= game.step else "later" if start > game.step else "now",
            }
        )
    return steps


def _move_options(game: DraftGame, moves: list[Move], advice: Advice | None) -> list[SolverStep]:
    """Each legal move, with the coach's first once it is known."""
    is_chosen = advice is not None or len(moves) == 1
    return [
        {
            "id": game.by_places(move),
            "text": _step_text(game, move, draws=move == DRAW),
            "notes": _places(game, game.position, move),
            "odds": advice.percents.get(move) if advice else None,
            "state": "now" if is_chosen and move == moves[0] else "later",
        }
        for move in moves
    ]


def _step_text(game: DraftGame, move: Move, draws: int) -> Message:
    kind = move if move in (DRAW, REDEAL) else ("king", "pair")[len(cards_of(move)) - 1]
    names = [_name_of(game.face(card)) for card in cards_of(move)]
    cards = dict(zip(("first", "second"), names, strict=False))
    return say(f"solver.{'drawThen' if draws else 'step'}.{kind}", count=int(draws), **cards)


def _places(game: DraftGame, position: Position, move: Move) -> list[Message]:
    return [
        say("solver.where", rank=card[0], place=_where(game, position, card))
        for card in cards_of(move)
    ]


def _where(game: DraftGame, position: Position, card: Card) -> Message:
    if card in position.laid:
        return _slot_name(game.layout, position.laid.index(card))
    return say("solver.place.wasteTop" if card in position.waste else "solver.place.stockTop")


# The picture of the table.


def _step_picture(game: DraftGame, advice: Advice | None) -> SolverPicture:
    """A step of a line is shown with its draws made, so that both of its cards are in sight."""
    position, move = game.position, None
    if game.stage == "along":
        move = advised_move(game, advice)
    elif end := game.next_end:
        position, move = game.positions[end - 1], game.moves[end - 1]
    return _played_picture(game, position, cards_of(move or DRAW) or position.stock[: move == DRAW])


def _name_of(face: str) -> Message:
    """A card by as much as was given of it, so that no suit is invented."""
    return say("solver.card", card=face) if len(face) == 2 else say("solver.rank", rank=face)


def _slot_name(layout: Layout, slot: int) -> Message:
    area, _, column, _, shape = layout.slots[slot]
    is_stacked = layout.covers[slot] or layout.lies_on[slot]
    kind = "column" if area == "reserve" and is_stacked else area
    row = layout.row_in_shape(layout.slots[slot])
    key = "place.pyramids" if layout.pyramids > 1 else f"solver.place.{kind}"
    return say(key, row=row + 1, column=column + 1, number=shape + 1)


def _place_name(game: DraftGame, place: int) -> Message:
    if place < game.layout.size:
        return _slot_name(game.layout, place)
    if place < game.stock_at:
        return say("solver.place.waste", number=place - game.layout.size + 1)
    return say("solver.place.stock", number=place - game.stock_at + 1)


def _typed_picture(game: DraftGame) -> SolverPicture:
    draft, size = game.draft, game.layout.size
    faulty = _faulty(game)
    cards = []
    for place, entry in enumerate(draft.cards):
        state: State = "card" if is_card(entry) else "gone" if entry else "blank"
        mark: Mark = "cursor" if place == draft.cursor else "faulty" if place in faulty else None
        cards.append(_card(place, entry, state, mark, _place_name(game, place)))
    stock, waste = cards[game.stock_at :], cards[size : game.stock_at]
    return {
        "rows": _rows(game.layout, cards[:size]),
        "stock": stock,
        "waste": waste,
        "stockCount": len(stock),
        "wasteCount": len(waste),
        "passNumber": draft.pass_number,
    }


def _played_picture(game: DraftGame, position: Position, marked: Iterable[Card]) -> SolverPicture:
    """Of the piles, only what a player would see."""
    rules, next_cards, asked = position.rules, set(marked), game.asked(position)[:1]

    def shown(card: Card, where: Message, face_up: bool = True) -> SolverCard:
        place, face = game.cards.index(card), game.face(card)
        state: State = "down" if not face_up else "card" if face else "blank"
        mark: Mark = "cursor" if place in asked else "next" if card in next_cards else None
        return _card(place, face, state, mark, where)

    laid = [
        shown(card, _slot_name(game.layout, slot))
        if card
        else _card(slot, "", "gone", None, _slot_name(game.layout, slot))
        for slot, card in enumerate(position.laid)
    ]
    on_stock, on_waste = say("solver.place.stockTop"), say("solver.place.wasteTop")
    return {
        "rows": _rows(game.layout, laid),
        "stock": [shown(card, on_stock, rules.open_stock) for card in position.stock[:1]],
        "waste": [shown(card, on_waste) for card in position.waste[-rules.draw :]],
        "stockCount": len(position.stock),
        "wasteCount": len(position.waste),
        "passNumber": position.pass_number,
    }


def _card(place: int, entry: str, state: State, mark: Mark, where: Message) -> SolverCard:
    face = entry if state == "card" else ""
    what = _name_of(face) if face else say(f"solver.{state}")
    label = say("solver.tile", place=where, card=what)
    return {"place": place, "face": face, "state": state, "mark": mark, "label": label}


def _rows(layout: Layout, cards: list[SolverCard]) -> list[SolverRow]:
    rows = groupby(zip(layout.slots, cards, strict=True), lambda pair: (pair[0].shape, pair[0].row))
    return [{"shape": shape, "cards": [card for _, card in row]} for (shape, _), row in rows]


def _faulty(game: DraftGame) -> set[int]:
    """Cards that are there too often, and removed ones that something lies on."""
    cards = game.draft.cards
    copies = Counter(entry for entry in cards if is_card(entry))
    ranks = Counter(entry[0] for entry in copies.elements())
    faulty = {place for place, entry in enumerate(cards) if entry[1:] and copies[entry] > 1} or {
        place for place, entry in enumerate(cards) if ranks[entry[:1]] > len(SUITS)
    }
    return faulty | {
        slot
        for slot, covers in enumerate(game.layout.covers)
        if cards[slot] == REMOVED and any(is_card(cards[lower]) for lower in covers)
    }
