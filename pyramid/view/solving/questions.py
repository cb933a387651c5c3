"""What the Solver asks where it would otherwise have to guess."""

from typing import TypedDict

from pyramid.formats.deck_text import Doubt
from pyramid.text import Message, say
from pyramid.view.solving.draft_game import DraftGame


class SolverOption(TypedDict):
    id: str  # to send back when it is chosen
    text: Message


class SolverQuestion(TypedDict):
    name: str
    sentences: list[Message]
    options: list[SolverOption]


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


def gone_options(game: DraftGame) -> list[int]:
    """The player counts the board as it is now, so the moves since its start are added."""
    rank = game.goal.counted_rank
    before, now = (
        sum(card[0] == rank for card in position.cards())
        for position in (game.positions[0], game.position)
    )
    return [count + before - now for count in game.gone_counts]
