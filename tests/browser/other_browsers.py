"""Wins a game and reloads offline in Firefox and WebKit: `python3 build.py test --other-browsers`.

Playwright drives only its own builds of these, so Selenium drives the system's.
"""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.browser import SNAPSHOT_CACHES
from pyramid import Position, numbered_deck, solve
from pyramid.rules import cards_of

PATIENCE = 60
PLACES = """() => Object.fromEntries([...document.querySelectorAll("[data-card]")]
  .map(({ dataset }) => [dataset.card, dataset.place]))"""
CARDS_AT_REST = "() => !document.getAnimations().some((each) => each instanceof CSSTransition)"


def program(*names):
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.fail(f"{names[0]} is not on PATH. See docs/contributing.md.", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture
def screen(monkeypatch):
    """WebKitGTK has no headless mode."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield
        return
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        monkeypatch.setenv("DISPLAY", f":{xvfb.stdout.readline().strip()}")
        yield
        xvfb.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    if request.param is webkit:
        request.getfixturevalue("screen")
    with request.param() as started:
        started.set_window_size(1280, 900)
        print(started.capabilities["browserName"], started.capabilities["browserVersion"])
        yield started


def call(driver, function):
    return driver.execute_script(f"return ({function})()")


def wait_for(driver, function):
    return WebDriverWait(driver, PATIENCE, 0.05).until(lambda _: call(driver, function), function)


def body_shows(driver, name, value):
    wait_for(driver, f"() => document.body.dataset.{name} === '{value}'")


def click(driver, selector):
    wait_for(driver, CARDS_AT_REST)
    matches = driver.find_elements(By.CSS_SELECTOR, selector)
    next(match for match in matches if match.is_displayed()).click()


def play(driver, moves):
    for move in moves:
        before = call(driver, PLACES)
        cards = [f'[data-card="{card}"]' for card in cards_of(move)]
        for selector in cards or ["[data-action=draw]"]:
            click(driver, selector)
        WebDriverWait(driver, PATIENCE, 0.05).until(lambda _, b=before: call(driver, PLACES) != b)


@pytest.mark.pyodide
def test_a_game_begun_online_is_won_offline(server, driver):
    driver.get(server.url)
    body_shows(driver, "engine", "ready")
    deal = int(call(driver, "() => document.body.dataset.deal"))
    moves = solve(Position.start(numbered_deck(deal), "easy")).moves
    play(driver, moves[:10])
    places = call(driver, PLACES)
    wait_for(driver, SNAPSHOT_CACHES)
    server.stop()

    # Firefox's driver makes its own reload a forced one, which goes past the service worker.
    old_body = driver.find_element(By.TAG_NAME, "body")
    call(driver, "() => location.reload()")
    WebDriverWait(driver, PATIENCE).until(staleness_of(old_body))
    body_shows(driver, "engine", "ready")
    assert call(driver, PLACES) == places
    assert call(driver, SNAPSHOT_CACHES)  # one that failed to restore would be gone
    click(driver, "[data-action=hint]")
    body_shows(driver, "verdict", "winnable")
    play(driver, moves[10:])
    body_shows(driver, "status", "won")
    wait_for(driver, "() => document.querySelector('dialog[data-dialog=ending][open]')")
    call(driver, "() => { location.hash = 'open=devices'; }")
    wait_for(driver, "() => document.querySelector('[data-qr]')")
