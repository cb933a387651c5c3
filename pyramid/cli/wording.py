"""Results as people read them."""

from collections.abc import Sequence

from pyramid.cli.output import Record
from pyramid.rules import Move, Position
from pyramid.rules.cards import ROW_SLOTS, ROWS, SLOTS, Card
from pyramid.text import Value, say

_MOVE_COLUMNS = 5


def deal(record: Record) -> str:
    """A deal, in a form that `solve` and `replay` read back."""
    key = "cli.daily" if "date" in record else "cli.deal"
    deck = record["deck"]
    lines = [_text(key, **record), *_pyramid(deck[:SLOTS]), _pile("cli.stock", deck[SLOTS:])]
    return "\n".join(lines)


def solution(record: Record, position: Position) -> str:
    moves = record["moves"]
    if position.won:
        verdict = _text("move.won")
    elif record["verdict"] == "unwinnable":
        verdict = _text("cli.unwinnable")
    else:
        verdict = _text("cli.winnable", count=len(moves))
    lines = _table(record, position)
    if record.get("score") is not None:
        lines.append(_text("cli.bestScore", score=record["score"]))
    return "\n".join([*lines, verdict, *_numbered(moves)])


def replay(record: Record, position: Position) -> str:
    standing = _text(
        "cli.standing",
        status=_text(f"cli.status.{record['status']}"),
        score=record["score"],
        number=position.pass_number,
        passes=position.mode.rules.passes or 1,
    )
    lines = [*_table(record, position), standing]
    if record["legal"]:
        lines.append(_text("cli.legal", moves=" ".join(record["legal"])))
    return "\n".join(lines)


def _table(record: Record, position: Position) -> list[str]:
    lines = [_text("cli.deck", line=record["line"], mode=position.mode.name), *record["notes"]]
    lines += [*_pyramid(position.pyramid), _pile("cli.stock", position.stock)]
    if position.waste:
        lines.append(_pile("cli.waste", position.waste[::-1]))
    return lines


def _pyramid(cards: Sequence[Card | None]) -> list[str]:
    return [
        "  " * (ROWS - len(row)) + "  ".join(cards[slot] or ".." for slot in row)
        for row in ROW_SLOTS
    ]


def _pile(key: str, cards: Sequence[Card]) -> str:
    return _text(key, cards=" ".join(cards) or _text("cli.empty"))


def _numbered(moves: Sequence[Move]) -> list[str]:
    cells = [f"{number:>3}. {move:<7}" for number, move in enumerate(moves, 1)]
    return [
        " ".join(cells[start : start + _MOVE_COLUMNS]).rstrip()
        for start in range(0, len(cells), _MOVE_COLUMNS)
    ]


def _text(key: str, /, **values: Value) -> str:
    return str(say(key, **values))
