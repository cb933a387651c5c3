"""How the table feels and reads."""

import re

from playwright.sync_api import expect
from table import DESKTOP, LAYOUT_FAULTS, PHONE, QUICK, Table, centre, freeze_animations


def test_cards_move_by_transform_and_opacity_and_take_taps_on_the_way(server, new_page):
    table = Table(new_page(**DESKTOP, service_workers="block"), server.url)
    page, corner = table.page, centre(table.count("pyramid").last)
    moving = """() => [...new Set(document.getAnimations().flatMap((animation) =>
      animation.effect.getKeyframes().flatMap(Object.keys)))]"""
    timing = {"offset", "computedOffset", "easing", "composite"}
    freeze_animations(page)
    table.send(type="link", fragment="mode=easy&deal=2")
    assert set(page.evaluate(moving)) - timing == {"transform", "opacity"}
    page.mouse.click(*corner)  # the card is still in the stock's corner, about to be dealt
    expect(table.count("pyramid").last).to_have_attribute("aria-pressed", "true")
    table.send(type="putDown")

    page.evaluate("() => document.getAnimations().forEach((animation) => animation.cancel())")
    page.emulate_media(reduced_motion="reduce")
    table.hurry(table.winning_line()[:8])
    assert page.evaluate(moving) == []
    table.skip(table.winning_line()[8:], wait=False)
    expect(table.body).to_have_attribute("data-status", "won")
    assert page.evaluate(moving) == []


def test_a_win_plays_to_its_end_before_the_result_unless_a_tap_skips_it(server, new_page):
    table = Table(new_page(**PHONE, service_workers="block"), f"{server.url}#mode=easy&deal=2")
    page, moves = table.page, table.winning_line()
    freeze_animations(page)
    for skip in (True, False):
        table.skip(moves[:-1], wait=False)
        page.evaluate("() => document.getAnimations().forEach((each) => each.finish())")
        expect(page.locator(".points, .cleared-row")).to_have_count(0)
        table.hurry(moves[-1:], wait=False)
        expect(page.locator(".points")).to_contain_text("+")
        expect(page.locator(".cleared-row")).to_have_count(1)
        assert table.dialogs_at_rest() == []
        if skip:
            page.wait_for_timeout(500)  # until then, a tap is the second of a pair
            page.touchscreen.tap(180, 200)
        else:
            page.evaluate("() => document.getAnimations().forEach((each) => each.finish())")
        expect(table.dialog("ending")).to_be_visible()
        page.keyboard.press("Escape")
        table.send(type="restart")


def test_settings_take_effect_and_are_kept(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=easy&deal=2")
    page = table.page
    table.press("settings")
    for name in ("fourColour", "hideFigures", "markPartners", "rankCounts", "light", "sound"):
        page.locator(f"[name={name}]").check()
    page.locator("[name=showOdds]").check()
    page.locator("[name=shortcuts]").uncheck()
    page.get_by_role("radio", name="Dark").check()
    page.keyboard.press("Escape")
    expect(table.control("menu")).to_be_focused()
    table.settle()
    page.add_init_script(
        """notes = 0;
        AudioBufferSourceNode.prototype.start = function () { notes++; audio = this.context; };"""
    )
    page.clock.install()
    table.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.stat("time")).to_be_hidden()
    expect(table.stat("score")).to_be_hidden()
    pair = page.locator("#ranks li").first.locator(".unseen")
    expect(pair).to_have_text(["Ace: 4 left", "Queen: 4 left"])
    colours = "(faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size"
    assert page.locator(".face").evaluate_all(colours) == 4
    page.keyboard.press("d")
    table.card("8d").click()
    expect(page.locator("[data-partner]")).to_have_count(2)
    table.press("draw")
    expect(page.locator('[data-badge="winnable"]')).to_be_visible()
    expect(table.control("draw")).to_have_attribute("data-odds", re.compile(r"\d+%"))
    expect(table.count("waste")).to_have_count(1)
    page.wait_for_function("() => notes > 0 && audio.state === 'running'")

    page.clock.fast_forward(60_000)
    page.wait_for_function("() => audio.state === 'suspended'")
    table.press("draw")
    page.wait_for_function("() => audio.state === 'running'")
    table.choose("sound", False)
    # Sooner than it would rest by itself.
    page.wait_for_function("() => audio.state === 'suspended'", timeout=15_000)


def test_marks_keep_their_shapes_in_forced_colours(server, new_page):
    page = new_page(**PHONE, **QUICK, forced_colors="active")
    table = Table(page, f"{server.url}#mode=easy&deal=2")
    table.press("hint")
    table.card("Js").click()
    expect(table.card("Js")).to_have_attribute("aria-pressed", "true")
    ring = "(card) => getComputedStyle(card.firstChild, '::before').borderStyle"
    hinted = page.locator("[data-card][data-hint]").first
    rings = [card.evaluate(ring) for card in (table.card("Js"), hinted, table.card("Jc"))]
    assert rings == ["solid", "dashed", "none"]
    page.evaluate(LAYOUT_FAULTS)
    assert page.evaluate("() => layoutFaults(40)") == []


def test_a_screen_reader_hears_moves_and_learns_nothing_of_face_down_cards(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=easy&deal=2")
    tree = table.page.context.new_cdp_session(table.page).send("Accessibility.getFullAXTree")
    names = [
        node["name"]["value"] for node in tree["nodes"] if not node["ignored"] and "name" in node
    ]
    assert sum(" of " in name and ", row " in name for name in names) == 28
    assert not any("10 of spades" in name for name in names)
    table.press("draw")
    expect(table.page.locator("#spoken")).to_contain_text("Drew a card. Waste: 8 of clubs.")
    table.follow("mode=easy")
    table.press("hint")
    price = table.page.locator('[data-badge="note"]').inner_text()
    expect(table.page.locator("#spoken")).to_contain_text(price)


def test_the_shim_draws_what_it_is_given_and_forwards_every_tap(server, new_page):
    """A reply that breaks the rules, so that any rule in the shim would show."""
    page = new_page(**DESKTOP, **QUICK)
    page.add_init_script(
        """window.sent = [];
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          sent.push(JSON.stringify(message));
          post.call(this, message);
        };"""
    )
    table = Table(page, f"{server.url}#mode=easy&deal=2")
    view = table.send(type="sync")
    apex, *_, corner = view["table"]["cards"][:28]
    del apex["covers"], corner["playable"]
    apex["playable"], corner["covers"] = True, [apex["card"]]
    view["table"] |= {"score": -7, "stock": view["table"]["stock"] | {"passNumber": 9}}
    view["table"]["game"]["dead"] = True
    view["table"]["settings"]["scene"] = "oasis"
    view["marks"] = {corner["card"]: ["partner"]}
    drawn = page.evaluate(
        """async (view) => {
          const main = document.querySelector("script[type=module]").src;
          (await import(main)).render(view, [], 0);
          const all = (selector) => [...document.querySelectorAll(selector)];
          const cards = (selector) => all(selector).map((each) => each.dataset.card);
          return [cards("[data-playable]"), cards("[data-partner]"),
            "dead" in document.body.dataset,
            all('[data-stat="score"], #pass').map((each) => each.textContent)];
        }""",
        view,
    )
    playable = [card["card"] for card in view["table"]["cards"] if card.get("playable")]
    assert drawn == [playable, [corner["card"]], True, ["-7", "Pass 9 of 3"]]
    expect(page.locator("body > .scene")).to_have_attribute("data-scene", "oasis")

    page.evaluate("() => { sent.length = 0; }")
    board = [card["card"] for card in view["table"]["cards"][:28]]
    table.count("pyramid").evaluate_all("(cards) => cards.forEach((card) => card.click())")
    table.settle()
    assert re.findall(r"tap\W+card\W+(\w\w)", "".join(page.evaluate("() => sent"))) == board
