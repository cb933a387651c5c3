"""Writes each page in each language."""

import json
import re
import tempfile
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from pyramid.cli.server import headers_for
from pyramid.rules import MODES
from pyramid.screens.help import help_view, rules_view
from pyramid.solver.shares import winnable_share
from pyramid.table.view.cards import layout_view
from pyramid.text import LANGUAGES, catalogue
from tools.site.addresses import NAMES, PAGES, Page, manifest_name, public_tags
from tools.site.programs import run_node
from tools.site.project import Files, SiteError

NOT_FOUND_KEYS = ("language", "title", "boot.notFound")
SHORTCUTS = {"solver": "menu.solver", "daily": "menu.daily", "puzzles": "puzzles.title"}
TEMPLATES = GAME, RULES = "index.html", "rules.html"
# The key of an element's text, and of a link's page. web/bridge/page.js fills both again.
_TEXT = re.compile(r'(data-text="([\w.]+)"[^>]*>)')
_LINK = re.compile(r'data-link="(\w+)"')


def filled_pages(
    templates: Mapping[str, str], first_text: Mapping[str, object], scripts: list[str], url: str
) -> dict[Page, str]:
    """Their paths still lead from the site's root."""
    guides = _guides()
    # The page names each one, so that none waits for another to ask for it.
    preloads = "\n".join(f'<link rel="modulepreload" href="{name}">' for name in scripts)

    def filled(page: Page) -> str:
        if page.name == "rules":
            return _fill(templates[RULES], page, url, guide=guides[page.language])
        text = inline_json(first_text[page.language])
        script = f'<script type="application/json" id="catalogue">{text}</script>'
        return _fill(templates[GAME], page, url, catalogue=script, scripts=preloads)

    return {page: filled(page) for page in PAGES}


def _words(language: str) -> dict[str, Any]:
    return catalogue() | catalogue(language)


def _guides() -> dict[str, str]:
    """The body of rules/ in each language. Node has the page's own art and wording write it."""
    modes = [
        {
            **rules_view(mode),
            "name": mode.name,
            "layout": layout_view(mode.rules),
            "medalSeconds": mode.medal_seconds,
            "winnable": winnable_share(mode.rules),
        }
        for mode in MODES.values()
        if mode.name != "daily"
    ]
    job = {
        "help": help_view(MODES["easy"]),
        "modes": modes,
        "languages": {code: [Page(code, "rules").folder, _words(code)] for code in LANGUAGES},
    }
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "job.json")
        file.write_text(json.dumps(job), encoding="utf-8")
        written: dict[str, str] = json.loads(run_node("write the rules", "guide.js", file))
    return written


def _fill(template: str, page: Page, url: str, **parts: str) -> str:
    """Each of the parts takes the place of the comment that names it."""
    text = _words(page.language)
    title = "title" if page.name == "game" else f"page.{page.name}.title"
    intro = text[f"page.{page.name}.intro"]
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{page_policy()}">',
        f'<title data-text="{title}"></title>',
        f'<meta name="description" content="{escape(intro)}">',
    ]
    if url:
        shown = {"title": text[title], "description": intro, "site_name": text["title"]}
        head += public_tags(page, url, shown | {"image:alt": text["page.picture"]})
    root = f'lang="{text["language"]}" data-page="{page.name}"' + f' data-url="{url}"' * bool(url)
    html = re.sub(r"(?m)^[ \t]+", "", template).replace('lang="en"', root, 1)
    html = html.replace(manifest_name(LANGUAGES[0]), manifest_name(page.language))
    # What lies between <!-- name: --> and <!-- :name --> is for that page alone.
    others = "|".join(set(NAMES) - {page.name})
    html = re.sub(rf"(?s)<!-- ({others}): -->.*?<!-- :\1 -->", "", html)
    for name, part in {"head": "\n".join(head), **parts}.items():
        if html.count(f"<!-- {name} -->") != 1:
            raise SiteError(f"The {page.name} page must hold <!-- {name} --> exactly once.")
        html = html.replace(f"<!-- {name} -->", part)
    html = _TEXT.sub(lambda found: found[1] + escape(text[found[2]]), html)
    html = _LINK.sub(lambda to: f'{to[0]} href="./{Page(page.language, to[1]).folder}"', html)
    return re.sub(r"<!--.*?-->\n?", "", html)


def point_into(folder: str, names: Files, page: Page, html: str) -> str:
    """Makes each path lead from the page, and into the folder if it names one of these files."""

    def moved(found: re.Match[str]) -> str:
        path = found[2].removeprefix("./")
        inside = f"{folder}/{path}" if path in names else path
        return f'{found[1]}="{page.link(inside)}"'

    return re.sub(r'\b(src|href)="([^"#:][^":]*)"', moved, html)


def manifests(template: bytes) -> Files:
    keys = {"name": "title", "short_name": "title.short", "description": "page.game.intro"}
    keys["lang"] = "language"
    return {
        manifest_name(language): inline_json(
            {member: _words(language)[key] for member, key in keys.items()}
            | json.loads(template)
            | {"shortcuts": _shortcuts(language)}
        ).encode()
        for language in LANGUAGES
    }


def _shortcuts(language: str) -> list[dict[str, object]]:
    icons = [{"src": "icons/icon-192.png", "sizes": "192x192"}]
    return [
        {"name": _words(language)[key], "url": f"./#open={screen}", "icons": icons}
        for screen, key in SHORTCUTS.items()
    ]


def not_found_page() -> bytes:
    """It has no link, since it cannot know the path under which the site is published."""
    language, title, message = (escape(catalogue()[key]) for key in NOT_FOUND_KEYS)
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


def inline_json(value: object) -> str:
    """JSON in which no text can end its script element or open a comment."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
