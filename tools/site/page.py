"""Turns web/ into what the browser loads: minified files, and index.html with its data."""

import json
import re
import tempfile
from collections.abc import Mapping
from html import escape
from pathlib import Path

from pyramid.cli.server import headers_for
from tools.site.programs import run_node
from tools.site.project import Files, SiteError, read_tree, write_tree

NOT_FOUND_KEYS = ("language", "title", "boot.notFound")


def minify(web: Files) -> Files:
    """The files with their scripts and styles minified."""
    code = {name: data for name, data in web.items() if name.endswith((".js", ".css"))}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        write_tree(folder, code)
        run_node("minify the page", "minify.js", folder, *code)
        return web | read_tree(folder)


def fill_page(template: str, text: object) -> str:
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{page_policy()}">\n'
        '<link rel="modulepreload" href="main.js">'
    )
    page = _replace_once(template, "<!-- preload -->", head)
    page = re.sub(r"(?m)^[ \t]+", "", page)
    opening = '<script type="application/json" id="catalogue">'
    return _replace_once(page, f"{opening}</script>", f"{opening}{inline_json(text)}</script>")


def not_found_page(text: Mapping[str, object]) -> bytes:
    """It has no link, since it cannot know the path under which the site is published."""
    language, title, message = (escape(str(text[key])) for key in NOT_FOUND_KEYS)
    return (
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta name="color-scheme" content="light dark">\n'
        f"<title>{title}</title>\n<h1>{title}</h1>\n<p>{message}</p>\n"
    ).encode()


def page_policy() -> str:
    """The content policy, less the one directive that a meta element may not hold."""
    directives = headers_for("/")["Content-Security-Policy"].split("; ")
    return "; ".join(each for each in directives if not each.startswith("frame-ancestors"))


def point_into(folder: str, page: str, names: Files) -> str:
    """The page, with each reference to one of these files leading into their folder."""

    def moved(found: re.Match[str]) -> str:
        return f'{found[1]}="{folder}/{found[2]}"' if found[2] in names else found[0]

    return re.sub(r'\b(src|href)="(?:\./)?([^"]+)"', moved, page)


def inline_json(value: object) -> str:
    """JSON in which no text can end its script element or open a comment."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _replace_once(page: str, marker: str, replacement: str) -> str:
    if page.count(marker) != 1:
        raise SiteError(f"web/index.html must hold {marker} exactly once.")
    return page.replace(marker, replacement)
