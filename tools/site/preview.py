"""Draws web/preview.png, the picture that chats show for a link, from the top of rules/.

It is kept with the icons so that a build needs no browser. After changing the art, run
`.venv/bin/python -m tools.site.preview`.
"""

from benchmarks.browser import built_site, launched, served
from tools.site.addresses import PREVIEW, PREVIEW_SIZE
from tools.site.project import ROOT

# No words, so that it serves every language. Some chats crop it to the square in its middle.
CARDS_ALONE = """
.hero > div { display: none }
.hero { height: calc(100vh - 7px); max-width: none; padding: 0 }
.hero > .picture { width: 760px; max-width: none }
"""


def main() -> None:
    with built_site() as site, served(site) as url, launched() as browser:
        page = browser.new_page(bypass_csp=True)
        page.set_viewport_size({"width": PREVIEW_SIZE["width"], "height": PREVIEW_SIZE["height"]})
        page.goto(f"{url}rules/")
        page.add_style_tag(content=CARDS_ALONE)
        page.evaluate("() => document.body.classList.add('large-cards')")
        page.screenshot(path=ROOT / "web" / PREVIEW)


if __name__ == "__main__":
    main()
