"""Whole games on the built site, by real input."""

import re

import pytest
from player import deck_with, losing_line
from playwright.sync_api import expect
from table import DESKTOP, PHONE, QUICK, Table, centre, touch

from pyramid import Position, numbered_deck, score, solve
from pyramid.rules import cards_of

WINNABLE_IN_HARD = next(
    n for n in range(1, 999) if solve(Position.start(numbered_deck(n), "hard")).moves
)


def final_score(table, moves):
    position = table.start()
    for move in moves:
        position = position.play(move)
    return str(score(position))


@pytest.mark.parametrize("mode", ["easy", "normal", "hard", "classic", "daily"])
def test_a_game_is_won_by_clicks_with_a_reload_half_way(server, new_page, mode):
    deal = f"&deal={WINNABLE_IN_HARD}" if mode == "hard" else ""
    table = Table(new_page(**DESKTOP, **QUICK), f"{server.url}#mode={mode}{deal}")
    moves = table.winning_line()
    table.play(moves[:20])
    before = table.places()
    table.reload()
    assert table.places() == before
    table.play(moves[20:])
    expect(table.body).to_have_attribute("data-status", "won")
    expect(table.stat("score")).to_have_text(final_score(table, moves))
    expect(table.dialog("ending").locator("tfoot")).to_contain_text(final_score(table, moves))
    expect(table.dialog("ending").locator("[data-medal]")).to_contain_text("medal")
    assert table.statistics() == ((0, 0, 0) if deal else (1, 1, 1))


def test_a_game_is_won_by_touch_drags(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=classic&deal=2")
    page = table.page
    for move in table.winning_line():
        first, *rest = map(centre, table.targets(move))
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

    while table.body.get_attribute("data-status") != "won":
        keys.press("h")
        expect(table.body).to_have_attribute("data-verdict", "winnable")
        advice = table.page.locator("#spoken p").last.text_content()
        cards = re.findall(r"\w+ of \w+s", advice)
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

    table.hurry(["draw"] * 24)
    expect(table.control("draw")).to_have_text("Spent")
    expect(table.control("draw")).to_have_accessible_name("Stock spent: no passes left")
    table.follow("mode=hard")
    expect(table.message).to_contain_text("about 1 deal in 30")


def test_the_coach_from_no_moves_left_to_a_second_try(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#mode=easy&deal=2")
    moves = losing_line(table.start())
    table.hurry(moves)
    expect(table.body).to_have_attribute("data-status", "stuck")
    expect(table.message).to_have_text("No moves left.")
    table.count("pyramid").first.click(position={"x": 15, "y": 15})
    expect(table.message).to_contain_text("is covered by")
    table.press("rewind")
    expect(table.message).to_contain_text("The game can be won from here")
    before = table.places()
    table.press("hint")
    table.press("show")
    expect(table.page.locator('[data-badge="playback"]')).to_contain_text("Move 1 of")
    table.press("forward")
    assert table.places() != before
    table.press("stop")
    table.settle()
    assert table.places() == before

    table.press("restart")
    table.hurry(moves)
    table.press("finish")
    table.press("review")
    expect(table.message).to_contain_text("Losing move")
    expect(table.page.locator("[data-hint]").first).to_be_visible()
    table.press("retry")
    expect(table.body).not_to_have_attribute("data-playback", "review")
    assert table.places() == before


def test_a_typed_deck_is_laid_out_corrected_in_place_and_solved(server, new_page):
    table = Table(new_page(**DESKTOP, **QUICK), server.url)
    deck = list(numbered_deck(2))
    table.press("deals")
    table.press("deck")
    table.page.fill("[name=deck]", "🂡 mine\n" + " ".join([*deck[:51], deck[0]]))
    expect(table.page.locator("#deck-reading")).to_contain_text("the 9 of hearts is missing")
    table.page.locator(".mini[data-faulty]").last.click()
    table.page.keyboard.type(deck[51])
    expect(table.page.locator("#deck-reading")).to_contain_text("All 52 cards")
    table.press("solve-deck")
    expect(table.body).to_have_attribute("data-playback", "show")
    expect(table.body).to_have_attribute("data-deal", "")

    table.press("stop")
    table.press("deals")
    table.page.fill("[name=number]", "77")
    table.page.keyboard.press("Enter")
    expect(table.body).to_have_attribute("data-deal", "77")
    table.follow("mode=easy&deal=0")
    expect(table.notices).to_contain_text('"0" is not a deal number')
    expect(table.body).to_have_attribute("data-deal", "77")
