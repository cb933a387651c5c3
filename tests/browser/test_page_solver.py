"""The Solver screen in the real page."""

import pytest
from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table, centre, touch

from pyramid import Position, numbered_deck, solve

SMALLEST = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
DECKS = map(numbered_deck, range(1, 99))
DECK = next(deck for deck in DECKS if solve(Position.start(deck, "classic")).moves)
OUT_OF_SIGHT = """() => [...document.querySelectorAll('[data-dialog="solver"] button')]
  .filter((each) => {
    const { left, top, right, bottom, width } = each.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return width && each.dataset.state !== "gone" && !each.contains(hit);
  }).map((each) => each.dataset.key)"""
# WebKit refuses one that follows no tap.
COUNT_WAKE_LOCKS = """window.awake = 0;
addEventListener("pointerdown", () => (window.tapped = true));
WakeLock.prototype.request = async () => {
  if (!window.tapped) throw new DOMException("", "NotAllowedError");
  return awake++, { release: () => awake-- };
};"""


def key(page, name):
    return page.locator(f'dialog[open] [data-key="{name}"]').first


def press(page, name):
    """By keyboard, since the page ignores a quick second tap on something new."""
    key(page, name).press("Enter")


def test_a_deck_is_tapped_in_stepped_through_and_kept_on_a_small_phone(new_page, server):
    page = new_page(**SMALLEST, **QUICK)
    page.add_init_script(COUNT_WAKE_LOCKS)
    table = Table(page, server.url + "#open=solver")
    status, now = page.locator(".status"), page.locator('.steps [aria-current="step"]')
    for card in DECK[:2]:
        key(page, f"rank-{card[0]}").tap()
        key(page, f"suit-{card[1]}").tap()
    page.keyboard.type("".join(card[0] for card in DECK[2:28]))
    expect(status).to_contain_text("draw through it to see the cards, then undo")
    assert page.evaluate(OUT_OF_SIGHT) == []
    expect(key(page, "place-1")).to_have_attribute("data-face", DECK[1])

    key(page, "solver-solve").tap()
    expect(status).to_have_text("Which card is face up on the stock?")
    key(page, f"rank-{DECK[28][0]}").tap()
    expect(now).to_contain_text("%")

    press(page, "solver-edit")
    key(page, "place-29").tap()
    page.keyboard.type("".join(card[0] for card in DECK[29:]).replace("T", "10"))
    expect(key(page, "rank-K")).to_have_attribute("aria-disabled", "true")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("Nothing beats it")
    assert page.evaluate("() => awake") == 1
    page.keyboard.press("ArrowRight")
    key(page, "solver-next").tap()
    expect(page.locator('.steps [data-state="done"]')).to_have_count(2)
    step = now.inner_text()
    page.locator('.tile[data-mark="next"]').first.tap()
    expect(status).to_contain_text("press Cards")
    press(page, "solver-restart")
    expect(page.locator('.steps [data-state="done"]')).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(now).to_have_text(step, use_inner_text=True)

    table.reload()
    expect(now).to_have_text(step, use_inner_text=True)
    assert [name for name in page.evaluate(OUT_OF_SIGHT) if not name.startswith("step")] == []
    assert page.evaluate("() => awake") == 0
    status.tap()
    assert page.evaluate("() => awake") == 1


def test_the_solver_asks_what_it_cannot_know(new_page, server):
    page = new_page(**SMALLEST, **QUICK)
    Table(page, server.url + "#open=solver")
    press(page, "solver-goal")
    page.locator('[name="target"]').fill("8")
    page.locator('[name="total"]').fill("6")
    key(page, "rank:K").dispatch_event("click")  # Safari leaves the focus in the field
    expect(key(page, "solver-goal")).to_contain_text("6 of 8 Kings")
    press(page, "solver-done")
    expect(page.locator('[data-dialog="solver-goal"]')).to_have_count(0)

    deck = numbered_deck(2)
    laid = [*deck[:21], *("--" if card[0] in "49" else card for card in deck[21:28])]
    text = f"Runde: 1\nPyramid: {' '.join(laid)}\nStock: {'?? ' * 24}\nWaste:"
    press(page, "solver-text")
    page.locator("textarea").fill(text)
    press(page, "solver-read")
    press(page, "solver-rewrite")
    expect(page.locator("textarea")).to_have_value(text)
    press(page, "solver-read")
    press(page, "answer-1")
    expect(page.locator('[data-dialog="solver-text"]')).to_have_count(0)
    press(page, "solver-solve")
    expect(page.locator(".status")).to_contain_text("How many Kings have gone")
    assert page.evaluate(OUT_OF_SIGHT) == []
    press(page, "gone-0")
    expect(page.locator(".status")).to_have_text("Which card is face up on the stock?")


def test_text_and_rules_reach_the_answer_and_practice(new_page, server):
    page = new_page(**DESKTOP, **QUICK)
    table = Table(page, server.url)
    table.open("deals")
    page.locator('select[name="rules"]').select_option(label="Giza")
    table.control("deck").click()
    expect(key(page, "solver-rules")).to_contain_text("Giza")
    press(page, "solver-rules")
    press(page, "classic")
    expect(key(page, "classic")).to_have_attribute("aria-current", "true")
    page.keyboard.press("Escape")

    page.keyboard.type("Q5K---")
    press(page, "solver-solve")
    press(page, "stock-2")
    expect(page.locator(".piles")).to_contain_text("Stock 2")
    press(page, "solver-edit")

    press(page, "solver-text")
    page.locator("textarea").fill(" ".join(DECK[:51]))
    press(page, "solver-read")
    expect(table.dialog("solver-text").locator(".problem")).to_contain_text("is missing")
    page.locator("textarea").fill(" ".join(DECK[:28] + DECK[:27:-1]))
    page.locator('[name="top-last"]').check()
    press(page, "solver-read")
    expect(key(page, "place-28")).to_have_attribute("data-face", DECK[28])
    expect(table.dialog("solver").locator(".news")).to_contain_text("top card last")

    press(page, "solver-play")
    expect(table.dialog("solver")).to_have_count(0)
    expect(table.body).to_have_attribute("data-mode", "classic")
    expect(table.card(DECK[28])).to_have_attribute("data-place", "stock")


VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => window.voices ?? [];
speechSynthesis.speak = (saying) => { spoken.push(saying.text); setTimeout(saying.onend); };"""
OFFER = """(voices) => {
  window.voices = voices;
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""
PASTE = """async (bytes) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
  document.activeElement.dispatchEvent(event);
}"""


def solved(table):
    table.send(type="solver", do="text", text=" ".join(DECK))
    table.send(type="sync")
    key(table.page, "place-51").wait_for()
    press(table.page, "solver-solve")
    expect(table.page.locator(".status")).to_contain_text("Nothing beats it")


def test_a_screenshot_stays_above_the_keypad_moves_zooms_and_is_not_kept(
    new_page, server, tmp_path
):
    page = new_page(**PHONE, **QUICK)
    table = Table(page, server.url + "#open=solver")
    picture, canvas = page.screenshot(), page.locator(".shot canvas")
    key(page, "solver-shot").wait_for()
    for data, problem in ((b"words", "not a picture"), (picture + bytes(25 * 2**20), "over 25 MB")):
        (tmp_path / "shot.png").write_bytes(data)
        page.set_input_files("input[type=file]", tmp_path / "shot.png")
        expect(table.dialog("solver").locator(".problem")).to_contain_text(problem)
    stored, requested = table.storage(), len(server.requested)
    page.evaluate(PASTE, list(picture))
    expect(canvas).to_be_visible()
    assert (table.storage(), len(server.requested)) == (stored, requested)

    before, (x, y) = canvas.bounding_box(), centre(page.locator(".shot [role=img]"))
    touch(page, "touchStart", (x - 20, y), (x + 20, y))
    touch(page, "touchMove", (x - 60, y), (x + 60, y))
    touch(page, "touchEnd")
    zoomed = canvas.bounding_box()
    assert zoomed["width"] == pytest.approx(3 * before["width"], rel=0.05)
    touch(page, "touchStart", (x, y))
    touch(page, "touchMove", (x - 30, y - 40))
    touch(page, "touchEnd")
    assert canvas.bounding_box()["y"] == pytest.approx(zoomed["y"] - 40, abs=2)
    page.keyboard.type("Q5")
    expect(key(page, "place-1")).to_have_attribute("data-face", "5")
    assert [name for name in page.evaluate(OUT_OF_SIGHT) if name.startswith(("rank", "shot"))] == []
    table.reload()
    expect(key(page, "place-1")).to_be_visible()
    expect(canvas).to_be_hidden()


def test_it_works_in_half_a_phone_and_reads_the_moves_aloud_at_a_pace(new_page, server):
    page = new_page(**PHONE | {"viewport": {"width": 390, "height": 400}}, **QUICK)
    page.add_init_script(VOICES)
    page.clock.install(time="2026-12-25T12:00:00Z")
    table, done = Table(page, server.url + "#open=solver"), page.locator('[data-state="done"]')
    expect(key(page, "solver-solve")).to_be_in_viewport(ratio=1)
    solved(table)
    for part in (page.locator('[aria-current="step"]'), key(page, "solver-next")):
        expect(part).to_be_in_viewport(ratio=0.98)

    others = [{"lang": "en-GB", "localService": False}, {"lang": "de-DE", "localService": True}]
    page.evaluate(OFFER, others)
    expect(key(page, "solver-listen")).to_have_count(0)
    page.evaluate(OFFER, [*others, {"lang": "en_US", "localService": True}])
    page.clock.pause_at("2026-12-25T12:10:00Z")
    press(page, "solver-listen")
    page.clock.run_for(2000)
    table.settle()
    expect(done).to_have_count(0)
    page.get_by_label("Fast").check()
    table.settle()
    for moves in (1, 2):
        page.clock.run_for(1000)
        expect(done).to_have_count(moves)
    assert page.evaluate("() => new Set(spoken).size") > 1
    press(page, "solver-hush")
    page.clock.run_for(9000)
    table.settle()
    expect(done).to_have_count(2)
