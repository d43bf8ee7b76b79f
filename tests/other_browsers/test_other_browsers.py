"""These tests play the built site in Firefox and WebKit, through Selenium."""

import shutil
import threading
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from spider import DEAL
from tests.helpers import ROOT
from tools.testing.player import serve_site
from tools.testing.sample_games import banked_game

pytestmark = pytest.mark.slow


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    for cache in ("disk", "memory"):  # For ten minutes, these would hide a fault in the offline copy.
        options.set_preference(f"browser.cache.{cache}.enable", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as driver:
        driver.set_window_size(1200, 900)
        yield driver


def wait_until(driver, condition):
    WebDriverWait(driver, 120).until(lambda _: driver.execute_script(f"return Boolean({condition})"))


def wait_for_game(driver, number, moves):
    wait_until(
        driver, f"document.body.dataset.state === 'playing' && window['game-number'].textContent == {number}"
    )
    wait_until(driver, f"moves.textContent == {moves} && !document.getAnimations().length")


def drag(driver, move):
    if move == DEAL:
        driver.find_element("id", "stock").click()
        return
    source = driver.find_elements("css selector", f'.card[data-column="{move.source + 1}"]')[-move.size].rect
    target = driver.find_element("css selector", f'.column[data-column="{move.target + 1}"]').rect
    actions = ActionChains(driver, duration=50)
    pointer = actions.w3c_actions.pointer_action
    pointer.move_to_location(int(source["x"] + 30), int(source["y"] + 8)).pointer_down()
    pointer.move_to_location(600, 500).move_to_location(int(target["x"] + 35), 400).pointer_up()
    actions.perform()


def test_it_plays_proves_reloads_and_goes_offline(driver):
    with serve_site(ROOT / "dist") as server:
        driver.get(server.url + "?suits=1&game=1")
        for count, move in enumerate(banked_game(1, 1).proof[:8]):
            wait_for_game(driver, 1, count)
            drag(driver, move)
        wait_for_game(driver, 1, 8)
        driver.refresh()
        wait_for_game(driver, 1, 8)
        driver.get(server.url + "?suits=4&game=123456")
        wait_for_game(driver, 123456, 0)
        wait_until(driver, "navigator.serviceWorker.controller")
        server.site = ROOT / "nowhere"  # for connections that outlive the server

    driver.get(server.url + "?suits=2&game=654321")
    wait_for_game(driver, 654321, 0)
    ActionChains(driver).send_keys("d").perform()
    wait_for_game(driver, 654321, 1)


def test_the_hint_works_offline_straight_after_a_first_visit(driver):
    with serve_site(ROOT / "dist") as server:
        # The worker is to start first, so the service worker waits until the game has been proven.
        proven = threading.Event()
        server.on_sent = lambda path, _size: path.endswith("sw.js") and proven.wait()
        driver.get(server.url + "?suits=2&game=654321")
        wait_for_game(driver, 654321, 0)
        proven.set()
        wait_until(driver, "navigator.serviceWorker.controller")
        server.site = ROOT / "nowhere"

    ActionChains(driver).send_keys("h").perform()
    wait_until(driver, "offers.querySelector('[data-action=play-hint], [data-action=dismiss]')")
    assert driver.find_elements("css selector", ".hinted"), driver.find_element("id", "message").text


def test_back_closes_a_dialog_and_then_the_editor(driver):
    with serve_site(ROOT / "dist") as server:
        driver.get(server.url + "?suits=1&game=1")
        wait_for_game(driver, 1, 0)
        for action in ("menu", "enter-position", "menu"):
            wait_until(driver, f"document.querySelector('[data-action={action}]')")
            driver.find_element("css selector", f"[data-action={action}]").click()
        wait_until(driver, "dialog.open && history.state.depth === 2")
        driver.back()
        wait_until(driver, "!dialog.open && document.body.dataset.mode === 'editor'")
        driver.back()
        wait_until(driver, "document.body.dataset.mode === 'game' && history.state.depth === 0")
