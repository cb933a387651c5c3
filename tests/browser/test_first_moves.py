"""A visit's first moves, answered before Python is up."""

import json
import random
import threading

import pytest
from player import Player
from playwright.sync_api import expect
from table import PHONE, QUICK, Table, centre

from pyramid import Position, numbered_deck, score, solve
from pyramid.rules import cards_of
from pyramid.text import catalogue
from tools.site.openings import MOVES, OPENINGS

LOOK_UP = """async ([number, walks]) => {
  const main = document.querySelector("script[type=module]").src;
  const { standIn } = await import(main);
  const text = await (await fetch(new URL(`openings/${number}.json`, main))).text();
  return JSON.stringify(walks.map((requests) => requests.map(standIn(JSON.parse(text)))));
}"""


@pytest.fixture
def python(server):
    """It does not start until this is set."""
    gate = threading.Event()

    def hold_back(path, reply):
        if "/worker/" in path:
            gate.wait(60)
        return reply

    server.alter = hold_back
    yield gate
    gate.set()


def visit(page, url):
    page.goto(url, wait_until="domcontentloaded")
    expect(page.locator("body")).to_have_attribute("data-stand-in", "")
    return Table(page)


def clumsy_requests(player, rng):
    """What a player might do next: any tap, a drag to a partner or to nowhere, or a key."""
    position = player.position
    in_reach = [each["card"] for each in player.table["cards"] if each.get("inReach")]
    pair = list(cards_of(rng.choice(position.legal_moves())))
    rng.shuffle(pair)
    card = rng.choice(position.movable())
    return rng.choice(
        [
            [("tap", {"card": rng.choice(in_reach)})],
            [("tap", {"card": card})],
            [("lift", {"card": card}), ("drop", {"card": card, "targets": []})],
            [(rng.choice(["draw", "undo", "redo", "putDown"]), {})],
            [("putDown", {})] + [("tap", {"card": each}) for each in pair],
            [("lift", {"card": pair[0]}), ("drop", {"card": pair[0], "targets": [card, pair[-1]]})]
            if pair
            else [("draw", {})],
        ]
    )


def walk(game, seed):
    """Requests up to the last prepared move, and the engine's replies."""
    player, rng, requests, replies = Player(opening=game), random.Random(seed), [], []
    while len(player.app._session.game.moves) < MOVES:
        for kind, details in clumsy_requests(player, rng):
            player.wait(rng.random())
            requests.append({"type": kind, "ticks": player.ticks, **details})
            replies.append(player.send(kind, **details))
    return requests, replies


def shown(reply):
    reply["table"]["game"]["id"] = 0
    return {
        key: part for key, part in reply.items() if key not in ("writes", "lastTable", "answer")
    }


def test_the_prepared_answers_are_the_engines(site, server, python, new_page):
    page = visit(new_page(**QUICK), server.url).page
    script = next(site.glob("assets/app-*/main.js")).read_text(encoding="utf-8")
    tables, _ = json.JSONDecoder().raw_decode(script, script.index("["))
    assert len(tables) == OPENINGS
    # Stored early moves name their deal, so no release may drop one.
    numbers = {view["table"]["game"]["number"] for view in tables}
    assert numbers >= {
        512944579,
        610588340,
        628310174,
        1590069357,
    }
    for game in (view["table"]["game"] for view in tables):
        requests, replies = zip(*(walk(game, seed) for seed in range(6)), strict=True)
        looked_up = json.loads(page.evaluate(LOOK_UP, [game["number"], requests]))
        for prepared, real in zip(looked_up, replies, strict=True):
            for ours, theirs in zip(prepared, real, strict=True):
                assert shown(ours) == shown(theirs)


@pytest.mark.pyodide
def test_python_takes_over_unseen_and_a_reload_loses_nothing(server, python, new_page):
    table = visit(new_page(**PHONE, **QUICK), server.url)
    page, position, line = table.page, table.start(), table.winning_line()[:MOVES]
    for move in line[:-1]:
        if "+" in move:
            for step, card in zip((page.mouse.down, page.mouse.up), cards_of(move), strict=True):
                page.mouse.move(*centre(table.card(card)), steps=3)
                step()
        else:
            page.keyboard.press("d") if move == "draw" else table.card(move).tap()
    table.press("undo")
    page.keyboard.press("r")
    before = table.places()
    page.reload(wait_until="domcontentloaded")
    expect(table.body).to_have_attribute("data-stand-in", "")
    assert table.places() == before
    for target in table.targets(line[-1]):
        target.tap()
    for move in line:
        position = position.play(move)
    expect(table.stat("score")).to_have_text(str(score(position)))
    expect(table.stat("time")).not_to_have_text("0:00")
    expect(page.locator("#boot")).to_be_hidden()
    before = table.places()
    page.evaluate("""() => new MutationObserver((all) => { window.changes += all.length; })
      .observe(cards, { subtree: true, attributes: true }, window.changes = 0)""")
    python.set()
    table.ready()
    assert (table.places(), page.evaluate("() => changes")) == (before, 0)
    assert table.send(type="sync")["table"]["clock"]["elapsed"] >= 1000
    table.reload()
    expect(table.stat("score")).to_have_text(str(score(position)))
    expect(table.count("stock")).to_have_count(len(position.stock))


def test_a_player_who_outruns_the_answers_is_told_and_loses_no_tap(server, python, new_page):
    table = visit(new_page(**PHONE, **QUICK), server.url)
    table.press("modes")  # a screen that only reads ends nothing
    table.close()
    for _ in range(MOVES + 2):
        table.control("draw").tap()
    expect(table.count("waste")).to_have_count(MOVES)
    expect(table.page.locator("#boot-message")).to_have_text(catalogue()["boot.queued"])
    expect(table.page.locator("#boot")).to_be_visible()
    stopped = table.call("ticks")
    table.page.wait_for_timeout(50)
    assert table.call("ticks") == stopped
    python.set()
    table.ready()
    expect(table.count("waste")).to_have_count(MOVES + 2)


def saved(table):
    """The Easy game as a new tab would find it. Nothing of the opening may be left beside it."""
    stored = table.storage()
    assert [key for key in stored if "opening" in key or "clock" in key] == []
    return Player(stored)


def test_moves_and_clock_outlast_a_tab_that_is_killed_and_one_that_is_closed(
    server, python, new_context
):
    context = new_context(**QUICK)
    context.clock.install(time="2026-12-25T12:00:00Z")
    context.clock.pause_at("2026-12-25T12:02:00Z")
    killed = context.new_page()
    for event in ("pagehide", "visibilitychange"):
        killed.add_init_script(
            f"addEventListener('{event}', (e) => e.stopImmediatePropagation(), true)"
        )
    for page, waste in ((killed, 0), (context.new_page(), 2)):
        table = visit(page, server.url)
        expect(table.count("waste")).to_have_count(waste)
        for _ in range(2):
            page.keyboard.press("d")
            context.clock.run_for(5000)
        page.evaluate("() => dispatchEvent(new Event('pagehide'))")
        page.close()
    table = visit(context.new_page(), server.url)
    expect(table.stat("time")).to_have_text("0:15")  # the killed one's clock ends at its last move
    table.page.goto(server.url + "?#mode=classic", wait_until="domcontentloaded")
    table.page.keyboard.press("d")  # it belongs to the link's game
    python.set()
    context.clock.resume()
    table.ready()
    expect(table.body).to_have_attribute("data-mode", "classic")
    expect(table.count("waste")).to_have_count(1)
    player = saved(table)
    player.send("mode", mode="easy")
    assert len(player.cards("waste")) == 4
    assert player.table["clock"]["elapsed"] >= 15_000
    assert b"opening" not in player.export()


def test_two_tabs_play_the_early_moves_once(server, python, new_context):
    context = new_context(**QUICK)
    first = visit(context.new_page(), server.url)
    first.press("draw")
    second = visit(context.new_page(), server.url)
    second.press("draw")
    second.press("draw")
    first.page.keyboard.press("Escape")  # a tab that has fallen behind takes nothing away
    second.page.close()
    third = visit(context.new_page(), server.url)
    third.press("draw")
    python.set()
    for table in (first, third):
        table.ready()
    for table in (first, third):
        expect(table.count("waste")).to_have_count(4)
    player = saved(first)
    assert (len(player.cards("waste")), player.tally()) == (4, (1, 0, 0))


def test_early_taps_never_land_on_a_game_that_another_tab_began(server, python, new_page):
    table = visit(new_page(**QUICK), server.url)
    for _ in range(MOVES + 1):  # the last of which waits for Python
        table.press("draw")
    other = Player()
    other.send("draw")
    table.page.evaluate("(stored) => Object.assign(localStorage, stored)", other.storage)
    python.set()
    table.ready()
    expect(table.body).to_have_attribute("data-deal", str(other.game["number"]))
    assert saved(table).position == other.position


ANSWERS_ARRIVE = """() => {
  dispatchEvent(new Event("pagehide"));
  return localStorage["pyramid:table"]?.includes('"prepared"');
}"""


@pytest.fixture
def returning(server, python, new_page):
    """A game of two moves on its next visit, with Python held back again."""
    python.set()
    table = Table(new_page(**PHONE, **QUICK))
    table.page.goto(server.url + "#mode=classic&deal=7")
    table.ready()
    table.play(table.winning_line()[:2])
    table.page.wait_for_function(ANSWERS_ARRIVE, polling=200)
    python.clear()
    table.page.context.route("**/none", print)  # any route empties the cache, which has the worker
    return visit(table.page, server.url)


@pytest.mark.pyodide
def test_a_return_is_answered_before_python_and_a_reload_loses_nothing(server, python, returning):
    table, page = returning, returning.page
    position = Position.start(numbered_deck(7), "classic")
    for move in solve(position).moves[:2]:
        position = position.play(move)
    pair = position.removals()[0]
    for target in table.targets(pair):
        target.tap()
    position = position.play(pair)
    expect(table.stat("score")).to_have_text(str(score(position)))
    before = table.places()
    page.reload(wait_until="domcontentloaded")
    expect(table.stat("score")).to_have_text(str(score(position)))
    assert table.places() == before
    table.control("draw").tap()  # one move more than was prepared
    expect(page.locator("#boot")).to_be_visible()
    python.set()
    table.ready()
    table.reload()
    expect(table.stat("score")).to_have_text(str(score(position)))
    expect(table.count("waste")).to_have_count(len(position.play("draw").waste))


@pytest.mark.pyodide
def test_two_tabs_that_return_make_an_early_move_once(server, python, returning):
    waste = returning.count("waste").count()
    returning.control("draw").tap()
    expect(returning.count("waste")).to_have_count(waste + 1)
    second = visit(returning.page.context.new_page(), server.url)
    expect(second.count("waste")).to_have_count(waste + 1)
    python.set()
    for table in (returning, second):
        table.ready()
    second.reload()
    expect(second.count("waste")).to_have_count(waste + 1)
