"""The Daily across time zones, midnight and friends."""

from datetime import date, datetime, timedelta

from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table, count_pushes

from pyramid.deals import find_daily
from pyramid.rules.goals import GOALS
from pyramid.solver import finish
from pyramid.solver.goals import search_goal

# Each with a day on which its clocks change, if they do, and its offsets that morning and night.
ZONES = {
    "Pacific/Kiritimati": ("2026-01-01", "+14:00", "+14:00"),
    "America/New_York": ("2026-03-08", "-05:00", "-04:00"),
    "Australia/Lord_Howe": ("2026-04-05", "+11:00", "+10:30"),
    "Europe/Rome": ("2026-10-25", "+02:00", "+01:00"),
}
DATES_OF_A_YEAR = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { today } = await import(main);
  const Real = Date, seen = [];
  for (let day = 1; day <= 365; day++) {
    for (const time of [[0, 1], [23, 59]]) {
      window.Date = function () { return new Real(2026, 0, day, ...time); };
      seen.push(today());
    }
  }
  window.Date = Real;
  return seen;
}"""


def at(server, new_page, moment, fragment="#mode=daily", **options):
    page = new_page(**QUICK, **options)
    page.clock.set_fixed_time(datetime.fromisoformat(moment))
    return Table(page, server.url + fragment)


def deal_of(day):
    return str(finish(find_daily(date.fromisoformat(day))))


def test_the_deal_is_the_local_dates_at_both_ends_of_every_day(server, new_page):
    table = at(server, new_page, "2026-01-01T00:00Z", fragment="", timezone_id=None)
    devtools = table.page.context.new_cdp_session(table.page)
    year = [str(date(2026, 1, 1) + timedelta(days)) for days in range(365) for _ in range(2)]
    for zone, (day, morning, night) in ZONES.items():
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        for moment in f"{day}T00:01{morning}", f"{day}T23:59{night}":
            table.page.clock.set_fixed_time(datetime.fromisoformat(moment))
            table.follow("mode=easy")
            table.follow("mode=daily")
            expect(table.body).to_have_attribute("data-deal", deal_of(day))
        assert table.page.evaluate(DATES_OF_A_YEAR) == year, zone


def test_a_run_over_midnight_goes_to_its_own_date(server, new_page):
    table = at(server, new_page, "2026-12-24T23:59+01:00", timezone_id="Europe/Rome", **PHONE)
    best = finish(search_goal(table.start(), GOALS["score"]))
    table.hurry(best.moves[:5])
    table.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T00:01+01:00"))
    expect(table.message).to_contain_text("Today's Daily is ready.")
    table.skip(best.moves[5:])
    expect(table.dialog("ending")).to_contain_text("Perfect game!")
    table.open("daily")
    days = {day: table.page.locator(f'[data-day="2026-12-{day}"]') for day in (24, 25, 26)}
    expect(days[24]).to_have_accessible_name("December 24, 2026: Won, 3 stars")
    expect(days[26]).to_be_disabled()
    expect(table.dialog("daily")).to_contain_text("23h 59m")
    expect(table.page.locator(".board")).to_have_count(0)
    table.page.locator('[data-day="2026-12-23"]').click()
    expect(table.dialog("daily")).to_contain_text("does not add to your streak")
    days[25].click()
    expect(table.control("play-date")).to_have_text("Play Dec 25")
    table.press("play-date")
    expect(table.body).to_have_attribute("data-deal", deal_of("2026-12-25"))
    table.follow("mode=daily&date=2026-12-26")
    expect(table.notices).to_contain_text("opens on December 26, 2026")


def test_friends_in_two_time_zones_swap_links_and_see_the_same_board(server, new_page):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
    east = at(server, new_page, "2026-12-25T08:00+14:00", timezone_id="Pacific/Kiritimati", **PHONE)
    west = at(
        server,
        new_page,
        "2026-12-25T22:00-05:00",
        timezone_id="America/New_York",
        **DESKTOP,
        **clipboard,
    )
    moves, marked_up = east.winning_line(), "<b>李</b>"
    west.hurry(moves[:1])
    west.page.wait_for_timeout(1000)  # so that the same score takes the west longer
    east.skip(moves)
    west.skip(moves[1:])

    east.page.evaluate(
        "() => { navigator.share = async (data) => { window.shared = data.text; }; }"
    )
    for table, name in ((east, marked_up), (west, "Wes")):
        expect(table.dialog("ending")).to_be_visible()
        table.press("share")
        table.page.fill("[name=name]", name)
        expect(table.control("copy")).to_be_visible()
        table.press("send" if table is east else "copy")
    expect(west.dialog("share")).to_contain_text("Copied")
    from_west = west.page.evaluate("() => navigator.clipboard.readText()")
    from_east = east.page.wait_for_function("() => window.shared").json_value()
    assert from_east.startswith("Pyramid Daily, December 25, 2026: ★")

    west.follow(from_east.split("#")[1])
    east.page.evaluate("() => { navigator.standalone = true; }")  # as installed on an iPhone
    east.open("daily")
    east.page.locator("summary").click()
    expect(east.page.get_by_text("open in your browser")).to_be_visible()
    east.page.fill("[name=link]", f"Look at this! {from_west}.")
    east.page.keyboard.press("Enter")
    expect(west.page.locator(".board bdi")).to_have_text([marked_up, "You"])
    expect(east.page.locator(".board bdi")).to_have_text(["You", "Wes"])
    figures = [table.page.locator(".board td").all_inner_texts() for table in (east, west)]
    assert figures[0] == figures[1]
    assert (figures[0][0], figures[0][3], figures[0][1]) == ("1", "2", figures[0][4])

    west.press("watch")
    west.press("confirm")
    expect(west.page.locator("main")).to_contain_text(marked_up)
    pushes = count_pushes(west.page)
    west.page.go_back()
    expect(west.page.locator(".board")).to_be_visible()
    expect(west.dialog("daily")).not_to_contain_text("open in your browser")
    west.page.go_back()
    expect(west.page.locator("dialog")).to_have_count(0)
    assert pushes() == 0
    east.press("remove-friend")
    expect(east.dialog("confirm")).to_have_accessible_name("Remove \u2068Wes\u2069?")
    east.press("confirm")
    expect(east.page.locator(".board")).to_have_count(0)
