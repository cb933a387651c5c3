"""Players' names."""

import re

from pyramid.text import InputError

LONGEST_NAME = 24
# Control characters, halves of characters, and marks that would reorder the text around a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def read_name(text: str) -> str:
    name = _UNPRINTABLE.sub("", " ".join(text.split())).strip()
    if len(name) > LONGEST_NAME:
        raise InputError("share.longName", limit=LONGEST_NAME)
    return name
