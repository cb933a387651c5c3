"""The commands' options and their help."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from pyramid.cli import commands
from pyramid.rules import MODES
from pyramid.text import InputError, quoted, say

_MOVES_HELP = 'moves to play first, such as "Kh Qs+Ad draw"'


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("cli.usage", problem=message, command=self.prog)


def parse(argv: Sequence[str] | None) -> Namespace:
    """The options, with the command to give them to as `run`."""
    parser = _Parser(
        prog="pyramid",
        description="Deal, solve, replay and play Pyramid Solitaire.",
        allow_abbrev=False,
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[Namespace], None]) -> ArgumentParser:
        added = subparsers.add_parser(
            run.__name__, help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        added.set_defaults(run=run)
        return added

    deal, solve, replay, serve = map(
        command, (commands.deal, commands.solve, commands.replay, commands.serve)
    )
    deal.add_argument("--mode", type=str.lower, choices=MODES, help="whose deals (default: easy)")
    which = deal.add_mutually_exclusive_group()
    which.add_argument("--number", metavar="N", help="the deal with this number")
    which.add_argument("--date", metavar="YYYY-MM-DD", help="the Daily of this date")
    deal.add_argument(
        "--count", metavar="K", type=_between(1, 10**9), default=1, help="how many (default: 1)"
    )

    for reader in (solve, replay):
        reader.add_argument(
            "--mode", type=str.lower, choices=MODES, required=True, help="whose rules apply"
        )
        reader.add_argument("file", metavar="FILE", help="a file of decks, or - for standard input")
    solve.add_argument("--after", metavar="MOVES", dest="moves", default="", help=_MOVES_HELP)
    solve.add_argument(
        "--best", action="store_true", help="find the highest score (classic and daily)"
    )
    replay.add_argument("--moves", metavar="MOVES", default="", help=_MOVES_HELP)

    for printer in (deal, solve, replay):
        printer.add_argument("--json", action="store_true", help="print one JSON object a line")

    serve.add_argument("--port", metavar="N", type=_between(0, 65535), help="0 takes a free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open the browser")
    return parser.parse_args(argv)


def _between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"[0-9]{1,10}", text) and low <= int(text) <= high):
            problem = say("cli.badInteger", text=quoted(text), low=low, high=high)
            raise ArgumentTypeError(str(problem))
        return int(text)

    return read
