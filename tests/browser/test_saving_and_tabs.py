"""The record in a real browser: early paint, tabs, the clock, storage and backups."""

import json
import threading

import pytest
from playwright.sync_api import expect
from quick_player import Player
from table import DESKTOP, PHONE, QUICK, Table, freeze_animations

from pyramid.cli.server import NOT_FOUND

NAMES = "(cards) => cards.map((card) => card.ariaLabel)"
PICKABLE = '[data-place="pyramid"][data-playable]:not([data-card^="K"])'
COUNT_PERSISTS = """void (navigator.storage.persist = async () => {
  sessionStorage.persists = Number(sessionStorage.persists ?? 0) + 1;
})"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_table_is_painted_before_python_and_early_taps_are_played_in_order(server, new_page):
    gate = threading.Event()

    def hold_back(path, reply):
        if "/worker/" in path:
            gate.wait(30)
        return NOT_FOUND if "/openings/" in path else reply

    server.alter = hold_back
    table = Table(new_page(**PHONE, **QUICK))
    for visit in (1, 2):
        gate.clear()
        table.page.goto(server.url, wait_until="domcontentloaded")
        expect(table.count("pyramid")).to_have_count(28)
        expect(table.count("waste")).to_have_count(2 * visit - 2)
        painted = table.count("pyramid").evaluate_all(NAMES)
        draw, card = table.control("draw"), table.page.locator(PICKABLE).first
        for target in (draw, draw, draw):
            target.tap()
        table.page.keyboard.press("u")
        card.tap()
        for target in (draw, card):
            expect(target).to_have_attribute("data-waiting", "")
        expect(table.body).to_have_attribute("data-engine", "loading")
        assert table.call("ticks") == 0  # the wait is not on the clock
        gate.set()
        table.ready()
        assert "cards" not in table.storage()["pyramid:table"]  # until the page is left
        assert table.count("pyramid").evaluate_all(NAMES) == painted
        assert table.count("waste").count() == 2 * visit
        assert card.get_attribute("aria-pressed") == "true"
        table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")


def test_exactly_one_win_whatever_interrupts_the_celebration(server, new_page):
    table = Table(new_page(**PHONE, service_workers="block"), server.url)
    table.page.add_init_script(COUNT_PERSISTS)
    table.page.evaluate(COUNT_PERSISTS)
    freeze_animations(table.page)
    interruptions = [
        lambda: table.page.set_viewport_size({"width": 640, "height": 360}),
        lambda: table.press("new"),
        table.reload,
    ]
    for wins, interrupt in enumerate(interruptions, start=1):
        table.win(wait=False)
        assert table.page.evaluate("() => document.getAnimations().length") >= 28
        interrupt()
        assert table.send(type="stats")["answer"]["wins"] == wins
        table.send(type="new")
        table.page.keyboard.press("Escape")
    assert table.statistics() == (3, 3, 3)
    table.press("devices")
    expect(table.dialog("devices")).to_be_visible()
    assert table.page.evaluate("() => sessionStorage.persists") == "1"


def test_tabs_follow_each_other_and_a_stale_one_erases_nothing(server, new_context):
    context = new_context(**DESKTOP, **QUICK)
    first = Table(context.new_page(), server.url)
    stale = context.new_page()
    stale.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    stale = Table(stale, server.url)
    stale.press("draw")
    expect(first.count("waste")).to_have_count(1)
    first.press("undo")
    first.win()
    first.close()
    revision = first.storage()["pyramid:revision"]
    stale.page.wait_for_function("(it) => localStorage['pyramid:revision'] === it", arg=revision)
    expect(stale.body).to_have_attribute("data-status", "playing")
    stale.press("draw")
    expect(stale.body).to_have_attribute("data-status", "won")
    assert stale.statistics() == (1, 1, 1)


# Until `catchUp()`, this tab reads what was stored before, as if the browser were slow to tell it.
LAG = """() => {
  const [before, getItem] = [{ ...localStorage }, Storage.prototype.getItem];
  Storage.prototype.getItem = function (key) {
    return this === localStorage ? before[key] ?? null : getItem.call(this, key);
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (json) {
    this.addEventListener("message", () => { window.replied = true; });
    post.call(this, json);
  };
  window.catchUp = () => {
    Storage.prototype.getItem = getItem;
    dispatchEvent(new StorageEvent("storage", { key: "pyramid:revision" }));
  };
}"""
WAITS_ITS_TURN = """async () => {
  while (!(await navigator.locks.query()).pending.length || !window.replied);
}"""


def test_two_tabs_that_write_at_once_both_keep_their_move(server, new_context):
    context = new_context(**DESKTOP, **QUICK)
    context.clock.install(time="2026-12-25T12:00:00Z")
    first, second = (Table(context.new_page(), server.url) for _ in range(2))
    context.clock.pause_at("2026-12-25T12:02:00Z")
    second.page.evaluate(LAG)
    first.hurry(["draw"])
    second.page.keyboard.press("d")
    second.page.evaluate(WAITS_ITS_TURN)
    second.page.evaluate("() => catchUp()")
    for table in (first, second):
        expect(table.count("waste")).to_have_count(2)


def test_a_tab_out_of_sight_asks_nothing_and_catches_up_on_return(server, new_context):
    context = new_context(**DESKTOP, **QUICK)
    context.clock.install(time="2026-12-25T12:00:00Z")
    hidden, other = (Table(context.new_page(), server.url) for _ in range(2))
    context.clock.pause_at("2026-12-25T12:02:00Z")
    hidden.hurry(["draw"])
    revision = hidden.storage()["pyramid:revision"]
    hidden.page.evaluate(HIDE, True)
    assert hidden.storage()["pyramid:revision"] == revision
    hidden.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      window.asked = 0;
      Worker.prototype.postMessage = function (json) { asked++; post.call(this, json); };
    }""")
    other.hurry(["draw"])
    context.clock.set_system_time("2026-12-26T12:00:00Z")
    context.clock.run_for(5000)
    other.page.evaluate(HIDE, True)
    note = other.storage()["pyramid:clock:easy"]
    hidden.page.wait_for_function("(it) => localStorage['pyramid:clock:easy'] === it", arg=note)
    hidden.page.evaluate("() => dispatchEvent(new Event('pagehide'))")
    assert (hidden.page.evaluate("() => asked"), hidden.storage()["pyramid:clock:easy"]) == (
        0,
        note,
    )
    hidden.page.evaluate(HIDE, False)
    expect(hidden.count("waste")).to_have_count(2)
    expect(hidden.stat("time")).to_have_text("0:05")


def test_the_clock_counts_only_time_at_the_table(server, new_page):
    page = new_page(**DESKTOP, **QUICK)
    page.clock.install(time="2026-12-25T12:00:00Z")
    table = Table(page, server.url)
    page.clock.pause_at("2026-12-25T12:02:00Z")
    table.play(["draw"])
    page.clock.run_for(5100)
    page.evaluate(HIDE, True)
    page.clock.fast_forward("02:00")
    page.evaluate(HIDE, False)
    page.clock.fast_forward("10:00")  # asleep, with no event to say so
    page.clock.set_system_time("2026-12-25T19:00:00Z")
    table.press("pause")
    expect(table.page.locator("[data-card]:not([data-down])")).to_have_count(0)
    page.clock.run_for(3000)
    table.press("pause")
    table.settle()
    page.clock.run_for(2100)
    expect(table.stat("time")).to_have_text("0:07")
    table.reload()
    expect(table.stat("time")).to_have_text("0:07")


BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } })"""


WARNS = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def test_with_storage_blocked_play_goes_on_a_copy_is_offered_and_leaving_warns(server, new_page):
    page = new_page(**DESKTOP, **QUICK)
    page.add_init_script(BLOCKED)
    table = Table(page, server.url)
    expect(table.notices).to_contain_text("cannot save")
    assert not page.evaluate(WARNS)  # nothing has been played
    table.win()
    table.close()
    assert table.statistics() == (1, 1, 1)

    def copy_from(place):
        assert page.evaluate(WARNS)
        with page.expect_download() as download:
            place.get_by_role("button", name="Save a copy").click()
        table.settle()
        assert not page.evaluate(WARNS)
        elsewhere = Player()
        elsewhere.restore(download.value.path().read_bytes())
        return elsewhere.tally()

    assert copy_from(table.notices) == (1, 1, 1)
    table.send(type="new")
    table.play(["draw"])
    assert copy_from(page.locator('[data-badge="unsaved"]')) == (2, 1, 1)
    table.play(["draw"])
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"


FILL = """() => {
  localStorage.removeItem("pyramid:table");
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage["other" + size] = "x".repeat(size); } catch {}
  }
}"""
OURS = "() => Object.entries(localStorage).filter(([key]) => !key.startsWith('other')).sort()"
FREE = """() => Object.keys(localStorage)
  .filter((key) => key.startsWith("other")).forEach((key) => localStorage.removeItem(key))"""


def test_with_storage_full_nothing_is_half_written_and_saving_resumes(server, new_page, tmp_path):
    table = Table(new_page(**DESKTOP, **QUICK), server.url)
    page, badge = table.page, table.page.locator('[data-badge="unsaved"]')
    page.evaluate(FILL)
    before = page.evaluate(OURS)
    table.win()
    elsewhere = Player(mode="classic")
    elsewhere.win()
    (tmp_path / "backup.json").write_bytes(elsewhere.export())
    table.open("backup")
    page.set_input_files("input[type=file]", tmp_path / "backup.json")
    page.locator("[data-confirm]").click()
    expect(table.dialog("devices")).to_contain_text("open but not saved")
    table.close()
    expect(badge).to_be_visible()
    assert page.evaluate(OURS) == before
    page.evaluate(FREE)
    expect(badge).to_have_count(0)  # with no move to prompt it
    assert not page.evaluate(WARNS)
    table.reload()
    wins = [table.send(type="stats", mode=mode)["answer"]["wins"] for mode in ("easy", "classic")]
    assert wins == [1, 1]

    # Another tab moves in the game that this one has won and could not save.
    table.follow("mode=daily")
    other = Table(page.context.new_page(), server.url)
    page.evaluate(FILL)
    table.win()
    other.page.evaluate(f"() => {{ ({FREE})(); document.querySelector('#draw').click(); }}")
    expect(other.body).to_have_attribute("data-status", "won")
    table.reload()
    assert table.statistics() == (1, 1, 1)


def lose_only_the_damaged_save(table, url, damage):
    # As the page loads, since a proof that ends in the open page would save the game again.
    keys = "localStorage['pyramid:game:easy'] = localStorage['pyramid:table']"
    table.page.add_init_script(f"{keys} = {json.dumps(damage)};")
    table.page.goto(url)
    table.ready()
    expect(table.notices).to_contain_text("A saved game could not be read")
    assert damage in table.storage().values()
    assert table.statistics() == (1, 1, 1)


def test_an_unreadable_save_gets_a_message_and_nothing_else_is_lost(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), server.url)
    table.win()
    lose_only_the_damaged_save(table, server.url, '{"version":1,"game":{},"clock":{}}')


@pytest.mark.pyodide  # whose stack is the browser's
def test_so_does_a_save_that_is_nested_too_deep(server, new_page):
    table, before = Table(new_page(**DESKTOP, **QUICK)), Player()
    before.win()
    table.page.goto(server.url + "third-party-notices.txt")
    table.page.evaluate("(stored) => Object.assign(localStorage, stored)", before.storage)
    lose_only_the_damaged_save(table, server.url, '[{"a":' * 50_000)


def test_export_wipe_import(server, new_page, tmp_path):
    table = Table(new_page(**DESKTOP, **QUICK), server.url)
    table.win()
    table.dialog("ending").locator('[data-action="new"]').click()
    table.play(["draw"])
    before = table.places()
    table.press("devices")
    with table.page.expect_download() as download:
        table.press("export")
    text = json.dumps(json.loads(download.value.path().read_text()), indent=2)

    table = Table(new_page(**DESKTOP, **QUICK), server.url)
    table.press("devices")
    whole = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
    files = [
        (whole[:-99], "damaged"),
        (whole, "is restored"),
        (b"", "not a copy"),
        (whole, "is restored"),
    ]
    for data, outcome in [*files, (b" " * 11_000_000, "over 10 MB")]:
        (tmp_path / "backup.json").write_bytes(data)
        table.page.set_input_files("input[type=file]", tmp_path / "backup.json")
        expect(table.dialog("devices")).to_contain_text(outcome)
    expect(table.dialog("devices")).not_to_contain_text("Safari")
    table.close()
    assert (table.places(), table.statistics()) == (before, (2, 1, 1))

    elsewhere = Player()
    elsewhere.send("draw")
    (tmp_path / "backup.json").write_bytes(elsewhere.export())
    table.page.evaluate("() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Inc.' })")
    table.open("backup")
    expect(table.dialog("devices")).to_contain_text("Safari")
    table.page.set_input_files("input[type=file]", tmp_path / "backup.json")
    table.page.locator("[data-confirm]").click()
    table.dialog("clash").get_by_role("group", name="Easy").get_by_label("other device").check()
    table.page.locator("[data-confirm]").click()
    expect(table.body).to_have_attribute("data-deal", str(elsewhere.game["number"]))


def test_each_tab_reloads_into_its_own_game(server, new_context):
    context = new_context(**DESKTOP, **QUICK)
    easy = Table(context.new_page(), server.url)
    before = easy.places()
    Table(context.new_page(), f"{server.url}#mode=normal")
    easy.reload()
    assert (easy.body.get_attribute("data-mode"), easy.places()) == ("easy", before)
