"""The games in a command's FILE, with its moves played."""

import re
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from pyramid.cli.output import Record
from pyramid.cli.source import Source
from pyramid.formats.deck_text.stream import Reading, read_games
from pyramid.rules import Move, Position, read_move
from pyramid.rules.sight import Sight
from pyramid.text import InputError


class Game(NamedTuple):
    reading: Reading
    moves: list[Move]
    positions: list[Position]  # from the one that is written, to the one after the moves
    progress: float | None

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def written(self, moves: int = -1) -> Sight:
        """After so many moves, with only the cards written `??` unseen."""
        start = self.reading.sight
        return Sight.of(self.positions[moves], start.unseen_cards)._replace(spare=start.spare)

    def seen(self, moves: int = -1) -> Sight:
        """What its player knew then. A whole deck is written down, but its stock was face down."""
        return self.written(moves) if self.reading.under_way else Sight.of(self.positions[moves])

    def about(self) -> Record:
        notes = [str(note) for note in self.reading.notes]
        return {"deck": self.reading.deck, "line": self.reading.line, "notes": notes}


def games(arguments: Namespace, takes_unseen: bool = False) -> Iterator[Game]:
    moves = _read_moves(arguments.moves)
    source = Source(arguments.file)
    for reading in read_games(source.text(), arguments.mode, arguments.stock_top == "last"):
        unseen, line = set(reading.sight.unseen_cards), reading.line
        if unseen and not takes_unseen:
            raise InputError("cli.unseen", line=line, count=len(unseen))
        positions = [reading.sight.position]
        if unseen.intersection(positions[0].playable()):
            raise InputError("cli.unseenTop", line=line)
        for number, move in enumerate(moves, 1):
            try:
                after = positions[-1].play(move)
            except InputError as error:
                raise InputError(
                    "cli.illegalMove", number=number, move=move, line=line, reason=str(error)
                ) from error
            if unseen and unseen.intersection([*after.waste, *after.playable()]):
                raise InputError("cli.turnsUnseen", number=number, move=move, line=line)
            positions.append(after)
        yield Game(reading, moves, positions, source.progress())


def _read_moves(text: str) -> list[Move]:
    moves = []
    for number, word in enumerate(re.findall(r"(?:\s*\+\s*|[^\s,;\[\]\"'])+", text), 1):
        try:
            moves.append(read_move("".join(word.split())))
        except InputError as error:
            raise InputError("cli.unreadableMove", number=number, reason=str(error)) from error
    return moves
