"""The commands' options and their help."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from pyramid.cli import commands
from pyramid.rules import MODES, mode_named
from pyramid.text import InputError, quoted, say

_MOVES_HELP = 'moves to play first, such as "Kh Qs+Ad draw"'
_MODES_HELP = f"{', '.join(MODES)}, or house rules such as house.passes1.overlap"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("cli.usage", problem=message, command=self.prog)


def parse(argv: Sequence[str] | None) -> Namespace:
    """The options, with the command to give them to as `run`."""
    parser = _Parser(
        prog="pyramid",
        description="Deal, solve, study and play Pyramid Solitaire.",
        allow_abbrev=False,
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[Namespace], None]) -> ArgumentParser:
        added = subparsers.add_parser(
            run.__name__, help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        added.set_defaults(run=run)
        return added

    deal = command(commands.deal)
    readers = [
        command(run) for run in (commands.solve, commands.advise, commands.review, commands.replay)
    ]
    solve, advise, review, replay = readers
    journey, puzzle, serve = map(command, (commands.journey, commands.puzzle, commands.serve))
    expedition = command(commands.expedition)

    deal.add_argument("--mode", metavar="M", help=f"{_MODES_HELP} (default: easy)")
    which = deal.add_mutually_exclusive_group()
    which.add_argument("--number", metavar="N", help="the deal with this number")
    which.add_argument("--date", metavar="YYYY-MM-DD", help="the Daily of this date")
    which.add_argument(
        "--difficulty",
        type=str.lower,
        choices=("any", "gentle", "fair", "tough"),
        help="of new deals (default: gentle for easy, else any)",
    )
    which = puzzle.add_mutually_exclusive_group()
    which.add_argument("--number", metavar="N", help="the puzzle with this number")
    which.add_argument("--date", metavar="YYYY-MM-DD", help="this date's puzzle (default: today)")
    which.add_argument("--rating", metavar="R", type=_rating, help="new ones within 100 of this")
    puzzle.add_argument("--idea", metavar="ID", help="with --rating: only ones with this idea")
    which = expedition.add_mutually_exclusive_group()
    which.add_argument("--number", metavar="N", help="the open expedition with this number")
    which.add_argument("--date", metavar="YYYY-MM-DD", help="this date's three (default: today)")
    for maker, most in (deal, 10**9), (puzzle, 10**6), (expedition, 10**6):
        maker.add_argument(
            "--count", metavar="K", type=_between(1, most), default=1, help="how many (default: 1)"
        )

    for reader in readers:
        reader.add_argument("--mode", metavar="M", required=True, help=_MODES_HELP)
        reader.add_argument(
            "--stock-top",
            type=str.lower,
            choices=("first", "last"),
            help="where a stock's top card is written, unless its label says (default: first)",
        )
        reader.add_argument(
            "file", metavar="FILE", help="decks or games under way, or - for standard input"
        )
    for asker in (solve, advise):
        asker.add_argument("--after", metavar="MOVES", dest="moves", default="", help=_MOVES_HELP)
    aim = solve.add_mutually_exclusive_group()
    aim.add_argument("--goal", metavar="G", help="shortest, score, challenge, or a rank: rank:Q")
    aim.add_argument("--best", action="store_true", help="find the win with the highest score")
    solve.add_argument(
        "--need", metavar="N", type=_between(0, 10**9), help="stop once the goal's value reaches N"
    )
    review.add_argument("--moves", metavar="MOVES", required=True, help="the game's moves")
    replay.add_argument("--moves", metavar="MOVES", default="", help=_MOVES_HELP)
    journey.add_argument("--level", metavar="N", help="only this level, with its cards and a line")

    for printer in (deal, *readers, journey, puzzle, expedition):
        printer.add_argument("--json", action="store_true", help="print one JSON object a line")

    serve.add_argument("--port", metavar="N", type=_between(0, 65535), help="0 takes a free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open the browser")
    arguments = parser.parse_args(argv)
    # Read here, since argparse would put its own words in place of the message.
    if getattr(arguments, "mode", None) is not None:
        arguments.mode = mode_named(arguments.mode.lower())
    return arguments


def _rating(text: str) -> int:
    from pyramid.puzzles import RATINGS

    return _between(RATINGS[0], RATINGS[-1])(text)


def _between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"[0-9]{1,10}", text) and low <= int(text) <= high):
            problem = say("cli.badInteger", text=quoted(text), low=low, high=high)
            raise ArgumentTypeError(str(problem))
        return int(text)

    return read
