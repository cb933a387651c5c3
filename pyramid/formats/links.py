"""What a link's fragment asks for."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl

from pyramid.formats import handover
from pyramid.rules import Mode, mode_named
from pyramid.text import InputError

Link = dict[str, str]  # its fields, as they were written

LONGEST_LINK = 8 * 1024
# What a sentence leaves on the end of a link: punctuation.
_TRAILING = re.compile(r"[\W_]{1,40}$")


def read_link(fragment: str) -> Link:
    _require_short(fragment)
    pairs = parse_qsl(fragment.removeprefix("#"), keep_blank_values=True)
    pairs[-1:] = [(key, _TRAILING.sub("", value)) for key, value in pairs[-1:]]
    if len(link := dict(pairs)) < len(pairs):
        raise InputError("link.ambiguous")
    return link


def find_link(text: str, keys: Iterable[str]) -> Link:
    """The link in pasted text, whatever chat message is around it. It starts with one of `keys`."""
    _require_short(text)
    start = "|".join(keys)
    pattern = rf"(?:#|%23|^)(run=[0-9A-Za-z]*|(?:{start})=[\w=&%.-]*[0-9A-Za-z])"
    found = set(re.findall(pattern, text.strip(), re.ASCII))
    if len(found) != 1:
        raise InputError("link.several" if found else "link.notFound")
    return read_link(found.pop())


def mode_of(link: Link) -> Mode:
    if "mode" not in link:
        raise InputError("link.noMode")
    return mode_named(link["mode"].lower())


def _require_short(text: str) -> None:
    if f"{handover.KEY}=" in text:
        if len(text) > handover.LONGEST_LINK:
            raise InputError("handover.tooLarge")
    elif len(text) > LONGEST_LINK:
        raise InputError("link.tooLong")
