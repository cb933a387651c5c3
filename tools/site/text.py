"""Splits the catalogue into what the page holds, and what it fetches while Python starts."""

import json
import re
from pathlib import PurePosixPath

from tools.site.project import Files, SiteError

Text = dict[str, object]

FIRST_TOPICS = ("boot", "cards", "controls", "rules", "table")
LATER_TEXT = "text/en.json"  # as in web/base/text.js
# A key in quotes, or the start of one that a template completes.
_KEY = re.compile(r'["`](\w+\.[\w.]*)(?:["`]|(\$\{))')


def split_catalogue(sources: Files, main: bytes) -> tuple[Text, Text]:
    """The first part has the table's topics, and each other key that its script names."""
    found = _KEY.findall(main.decode())
    named = {key for key, _ in found}
    starts = tuple(key for key, unfinished in found if unfinished)
    first: Text = {}
    later: Text = {}
    for name, contents in sorted(sources.items()):
        path = PurePosixPath(name)
        if not path.match("pyramid/text/en/*.json"):
            continue
        try:
            topic = json.loads(contents)
        except ValueError as error:
            raise SiteError(f"{name}: {error}") from None
        for key, text in topic.items():
            early = path.stem in FIRST_TOPICS or key in named or key.startswith(starts)
            (first if early else later)[key] = text
    return first, later
