"""The page in each language, on the narrowest phone."""

import json

import pytest
from playwright.sync_api import expect
from screens import become
from table import LAYOUT_FAULTS, QUICK, Table

from pyramid.text import LANGUAGES, catalogue

NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
SCREENS = "play house daily journey stats settings devices players help menu deals solver"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browsers_language_is_spoken_and_nothing_is_clipped(server, new_page, language):
    text = catalogue(language)
    table = Table(new_page(**NARROW, **QUICK, locale=text["language"]), server.url)
    page, faults = table.page, {}
    assert (page.title(), page.locator("html").get_attribute("lang")) == (
        text["title"],
        text["language"],
    )
    fetched = {
        path.rpartition("/")[2].split(".")[0] for path in server.requested if "/text/" in path
    }
    assert fetched == {language}

    def look(name):
        faults[name] = page.evaluate("() => spills()")

    page.evaluate(LAYOUT_FAULTS)
    look("table")
    become(table, "year")
    table.follow("mode=daily")
    table.win()
    look("result")
    for screen in SCREENS.split():
        table.open(screen)
        expect(table.dialog(screen)).to_be_visible()
        look(screen)
    table.follow("mode=giza")
    expect(table.body).to_have_attribute("data-mode", "giza")
    table.press("hint")
    expect(table.body).to_have_attribute("data-verdict", "winnable")
    look("hint")
    table.press("show")
    expect(table.body).to_have_attribute("data-playback", "show")
    look("playback")
    table.follow("level=5")
    look("level")
    become(table, "week", largePrint=True)
    for screen in ("play", "menu", "settings"):
        table.open(screen)
        look(f"{screen} in large print")
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.pyodide
def test_a_language_chosen_in_settings_lasts_and_changes_offline(server, new_page):
    table = Table(new_page(**NARROW, reduced_motion="reduce", locale="fr-CA"), server.url)
    page = table.page
    expect(page).to_have_title(catalogue("fr")["title"])
    page.wait_for_function("() => navigator.serviceWorker.controller")
    table.press("draw")
    server.stop()
    table.press("settings")
    page.locator("[name=language]").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(table.control("language")).to_be_visible()
    assert table.send(type="sync")["table"]["settings"]["language"] == "auto"
    picked = page.input_value("[name=language]")
    for language, choose in (
        (picked, table.control("language").click),
        ("de", lambda: page.select_option("[name=language]", "de")),
    ):
        with page.expect_navigation():
            choose()
        table.ready()
        expect(page).to_have_title(catalogue(language)["title"])
        expect(table.dialog("settings").locator("[name=language]")).to_have_value(language)
    table.close()
    table.reload()
    expect(page.locator("dialog")).to_have_count(0)
    expect(table.count("waste")).to_have_count(1)
    assert json.loads(table.storage()["pyramid:options"])["chosen"]["language"] == "de"
