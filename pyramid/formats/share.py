"""A finished run inside a link. It carries moves, never a score: a replay gives that.

After `#run=` comes the format's version, then these bytes as one base-62 number, big-endian:

    1      what names the deal: 1 a date, 2 a deal number, 3 its cards
    1      version 1: the index in FIRST_MODES. Version 2: the length of the mode's name
    1      whether the run was assisted
    6      the player's id
    4      the time, in milliseconds
    4      the date's ordinal (1 is 0001-01-01), or the deal number
    1 + n  the length of the player's name, and the name in UTF-8
    m      version 2: the mode's name
    0, 52  the cards, if they name the deal
    rest   the moves, as `packing.pack_moves` numbers them, less idle passes
    4      CRC-32 of all the above
"""

import struct
from binascii import crc32
from datetime import date
from functools import reduce
from typing import NamedTuple

from pyramid.formats.packing import to_number, to_text, unpack_moves
from pyramid.rules import Position, mode_named
from pyramid.rules.cards import ORDERED_DECK, Deck
from pyramid.rules.scoring import LONGEST_CLOCK
from pyramid.text import InputError
from pyramid.text.names import read_name

# Version 1 numbers its five modes, and is still written for them. Version 2 spells out any other.
VERSION = "2"
FIRST_MODES = ("easy", "normal", "hard", "classic", "daily")
LONGEST_CODE = 1000  # a typed deck, the longest game and the widest name stay well under this
_BY_DATE, _BY_NUMBER, _BY_CARDS = 1, 2, 3  # never 0, as the bytes travel as one number
_HEAD = struct.Struct(">BB?6sIIB")


class SharedRun(NamedTuple):
    player: int
    name: str
    mode: str
    deal: date | int | Deck
    packed_moves: int
    elapsed: int
    assisted: bool

    def end(self, start: Position) -> Position:
        return reduce(Position.play, unpack_moves(start, self.packed_moves), start)


def write_run(run: SharedRun) -> str:
    cards = b""
    if isinstance(run.deal, date):
        kind, deal = _BY_DATE, run.deal.toordinal()
    elif isinstance(run.deal, int):
        kind, deal = _BY_NUMBER, run.deal
    else:
        kind, deal, cards = _BY_CARDS, 0, bytes(map(ORDERED_DECK.index, run.deal))
    name, player = run.name.encode(), run.player.to_bytes(6)
    if run.mode in FIRST_MODES:
        version, mode, spelled = "1", FIRST_MODES.index(run.mode), b""
    else:
        version, mode, spelled = VERSION, len(run.mode), run.mode.encode()
    head = _HEAD.pack(kind, mode, run.assisted, player, run.elapsed, deal, len(name))
    body = head + name + spelled + cards + _to_bytes(run.packed_moves)
    return version + to_text(int.from_bytes(body + crc32(body).to_bytes(4)))


def read_run(code: str) -> SharedRun:
    if len(code) > LONGEST_CODE:
        raise InputError("link.tooLong")
    if VERSION < code[:1] <= "9":
        raise InputError("link.newer")
    try:
        return _read(code)
    except (ValueError, IndexError, OverflowError, struct.error):
        raise InputError("link.damaged") from None


def _read(code: str) -> SharedRun:
    data = _to_bytes(to_number(code[1:]))
    body = data[:-4]
    if code[0] not in ("1", VERSION) or crc32(body).to_bytes(4) != data[-4:]:
        raise ValueError("checksum")
    kind, coded, assisted, player, elapsed, number, name_length = _HEAD.unpack_from(body)
    name, rest = body[_HEAD.size :][:name_length], body[_HEAD.size + name_length :]
    if code[0] == "1":
        mode = FIRST_MODES[coded]
    else:
        mode, rest = mode_named(rest[:coded].decode()).name, rest[coded:]
    deal: date | int | Deck
    if kind == _BY_DATE and mode == "daily":
        deal = date.fromordinal(number)
    elif kind == _BY_NUMBER:
        deal = number
    elif kind == _BY_CARDS:
        size = len(ORDERED_DECK)
        deal, rest = tuple(ORDERED_DECK[index] for index in rest[:size]), rest[size:]
    else:
        raise ValueError("kind")
    if elapsed > LONGEST_CLOCK:
        raise ValueError("time")
    sender = int.from_bytes(player), read_name(name.decode())
    return SharedRun(*sender, mode, deal, int.from_bytes(rest), elapsed, assisted)


def _to_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)
