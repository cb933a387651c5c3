"""How the table fits, feels and reads."""

from pathlib import Path

import pytest
from player import deck_with, losing_line
from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table, centre, touch

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SCREENS = [(320, 568), (360, 640), (412, 915), (568, 320), (667, 375), (640, 360), (915, 412)]
SCREENS += [(768, 1024), (860, 600), (1024, 768), (1440, 900), (2560, 1440)]
FAULTS_OF_LAYOUT = """() => {
  const faults = [], box = (element) => element.getBoundingClientRect();
  const hits = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
  const pyramid = [...document.querySelectorAll('[data-place="pyramid"]')];
  for (const card of pyramid) {
    const { left, right, top, bottom, height } = box(card.querySelector(".rank"));
    const corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
    const whole = corners.every((at) => hits(card, ...at));
    if (height < 14 || !whole) faults.push(`rank ${card.ariaLabel}`);
    if (box(card).width < 40) faults.push(`small ${card.ariaLabel}`);
  }
  const visible = [...document.querySelectorAll("button")].filter((each) => each.checkVisibility());
  for (const control of visible.filter((each) => each.matches(":not(.card), [data-playable]"))) {
    const { left, right, top, bottom, width, height } = box(control);
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const large = Math.min(width, height) >= (control.dataset.card ? 40 : 44);
    const clear = hits(control, left + width / 2, top + height / 2);
    if (!inside || !large || !clear) faults.push(control.ariaLabel ?? control.textContent);
  }
  // A thumb that comes from the stock's own corner passes over no pyramid card.
  const stock = box(document.querySelector('[data-place="stock"]'));
  const onLeft = document.body.dataset.stockSide === "left";
  const inTheWay = (card) => box(card).bottom > stock.top &&
    (onLeft ? box(card).left < stock.right : box(card).right > stock.left);
  if (pyramid.some(inTheWay) || onLeft !== stock.right < innerWidth / 2) faults.push("stock");
  return faults;
}"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_every_rank_and_control_is_in_sight_on_every_screen_for_either_hand(server, new_page):
    table = Table(new_page(**QUICK), server.url)
    for mode, side, counts in [
        ("easy", "left", False),
        ("daily", "right", False),
        ("classic", "left", True),
    ]:
        table.follow(f"mode={mode}")
        table.choose("stockSide", side)
        table.choose("rankCounts", counts)
        table.hurry(["draw"])
        for width, height in SCREENS:
            table.page.set_viewport_size({"width": width, "height": height})
            table.page.evaluate(TWO_FRAMES)
            assert table.page.evaluate(FAULTS_OF_LAYOUT) == [], (mode, width, height)


def test_quick_taps_all_count_and_neither_zoom_nor_select_but_a_pinch_zooms(server, new_page):
    table = Table(new_page(**PHONE, service_workers="block"), server.url)
    page, stock = table.page, centre(table.control("draw"))
    for _ in range(10):
        page.touchscreen.tap(*stock)
    expect(table.count("waste")).to_have_count(10)
    assert page.evaluate("() => [visualViewport.scale, String(getSelection())]") == [1, ""]

    x, y = centre(table.count("pyramid").nth(12))
    touch(page, "touchStart", (x - 10, y), (x + 10, y))
    for spread in range(20, 120, 10):
        touch(page, "touchMove", (x - spread, y), (x + spread, y))
    touch(page, "touchEnd")
    page.wait_for_function("() => visualViewport.scale > 1")


def test_cards_move_by_transform_and_opacity_and_take_taps_on_the_way(server, new_page):
    table = Table(new_page(**DESKTOP, service_workers="block"), server.url)
    page, corner = table.page, centre(table.count("pyramid").last)
    moving = """() => [...new Set(document.getAnimations().flatMap((animation) =>
      animation.effect.getKeyframes().flatMap(Object.keys)))]"""
    timing = {"offset", "computedOffset", "easing", "composite"}
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.send(type="link", fragment="mode=easy&deal=2")
    assert set(page.evaluate(moving)) - timing == {"transform", "opacity"}
    page.mouse.click(*corner)  # the card is still in the stock's corner, about to be dealt
    expect(table.count("pyramid").last).to_have_attribute("aria-pressed", "true")

    page.evaluate("() => document.getAnimations().forEach((animation) => animation.cancel())")
    page.emulate_media(reduced_motion="reduce")
    table.hurry(table.winning_line())
    assert page.evaluate(moving) == []


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_hammering_undo_only_ever_undoes(server, new_page, screen):
    table = Table(new_page(**screen, **QUICK), server.url)
    deal = table.body.get_attribute("data-deal")
    for undo in ("#coach", "#controls"):
        table.hurry(losing_line(table.start()))
        point = centre(table.page.locator(f'{undo} [data-action="undo"]'))
        for _ in range(110 if undo == "#controls" else 8):
            table.page.mouse.click(*point)
        table.settle()
        expect(table.page.locator("dialog")).to_have_count(0)
        expect(table.body).to_have_attribute("data-deal", deal)
        assert table.body.get_attribute("data-result") is None
        if undo == "#coach":
            table.send(type="restart")
    expect(table.count("stock")).to_have_count(24)


def test_settings_take_effect_and_are_kept(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=easy&deal=2")
    page = table.page
    table.press("settings")
    assert page.locator("[type=checkbox]:checked").get_attribute("name") == "shortcuts"
    for switch in page.get_by_role("checkbox").all():
        switch.click()
    page.get_by_role("radio", name="Dark").check()
    page.keyboard.press("Escape")
    expect(table.control("settings")).to_be_focused()
    table.settle()
    page.add_init_script("notes = 0; OscillatorNode.prototype.stop = () => notes++")
    table.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.stat("time")).to_be_hidden()
    expect(table.stat("score")).to_be_hidden()
    expect(page.locator("#ranks li").first).to_contain_text("Ace: 4 left")
    colours = "(faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size"
    assert page.locator(".face").evaluate_all(colours) == 4
    page.keyboard.press("d")
    table.card("8d").click()
    expect(page.locator("[data-partner]")).to_have_count(2)
    table.press("draw")
    expect(page.locator('[data-badge="winnable"]')).to_be_visible()
    expect(table.count("waste")).to_have_count(1)
    page.wait_for_function("() => notes > 0")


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
    assert page.evaluate(FAULTS_OF_LAYOUT) == []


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


@pytest.mark.parametrize(
    ("theme", "screen"), [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark"]
)
def test_axe_finds_no_violation_on_any_screen(server, new_page, theme, screen):
    table = Table(
        new_page(**screen, **QUICK, color_scheme=theme), f"{server.url}#mode=daily&date=2026-12-01"
    )
    page, found = table.page, {}
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def audit(name):
        table.settle()
        violations = page.evaluate(
            """async () => (await axe.run({ rules: { "target-size": { enabled: true } },
              resultTypes: ["violations"] })).violations.flatMap(
              ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))"""
        )
        if violations:
            found[name] = violations

    def visit(name, *actions):
        for action in actions:
            table.press(action)
        expect(table.dialog(name)).to_be_visible()
        audit(name)
        table.close()

    table.choose("rankCounts")
    table.press("hint")
    table.follow("mode=nonsense")
    audit("table")
    table.hurry(table.winning_line())
    expect(table.dialog("ending")).to_be_visible()
    visit("share", "share")
    visit("ending")
    for name in (
        "daily",
        "stats",
        "modes",
        "menu",
        "settings",
        "help",
        "backup",
        "install",
        "deals",
    ):
        visit(name, name)
    visit("deck", "deals", "deck")
    table.follow("mode=easy")
    table.hurry(["draw"])
    visit("confirm", "new")
    table.follow("mode=easy&deal=2")
    table.hurry(["draw"])
    table.press("pause")
    audit("paused")
    table.send(type="restart")
    table.hurry(losing_line(table.start()))
    audit("stuck")
    table.press("finish")
    table.press("review")
    expect(table.message).to_contain_text("Losing move")
    audit("review")
    assert found == {}


def test_only_a_press_that_begins_on_the_empty_stock_redeals(server, new_page):
    deck = "".join(deck_with(Kh=51))
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=classic&deck={deck}")
    table.hurry(["draw"] * 23)
    stock = centre(table.card("Kh"))
    table.card("Kh").tap()
    expect(table.card("Kh")).to_have_attribute("data-place", "removed")
    table.page.locator(".stock-place").dispatch_event("click")  # that tap's click, arriving late
    assert table.send(type="sync")["table"]["pass"] == 1
    table.page.touchscreen.tap(*stock)
    expect(table.stat("pass")).to_have_text("2")
