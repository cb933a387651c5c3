"""Every table on every screen. The views are made here, so the page needs no Python."""

from functools import cache
from pprint import pformat

import pytest
from player import Player, losing_line
from table import LAYOUT_FAULTS, QUICK, Table

from pyramid import Position, numbered_deck
from pyramid.rules import Rules
from pyramid.rules.layouts import Layout, RowShape
from pyramid.table.view.cards import layout_view
from pyramid.text import LANGUAGES, catalogue

SCREENS = [(320, 568), (390, 664), (568, 320), (640, 280), (915, 412)]
SCREENS += [(820, 1180), (860, 600), (2560, 1440)]
# Each view is drawn as if it were a new deal, and then measured.
FAULTS_OF_VIEWS = """async ([views, leastText]) => {
  const main = document.querySelector("script[type=module]").src;
  const { render } = await import(main);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return Object.entries(views).flatMap(([name, [view, leastCard]]) => {
    render(view, [{ kind: "deal", words: [] }], 0);
    return layoutFaults(leastCard, leastText).slice(0, 3).map((fault) => `${name}: ${fault}`);
  });
}"""


def wordy(view):
    """With as much as the table ever says at once."""
    choices = [
        {"action": name, "label": [f"choice.{name}", {}], "request": None, "primary": False}
        for name in ("rewind", "finish")
    ]
    sentences = [["table.stuck", {}], ["hint.unknown", {}]]
    badges = [
        {"kind": "unwinnable", "text": ["light.unwinnable", {}]},
        {"kind": "odds", "text": ["odds.estimated", {}]},
    ]
    return view | {
        "advice": {"sentences": sentences, "choices": choices, "pairs": []},
        "badges": badges,
    }


def in_large_print(view):
    settings = view["table"]["settings"] | {"largePrint": True}
    return view | {"table": view["table"] | {"settings": settings}}


def in_a_made_up_layout(view):
    """The same cards in a shape with no apex, of which the page has never heard."""
    urn = layout_view(Rules(Layout("urn", RowShape((6, 5, 4, 5)), RowShape((4, 4), "reserve"))))
    slots = urn["slots"]
    cards = [
        card | {"place": slots[card["at"]]["area"]} if card["place"] == "pyramid" else card
        for card in view["table"]["cards"]
    ]
    cards = [card | {"playable": card["place"] == "waste" and not card["depth"]} for card in cards]
    layout = view["table"]["layout"] | {key: urn[key] for key in ("name", "slots", "arrangements")}
    return view | {"table": view["table"] | {"layout": layout, "cards": cards}}


@cache
def views():
    player = Player()
    made = {"newcomer": player.send("sync")}
    for name, fragment, side, counts, draws in [
        ("easy", "mode=easy", "right", True, 24),
        ("spent", "mode=hard&deal=2", "left", False, 24),
        ("daily", "mode=daily", "left", False, 24),
        ("tut", "mode=tut&deal=2", "right", False, 1),
        ("reserve", "mode=house.draw3.reserve&deal=2", "left", False, 1),
        ("giza", "mode=giza&deal=2", "right", False, 0),
        ("triangle", "mode=triangle", "left", False, 1),
        ("pharaohs", "mode=pharaohs", "right", False, 0),
        ("expedition", "expedition=hard", "left", False, 1),
        ("level", "level=72", "left", False, 2),
        ("puzzle", "puzzle=123", "right", False, 0),
        ("whole spread", "mode=easy&deal=3", "left", False, 9),
    ]:
        player.choose("stockSide", side)
        player.choose("rankCounts", counts)
        player.open(fragment)
        player.app._session.game.shows_all |= (
            name == "whole spread"
        )  # as an early mistake, made a puzzle
        for _ in range(draws):
            player.send("draw")
        made[name] = player.send("sync")
        player.send("finish")
    player.open("mode=normal")
    made["first hint"] = player.ask("hint")
    assert [badge["kind"] for badge in made["first hint"]["badges"]] == ["note"]
    player.open("mode=classic&deal=2")
    player.ask("hint")
    made["playback"] = player.ask("show")
    player.open("mode=easy&deal=2")
    player.play(losing_line(Position.start(numbered_deck(2), "easy")))
    player.send("finish")
    made["review"] = player.ask("review")
    made["made up"] = in_a_made_up_layout(made["tut"])
    return made


def bare_table(page, url):
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} terminate() {} }")
    page.goto(url)
    Table(page).call("loadText")
    Table(page).call("showReady")
    page.evaluate(LAYOUT_FAULTS)
    return page


def faults_at(page, screen, cases, least_text):
    page.set_viewport_size({"width": screen[0], "height": screen[1]})
    return [f"{screen} {fault}" for fault in page.evaluate(FAULTS_OF_VIEWS, [cases, least_text])]


def test_every_layout_is_legible_and_uncovered_on_every_screen_for_either_hand(server, new_page):
    page, found = bare_table(new_page(**QUICK), server.url), []
    layouts = {view["table"]["layout"]["name"] for view in views().values()}
    assert layouts == {"pyramid", "reserve", "giza", "triangle", "pharaohs", "urn"}
    for screen in SCREENS:
        # Eight cards across, or ten rows down, leave Giza less than a finger on the very least.
        giza = {(320, 568): 38, (640, 280): 35}.get(screen, 40)
        least = {"giza": giza, "made up": 32, "whole spread": 32 if screen[1] > 320 else 27}
        if screen[1] <= 320:  # the header leaves a flat top, and 13 cards across, little room
            least |= {"triangle": 35, "pharaohs": 30}
        least["review"] = 32 if screen[1] > 320 else 26
        cases = {name: [view, least.get(name, 40)] for name, view in views().items()}
        wordy_card = 24 if screen == (640, 280) else 27
        shapes = ["newcomer", "spent", "reserve", "giza", "triangle", "pharaohs", "level"]
        shapes += ["expedition", "playback"]
        real = {name: views()[name] for name in shapes}
        cases |= {f"wordy {name}": [wordy(view), wordy_card] for name, view in real.items()}
        real["first hint"] = views()["first hint"]
        found += faults_at(page, screen, cases, 12)
        large = {
            f"large {name}": [in_large_print(view), 27 if screen[1] < 375 else 32]
            for name, view in real.items()
        }
        found += faults_at(page, screen, large, 16)
    assert not found, pformat(found, width=200)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_languages_controls_are_whole_on_a_phone_and_with_the_browsers_text_doubled(
    server, new_page, language
):
    page = bare_table(new_page(**QUICK, locale=catalogue(language)["language"]), server.url)
    # A hint's price shows, and so do the words of a review's buttons.
    widths = "(labels) => labels.map((label) => label.offsetWidth > 1)"
    for screen, dress in ((320, 568), dict), ((360, 640), in_large_print):
        cases = {name: [dress(views()[name]), 27] for name in ("first hint", "review")}
        assert faults_at(page, screen, cases, 12) == []
        assert page.locator(".tool:visible .label").evaluate_all(widths) == [True] * 6

    doubled = {"fontSizes": {"standard": 32, "fixed": 26}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", doubled)
    page.wait_for_function("() => getComputedStyle(document.documentElement).fontSize === '32px'")
    cases = {name: [views()[name], 27] for name in ("newcomer", "easy", "tut", "level", "playback")}
    found = faults_at(page, (360, 640), cases, 16) + faults_at(page, (1180, 820), cases, 16)
    assert not found, pformat(found, width=200)


def test_covered_ranks_are_tall_enough(server, new_page):
    page, view = bare_table(new_page(**QUICK), server.url), views()["daily"]
    height = "(rank) => rank.getScreenCTM().d * 46"
    for screen, plain, large in ((390, 844), 23, 35), ((1180, 820), 35, 60):
        for shown, least in (view, plain), (in_large_print(view), large):
            faults_at(page, screen, {"": [shown, 0]}, 0)
            assert page.locator("[data-covered] .rank").first.evaluate(height) >= least
