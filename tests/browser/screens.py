"""Tours of the page. Each yields a screen's name while that screen is showing."""

from player import losing_line
from playwright.sync_api import expect
from records import record

from pyramid import numbered_deck
from pyramid.kinds.journey.levels import level_numbered
from pyramid.puzzles import find_puzzle
from pyramid.solver import finish

# Those that show the record, and those that look the same to every player.
RECORD_SCREENS = ("more", "daily", "journey", "puzzles", "stats")
OTHER_SCREENS = ("house", "deals", "menu", "settings", "help", "devices", "players")


def become(table, age, **settings):
    """Swap the record for one of `records.AGES`, as if another tab had."""
    table.call("closeDialogs")
    table.page.evaluate(
        """(stored) => {
          localStorage.clear();
          Object.assign(localStorage, stored, { "pyramid:revision": Math.random() });
        }""",
        record(age),
    )
    table.settle()
    for name, value in settings.items():
        table.choose(name, value)
    scene = table.send(type="sync")["table"]["settings"]["scene"]
    shown = "(id) => document.querySelector('body > .scene').dataset.scene === id"
    table.page.wait_for_function(shown, arg=scene)


def _unfolded(table, name):
    table.dialog(name).wait_for()
    table.page.evaluate(
        "() => document.querySelectorAll('dialog details').forEach((each) => (each.open = true))"
    )
    return name


def _opened(table, *names):
    for name in names:
        table.open(name)
        yield _unfolded(table, name)


def _over(table, name, opener):
    opener.dispatch_event("click")
    yield _unfolded(table, name)
    table.page.keyboard.press("Escape")
    table.dialog(name).wait_for(state="detached")


def _deal(table, fragment):
    table.call("closeDialogs")
    table.follow(fragment)
    table.settle()


def _result(table, name):
    table.dialog("ending").wait_for()
    yield f"{name} result"
    if table.dialog("ending").locator("details").count():
        _unfolded(table, "ending")
        yield f"{name} result's details"


def record_screens(table):
    """All that changes as a record grows."""
    yield "first table"
    yield from _opened(table, "play")
    yield from _over(table, "options", table.control("options"))
    yield from _opened(table, *RECORD_SCREENS)
    yield from _over(table, "looks", table.page.locator(".unlock"))
    _deal(table, "level=9")
    yield "level"
    table.skip(level_numbered(9).moves)
    yield from _result(table, "level")
    _deal(table, "puzzle=123")
    yield "puzzle"
    table.hurry(finish(find_puzzle(123)).moves)
    yield from _result(table, "puzzle")
    _deal(table, "expedition=123&beat=4880")
    yield "expedition"
    table.hurry(["draw"])
    table.send(type="finish")
    yield from _result(table, "expedition")
    _deal(table, "mode=daily")
    yield "table"
    table.win()
    yield from _result(table, "daily")
    table.open("daily")
    _unfolded(table, "daily")
    yield "leaderboard"


def other_screens(table):
    """The rest. They follow `record_screens`, whose Daily is there to share."""
    yield from _opened(table, "share", *OTHER_SCREENS)
    yield from _over(table, "remove", table.control("remove-player"))
    table.follow(table.send(type="handover", address="")["answer"]["qr"]["link"])
    yield _unfolded(table, "arrival")
    table.open("settings")
    yield from _over(table, "install", table.control("install"))
    yield from _solver(table)
    _deal(table, "mode=easy")
    table.hurry(["draw"])
    yield from _over(table, "confirm", table.control("new"))
    table.press("hint")
    expect(table.body).to_have_attribute("data-verdict", "winnable")
    yield "hint"
    table.send(type="show")
    expect(table.body).to_have_attribute("data-playback", "show")
    table.send(type="pause", on=True)
    yield "playback"
    table.send(type="stop")
    table.send(type="pause", on=True)
    yield "paused"
    _deal(table, "mode=easy&deal=2")
    table.skip(losing_line(table.start()))
    yield "stuck"
    table.send(type="finish")
    yield from _result(table, "lost")
    table.press("review")
    table.page.locator("[data-losing]").first.wait_for()
    yield "review"
    table.send(type="stop")


def _solver(table):
    def key(name):
        return table.page.locator(f'[data-dialog="solver"] [data-key="{name}"]')

    table.open("solver")
    table.dialog("solver").wait_for()
    for sheet in ("rules", "goal", "counts", "text"):
        yield from _over(table, f"solver-{sheet}", key(f"solver-{sheet}"))
    table.send(type="solver", do="text", text=" ".join(numbered_deck(2)))
    table.call("closeDialogs")
    table.open("solver")
    key("solver-solve").wait_for()
    yield "solver"
    key("solver-solve").dispatch_event("click")
    table.page.locator('.tile[data-mark="next"]').first.wait_for()
    yield "solver's answer"
    key("solver-overview").dispatch_event("click")
    table.page.locator(".runs").wait_for()
    yield "solver's overview"
