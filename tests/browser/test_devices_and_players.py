"""Hand-overs between two profiles, and two players in one."""

import io
import json

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from quick_player import Player
from records import record
from screens import become
from table import DESKTOP, PHONE, QUICK, Table


def scanned(page):
    page.locator("[data-qr]").wait_for()
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def reloading(table, press):
    with table.page.expect_navigation():
        press()
    table.ready()


def add_player(table, name):
    table.open("players")
    field = table.page.locator('[name="newcomer"]')
    field.fill(name)
    reloading(table, lambda: field.press("Enter"))
    expect(table.page.locator("#mode")).to_contain_text(name)


def seat_of(table):
    return table.page.evaluate("() => sessionStorage['pyramid:seat']")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_camera_carries_the_game_to_another_device_and_back(server, new_page, theme):
    phone = Table(new_page(**PHONE, **QUICK), server.url)
    become(phone, "year", theme=theme)
    phone.follow("mode=classic")
    phone.play(["draw"])
    phone.press("devices")
    link = scanned(phone.page)
    assert 1800 < len(link) <= 2068
    expect(phone.dialog("devices")).to_contain_text("days' results")
    whole = phone.page.locator("[data-handover]").input_value()

    tablet = Table(new_page(**PHONE, **QUICK), link)
    expect(tablet.dialog("arrival")).to_contain_text("On the table: Classic")
    assert "record" not in tablet.page.url
    tablet.reload()  # the question outlasts it
    assert "pyramid:game:classic" not in tablet.storage()
    tablet.page.locator("[data-confirm]").click()
    expect(tablet.body).to_have_attribute("data-deal", phone.body.get_attribute("data-deal"))
    expect(tablet.notices).to_contain_text("Older results")
    tablet.send(type="draw", reads=True)
    tablet.press("stats")
    expect(tablet.dialog("stats")).to_contain_text("Older results")
    tablet.open("devices")
    tablet.page.locator('[name="link"]').fill(whole)
    tablet.page.keyboard.press("Enter")
    tablet.page.locator("[data-confirm]").click()
    tablet.notices.get_by_role("button", name="Send my games back").click()
    expect(tablet.notices).not_to_contain_text("Older results")

    phone.page.goto(scanned(tablet.page))
    phone.page.locator("[data-confirm]").click()
    expect(phone.count("waste")).to_have_count(2)
    tablet.close()
    assert phone.statistics() == tablet.statistics()
    assert not any("record=" in path for path in server.requested)


def test_two_players_in_two_tabs_never_write_in_each_others_record(server, new_context):
    context = new_context(**DESKTOP, **QUICK)
    first, second = (Table(context.new_page(), server.url) for _ in range(2))
    first.follow("mode=daily")
    first.win()
    first.close()
    first.settle()
    add_player(second, "Ben")
    expect(first.page.locator("#mode")).to_contain_text("Player 1")
    second.choose("language", "de")
    second.reload()
    second.follow("mode=daily")
    for table in (first, second, first, second):
        table.send(type="mode", mode="normal")
        table.hurry(["draw"])
    first.reload()
    for table, language, wins in ((first, "en", 1), (second, "de", 0)):
        expect(table.page.locator("html")).to_have_attribute("lang", language)
        expect(table.count("waste")).to_have_count(2)
        assert table.send(type="stats", mode="daily")["answer"]["wins"] == wins
    second.open("daily")
    expect(second.page.locator(".board")).to_contain_text("Spieler 1")

    # The last release hands every key to Python, and its backups take what looks like a part.
    exported = json.loads(Player(first.storage()).export())["parts"]
    assert "Ben" not in json.dumps(exported)

    first.open("players")
    reloading(first, first.page.get_by_role("button", name="Ben").click)
    assert seat_of(first) == seat_of(second)


def test_removing_a_player_offers_a_copy_and_their_other_tab_moves_on(server, new_context):
    context = new_context(**DESKTOP, **QUICK)
    table, other = (Table(context.new_page(), server.url) for _ in range(2))
    table.win()
    table.press("close")
    table.press("players")
    table.press("remove-player")
    expect(table.dialog("remove")).to_contain_text("1 finished game")
    with table.page.expect_download() as download:
        table.press("export")
    reloading(other, lambda: reloading(table, table.page.locator("[data-confirm]").click))
    assert (table.statistics(), other.statistics()) == ((0, 0, 0), (0, 0, 0))
    assert seat_of(table) == seat_of(other)
    assert [key for key in table.storage() if "@" not in key] == ["pyramid:revision"]
    table.follow("open=backup")
    table.page.set_input_files("input[type=file]", download.value.path())
    expect(table.dialog("devices")).to_contain_text("is restored")
    table.close()
    assert table.statistics() == (1, 1, 1)


def test_a_strangers_record_can_become_a_new_player_and_then_finds_them(server, new_page, tmp_path):
    table, guest = Table(new_page(**PHONE, **QUICK), server.url), Player(record("week"))
    table.win()
    guest.send("rename", name="Cy")
    (tmp_path / "copy.txt").write_bytes(guest.export())
    table.follow("open=backup")
    table.page.set_input_files("input[type=file]", tmp_path / "copy.txt")
    reloading(table, table.control("as-new-player").click)
    expect(table.page.locator("#mode")).to_contain_text("Cy")
    assert table.statistics() == guest.tally()
    table.press("menu")
    table.press("players")
    reloading(table, table.page.get_by_role("button", name="Player 1").click)
    assert table.statistics() == (1, 1, 1)
    guest.win()
    table.follow(f"record={guest.hand_over()}")
    reloading(table, table.control("as-owner").click)
    expect(table.notices).to_contain_text("Your games are here")
    assert table.statistics() == guest.tally()
