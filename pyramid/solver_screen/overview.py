"""A whole line in few words: each run of draws, with the removals that follow it."""

from itertools import pairwise
from typing import TypedDict

from pyramid.rules import DRAW, REDEAL, Position, cards_of
from pyramid.rules.cards import Card
from pyramid.solver_screen.draft_game import DraftGame
from pyramid.text import Message, say


class BriefCard(TypedDict):
    rank: str
    where: Message | None  # only if another card of its rank could be taken for it


class SolverRun(TypedDict):
    id: str  # of its first step
    turn: Message | None  # what to do with the stock first
    removals: list[list[BriefCard]]
    done: bool


def overview(game: DraftGame) -> list[SolverRun]:
    moves, origin = game.moves, game.origin
    starts = [
        at
        for at in range(origin, len(moves))
        if at == origin or (not cards_of(moves[at]) and moves[at - 1 : at + 1] != [DRAW, DRAW])
    ]
    return [_run(game, start, end) for start, end in pairwise([*starts, len(moves)])]


def _run(game: DraftGame, start: int, end: int) -> SolverRun:
    moves = game.moves[start:end]
    turn = say("solver.brief.draw", count=moves.count(DRAW)) if DRAW in moves else None
    return {
        "id": str(max(step for step in (game.origin, *game.step_ends) if step <= start)),
        "turn": say("solver.brief.redeal") if REDEAL in moves else turn,
        "removals": [
            [{"rank": card[0], "where": _where(position, card, moves)} for card in cards_of(move)]
            for position, move in zip(game.positions[start:], moves, strict=False)
            if cards_of(move)
        ],
        "done": end <= game.step,
    }


def _where(position: Position, card: Card, run: list[str]) -> Message | None:
    alike = [each for each in position.movable() if each[0] == card[0]]
    if len(alike) == 1 or set(alike) <= set(run):  # Kings that all go can go in any order
        return None
    if card not in position.laid:
        return say("solver.brief.waste" if card in position.waste else "solver.brief.stock")
    slots = dict(zip(position.laid, position.rules.layout.slots, strict=True))
    laid = [slots[each] for each in alike if each in slots]
    own = slots[card]
    across = sorted(slot.x for slot in laid if slot.shape == own.shape)
    several = position.rules.layout.pyramids > 1
    area = say(f"solver.brief.{'pyramids' if several else own.area}", number=own.shape + 1)
    if len(across) == 1:
        return area
    key = {across[0]: "left", across[-1]: "right"}.get(own.x, "between")
    side = say(f"solver.brief.{key}", number=across.index(own.x) + 1)
    return side if len(across) == len(laid) else say("solver.brief.both", area=area, side=side)
