"""The response headers that netlify.toml sets, for our own server and for the page."""

from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from pyramid.site.project import read_toml

NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}


@cache
def _rules() -> list[dict[str, Any]]:
    return list(read_toml("netlify.toml")["headers"])


def headers_for(path: str) -> dict[str, str]:
    headers = dict(NETLIFY_DEFAULTS)
    for rule in _rules():
        if fnmatchcase(path, rule["for"]):
            headers |= rule["values"]
    return headers


def page_policy() -> str:
    """The content policy, less the one directive that a meta element may not hold."""
    directives = headers_for("/")["Content-Security-Policy"].split("; ")
    return "; ".join(each for each in directives if not each.startswith("frame-ancestors"))
