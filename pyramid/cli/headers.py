"""The response headers that netlify.toml sets, for our own server and for the page."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

# A wheel carries dist/ and netlify.toml here. A checkout has them at its top.
BUNDLE = Path(__file__).resolve().with_name("bundle")
HOME = BUNDLE if BUNDLE.is_dir() else BUNDLE.parents[2]
NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}


@cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads((HOME / "netlify.toml").read_text(encoding="utf-8"))["headers"])


def headers_for(path: str) -> dict[str, str]:
    headers = dict(NETLIFY_DEFAULTS)
    for rule in _rules():
        if fnmatchcase(path, rule["for"]):
            headers |= rule["values"]
    return headers
