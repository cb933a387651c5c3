"""What makes it look finished: Play, the bar, the typeface and the celebrations."""

import threading

import pytest
from playwright.sync_api import expect
from screens import become
from table import DESKTOP, PHONE, QUICK, TABLET, Table, freeze_animations

ACTIONS = "(all) => all.map((each) => each.dataset.action)"
BOXES = """() => [...document.querySelectorAll("#app :is(b, dd, p, .label, .card)")].map(
  (each) => each.getBoundingClientRect().toJSON())"""
FONTS = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


@pytest.mark.parametrize("device", [PHONE, TABLET, DESKTOP], ids=["phone", "tablet", "desktop"])
def test_play_needs_no_scrolling_and_the_menu_has_what_the_bar_lacks(server, new_page, device):
    table = Table(new_page(**device, **QUICK), server.url)
    become(table, "week")
    table.follow("mode=classic")
    table.press("modes")
    tiles = table.dialog("play").locator(".mode")
    expect(tiles).to_have_count(12)
    for tile in tiles.all():
        expect(tile).to_be_in_viewport(ratio=0.99)
        expect(tile.locator("> svg")).to_be_visible()
    table.close()

    bar = table.page.locator(".tool:visible").evaluate_all(ACTIONS)
    table.press("menu")
    table.control("settings").wait_for()
    menu = table.dialog("menu").locator(".item").evaluate_all(ACTIONS)
    assert (len(bar) <= 7, set(bar) & set(menu), "stats" in bar + menu) == (True, set(), True)


def test_a_late_typeface_holds_up_no_tap_and_moves_nothing(server, new_page):
    arrives = threading.Event()
    server.alter = lambda path, reply: (path.endswith(".woff2") and arrives.wait(60), reply)[1]
    page = new_page(**PHONE, **QUICK)
    page.goto(server.url + "#mode=zen&deal=2", wait_until="domcontentloaded")
    table = Table(page)
    table.ready()
    table.control("draw").tap()
    expect(table.count("waste")).to_have_count(1)
    page.wait_for_timeout(200)  # a browser takes a font that is no later than this
    before = page.evaluate(BOXES)
    with page.expect_response("**/700.woff2"):
        arrives.set()
    page.evaluate(FONTS)
    assert page.evaluate(BOXES) == before


def test_celebrations_take_turns_over_visits_and_a_tap_skips_each(server, new_page):
    table = Table(new_page(**PHONE, service_workers="block"), f"{server.url}#mode=easy&deal=2")
    page, moves, seen = table.page, table.winning_line(), []
    for _ in range(7):
        freeze_animations(page)
        table.skip(moves, wait=False)
        seen.append(page.locator("[data-celebration]").get_attribute("data-celebration"))
        page.wait_for_timeout(500)  # until then, a tap is the second of a pair
        expect(table.dialog("ending")).to_have_count(0)
        page.touchscreen.tap(180, 200)
        expect(table.dialog("ending")).to_be_visible()
        table.send(type="restart")
        table.reload()
    assert (len(set(seen[:6])), seen[6]) == (6, seen[0])
