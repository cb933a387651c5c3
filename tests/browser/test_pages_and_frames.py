"""The site's other pages, and the game inside a portal's frame."""

import re

import pytest
from playwright.sync_api import expect
from table import PHONE, QUICK, Table
from visits import SAFARI, draw

from benchmarks.browser import wait_until_stored
from pyramid.cli.server import Reply
from pyramid.text import catalogue

LIST_CACHES = """() => void setInterval(async () => {
  document.documentElement.dataset.caches = await caches.keys();
}, 100)"""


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
        return Reply(status, kept | {"Access-Control-Allow-Origin": "*"}, body)

    inner.reply = embeddable

    def show(page, upload, attributes=""):
        frame = f'<iframe src="{inner.url}{upload}/" width=800 height=600 {attributes}></iframe>'
        outer.reply = lambda _: Reply(200, {"Content-Type": "text/html"}, frame.encode())
        page.goto(outer.url)
        return page.frames[1]

    return show


def test_an_older_uploads_caches_go(portal, new_page):
    page = new_page(reduced_motion="reduce")
    for upload in ("first", "second"):
        frame = portal(page, upload)
        Table(frame).ready()
        frame.evaluate(LIST_CACHES)
        expect(frame.locator("html")).to_have_attribute("data-caches", re.compile(f"/{upload}/:"))
    expect(frame.locator("html")).not_to_have_attribute("data-caches", re.compile("/first/"))
    expect(frame.locator("#notices a")).to_have_count(0)


def test_a_browser_that_forgets_a_frames_saves_is_offered_its_own_tab(portal, new_page):
    notices = portal(new_page(**QUICK, user_agent=SAFARI), "game").locator("#notices")
    expect(notices).to_contain_text(catalogue()["page.framed"])
    expect(notices.get_by_role("link")).to_have_attribute("target", "_blank")


def test_a_frame_that_forbids_storage_and_workers_says_so(portal, new_page):
    frame = portal(new_page(reduced_motion="reduce"), "game", 'sandbox="allow-scripts"')
    expect(frame.locator("#boot-message")).to_have_text(catalogue()["boot.forbidden"])
