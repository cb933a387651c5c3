"""The site's other pages, and the game inside a portal's frame."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from table import PHONE, QUICK, Table
from visits import SAFARI, draw

from benchmarks.browser import wait_until_stored
from pyramid.cli.server import Response
from pyramid.text import catalogue

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
LIST_CACHES = """() => void setInterval(async () => {
  document.documentElement.dataset.caches = await caches.keys();
}, 100)"""


@pytest.mark.pyodide
def test_the_rules_need_no_python_and_every_page_shares_one_record_offline(serve, new_page):
    server, page = serve(under="games/pyramid/"), new_page(**PHONE, reduced_motion="reduce")
    page.goto(server.url + "de/rules/", wait_until="networkidle")
    expect(page.locator("h1")).to_be_in_viewport()
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    assert [path for path in server.requested if "pyodide" in path or ".bin" in path] == []

    table = Table(page, server.url + "de/")
    expect(table.control("hint")).to_have_text(catalogue("de")["action.hint"])
    assert page.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
    places = draw(table)
    wait_until_stored(page)
    server.stop()

    page.goto(server.url + "ja/rules/")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    table = Table(page, server.url + "solver/")
    expect(table.dialog("solver")).to_contain_text(catalogue()["page.solver.heading"])
    expect(page.locator('[data-key="rank-A"]')).to_be_visible()
    table = Table(page, server.url)
    assert {card: at.split()[0] for card, at in table.places().items()} == {
        card: at.split()[0] for card, at in places.items()
    }


@pytest.fixture
def portal(serve):
    """`portal(page, upload)` shows an upload in a frame of another origin, and gives the frame."""
    outer, inner = serve(), serve()
    plain = inner.reply

    def embeddable(path):
        status, headers, body = plain("/" + path.split("/", 2)[2])
        kept = {"Content-Type": headers.get("Content-Type", "text/plain")}
        return Response(status, kept | {"Access-Control-Allow-Origin": "*"}, body)

    inner.reply = embeddable

    def show(page, upload, attributes=""):
        frame = f'<iframe src="{inner.url}{upload}/" width=800 height=600 {attributes}></iframe>'
        outer.reply = lambda _: Response(200, {"Content-Type": "text/html"}, frame.encode())
        page.goto(outer.url)
        return page.frames[1]

    return show


@pytest.mark.pyodide
def test_an_older_uploads_caches_go(portal, new_page):
    page = new_page(reduced_motion="reduce")
    for upload in ("first", "second"):
        frame = portal(page, upload)
        Table(frame).ready()
        frame.evaluate(LIST_CACHES)
        expect(frame.locator("html")).to_have_attribute("data-caches", re.compile(f"/{upload}/:"))
    expect(frame.locator("html")).not_to_have_attribute("data-caches", re.compile("/first/"))
    expect(frame.locator("#notices a")).to_have_count(0)


def test_the_documented_sandbox_allows_an_own_tab_a_form_and_a_copy(portal, server, new_page):
    [sandbox] = re.findall(r'sandbox="[^"]+"', HOSTING.read_text(encoding="utf-8"))
    page = new_page(**QUICK, user_agent=SAFARI)
    table = Table(portal(page, "game", sandbox))
    expect(table.notices).to_contain_text(catalogue()["page.framed"])  # Safari forgets its saves
    # Our own headers, which a tab that is still in the sandbox refuses.
    link = table.notices.get_by_role("link")
    link.evaluate("(link, url) => { link.href = url; }", server.url + "rules/")
    with page.context.expect_page() as opened:
        link.click()
    expect(opened.value).to_have_title(catalogue()["page.rules.title"])
    opened.value.close()

    table.ready()
    table.open("deals")
    table.dialog("deals").locator("[name=number]").fill("7")
    page.keyboard.press("Enter")
    expect(table.body).to_have_attribute("data-deal", "7")
    table.open("backup")
    with page.expect_download():
        table.press("export")


def test_the_rules_scroll_in_a_frame_that_does_not(portal, new_page):
    page = new_page(**QUICK)
    frame = portal(page, "game/rules", 'scrolling="no"')
    expect(frame.locator("footer")).not_to_be_in_viewport()
    frame.locator("h1").hover()
    page.mouse.wheel(0, 50_000)
    expect(frame.locator("footer")).to_be_in_viewport()


def test_a_frame_that_forbids_storage_and_workers_says_so(portal, new_page):
    frame = portal(new_page(reduced_motion="reduce"), "game", 'sandbox="allow-scripts"')
    expect(frame.locator("#boot-message")).to_have_text(catalogue()["boot.forbidden"])
