"""These tests cover offline play, updates and installing."""

import shutil

import pytest
from playwright.sync_api import expect

from spider import deal
from tests.browser.checks import (
    OFFER_TO_INSTALL,
    deal_number,
    expect_message,
    expect_text,
    go_offline,
    wait_until,
)
from tests.helpers import ROOT
from tools.site.build import build
from tools.testing.player import serve_site, stored
from tools.testing.sample_games import banked_game
from web.core.messages import REMARK_SECONDS

NOT_SOURCES = (".*", "__pycache__", "node_modules", "build", "dist", "tests")
# Lets the waiting version take over, and returns whether the page then began to reload.
TAKE_OVER_AFTER_ALL = """async () => {
    let isReloading = false;
    navigation.addEventListener('navigate', (event) => (isReloading ||= event.navigationType === 'reload'));
    post.call((await navigator.serviceWorker.getRegistration()).waiting, 'take-over');
    await new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
    await testClock.advance(1000);
    return isReloading;
}"""
RECORD_READY_STATE_AT_TAKE_OVER = """{
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message) {
        if (message === 'take-over') sessionStorage.readiness = document.readyState;
        post.call(this, message);
    };
}"""
COUNT_CACHED_FILES = """async () => {
    const files = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(files)).flat().length;
}"""


def wait_for_offline_copy(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")


@pytest.mark.worker
def test_the_offline_copy_is_made_again_if_deleted_and_plays_with_the_server_gone(new_tab):
    with serve_site(ROOT / "dist") as server:
        player = new_tab(url=server.url, service_worker=True)
        page = player.page
        page.add_init_script("navigator.storage.persist = async () => (window.persisted = true)")
        player.open("?suits=1&game=1")
        player.press("d")
        page.wait_for_function("() => window.persisted")
        wait_for_offline_copy(player)
        whole = page.evaluate(COUNT_CACHED_FILES)
        assert whole > 30

        page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
        player.reload()
        wait_until(player, lambda: page.evaluate(COUNT_CACHED_FILES) == whole)
        server.site = ROOT / "nowhere"  # for connections that outlive the server
    go_offline(player)
    player.reload()
    expect_text(player, "moves", 1)
    player.open("?suits=4&game=987654")
    player.wait_for_position(deal(4, 987654))
    deal_number(player, 2, 1000)
    expect_text(player, "game-number", 1000)
    player.wait_for_position(deal(2, 1000))
    player.choose("menu", "Learn", "Daily puzzle")
    expect_text(player, "exercise-title", "Daily puzzle")
    player.choose("exercise-learn-button", "Start here")
    expect_text(player, "exercise-title", "Lesson 1: Turn over a card")


@pytest.fixture
def next_build(tmp_path_factory):
    """Build the site from a copy of the project in which one message is changed, and return its folder."""
    root = tmp_path_factory.mktemp("project") / "copy"
    shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(*NOT_SOURCES))
    (root / "node_modules").symlink_to(ROOT / "node_modules")
    words = root / "web/features/history/controller.py"
    words.write_text(words.read_text().replace("nothing to redo", "nothing to redo in the new version"))
    build(root / "next", root)
    return root / "next"


def accept_update(player):
    player.button("Update").click()


def accept_update_that_is_held_up(player):
    page = player.page
    page.evaluate("() => { window.post = ServiceWorker.prototype.postMessage }")
    page.evaluate("() => { ServiceWorker.prototype.postMessage = () => {} }")
    with player.paused_clock():
        player.button("Update").click()
        player.wait_for_drawing()
        expect_message(player, "Updating")
    player.advance_clock(5)
    expect_message(player, "held up")
    assert not page.evaluate(TAKE_OVER_AFTER_ALL), "it reloaded by surprise"
    page.reload()


def visit_again(player):
    player.page.add_init_script(RECORD_READY_STATE_AT_TAKE_OVER)
    player.page.reload()


@pytest.mark.slow
def test_an_update_waits_preserves_the_game_and_reuses_the_runtime(new_tab, next_build):
    """The server goes back and forth between two versions, once for each way of taking an update."""
    first, second = (ROOT / "dist", r"nothing to redo\."), (next_build, "in the new version")
    with serve_site(first[0]) as server:
        server.page_cache_control = "max-age=600"  # as GitHub Pages sends
        fetched = []
        server.on_sent = lambda path, size: fetched.append(path)
        player = new_tab(url=server.url, service_worker=True)
        page = player.page
        player.open("?suits=1&game=1")
        player.button("Skip").click()
        wait_for_offline_copy(player)

        for moves, update in enumerate([accept_update, accept_update_that_is_held_up, visit_again], 1):
            (_, old_message), (server.site, new_message) = first, second
            fetched.clear()
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
            expect_message(player, "new version is ready")
            assert any("page.pack" in path for path in fetched)
            assert not any("runtime-" in path or "stdlib-" in path for path in fetched)

            player.press("d", "y")
            expect_message(player, old_message)
            player.advance_clock(REMARK_SECONDS)  # after which the offer to update shows again
            old_app = page.locator("body").get_attribute("data-app")
            update(player)
            page.wait_for_selector(f"body[data-state=playing]:not([data-app={old_app}])")
            player.press("y")
            expect_message(player, new_message)
            expect_text(player, "moves", moves)
            wait_until(player, lambda: [name[:7] for name in page.evaluate("caches.keys()")] == ["spider."])
            player.advance_clock(REMARK_SECONDS)
            first, second = second, first
        assert page.evaluate("() => sessionStorage.readiness") == "complete"


@pytest.mark.slow
def test_chromium_finds_the_site_installable(full_chromium, new_tab):
    game, player = banked_game(moves=-1), new_tab(full_chromium(), service_worker=True)
    page = player.page
    player.fill_storage(stored(game))
    player.open()
    wait_for_offline_copy(player)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    page.evaluate(OFFER_TO_INSTALL)
    player.drag(game.proof[-1])
    player.button("New game").click()
    expect_message(player, "may delete your games")
    player.button("Not now").click()
    expect_message(player, "like to install Spider")
    player.choose("menu", "Install")
    expect(page.locator("#install-prompt")).to_be_attached()
