"""What each command does. A command's docstring is its help, and it imports only what it uses."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pyramid.cli import wording
from pyramid.cli.output import Output, Record
from pyramid.rules import MODES, Move, Position, read_move
from pyramid.rules.scoring import score
from pyramid.text import InputError

if TYPE_CHECKING:
    from datetime import date


def deal(arguments: Namespace) -> None:
    """Print new deals, a numbered deal or a date's Daily."""
    from pyramid.rules.shuffle import numbered_deck

    with Output(wording.deal, arguments.json) as output:
        for done, (number, day) in enumerate(_deals(arguments), 1):
            record: Record = {"number": number, "deck": numbered_deck(number)}
            if day:
                record["date"] = day.isoformat()
            output.write(record, done / arguments.count)


def solve(arguments: Namespace) -> None:
    """Find a winning line for each deck, or prove that there is none."""
    from pyramid import solver

    if arguments.best and not MODES[arguments.mode].rules.open_stock:
        raise InputError("cli.bestMode")
    with Output(wording.solution, arguments.json) as output:
        for position, about, progress in _positions(arguments):
            record: Record
            if arguments.best:
                best = solver.finish(solver.search_best(position, limit=None))
                record = {"verdict": "unwinnable", "moves": (), "score": None}
                if best:
                    record = {"verdict": "winnable", "moves": best.moves, "score": best.score}
            else:
                solution = solver.solve(position)
                record = {"verdict": solution.verdict, "moves": solution.moves}
            output.write(record | about, progress, position)


def replay(arguments: Namespace) -> None:
    """Play moves on each deck and print the position."""
    with Output(wording.replay, arguments.json) as output:
        for position, about, progress in _positions(arguments):
            record: Record = {
                "status": position.status,
                "score": score(position),
                "pass": position.pass_number,
                "legal": position.legal_moves(),
                "pyramid": position.pyramid,
                "stock": position.stock,
                "waste": position.waste,
            }
            output.write(record | about, progress, position)


def serve(arguments: Namespace) -> None:
    """Serve the game on 127.0.0.1."""
    from pyramid.cli import server

    server.serve(arguments.port, not arguments.no_browser)


def _deals(arguments: Namespace) -> "Iterator[tuple[int, date | None]]":
    """The number of each deal that was asked for, and its date if it is a Daily."""
    from datetime import date, timedelta

    from pyramid.coach.deals import find_daily, find_deal
    from pyramid.rules.shuffle import LAST_DEAL, read_date, read_deal_number
    from pyramid.solver import finish

    count = arguments.count
    if arguments.number is not None:
        first = read_deal_number(arguments.number)
        if first + count - 1 > LAST_DEAL:
            raise InputError("cli.countPastEnd", last=LAST_DEAL)
        yield from ((number, None) for number in range(first, first + count))
    elif arguments.date is not None or arguments.mode == "daily":
        if arguments.mode not in (None, "daily"):
            raise InputError("cli.dateMode", mode=arguments.mode)
        start = date.today() if arguments.date is None else read_date(arguments.date)
        if count - 1 > (date.max - start).days:
            raise InputError("cli.countPastEnd", last=date.max.isoformat())
        for day in (start + timedelta(days) for days in range(count)):
            yield finish(find_daily(day)), day
    else:
        for _ in range(count):
            seed = int.from_bytes(os.urandom(8))
            yield finish(find_deal(MODES[arguments.mode or "easy"], seed)), None


def _positions(arguments: Namespace) -> Iterator[tuple[Position, Record, float | None]]:
    """For each deck: the position after the moves, how the deck was read, and the progress."""
    from pyramid.cli.source import Source
    from pyramid.formats.deck_text import read_decks

    moves = _read_moves(arguments.moves)
    source = Source(arguments.file)
    for deck, line, notes in read_decks(source.text()):
        position = Position.start(deck, arguments.mode)
        for number, move in enumerate(moves, 1):
            try:
                position = position.play(move)
            except InputError as error:
                raise InputError(
                    "cli.illegalMove", number=number, move=move, line=line, reason=str(error)
                ) from error
        about: Record = {"deck": deck, "line": line, "notes": [str(note) for note in notes]}
        yield position, about, source.progress()


def _read_moves(text: str) -> list[Move]:
    moves = []
    for number, word in enumerate(re.findall(r"(?:\s*\+\s*|[^\s,;\[\]\"'])+", text), 1):
        try:
            moves.append(read_move("".join(word.split())))
        except InputError as error:
            raise InputError("cli.unreadableMove", number=number, reason=str(error)) from error
    return moves
