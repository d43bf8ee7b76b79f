"""Start-up, offline play, updates and installing."""

import shutil

import pytest
from playwright.sync_api import expect

from spider import deal
from tests.browser.checks import figure_is, says
from tests.helpers import ROOT
from tools.site.build import build
from tools.testing.chromium import launch_options
from tools.testing.player import serving, stored
from tools.testing.sample_games import banked_game

NOT_SOURCES = (".git", ".venv", ".mypy_cache", ".hypothesis", "build", "dist", "tests")
TAKE_OVER_AFTER_ALL = """async () => {
    post.call((await navigator.serviceWorker.getRegistration()).waiting, 'take-over');
    await new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
}"""
NOTE_READINESS_AT_TAKE_OVER = """{
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message) {
        if (message === 'take-over') sessionStorage.readiness = document.readyState;
        post.call(this, message);
    };
}"""
COUNT_KEPT = """async () => {
    const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(kept)).flat().length;
}"""


def wait_until_kept(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")


def test_a_returning_player_sees_their_board_before_python_and_a_failed_download_can_be_retried(play, errors):
    game = banked_game(2, 5, moves=40)
    player = play(game, theme="dark")
    page = player.page
    page.wait_for_function("() => localStorage['spider.preview']")
    corners = "cards => cards.map(card => card.getBoundingClientRect()).flatMap(box => [box.x, box.y])"
    real = page.locator(".column .card").evaluate_all(corners)

    page.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.reload()
    says(player, "could not be loaded")
    assert page.locator(".column .ghost").evaluate_all(corners) == pytest.approx(real, abs=1)
    assert player.text("moves") == "40" and "theme-dark" in page.locator("html").get_attribute("class")

    page.unroute("**/pyodide.asm.wasm")
    player.button("Try again").click()
    player.wait_for("playing")
    assert player.shows(game.position) and not page.locator(".ghost").count()
    errors.clear()


@pytest.mark.worker
def test_python_never_runs_on_a_side_stack(play):
    player = play(query="?suits=1&game=5000")
    can_switch = "() => pyodide.runPythonAsync('from pyodide.ffi import can_run_sync; can_run_sync()')"
    assert [scope.evaluate(can_switch) for scope in (player.page, *player.page.workers)] == [False, False]


def test_a_browser_without_webassembly_is_told_so(play):
    player = play(query=None, script="delete window.WebAssembly")
    player.page.goto(player.url)
    says(player, "needs WebAssembly")
    expect(player.button("Try again")).to_be_visible()


@pytest.mark.worker
def test_after_one_visit_everything_works_with_the_server_gone(fresh_context, new_tab):
    with serving(ROOT / "dist") as server:
        player = new_tab(fresh_context, server.url)
        player.page.add_init_script("navigator.storage.persist = async () => (window.persisted = true)")
        player.open("?suits=1&game=1")
        player.press("d")
        player.page.wait_for_function("() => window.persisted")
        wait_until_kept(player)
        server.site = ROOT / "nowhere"
    fresh_context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    fresh_context.set_offline(True)
    player.reload()
    figure_is(player, "moves", 1)
    player.open("?suits=4&game=987654")
    assert player.shows(deal(4, 987654))
    player.open("?suits=2&game=1000")
    assert player.shows(deal(2, 1000))


def test_an_offline_copy_that_was_deleted_is_made_again(fresh_context, new_tab):
    player = new_tab(fresh_context)
    player.open()
    wait_until_kept(player)
    whole = player.page.evaluate(COUNT_KEPT)
    player.page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    player.reload()
    for _ in range(600):
        if (storage_copy := player.page.evaluate(COUNT_KEPT)) == whole:
            break
        player.page.wait_for_timeout(100)
    assert storage_copy == whole > 30


@pytest.fixture(scope="session")
def next_build(tmp_path_factory):
    """The site as built from a copy of the project in which one message is changed."""
    root = tmp_path_factory.mktemp("project") / "copy"
    shutil.copytree(ROOT, root, ignore=lambda folder, names: NOT_SOURCES if folder == str(ROOT) else ())
    words = root / "web/features/history/controller.py"
    words.write_text(words.read_text().replace("nothing to redo", "nothing to redo in the new version"))
    build(root / "next", root)
    return root


def test_the_site_carries_the_licences():
    licences = (ROOT / "dist/licenses.txt").read_text()
    assert all(
        name in licences
        for name in ("Mozilla Public", "Apache License", "CC0", "Open Font", "PYTHON SOFTWARE")
    )


@pytest.mark.xdist_group("next_build")
@pytest.mark.parametrize("how", ["agreeing", "held up", "the next visit"])
def test_an_update_waits_keeps_the_game_and_reuses_the_runtime(fresh_context, new_tab, next_build, how):
    with serving(ROOT / "dist") as server:
        server.page_cache_control = "max-age=600"  # as GitHub Pages sends
        player = new_tab(fresh_context, server.url)
        page = player.page
        player.open("?suits=1&game=1")
        player.button("Skip").click()
        player.press("d")
        wait_until_kept(player)

        fetched = []
        fresh_context.new_cdp_session(page).send("Network.clearBrowserCache")
        server.site, server.on_sent = next_build / "next", lambda path, size: fetched.append(path)
        page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
        says(player, "new version is ready")
        assert any("page.pack" in path for path in fetched)
        assert not any("runtime-" in path or "stdlib-" in path for path in fetched)

        player.press("d", "y")
        says(player, r"nothing to redo\.")
        old = page.locator("body").get_attribute("data-app")
        if how == "agreeing":
            player.button("Update").click()
        elif how == "the next visit":
            page.add_init_script(NOTE_READINESS_AT_TAKE_OVER)
            page.reload()
        else:
            page.evaluate("() => { window.post = ServiceWorker.prototype.postMessage }")
            page.evaluate("() => { ServiceWorker.prototype.postMessage = () => {} }")
            player.button("Update").click()
            says(player, "Updating")
            says(player, "held up")
            page.evaluate(TAKE_OVER_AFTER_ALL)
            page.wait_for_timeout(1000)
            assert page.evaluate("() => 'post' in window"), "it reloaded by surprise"
            page.reload()
        page.wait_for_selector(f"body[data-state=playing]:not([data-app={old}])")
        if how == "the next visit":
            assert page.evaluate("() => sessionStorage.readiness") == "complete"
        player.press("y")
        says(player, "in the new version")
        figure_is(player, "moves", 2)
        for _ in range(300):
            if len(names := page.evaluate("() => caches.keys()")) == 1:
                break
            page.wait_for_timeout(100)
        assert [name[:7] for name in names] == ["spider."]


def test_chromium_finds_the_site_installable(browser_type, new_tab, tmp_path):
    context = browser_type.launch_persistent_context(tmp_path, **launch_options())
    try:
        player = new_tab(context)
        game = banked_game(moves=-1)
        player.seed(stored(game))
        player.open()
        wait_until_kept(player)
        assert context.new_cdp_session(player.page).send("Page.getInstallabilityErrors") == {
            "installabilityErrors": []
        }
        player.page.evaluate(
            """() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'),
                {prompt() { window.offered = true }}))"""
        )
        player.drag(game.proof[-1])
        player.button("New game").click()
        says(player, "Keep Spider on this device")
        player.choose("menu", "Install")
        assert player.page.evaluate("() => offered")
    finally:
        context.close()
