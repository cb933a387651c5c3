"""Moves as a short list in words, by rank and place."""

from itertools import pairwise

from pyramid.coach.odds import Advice
from pyramid.rules import DRAW, REDEAL, Move, Position, cards_of
from pyramid.rules.cards import Card
from pyramid.text import Message, say
from pyramid.view.solving.picture import name_of, slot_name
from pyramid.view.solving.shapes import SolverStep
from pyramid.view.solving.study import Study, stops


def line_steps(study: Study) -> list[SolverStep]:
    steps: list[SolverStep] = []
    for start, end in pairwise([study.origin, *stops(study.moves, study.origin)]):
        move, draws = study.moves[end - 1], study.moves[start:end].count(DRAW)
        steps.append(
            {
                "id": str(start),
                "text": _text(study, move, draws),
                "notes": _places(study, study.positions[end - 1], move),
                "odds": None,
                "state": "done" if end <= study.step else "later" if start > study.step else "now",
            }
        )
    return steps


def options(study: Study, moves: list[Move], advice: Advice | None) -> list[SolverStep]:
    """Each legal move, with the coach's first once it is known."""
    is_chosen = advice is not None or len(moves) == 1
    return [
        {
            "id": study.by_places(move),
            "text": _text(study, move, draws=move == DRAW),
            "notes": _places(study, study.position, move),
            "odds": round(100 * advice.odds[move]) if advice else None,
            "state": "now" if is_chosen and move == moves[0] else "later",
        }
        for move in moves
    ]


def _text(study: Study, move: Move, draws: int) -> Message:
    kind = move if move in (DRAW, REDEAL) else ("king", "pair")[len(cards_of(move)) - 1]
    names = [name_of(study.face(card)) for card in cards_of(move)]
    cards = dict(zip(("first", "second"), names, strict=False))
    return say(f"solver.{'drawThen' if draws else 'step'}.{kind}", count=int(draws), **cards)


def _places(study: Study, position: Position, move: Move) -> list[Message]:
    return [
        say("solver.where", rank=card[0], place=_where(study, position, card))
        for card in cards_of(move)
    ]


def _where(study: Study, position: Position, card: Card) -> Message:
    if card in position.laid:
        return slot_name(study.layout, position.laid.index(card))
    return say("solver.place.wasteTop" if card in position.waste else "solver.place.stockTop")
