"""A puzzle and what it earns, through the page's public hooks."""

import re

from playwright.sync_api import expect
from table import PHONE, QUICK, Table

from pyramid.puzzles import find_puzzle
from pyramid.solver import finish


def test_a_trap_is_answered_at_once_and_only_a_clean_solve_is_a_step(server, new_page):
    table = Table(new_page(**PHONE, **QUICK), f"{server.url}#puzzle=123")
    page, puzzle = table.page, finish(find_puzzle(123))
    expect(page.locator("[data-ahead]").first).to_be_visible()
    table.hurry([*puzzle.moves[: puzzle.key], puzzle.trap])
    expect(table.message).to_contain_text("That move loses")
    page.locator("[data-playable]:not([data-card^=K])").first.click()
    expect(page.locator("#spoken p", has_text="Picked up")).not_to_have_count(0)
    expect(page.locator("#spoken p").last).not_to_contain_text("That move loses")
    table.press("undo")
    table.hurry(puzzle.moves[puzzle.key :])
    failed = int(table.stat("rating").inner_text())

    table.follow("puzzle=124")
    table.settle()
    expect(table.body).not_to_have_attribute("data-result", "won")
    table.hurry(finish(find_puzzle(124)).moves)
    assert int(table.stat("rating").inner_text()) > failed
    table.close()
    table.press("stats")
    expect(table.stat("rank")).to_have_text("2")
    table.close()

    table.press("settings")
    page.locator('[data-setting="largePrint"]').check()
    table.close()
    table.follow("open=puzzles")
    expect(table.body).not_to_have_attribute("data-result", "won")
    expect(page.locator("#header")).to_contain_text("Rated")
    expect(page.locator("[data-playable] .face").first).to_have_class(re.compile("print"))
