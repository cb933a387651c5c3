"""Results as people read them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyramid.cli.output import Record
from pyramid.rules import Mode, Move, Position, mode_named
from pyramid.rules.cards import ORDERED_DECK
from pyramid.rules.goals import Goal
from pyramid.rules.position import REMOVED
from pyramid.rules.sight import Sight
from pyramid.text import Value, say

if TYPE_CHECKING:
    from pyramid.cli.games import GivenGame
    from pyramid.kinds.expedition.routes import Route
    from pyramid.kinds.journey.levels import Level
    from pyramid.puzzles import Puzzle

_MOVE_COLUMNS = 5
_CARD_WIDTH = 4
_ODDS_WIDTH = 20


def deal(record: Record, mode: Mode) -> str:
    """A deal, in a form that the other commands read back."""
    title = _text("cli.daily" if "date" in record else "cli.deal", **record)
    return "\n".join([title, *_table(Sight(Position.deal(record["deck"], mode)))])


def solution(record: Record, game: "GivenGame", goal: Goal | None) -> str:
    moves, lines = record["moves"], _heading(record, game.written())
    if record.get("score") is not None:
        lines.append(_text("cli.best.score", count=record["score"]))
    is_winnable = record["verdict"] == "winnable"
    if "need" in record:
        lines.append(_text("cli.met" if record["met"] else "cli.notMet", need=record["need"]))
    if game.position.won:
        lines.append(_text("move.won"))
    elif goal and goal.kind != "shortest":
        return "\n".join([*lines, *_goal_lines(record, goal)])
    elif is_winnable:
        lines.append(_text("cli.shortest" if goal else "cli.winnable", count=len(moves)))
    else:
        lines.append(_text("cli.unwinnable"))
    return "\n".join([*lines, *_numbered(moves)])


def _goal_lines(record: Record, goal: Goal) -> list[str]:
    """The line for the goal, and then the best win if that is another."""
    moves, winning = record["moves"], record["winning"]
    wins, is_met = winning and winning["moves"] == moves, record.get("met")
    lines = [_text("cli.canBeWon" if winning else "cli.unwinnable")]
    if not is_met:
        lines.append(_text(f"cli.best.{goal.kind}", count=record["value"], rank=goal.rank))
    if moves:
        key = "cli.reachesAndWins" if wins else "cli.reaches"
        lines += [_text(key, count=len(moves), value=record["value"]), *_numbered(moves)]
    else:
        lines.append(_text("cli.already" if is_met else "cli.noGain", value=record["value"]))
    if winning and not (wins or is_met):
        lines += [_text("cli.bestWin", value=winning["value"]), *_numbered(winning["moves"])]
    return lines


def advice(record: Record, game: "GivenGame") -> str:
    from pyramid.coach.odds import percent

    lines = _heading(record, game.seen())
    if record["move"] is None:
        return "\n".join([*lines, _text(f"cli.over.{game.position.status}")])
    lines.append(_text("cli.advice", move=record["move"]))
    for move, odds in record["odds"].items():
        bar = "#" * round(odds * _ODDS_WIDTH)
        lines.append(f"  {move:<7}{percent(odds, record['exact']):>4}%  {bar}".rstrip())
    if not record["exact"]:
        return "\n".join([*lines, _text("cli.estimates")])
    return "\n".join([*lines, _text("cli.exact" if any(record["odds"].values()) else "cli.lost")])


def review(record: Record, game: "GivenGame", accuracy: int | None) -> str:
    """The table before the losing move, if there is one, and else at the end."""
    number = record["move_number"]
    lines = _heading(record, game.written(number - 1 if number else -1))
    if number:
        lines.append(_text(f"cli.blame.{record['blame']}"))
        lines.append(_text("cli.losingMove", number=number, move=game.moves[number - 1]))
        lines += filter(None, [record["reason"]])
        lines.append(_text("cli.better", move=record["better"]))
    else:
        outcome = record["blame"] or ("won" if game.position.won else "open")
        lines.append(_text(f"cli.blame.{outcome}"))
    if accuracy is not None:
        lines.append(_text("cli.accuracy", percent=accuracy))
    return "\n".join(lines)


def replay(record: Record, game: "GivenGame") -> str:
    passes = game.position.rules.passes
    standing = _text(
        "cli.standing" if passes else "cli.standingEndless",
        status=_text(f"cli.status.{record['status']}"),
        score="?" if record["score"] is None else record["score"],
        number=record["pass"],
        passes=passes or 0,
    )
    lines = [*_heading(record, game.written()), standing]
    if record["legal"]:
        lines.append(_text("cli.legal", moves=" ".join(record["legal"])))
    return "\n".join(lines)


def level_line(_: Record, shown: "Level") -> str:
    one, two, three = shown.stars
    return _text(
        f"cli.level.{shown.goal.kind}",
        number=shown.number,
        mode=mode_named(shown.mode).title,
        rank=shown.goal.rank,
        one=one,
        two=two,
        three=three,
    )


def level(record: Record, shown: "Level") -> str:
    table = _table(Sight(shown.position()))
    line = _text("cli.threeStars", count=len(shown.moves))
    return "\n".join([level_line(record, shown), *table, line, *_numbered(shown.moves)])


def puzzle(record: Record, shown: "Puzzle") -> str:
    start = shown.position()
    lines = [
        _text("cli.datedPuzzle" if "date" in record else "cli.puzzle", **record),
        *_table(Sight(start)),
        _text("cli.redeals", count=start.passes_left or 0),
        _text("cli.winnable", count=len(shown.moves)),
        *_numbered(shown.moves),
        _text("cli.trap", number=shown.key + 1, move=shown.trap),
        _text("cli.idea", name=say(f"idea.{shown.idea}"), line=say(f"idea.{shown.idea}.line")),
    ]
    return "\n".join(lines)


def expedition(record: Record, route: "Route") -> str:
    from pyramid.kinds.expedition.view import target

    title = _text("cli.openExpedition", number=route.number, count=route.start.deals)
    if route.day:
        title = _text("cli.expedition", date=record["date"], grade=route.grade, aim=target(route))
    lines = [title, _text("cli.boards", numbers=list(map(str, record["numbers"])))]
    for number, (deck, line) in enumerate(zip(record["decks"], record.get("lines", ())), 1):  # noqa: B905
        table = _table(Sight(Position.start(deck, "classic")))
        lines += ["", _text("expedition.board", number=number), *table, *_numbered(line)]
    return "\n".join(lines)


def stock_of(sight: Sight) -> list[str]:
    return ["??" if at in sight.unseen else card for at, card in enumerate(sight.position.stock)]


def _heading(record: Record, sight: Sight) -> list[str]:
    title = _text("cli.deck", line=record["line"], mode=sight.position.mode.name)
    return [title, *record["notes"], *_table(sight)]


def _table(sight: Sight) -> list[str]:
    position = sight.position
    slots = position.rules.layout.slots
    rows: dict[tuple[str, int], str] = {}
    for slot, card in zip(slots, position.laid, strict=True):
        left = min(other.x for other in slots if other.area == slot.area)
        row = rows.get((slot.area, slot.row), "")
        indent = round((slot.x - left) * _CARD_WIDTH)
        rows[slot.area, slot.row] = row.ljust(indent) + (card or REMOVED)
    lines = [row for (area, _), row in rows.items() if area == "pyramid"]
    reserve = [row for (area, _), row in rows.items() if area == "reserve"]
    if len(reserve) > 1:
        lines += [_text("cli.columns"), *reserve]
    elif reserve:
        lines.append(_pile("cli.reserve", reserve[0].split()))
    if len(slots) < len(ORDERED_DECK):
        lines.append(_pile("cli.stock", stock_of(sight)))
    if position.waste:
        lines.append(_pile("cli.waste", position.waste[::-1]))
    return lines


def _pile(key: str, cards: Sequence[str]) -> str:
    return _text(key, cards=" ".join(cards) or _text("cli.empty"))


def _numbered(moves: Sequence[Move]) -> list[str]:
    cells = [f"{number:>3}. {move:<7}" for number, move in enumerate(moves, 1)]
    return [
        " ".join(cells[start : start + _MOVE_COLUMNS]).rstrip()
        for start in range(0, len(cells), _MOVE_COLUMNS)
    ]


def _text(key: str, /, **values: Value) -> str:
    return str(say(key, **values))
