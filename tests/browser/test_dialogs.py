"""House rules, a result, and what all dialogs share."""

from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table

SIDEWAYS = {"width": 667, "height": 320}
# However soon the coach is done, the page hears nothing from it while `quiet` is set.
HOLD_NEWS = """() => {
  const parse = JSON.parse;
  const withheld = new Map([["finding", null], ["best", null], ["details", []]]);
  JSON.parse = (text) =>
    parse(text, (key, value) => (window.quiet && withheld.has(key) ? withheld.get(key) : value));
}"""
PLACES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def test_house_rules_are_chosen_by_switches_and_played_to_a_result(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=classic")
    table.press("house")
    sheet = table.dialog("house")
    share = sheet.locator(".verdict").inner_text()
    sheet.get_by_role("radio", name="1", exact=True).check()
    expect(sheet.locator(".verdict")).not_to_have_text(share)
    sheet.locator("[name=all]").check()
    expect(sheet).to_contain_text("the rules of Traditional")
    expect(sheet.locator("[name=closed]")).to_be_disabled()
    sheet.locator("[name=overlap]").check()
    expect(sheet).not_to_contain_text("the rules of Traditional")
    table.press("play-house")
    expect(table.body).to_have_attribute("data-mode", "house.passes1.overlap.all")
    table.press("help")
    expect(table.dialog("help")).to_contain_text("Remove all 52 cards")
    table.close()

    first, *rest = table.winning_line()
    table.hurry([first])
    table.press("finish")
    expect(table.dialog("ending")).to_contain_text("Game over")
    table.press("undo")
    table.skip(rest)
    expect(table.dialog("ending").get_by_role("heading")).to_have_text("Perfect game!")
    expect(table.dialog("ending").locator(".button:visible")).to_have_count(3)
    table.close()
    assert table.statistics() == (1, 1, 1)

    table.press("modes")
    table.page.locator('[data-choose-mode="hard"] + [data-action="options"]').click()
    table.dialog("options").get_by_role("radio", name="Harder").check()
    table.dialog("options").locator('[data-choose-mode^="house"]').click()
    expect(table.body).to_have_attribute("data-mode", "house.closed.passes1")
    assert table.winning_line()


def test_the_coachs_news_moves_no_button_of_a_result(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=classic")
    page, result = table.page, table.dialog("ending")
    table.win()
    page.evaluate(HOLD_NEWS)
    for size in (PHONE["viewport"], SIDEWAYS, DESKTOP["viewport"]):
        page.set_viewport_size(size)
        places = []
        for quiet in (True, False):
            page.evaluate("(quiet) => { window.quiet = quiet; }", quiet)
            table.settle()
            expect(result.locator(".verdict")).to_have_count(0 if quiet else 2)
            places.append(result.locator("button:visible, summary").evaluate_all(PLACES))
        assert places[0] == places[1]


def test_a_sheet_shows_that_it_scrolls_until_its_end_is_in_sight(server, new_page):
    table = Table(new_page(viewport=SIDEWAYS, **QUICK), server.url)
    for screen in ("house", "play", "daily", "settings", "help", "deals"):
        table.open(screen)
        sheet = table.dialog(screen)
        expect(sheet.locator(".more")).to_be_in_viewport(ratio=1)
        expect(sheet.locator(".more")).to_be_visible()
        if screen == "house":
            expect(sheet.locator("[name=closed]")).to_be_in_viewport(ratio=1)
        sheet.locator(".more").dispatch_event("click")  # a quick tap on one spot would be ignored
        expect(sheet.locator(".scroller")).not_to_have_js_property("scrollTop", 0)
        sheet.locator(".scroller").evaluate("(it) => it.scrollTo(0, it.scrollHeight)")
        expect(sheet.locator(".more")).to_be_hidden()


def test_a_missing_value_in_the_page_fails_a_test(server, new_page, faults):
    table = Table(new_page(**QUICK), server.url)
    for text in ("Remove undefined?", "NaN:NaN", "Remove {name:name}?"):
        table.message.evaluate("(line, text) => { line.textContent = line.title = text; }", text)
        table.settle()
        assert sum(text in fault for fault in faults) == 2
    faults.clear()
