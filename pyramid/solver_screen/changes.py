"""What each of the Solver's controls makes of the draft: its cards, then its answer."""

from pyramid.coach.odds import Advice
from pyramid.formats.deck_text import Doubt, preview
from pyramid.rules import DRAW, Move, mode_named
from pyramid.rules.position import REMOVED
from pyramid.solver_screen.draft import LAST_PASS, PLACES, Draft, SolverRequest, fitted
from pyramid.solver_screen.draft_game import (
    DraftGame,
    advised_move,
    awaited_place,
    game_of,
    gone_options,
    points_goal,
    ranked_moves,
)
from pyramid.text import InputError, Message

# A text that only stops short is no mistake here, since the keypad can give the rest.
_UNFINISHED = ("deck.short", "deck.shortLabelled")


def point(game: DraftGame, request: SolverRequest) -> Draft:
    if game.stage != "cards":
        raise InputError("solver.onlyPicture")
    place = min(max(request["place"], 0), len(game.draft.cards) - 1)
    return game.draft._replace(cursor=place, latest=place)


def move_cursor(game: DraftGame, request: SolverRequest) -> Draft:
    layout, cursor = game.layout, game.draft.cursor
    starts = [slot for slot, each in enumerate(layout.slots) if each.column == 0]
    edges = sorted({*starts, layout.size, game.stock_at, len(game.draft.cards)})
    row = sum(edge <= cursor for edge in edges) - 1
    to = min(max(row + request["down"], 0), len(edges) - 2)
    place = min(edges[to] + cursor - edges[row], edges[to + 1] - 1)
    return point(game, {"do": "point", "place": place + request["across"]})


def type_rank(game: DraftGame, request: SolverRequest) -> Draft:
    rank, cursor = request["rank"], game.draft.cursor
    if rank not in game.ranks_left(cursor):
        raise InputError("solver.usedUp", rank=rank)
    old = game.draft.cards[cursor]
    return _advanced(_with_cards(game, {cursor: old if old[:1] == rank else rank}))


def type_suit(game: DraftGame, request: SolverRequest) -> Draft:
    """For the latest card. The same suit again takes it off."""
    suit, place = request["suit"], game.draft.latest
    entry = game.draft.cards[place]
    if suit not in game.suits_left(place):
        return game.draft
    return _with_cards(game, {place: entry[0] if entry[1:] == suit else entry[0] + suit})


def mark_gone(game: DraftGame, _: SolverRequest) -> Draft:
    """A card cannot leave before those that lie on it, so blanks among them are gone too."""
    cards, covers = game.draft.cards, game.layout.covers
    gone = [game.draft.cursor]
    for slot in gone:
        lower = covers[slot] if slot < len(covers) else ()
        gone += [each for each in lower if not cards[each] and each not in gone]
    return _advanced(_with_cards(game, dict.fromkeys(gone, REMOVED)))


def erase(game: DraftGame, _: SolverRequest) -> Draft:
    """The card at the cursor, or at a blank the one that was typed last."""
    draft = game.draft
    place = draft.cursor
    if not draft.cards[place]:
        place = draft.latest if draft.cards[draft.latest] else max(place - 1, 0)
    return _with_cards(game, {place: ""})._replace(cursor=place, latest=place)


def clear(game: DraftGame, _: SolverRequest) -> Draft:
    draft = game.draft
    kept = ("mode", "goal", "challenge", "typed", "shelved", "overview")
    return Draft(**{name: getattr(draft, name) for name in kept})


def next_board(game: DraftGame, request: SolverRequest) -> Draft:
    if game.gone_counts:
        return game.draft
    challenge = game.draft.challenge.after(game.goal, game.end)
    return clear(game, request)._replace(challenge=challenge, typed=())


def read_text(game: DraftGame, request: SolverRequest) -> tuple[Draft, list[Message]] | Doubt:
    """The draft with its notes, or else the next question that the text leaves open.

    With `anyway`, a faulty text goes on the table as far as it can be read.
    """
    top_last = request.get("topLast") or None  # a switch that was left alone says nothing
    read = preview(request["text"], game.mode, top_last, request.get("answers"))
    table, problem = read.table, read.problem
    is_refused = problem and problem.key not in _UNFINISHED and not request.get("anyway")
    if read.doubt and (problem == read.doubt.refusal or not is_refused):
        return read.doubt
    if problem and (is_refused or not any(table.entries())):
        raise InputError(problem.key, **problem.values)
    cards = (*table.laid, *table.waste, *table.stock)
    draft = clear(game, request)._replace(
        cards=cards if read.under_way else cards + ("",) * PLACES,
        waste=len(table.waste),
        pass_number=table.pass_number,
        counted=read.under_way,
    )
    notes = [note for note in read.notes if note.key != "deck.suitsInTurn"]
    return _at_first_blank(fitted(draft)), notes


def count_piles(game: DraftGame, request: SolverRequest) -> Draft:
    """No card changes its pile. Until the stock is counted, it has the room that is left."""
    draft, size, room = game.draft, game.layout.size, PLACES - game.layout.size
    waste, stock = draft.cards[size : game.stock_at], draft.cards[game.stock_at :]
    waste = _resized(waste, min(request.get("waste", len(waste)), room))
    count = request.get("stock", len(stock) if draft.counted else room)
    if "stock" not in request and any(stock[room - len(waste) :]):
        raise InputError("solver.noRoom", count=room)
    new_stock = _resized(stock, min(count, room - len(waste)))
    number = min(max(request.get("pass", draft.pass_number), 1), LAST_PASS)
    if len(waste) != draft.waste:  # the moves began from other piles
        draft = from_step(draft, 0)._replace(told=())
    draft = from_step(draft, min(game.played, draft.step))._replace(
        cards=draft.cards[:size] + waste + new_stock,
        waste=len(waste),
        pass_number=number,
        counted=draft.counted or "stock" in request,
    )
    return _at_first_blank(fitted(draft))


def choose_rules(game: DraftGame, request: SolverRequest) -> Draft:
    mode = mode_named(request["mode"])
    if mode == game.mode:
        return game.draft
    counted = game.draft.counted and mode.rules.layout == game.layout
    draft = from_step(game.draft, game.played)._replace(mode=mode.name, counted=counted)
    if game.goal == points_goal(game.mode.name) and not draft.challenge.total:
        draft = draft._replace(goal=points_goal(mode.name).name)
    return fitted(draft)


def suggest_rules(game: DraftGame, request: SolverRequest) -> Draft:
    """From another screen, which cannot show what they would do to cards that are here."""
    return game.draft if any(game.draft.cards) else choose_rules(game, request)


def other_line(game: DraftGame, _: SolverRequest) -> Draft:
    if game.draft.other is None:
        return game.draft
    return from_step(game.draft, game.played)._replace(line="most" if game.end.won else "win")


def switch_view(game: DraftGame, _: SolverRequest) -> Draft:
    return game.draft._replace(overview=not game.draft.overview)


def solve(game: DraftGame, request: SolverRequest) -> Draft:
    """Where blanks may be left over, `stock` must say how many cards there are."""
    draft = game.draft
    if game.stock_counts:
        if not (length := game.stock_counts.get(request.get("stock", -1))):
            raise InputError("solver.stockSize")
        draft = fitted(draft._replace(cards=draft.cards[:length], counted=True))
    elif game.problem:
        raise InputError(game.problem.key, **game.problem.values)
    elif game.missing:
        raise InputError("solver.missing", count=game.missing)
    if draft.gone:  # it was said of the table before this correction
        draft = from_step(draft, game.played)._replace(gone="")
    return draft._replace(solving=True)


def tell_gone(game: DraftGame, request: SolverRequest) -> Draft:
    count = dict(zip(gone_options(game), game.gone_counts, strict=True)).get(request["count"])
    if count is None:
        return game.draft
    return from_step(game.draft, game.step)._replace(gone=f"{game.goal.counted_rank}{count}")


def edit(game: DraftGame, _: SolverRequest) -> Draft:
    return game.draft._replace(solving=False)


def restart(game: DraftGame, _: SolverRequest) -> Draft:
    """Back to the table as it was typed. The cards that have been given since stay known."""
    return from_step(game.draft, 0)._replace(told=()) if game.draft.origin else _go_to(game, 0)


def _go_to(game: DraftGame, step: int) -> Draft:
    """A line that is being followed is never swapped for a better one."""
    draft = game.draft
    if step not in (game.origin, *game.step_ends):
        return draft
    # Its search stops with the first step, and goes on from the beginning.
    proof = "proven" if draft.proof == "proven" else "unproven" if step > game.origin else ""
    return draft._replace(step=step, proof=proof)


def forward(game: DraftGame, advice: Advice | None) -> Draft:
    if game.stage == "along":
        move = advised_move(game, advice)
        return _with_move(game, move) if move else game.draft
    return _go_to(game, game.next_end) if game.next_end else game.draft


def back(game: DraftGame, _: SolverRequest) -> Draft:
    """Takes back a step of the line, or else the last card that was given, or else a move."""
    draft, step = game.draft, game.step
    if step > game.origin:
        starts = [game.origin, *game.step_ends]
        return _go_to(game, max(start for start in starts if start < step))
    told = [each for each in draft.told if each[0] <= step and draft.cards[each[1]]]
    if not told or told[-1][0] != step:
        return from_step(draft, step - 1) if step else draft
    place = told[-1][1]
    cards = (*draft.cards[:place], "", *draft.cards[place + 1 :])
    return from_step(draft._replace(cards=cards, told=tuple(told[:-1])), step)


def choose(game: DraftGame, chosen: str, advice: Advice | None) -> Draft:
    """A row of the list: a step to look at, or while playing along the move that was made."""
    if game.stage == "line":
        return (
            _go_to(game, int(chosen))._replace(overview=False) if chosen.isdigit() else game.draft
        )
    moves = [move for move in ranked_moves(game, advice) if game.by_places(move) == chosen]
    return _with_move(game, moves[0]) if moves else game.draft


def tell_card(game: DraftGame, rank: str, advice: Advice | None) -> Draft:
    """The card that has turned up. After advice to draw, giving it makes the draw too."""
    place = awaited_place(game, advice)
    if place is None:
        return game.draft
    if rank not in game.ranks_possible(place):
        raise InputError("solver.notLeft", rank=rank)
    if not game.asked(game.position):
        game = game_of(_with_move(game, DRAW))
    draft = game.draft
    cards = (*draft.cards[:place], rank, *draft.cards[place + 1 :])
    told = tuple(sorted({*draft.told, (game.step, place)}))
    # A card that was erased is asked for again, and the moves that came after it are still made.
    return from_step(draft._replace(cards=cards, told=told), draft.step)


def _with_move(game: DraftGame, move: Move) -> Draft:
    moves = (*game.draft.moves[: game.step], game.by_places(move))
    return from_step(game.draft._replace(moves=moves), len(moves))


def from_step(draft: Draft, played: int) -> Draft:
    """With so many of its moves as made, and an answer still to be found from there."""
    told = tuple((step, place) for step, place in draft.told if step <= played)
    made = draft._replace(moves=draft.moves[:played], origin=played, step=played, told=told)
    return made._replace(proof="", verdict="", other=None)


def _with_cards(game: DraftGame, entries: dict[int, str]) -> Draft:
    """The moves that were made stay made."""
    draft = game.draft
    cards = tuple(entries.get(place, entry) for place, entry in enumerate(draft.cards))
    return draft if cards == draft.cards else from_step(draft, game.played)._replace(cards=cards)


def _advanced(draft: Draft) -> Draft:
    """The cursor goes on to the next blank, round the end if need be."""
    at, count = draft.cursor, len(draft.cards)
    blanks = (place % count for place in range(at, at + count) if not draft.cards[place % count])
    return draft._replace(cursor=next(blanks, at), latest=at)


def _at_first_blank(draft: Draft) -> Draft:
    place = draft.cards.index("") if "" in draft.cards else 0
    return draft._replace(cursor=place, latest=place)


def _resized(pile: tuple[str, ...], count: int) -> tuple[str, ...]:
    return (pile + ("",) * count)[: max(count, 0)]
