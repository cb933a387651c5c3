"""Where each page lies, and what tells search engines, chats and hosts about it."""

import os
from html import escape
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from pyramid.text import LANGUAGES
from tools.site.project import Files, SiteError, read_toml

PREVIEW = "preview.png"
PREVIEW_SIZE = {"width": 1200, "height": 630}
NAMES = ("game", "rules", "solver")


class Page(NamedTuple):
    language: str
    name: str

    @property
    def folder(self) -> str:
        """From the site's root. web/bridge/addresses.js has the same rule."""
        return "".join(f"{part}/" for part in self if part not in (LANGUAGES[0], NAMES[0]))

    @property
    def file(self) -> str:
        return f"{self.folder}index.html"

    def link(self, path: str) -> str:
        """How this page refers to a path from the site's root."""
        return "../" * self.folder.count("/") + path or "./"


PAGES = [Page(language, name) for language in LANGUAGES for name in NAMES]


def manifest_name(language: str) -> str:
    """All lie at the root, so that they have one start address and install the same app."""
    return "manifest.json" if language == LANGUAGES[0] else f"manifest.{language}.json"


def public_url(given: str | None) -> str:
    """The address of the site's folder, as given or as Netlify names it. Empty if neither does."""
    if given is None:
        given = os.environ.get("URL") if os.environ.get("NETLIFY") else None
    if given is None:
        return ""
    try:
        parts = urlsplit(given)
        host = parts.netloc.encode("idna").decode()
        plain = parts.hostname and parts.port != 0 and host == quote(host, safe=":[]")
    except ValueError:
        plain = False
    if not plain or parts.scheme not in ("http", "https") or parts.query or parts.fragment:
        raise SiteError(
            f'"{given}" is not the address of a folder. Write it like https://example.org/pyramid/'
        )
    path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%@+")
    return f"{parts.scheme}://{host}{path}/"


def public_tags(page: Page, url: str, words: dict[str, str]) -> list[str]:
    """The canonical address, the other languages, and the preview. `words` are `og:` values."""
    twins = {language: page._replace(language=language) for language in LANGUAGES}
    twins["x-default"] = twins[LANGUAGES[0]]
    preview = {"type": "website", "url": url + page.folder, "image": url + PREVIEW}
    preview |= {f"image:{side}": str(pixels) for side, pixels in PREVIEW_SIZE.items()} | words
    return [
        f'<link rel="canonical" href="{url}{page.folder}">',
        *(
            f'<link rel="alternate" hreflang="{code}" href="{url}{twin.folder}">'
            for code, twin in twins.items()
        ),
        *(f'<meta property="og:{key}" content="{escape(text)}">' for key, text in preview.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]


def crawler_files(url: str) -> Files:
    entries = "".join(f"<url><loc>{url}{page.folder}</loc></url>\n" for page in PAGES)
    sitemap = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )
    files = {"sitemap.xml": sitemap.encode()}
    if urlsplit(url).path == "/":  # crawlers look for it nowhere else
        files["robots.txt"] = f"User-agent: *\nAllow: /\nSitemap: {url}sitemap.xml\n".encode()
    return files


def headers_file() -> bytes:
    """netlify.toml's headers, as Cloudflare Pages reads them."""
    lines = []
    for rule in read_toml("netlify.toml")["headers"]:
        lines += [
            rule["for"],
            *(f"  {name}: {value}" for name, value in rule["values"].items()),
            "",
        ]
    return "\n".join(lines).encode()
