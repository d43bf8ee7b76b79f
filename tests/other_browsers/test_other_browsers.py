"""Firefox and WebKit, through Selenium. `./build.sh test-all` runs these."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from spider import DEAL
from tests.helpers import ROOT
from tools.testing.player import serving
from tools.testing.sample_games import banked_game

pytestmark = pytest.mark.slow


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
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


def until(driver, condition):
    WebDriverWait(driver, 120).until(lambda _: driver.execute_script(f"return Boolean({condition})"))


def shows(driver, number, moves):
    until(
        driver, f"document.body.dataset.state === 'playing' && window['game-number'].textContent == {number}"
    )
    until(driver, f"moves.textContent == {moves} && !document.getAnimations().length")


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
    with serving(ROOT / "dist") as server:
        driver.get(server.url + "?suits=1&game=1")
        for count, move in enumerate(banked_game(1, 1).proof[:8]):
            shows(driver, 1, count)
            drag(driver, move)
        shows(driver, 1, 8)
        driver.refresh()
        shows(driver, 1, 8)
        driver.get(server.url + "?suits=4&game=123456")
        shows(driver, 123456, 0)
        until(driver, "navigator.serviceWorker.controller")
        server.site = ROOT / "nowhere"  # for connections that outlive the server

    driver.get(server.url + "?suits=2&game=654321")
    shows(driver, 654321, 0)
    ActionChains(driver).send_keys("d").perform()
    shows(driver, 654321, 1)
