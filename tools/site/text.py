"""Splits each catalogue into what the first paint needs, and what is fetched after it."""

import json
import re

from pyramid.text import LANGUAGES
from tools.site.page import inline_json
from tools.site.project import PACKAGE, Files, SiteError, read_tree

Text = dict[str, object]

GUARD = "bridge/guard.js"
COMMAND_LINE_TOPICS = ("cli", "serve")  # in English only, and not for the page
FIRST_TOPICS = ("boot", "cards", "controls", "rules", "table")
# A key in quotes, or the start of one that a template completes.
_KEY = re.compile(r'["`](\w+\.[\w.]*)(?:["`]|(\$\{))')


def text_files(app: Files, first_scripts: list[str]) -> tuple[dict[str, Text], Files]:
    """What each language's pages hold, and the files through which they get all other text."""
    script = b"".join(app[name] for name in first_scripts)
    first, later = split_catalogue(_topics(LANGUAGES[0]), script)
    files = {GUARD: f"var LANGUAGES={inline_json(LANGUAGES)};".encode() + app[GUARD]}
    held = {}
    for language in LANGUAGES:
        own = {key: text for topic in _topics(language).values() for key, text in topic.items()}
        files[f"text/{language}.json"] = inline_json(_over(later, own)).encode()
        held[language] = _over(first, own)
        files[f"text/{language}.js"] = f"var TRANSLATION={inline_json(held[language])};".encode()
    return held, files


def split_catalogue(topics: dict[str, Text], script: bytes) -> tuple[Text, Text]:
    """The first part has the table's topics, and each other key that its script names."""
    found = _KEY.findall(script.decode())
    named = {key for key, _ in found}
    starts = tuple(key for key, unfinished in found if unfinished)
    first: Text = {}
    later: Text = {}
    for name, topic in sorted(topics.items()):
        for key, text in topic.items():
            early = name in FIRST_TOPICS or key in named or key.startswith(starts)
            (first if early else later)[key] = text
    return first, later


def read_topics(files: Files) -> dict[str, Text]:
    topics = {}
    for name, contents in files.items():
        try:
            topics[name.removesuffix(".json")] = json.loads(contents)
        except ValueError as error:
            raise SiteError(f"{name}: {error}") from None
    return {name: text for name, text in topics.items() if name not in COMMAND_LINE_TOPICS}


def _topics(language: str) -> dict[str, Text]:
    return read_topics(read_tree(PACKAGE / "text" / language))


def _over(english: Text, own: Text) -> Text:
    """A key that a language lacks falls back to English."""
    return {key: own.get(key, text) for key, text in english.items()}
