"""The Play screen, House rules and a result, on the real page."""

from playwright.sync_api import expect
from table import PHONE, QUICK, Table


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
    table.hurry(rest)
    expect(table.dialog("ending").locator(".finding")).to_contain_text("accuracy")
    expect(table.dialog("ending").locator(".button")).to_have_count(3)
    table.close()
    assert table.statistics() == (1, 1, 1)

    table.press("modes")
    table.dialog("play").get_by_role("radio", name="Tough").check()
    table.dialog("play").locator(".beside[data-action=mode]").click()
    expect(table.body).to_have_attribute("data-mode", "house.closed.passes1")
    assert table.winning_line()
