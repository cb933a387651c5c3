"""Whole games on the built site, by real input."""

import re
from itertools import count

import pytest
from player import deck_with, losing_line
from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table, centre, top_edge, touch

from pyramid import Position, numbered_deck, score, solve
from pyramid.rules import cards_of
from pyramid.text import catalogue

UNDER_WAY = re.compile(r"Move (?!1 )\d+ of")  # a playback steps on while the test looks


def winnable_deal(mode, shows=lambda start, moves: True):
    for number in count(1):
        start = Position.start(numbered_deck(number), mode)
        if (moves := solve(start).moves) and shows(start, moves):
            return number
    raise AssertionError


def has_covering_pair(position, moves):
    for move in moves:
        if not set(cards_of(move)) <= set(position.playable()):
            return True
        position = position.play(move)
    return False


def within_reach(target):
    (x, y), edge = centre(target), top_edge(target)
    return x, target.bounding_box()["y"] + 12 if edge else y


def final_score(table, moves):
    position = table.start()
    for move in moves:
        position = position.play(move)
    return str(score(position))


@pytest.mark.pyodide
def test_a_game_is_won_by_clicks_with_a_reload_half_way(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=daily")
    moves = table.winning_line()
    table.play(moves[:20])
    before = table.places()
    table.reload()
    assert table.places() == before
    table.play(moves[20:])
    expect(table.body).to_have_attribute("data-status", "won")
    expect(table.stat("score")).to_have_text(final_score(table, moves))
    expect(table.dialog("ending").locator("tfoot")).to_contain_text(final_score(table, moves))
    expect(table.dialog("ending").locator("[data-medal]")).to_have_count(1)
    assert table.statistics() == (1, 1, 1)


def first_of_each_sort(position, moves):
    """The indexes of the first moves to take a card from each place, and a covered one."""
    firsts = {}
    for index, move in enumerate(moves):
        for card in cards_of(move) or [move]:
            piles = position.pyramid, position.reserve, position.stock, position.waste
            firsts.setdefault(
                (*(card in pile for pile in piles), card in position.playable()), index
            )
        position = position.play(move)
    return sorted(set(firsts.values()))


def test_each_further_layout_takes_clicks_in_every_place_on_a_small_phone(server, new_page):
    page = new_page(viewport={"width": 320, "height": 568}, **QUICK)
    table = Table(page, server.url)
    for mode, reserve, name in [
        ("tut", 0, "in the waste, under 2 cards"),
        ("giza", 24, "column 8, card 3, playable"),
        ("house.draw3.reserve", 7, "reserve, card 7, playable"),
    ]:
        deal = winnable_deal(mode, has_covering_pair) if mode == "tut" else winnable_deal(mode)
        table.follow(f"mode={mode}&deal={deal}")
        expect(table.count("reserve")).to_have_count(reserve)
        expect(table.control("draw")).to_have_count(int(mode != "giza"))
        page.keyboard.press("d")
        expect(page.get_by_role("button", name=name)).to_have_count(1)
        page.keyboard.press("u")
        moves, made = table.winning_line(), 0
        for index in sorted({*first_of_each_sort(table.start(), moves), len(moves) - 1}):
            table.send(type="sync", skip=moves[made:index])
            table.play([moves[index]])
            made = index + 1
        expect(table.body).to_have_attribute("data-status", "won")
        expect(table.dialog("ending").locator("[data-medal]")).to_have_count(0)  # it is practice


@pytest.mark.parametrize("mode", ["triangle", "pharaohs"])
def test_placed_shapes_take_clicks_on_a_small_phone_and_count(server, new_page, mode):
    table = Table(new_page(viewport={"width": 320, "height": 568}, **QUICK), server.url)
    table.press("more")
    table.page.locator(f'[data-choose-mode="{mode}"]').click()
    expect(table.body).to_have_attribute("data-mode", mode)
    moves = table.winning_line()
    table.skip(moves[:-6], wait=False)
    table.play(moves[-6:])
    assert table.statistics() == (1, 1, 1)


def test_an_expedition_goes_from_board_to_board_and_ends_when_its_deals_do(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#expedition=open")
    first = table.body.get_attribute("data-deal")
    table.win(wait=False)
    points = table.stat("total").inner_text()
    expect(table.body).not_to_have_attribute("data-deal", first)  # by itself
    assert table.dialogs_at_rest() == []
    table.reload()
    assert int(points) >= 1220
    for deals in "321":
        expect(table.stat("deals")).to_have_text(deals)
        expect(table.stat("total")).to_have_text(points)
        table.control("next-board").dblclick()
        table.page.locator("[data-confirm]").dblclick()
    expect(table.dialog("ending")).to_contain_text(f"Your best: {points} points, and 1 board.")
    table.call("closeDialogs")
    table.follow("mode=easy")
    expect(table.stat("score")).to_have_text("0")
    expect(table.stat("total")).to_have_count(0)


def test_a_game_with_covering_pairs_is_won_by_touch_drags(server, new_page):
    deal = winnable_deal("zen", has_covering_pair)
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=zen&deal={deal}")
    expect(table.stat("time")).to_be_hidden()
    page = table.page
    for move in table.winning_line():
        first, *rest = map(within_reach, table.targets(move))
        touch(page, "touchStart", first)
        for last in rest:
            touch(page, "touchMove", ((first[0] + last[0]) / 2, (first[1] + last[1]) / 2))
            touch(page, "touchMove", last)
        touch(page, "touchEnd")
        for card in cards_of(move):
            expect(table.card(card)).to_have_attribute("data-place", "removed")
        table.settle()
    expect(table.body).to_have_attribute("data-status", "won")


def test_a_game_is_won_by_keys_and_accessible_names_alone(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=easy&deal=2")
    keys = table.page.keyboard

    def name_in_focus():
        return table.page.evaluate("() => document.activeElement.ariaLabel ?? ''")

    keys.press("ArrowUp")
    keys.press("ArrowUp")
    assert name_in_focus() == (
        "10 of clubs, row 6, card 1, covered by the Jack of spades and Jack of clubs"
    )
    for _ in range(5):
        keys.press("ArrowUp")
    assert name_in_focus().startswith("10 of diamonds, row 1, card 1")
    keys.press("ArrowDown")
    keys.press("ArrowRight")
    assert name_in_focus().startswith("Ace of spades, row 2, card 2")

    table.skip(table.winning_line()[:-14])
    while table.body.get_attribute("data-status") != "won":
        keys.press("h")
        expect(table.body).to_have_attribute("data-verdict", "winnable")
        advice = table.page.locator("#spoken p", has_text="Hint:").last.text_content()
        cards = re.findall(r"\w+ of \w+s", advice.split(".")[0])
        for card in cards:
            for key in ["Shift+Tab"] * 10 + ["Tab"] * 30:
                if name_in_focus().startswith(card):
                    break
                keys.press(key)
            keys.press("Enter" if card == cards[0] else "Space")
        if not cards:
            keys.press("d")
        expect(table.body).not_to_have_attribute("data-verdict", "winnable")
        if table.body.get_attribute("data-status") != "won":
            assert re.search("playable|covered|stock|Redeal", name_in_focus())
    expect(table.dialog("ending")).to_be_visible()


def test_the_table_teaches_and_explains(server, new_page):
    deck = "".join(deck_with(Ah=27, Qs=20, _8s=21, _5h=22, _9d=23))
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=hard&deck={deck}")
    table.card("Ah").click()
    table.card("Qs").click(position={"x": 20, "y": 20})
    expect(table.message).to_contain_text("The Ace of hearts lies on the Queen of spades")
    table.card("8s").click()
    expect(table.message).to_have_text("8 needs a 5")
    table.page.keyboard.press("Escape")
    expect(table.card("8s")).to_have_attribute("aria-pressed", "false")
    table.card("8s").drag_to(table.card("9d"))
    expect(table.message).to_contain_text("do not add up to 13")
    table.card("8s").drag_to(table.card("5h"))
    expect(table.count("removed")).to_have_count(2)
    for key, removed in [("u", 0), ("r", 2), ("Control+z", 0), ("Control+Shift+Z", 2)]:
        table.page.keyboard.press(key)
        expect(table.count("removed")).to_have_count(removed)

    table.skip(["draw"] * 24)
    expect(table.control("draw")).to_have_text("No more draws")
    expect(table.control("draw")).to_have_accessible_name("No more draws: that was the last pass")
    table.follow("mode=hard")
    expect(table.message).to_contain_text("1 deal in 25")


def test_the_coach_from_no_moves_left_to_a_second_try(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=easy&deal=2")
    moves = losing_line(table.start())
    table.skip(moves)
    expect(table.body).to_have_attribute("data-status", "stuck")
    expect(table.message).to_have_text("No moves left.")
    expect(table.page.locator('#coach [data-action="new"]')).to_have_text("New game")
    table.count("pyramid").first.click(position={"x": 15, "y": 15})
    expect(table.message).to_contain_text("is covered by")
    table.press("rewind")
    expect(table.message).to_contain_text("You can win from here")
    before = table.places()
    table.press("hint")
    table.press("show")
    expect(table.page.locator('[data-badge="playback"]')).to_contain_text(UNDER_WAY)
    table.press("forward")
    table.settle()
    assert table.places() != before
    table.press("stop")
    table.settle()
    assert table.places() == before

    table.press("finish")
    table.close()
    table.press("restart")  # a new game, since one that was rewound has no accuracy
    table.skip(moves)
    table.press("finish")
    table.press("review")
    for mark in ("hint", "losing"):
        expect(table.page.locator(f"[data-{mark}]").first).to_be_visible()
    chart = table.page.get_by_role("slider", name=catalogue()["chart.label"])
    expect(table.stat("accuracy")).to_contain_text("%")
    expect(chart).to_have_accessible_description(re.compile("your chance of winning went from"))
    opened_at = chart.input_value()
    chart.tap(position={"x": chart.bounding_box()["width"] - 2, "y": 20})
    last = re.compile(f"^Move {len(moves)} of {len(moves)}")
    expect(chart).to_have_attribute("aria-valuetext", last)
    chart.fill(opened_at)
    table.press("retry")
    expect(table.body).not_to_have_attribute("data-playback", "review")
    assert table.places() == before


def test_a_playback_waits_for_a_player_who_looks_away(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode=easy&deal=2")
    page, pause = table.page, table.control("pause")

    def playback():
        return table.send(type="sync")["playback"]

    table.press("hint")
    table.press("show")
    expect(page.locator('[data-badge="playback"]')).to_contain_text(UNDER_WAY)
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    page.evaluate(hide, False)
    assert not playback()["running"]
    pause.click()
    assert playback()["running"]
    page.keyboard.press("?")
    table.close()
    index = playback()["index"]
    expect(pause).to_have_attribute("aria-pressed", "true")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    assert playback()["index"] == index + 1
    table.count("pyramid").last.click()
    expect(table.message).to_contain_text("Tap Stop")
    page.keyboard.press("Escape")
    expect(table.count("stock")).to_have_count(24)


def test_a_newcomer_is_shown_the_pairs_then_nudged_and_led_to_a_level(server, new_page):
    page = new_page(**PHONE, **QUICK)
    page.clock.install()
    table = Table(page, server.url)
    expect(page.locator("#pairs .unseen")).to_have_text(
        ["Queen and Ace", "Jack and 2", "10 and 3", "9 and 4", "8 and 5", "7 and 6", "King"]
    )
    expect(table.control("hint")).to_have_text("Hint")
    table.press("tutorial")
    expect(page.locator("#goal [data-earned]")).to_have_count(0)
    expect(page.locator("#goal")).to_be_visible()
    expect(table.stat("time")).to_be_hidden()

    table.follow("mode=easy&deal=2")
    table.press("draw")
    marks = table.send(type="sync")["marks"]
    stirring = page.locator("[data-stirring]")
    expect(stirring).to_have_count(0)
    page.clock.fast_forward(7000)
    assert marks
    assert set(stirring.evaluate_all("(all) => all.map((card) => card.dataset.card)")) == {*marks}
    table.press("pause")
    expect(table.body).to_have_attribute("data-paused", "")
    expect(stirring).to_have_count(0)
