"""The Journey's map and the unlocked looks, on the real page."""

import re

from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table

from pyramid.kinds.journey.levels import level_numbered


def test_the_tutorial_earns_stars_that_open_levels_and_a_card_back(new_page, server):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#open=journey")
    page = table.page
    expect(page.locator(".level:not([aria-disabled])")).to_have_count(3)
    page.locator('[data-level="4"]').click(force=True)
    expect(table.dialog("journey").get_by_role("status")).to_contain_text("level from 1 to 3")
    table.press("next-level")
    for number in (1, 2, 3, 4):
        expect(page.locator("#header")).to_contain_text(f"Level {number}")
        (table.play if number == 1 else table.hurry)(level_numbered(number).moves)
        expect(table.stat("stars")).to_have_text("3")
        table.press("next" if number < 4 else "journey")
    expect(page.locator(".level[aria-current]")).to_have_attribute("data-level", "5")
    expect(page.locator(".level[aria-current]")).to_be_in_viewport()

    back = page.locator("#art-back [fill*=malachite]")
    expect(back).to_have_count(0)
    page.get_by_role("button", name="13 more steps to a new look: River").click()
    expect(page.get_by_role("radio", name="River, locked until step 25")).to_be_disabled()
    page.get_by_role("radio", name="Lotus").check()
    expect(back).to_have_count(1)
    table.reload()
    expect(back).to_have_count(1)


def test_the_map_is_one_tab_stop_that_arrows_walk(new_page, server):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#open=journey")
    page = table.page
    focused = page.locator(":focus")
    page.locator(".unlock").focus()
    steps = {"Tab": 1, "PageDown": 11, "End": 120, "ArrowUp": 119, "Home": 1, "ArrowRight": 2}
    for key, number in steps.items():
        page.keyboard.press(key)
        expect(focused).to_have_attribute("data-level", str(number))
        expect(focused).to_be_in_viewport()
    page.keyboard.press("Tab")
    expect(focused).to_have_text("Play level 1")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#header")).to_contain_text("Level 2")
    table.hurry(level_numbered(2).moves[:1])
    table.open("journey")
    started = page.locator(".level:has(.started)")
    expect(started).to_have_attribute("data-level", "2")
    expect(started).to_have_accessible_name(re.compile("in progress"))
    table.open("deals")
    expect(table.dialog("deals").locator("h3").first).to_have_text("Level 2")  # not "typed in"
