"""No tap, key or drag costs what the player did not mean."""

import time

from player import deck_with, losing_line
from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table, centre, count_pushes, touch

COUNT_PRESSES = """() => {
  window.presses = 0;
  for (const type of ["pointerdown", "click"]) document.addEventListener(type, () => presses++);
}"""


class Finger:
    """Taps that carry their own times, so that a busy machine cannot stretch a pair."""

    def __init__(self, page):
        self.page, self.session = page, page.context.new_cdp_session(page)
        self.now = time.time()
        page.evaluate(COUNT_PRESSES)

    def tap(self, point, after, drift=0):
        """Whether anything on the page took it."""
        self.now = self.now + after if after < 1 else max(self.now + after, time.time())
        before = self.page.evaluate("() => presses")
        for kind in ("mousePressed", "mouseReleased"):
            where = {"x": point[0] + drift, "y": point[1], "button": "left", "clickCount": 1}
            self.session.send(
                "Input.dispatchMouseEvent", {"type": kind, "timestamp": self.now, **where}
            )
        return self.page.evaluate("() => presses") > before


def test_nothing_new_under_the_finger_takes_the_second_tap_of_a_pair(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=easy&deal=2")
    finger, lost = Finger(table.page), losing_line(table.start())

    def double_tap(control, then):
        point = centre(control)
        assert finger.tap(point, after=1)
        expect(then).to_be_visible()
        assert not finger.tap(point, after=0.2)
        assert not finger.tap(point, after=0.3, drift=9)
        expect(then).to_be_visible()
        return point

    double_tap(table.control("menu"), table.dialog("menu"))
    point = double_tap(table.control("settings"), table.dialog("settings"))
    assert finger.tap(point, after=0.6)
    table.dialogs_at_rest()
    table.call("closeDialogs")

    table.skip(lost)
    double_tap(table.control("menu"), table.dialog("menu"))
    double_tap(table.control("finish"), table.dialog("ending"))
    table.send(type="review")
    table.close()
    expect(table.message).not_to_contain_text("Going through")
    double_tap(table.control("retry"), table.control("new"))
    expect(table.body).to_have_attribute("data-deal", "2")

    # What stays under the finger takes every tap, and so does its neighbour.
    table.send(type="restart")
    stock, box = centre(table.control("draw")), table.control("undo").bounding_box()
    assert all(finger.tap(stock, after=0.1 if tap else 1) for tap in range(3))
    edge = box["x"] + box["width"] - 4, box["y"] + 20
    assert all(finger.tap(edge, after=0.1, drift=drift) for drift in (0, 0, 8))
    table.settle()
    expect(table.count("waste")).to_have_count(2)


def test_hammering_undo_only_ever_undoes(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=easy&deal=2")
    finger, lost = Finger(table.page), losing_line(table.start())
    table.skip(lost)
    point = centre(table.control("undo"))
    for tap in range(len(lost) + 5):
        finger.tap(point, after=0.02 if tap else 1)
    game = table.send(type="sync")["table"]["game"]
    assert (game["number"], game["result"], game["status"]) == (2, None, "playing")
    assert table.dialogs_at_rest() == []
    expect(table.count("stock")).to_have_count(24)


def test_quick_taps_all_count_and_neither_zoom_nor_select_but_a_pinch_zooms(server, new_page):
    table = Table(new_page(**PHONE, service_workers="block"), f"{server.url}#mode=easy&deal=2")
    page, stock = table.page, centre(table.control("draw"))
    for _ in range(10):
        page.touchscreen.tap(*stock)
    expect(table.count("waste")).to_have_count(10)
    assert page.evaluate("() => [visualViewport.scale, String(getSelection())]") == [1, ""]

    # A key that is held down draws once, and a held Undo goes on.
    table.control("draw").focus()
    for key, waste in (("d", 11), ("Enter", 12), ("u", 7)):
        for _ in range(5):
            page.keyboard.down(key)
        page.keyboard.up(key)
        assert table.send(type="sync")["table"]["stock"]["count"] == 24 - waste

    # The tap that takes a face-up stock's last card does not go on to redeal. The next one does.
    table.send(type="finish")
    table.follow(f"mode=classic&deck={''.join(deck_with(Kh=51))}")
    table.skip(["draw"] * 23)
    stock = centre(page.locator(".stock-place"))
    touch(page, "touchStart", stock)
    table.send(type="tap", card="Kh")  # as when Python answers before the click arrives
    touch(page, "touchEnd")
    assert table.send(type="sync")["table"]["stock"]["passNumber"] == 1
    page.wait_for_timeout(500)
    page.touchscreen.tap(*stock)
    expect(table.stat("pass")).to_have_text("2")

    x, y = centre(table.count("pyramid").nth(12))
    touch(page, "touchStart", (x - 10, y), (x + 10, y))
    for spread in range(20, 120, 10):
        touch(page, "touchMove", (x - spread, y), (x + spread, y))
    touch(page, "touchEnd")
    page.wait_for_function("() => visualViewport.scale > 1")


def test_keys_go_by_their_letter_or_on_another_alphabet_by_their_place(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=easy&deal=2")
    session, control, shift = table.page.context.new_cdp_session(table.page), 2, 8
    for key, code, modifiers, waste in [
        ("в", "KeyD", 0, 1),  # Russian
        ("я", "KeyZ", control, 0),
        ("Я", "KeyZ", control | shift, 1),
        ("्", "KeyD", 0, 2),  # Hindi
        ("e", "KeyD", 0, 2),  # Dvorak
        ("z", "KeyY", control, 1),  # German
    ]:
        press = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", press)
        assert table.send(type="sync")["table"]["stock"]["count"] == 24 - waste, key


def test_a_drag_can_be_cancelled_and_the_stock_dragged_to_the_waste(server, new_page):
    deck = "".join(deck_with(Kh=21, _8s=23, _5h=24, Ah=27, Qs=20, _9d=28))
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=easy&deck={deck}")
    mouse, width = table.page.mouse, table.card("Kh").bounding_box()["width"]

    def drag(start, *offsets, escape=False):
        """By offsets in cards. Gives the cards that are gone, and the size of the waste."""
        x, y = centre(start)
        mouse.move(x, y)
        mouse.down()
        for across, down in offsets:
            mouse.move(x + across * width, y + down * width)
        if escape:
            table.page.keyboard.press("Escape")
        mouse.up()
        reply = table.send(type="sync")
        assert reply["selected"] is None
        return table.count("removed").count(), table.count("waste").count()

    assert drag(table.card("Kh"), (0, -2), (0.1, -0.1)) == (0, 0)
    assert drag(table.card("Kh"), (0, -2), escape=True) == (0, 0)
    assert drag(table.card("8s"), (0, -2), (0.1, 0)) == (0, 0)
    assert drag(table.card("8s"), (0.2, -1)) == (0, 0)  # only its corner is on the 5
    assert drag(table.control("draw"), (0, -2), (0, 0)) == (0, 0)
    assert drag(table.control("draw"), (1.1, 0)) == (0, 1)
    assert drag(table.card("8s"), (0.9, 0)) == (2, 1)
    assert drag(table.card("Kh"), (0, -2)) == (3, 1)

    table.send(type="finish")
    table.follow(f"mode=classic&deck={deck}")
    assert drag(table.card("9d"), (1.1, 0)) == (0, 1)


def test_a_dialog_stops_the_clock_scrolls_by_keys_and_closes_by_back_or_a_tap_outside(
    server, new_page
):
    page = new_page(**PHONE, **QUICK)
    page.goto(server.url + "third-party-notices.txt")
    table = Table(page, f"{server.url}#mode=easy")
    dialogs = page.locator("dialog")

    def clock_runs():
        before = table.send(type="sync")["table"]["clock"]["elapsed"]
        page.wait_for_timeout(30)
        return table.send(type="sync")["table"]["clock"]["elapsed"] > before

    table.press("draw")
    assert clock_runs()
    table.press("help")
    expect(table.dialog("help").locator(".scroller")).to_have_attribute("tabindex", "0")
    assert not clock_runs()
    page.keyboard.press("PageDown")
    page.wait_for_function("() => document.querySelector('.scroller').scrollTop > 0")
    page.go_back()
    expect(dialogs).to_have_count(0)
    assert clock_runs()

    table.press("new")
    expect(table.dialog("confirm")).to_be_visible()
    assert not clock_runs()
    page.mouse.move(*centre(page.locator("#question")))
    page.mouse.down()
    page.mouse.move(3, 3)
    page.mouse.up()
    assert table.dialogs_at_rest() == ["confirm"]
    page.touchscreen.tap(180, 60)
    expect(dialogs).to_have_count(0)
    expect(table.count("waste")).to_have_count(1)

    # Back closes one layer at a time, and adds no entry that would have Chrome skip the page.
    table.press("hint")
    table.press("show")
    expect(table.body).to_have_attribute("data-playback", "show")
    table.open("settings")
    table.press("looks")
    expect(dialogs).to_have_count(2)
    pushes = count_pushes(page)
    for left in (1, 0):
        page.go_back()
        expect(dialogs).to_have_count(left)
        expect(table.body).to_have_attribute("data-playback", "show")
    page.go_back()
    expect(table.body).not_to_have_attribute("data-playback", "show")
    assert pushes() == 0
    table.press("menu")
    table.close()

    # A closed dialog costs no press of Back.
    page.evaluate("() => history.back()")
    page.wait_for_url("**/third-party-notices.txt")

    # Back from a screen that a link opened does not follow the link again.
    table = Table(page, f"{server.url}#open=help")
    expect(table.dialog("help")).to_be_visible()
    page.go_back()
    assert (table.dialogs_at_rest(), page.url) == ([], server.url)
    table.press("menu")
    table.follow("mode=normal&deal=7")
    expect(table.body).to_have_attribute("data-deal", "7")
    expect(dialogs).to_have_count(0)
