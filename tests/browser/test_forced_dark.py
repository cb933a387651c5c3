"""Browsers and extensions that darken a page by force."""

from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect
from screens import become
from table import LAYOUT_FAULTS, PHONE, QUICK, Table

PIXEL_CONTRAST = Path(__file__).with_name("pixel_contrast.js").read_text(encoding="utf-8")
LEAST_CONTRAST = 4.5
LEAST_RANKS = {"help": 13, "daily": 0, "journey": 0, "solver": 0}


@pytest.fixture(scope="module")
def darkening(launch):
    with launch("--blink-settings=forceDarkModeEnabled=true") as launched:
        yield launched


def contrasts(page):
    shots = []
    for hidden in (True, False):
        page.evaluate("(hidden) => hideInk(hidden)", hidden)
        shots.insert(0, b64encode(page.screenshot()).decode())
    return page.evaluate("(shots) => pixelContrasts(shots)", shots)


# The dialogs are seen in the light theme, so once is enough: where the browser wants it dark.
@pytest.mark.parametrize(("scheme", "dialogs"), [("light", {}), ("dark", LEAST_RANKS)])
def test_every_rank_and_word_stands_out_from_its_ground(
    server, new_page, darkening, scheme, dialogs
):
    page = new_page(browser=darkening, **PHONE, **QUICK, color_scheme=scheme, device_scale_factor=2)
    page.add_init_script(LAYOUT_FAULTS + PIXEL_CONTRAST)
    table = Table(page, f"{server.url}#mode=easy&deal=2")

    def look(least_ranks):
        found = contrasts(page)
        kinds = [kind for kind, _, _ in found]
        assert kinds.count("rank") >= least_ranks
        assert kinds.count("word") >= 10
        assert [each for each in found if each[2] < LEAST_CONTRAST] == []
        expect(page.locator('meta[name="darkreader-lock"]')).to_have_count(1)

    look(28)
    become(table, "week", theme="light", fourColour=True)
    table.follow("mode=giza&deal=2")  # small pictures are darkened in another way
    table.settle()
    look(52)
    for screen, ranks in dialogs.items():
        table.open(screen)
        table.dialog(screen).wait_for()
        look(ranks)
    page.set_viewport_size({"width": 360, "height": 1200})
    page.goto(f"{server.url}rules/")
    look(28 + 13)


def test_the_rules_pages_words_stand_out_from_its_scene_by_day(server, new_page):
    page = new_page(**PHONE, **QUICK, device_scale_factor=2)
    page.add_init_script(LAYOUT_FAULTS + PIXEL_CONTRAST)
    page.goto(f"{server.url}rules/")
    words = [contrast for kind, _, contrast in contrasts(page) if kind == "word"]
    assert (len(words) > 20, min(words) >= LEAST_CONTRAST) == (True, True)
