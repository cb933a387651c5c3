"""Bytes to text, in whichever encoding an editor, a shell or a spreadsheet saved them."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

_MARK = "\ufeff"
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")  # UTF-32's mark begins with UTF-16's
_SAMPLE = 256
_NOT_UTF8 = re.compile("[\udc80-\udcff]+")  # what surrogateescape makes of such bytes


def decode_text(data: bytes) -> str:
    """The text of a file: UTF-8, -16 or -32, with or without a mark, else Windows-1252."""
    return "".join(decode_chunks([data]))


def decode_chunks(chunks: Iterable[bytes]) -> Iterator[str]:
    """Like `decode_text`, for bytes that are still arriving."""
    rest = iter(chunks)
    head = b""
    while len(head) < 8 and (chunk := next(rest, None)) is not None:
        head += chunk
    encoding = _encoding_of(head[:_SAMPLE])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    for chunk in chain([head.removeprefix(_MARK.encode(encoding))], rest):
        yield _with_legacy_bytes(decoder.decode(chunk))
    yield _with_legacy_bytes(decoder.decode(b"", final=True))


def _encoding_of(head: bytes) -> str:
    for encoding in _WIDE:
        if head.startswith(_MARK.encode(encoding)):
            return encoding
    # Without a mark, the zero bytes of digits, spaces and Latin letters show width and order.
    if len(head) >= 4:
        if not any(head[3::4]) and any(head[0::4]) and max(head[2::4]) <= 1:
            return "utf-32-le"
        if not any(head[0::4]) and any(head[3::4]) and max(head[1::4]) <= 1:
            return "utf-32-be"
    lean = head[1::2].count(0) - head[0::2].count(0)
    if abs(lean) * 8 > len(head):
        return "utf-16-le" if lean > 0 else "utf-16-be"
    return "utf-8"


def _with_legacy_bytes(text: str) -> str:
    if text.isascii():
        return text
    return _NOT_UTF8.sub(
        lambda found: found[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), text
    )
