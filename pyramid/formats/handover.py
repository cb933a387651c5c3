"""A backup's text inside a link.

After `#record=` comes the envelope's version, then URL-safe base 64 without padding. That holds a
zlib stream, which has its own checksum, and a zero byte, so that no link ends in punctuation.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from pyramid.text import InputError

KEY, VERSION = "record", "1"
LONGEST_LINK = 64 * 1024
_END = b"\0"
# What most records hold, so that a QR code need not. Frozen: it is part of version 1.
_DICTIONARY = (
    b'"expedition:expedition:open":{"v":3,"expedition":["2027-01-05","medium"],"legs":[],'
    b'"trial":false,"beat":null},"expeditionBests":{"v":1,"points":[1275,"boards":[1,'
    b']},"expeditionDates:2027":{"v":1,"outcomes":"000"},"expeditionRuns:1":{"v":1,"rows":"'
    b'"},"friends":{"v":1,"friends":{"":{"name":"","runs":{"2027-01-0'
    b'"]]},"levels":{"v":1,"stars":{"1":3,"2":3,"3":3,"4":3,"5":3,"6":3,"7":3,"8":3,"9":3,"10":3,'
    b'"11":3,"12":3,"13":3,"14":3,"15":3,"16":3,"17":3,"18":3,"19":3,"20":3'
    b'}},"mistakes":{"v":1,"games":[["options":{"v":1,"chosen":{"language":"","largePrint":true,'
    b'"oneTap":true,"cardBack":"lotus","cardFace":"papyrus","scene":"river"}},'
    b'"settings":{"v":1,"chosen":{"theme":"dark","sound":true,"autoKings":true,"markPartners":true'
    b'}},"coached":{"v":1,"decks":[]},"helped":{"v":1,"decks":[]},"ended":{"v":1,"games":[["'
    b'"rerun:daily:2027-"game:journey:"game:puzzle:"game:daily:2027-"game:easy":{"v":1,"id":'
    b'"game:classic":{"v":1,"id":,"mode":"classic","deck":"","number":,"date":null,'
    b'"practice":false,"moves":",draw,draw,draw,redeal,draw,Ks,Kh,Kd,Kc","undone":"","began":"2027-'
    b'01-01","elapsed":0,"assisted":false,"givenUp":false,"difficulty":"gentle","best":null,'
    b'"challenge":null,"challengeAssisted":false,"level":null,"puzzle":null,"puzzleTimes":null,'
    b'"paused":false,"glimpses":[]},"player":{"v":1,"ids":[[179]],"name":""},'
    b'"puzzles:2027-01":{"v":1,"rows":""},"results:normal:2027-01":{"v":1,"rows":"'
    b'"},"results:hard:"results:classic:"results:easy:2027-01":{"v":1,"rows":"'
    b'"},"sources":{"v":1,"spans":[["",179]],"steps":0},"tries:2027-01":{"v":1,"days":{"01":["'
    b'"]]},"bests:classic":{"v":1,"streak":2,"time":,"score":1130},"bests:daily":{"bests:easy":{'
    b'"daily:2027-01":{"v":1,"runs":{"01":["",1130,1,0,1380],"accuracy:normal":"accuracy:easy":'
    b'{"format":"pyramid-solitaire-backup","version":2,"checksum":"","parts":{"accuracy:classic":'
    b'{"v":1,"games":[["",179]}}},"table":"daily:2027-01-01","days":7}'
)


def write_handover(text: str) -> str:
    packer = zlib.compressobj(level=9, zdict=_DICTIONARY)
    return VERSION + _to_letters(packer.compress(text.encode()) + packer.flush() + _END)


def read_handover(code: str, most: int) -> bytes:
    """The text, unless it is longer than `most`."""
    if VERSION < code[:1] <= "9":
        raise InputError("link.newer")
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        data = urlsafe_b64decode(code[1:] + "==")
        text = unpacker.decompress(data, most + 1)
    except (ValueError, zlib.error):
        raise InputError("handover.damaged") from None
    if len(text) > most:
        raise InputError("handover.tooLarge")
    if unpacker.unused_data != _END or code != VERSION + _to_letters(data):
        raise InputError("handover.damaged")
    return text


def _to_letters(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
