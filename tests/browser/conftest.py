"""These fixtures open the built site. They fail a test on any console error or request to another origin.

Starting Python is most of the cost of a small test, so there are two ways in. `play` puts a game on the table
of a tab that is already running. `visit` loads the site in a new tab, for a test of what happens on loading,
or one that changes the page in a way that another test could notice.
"""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.checks import TIMEOUT_MS
from tests.helpers import ROOT
from tools.testing.chromium import launch_options
from tools.testing.player import DESKTOP, PHONE, Player, serve_site, stored
from web.ui.actions import Resume
from web.ui.markup import button

expect.set_options(timeout=TIMEOUT_MS)

DEVICES = {False: DESKTOP, True: PHONE}  # by whether it has a touch screen

_SETTINGS = {"sound": False}  # Making sounds takes time, so only their own tests turn them on.
# Tabs in one process share the WebAssembly that has been compiled. Without the last flag, the headless
# shell would round the width of each letter, and text would be wider than in Chromium itself.
_CHROMIUM_FLAGS = ["--process-per-site", "--disable-gpu", "--font-render-hinting=none"]
_NO_WORKER = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"
_NO_SERVICE_WORKER = "if (navigator.serviceWorker) navigator.serviceWorker.register = async () => {}"
# Refused, the page would warn of it after a win, and the warning would outlast the test.
_ALLOW_PERSISTENCE = "navigator.storage.persist = async () => true"
# Chromium lays out a transparent page and finds what a pointer hits as usual, but saves half of its time
# by not painting it. The check of accessibility, which needs the colours, turns this off while it runs.
_SKIP_PAINTING = """window.skipPainting = new CSSStyleSheet();
skipPainting.replaceSync('html, dialog, ::backdrop { opacity: 0 !important }');
document.adoptedStyleSheets.push(skipPainting)"""
# Changes storage as another tab would, and presses a button that resumes one of the games in it.
_SWITCH_GAME = """([json, resume]) => {
    const replaceStorage = () => {
        localStorage.clear();
        Object.assign(localStorage, JSON.parse(json));
        dispatchEvent(new StorageEvent('storage', {key: 'spider.settings'}));
    };
    const holder = document.querySelector('#status').appendChild(document.createElement('p'));
    holder.innerHTML = resume;
    replaceStorage();
    holder.firstChild.click();
    holder.remove();
    replaceStorage();  // The page saved the old game as it left it.
    document.activeElement.blur();
}"""


@pytest.fixture(scope="session")
def browser_context(browser_type, tmp_path_factory):
    """Return a function that gives the one context for a touch screen, or the one for a mouse."""
    assert (ROOT / "dist/index.html").exists(), "run ./build.sh first"
    contexts = {}

    def get(touch=False):
        if touch not in contexts:
            profile, options = (
                tmp_path_factory.mktemp("profile"),
                launch_options(*_CHROMIUM_FLAGS, light=True),
            )
            contexts[touch] = browser_type.launch_persistent_context(
                profile, **options, **DEVICES[touch], reduced_motion="reduce"
            )
        return contexts[touch]

    yield get
    for context in contexts.values():
        context.close()


@pytest.fixture
def full_chromium(browser_type, tmp_path):
    """Return a function that launches the whole of Chromium, on a new profile with the given preferences."""
    with ExitStack() as contexts:

        def launch(preferences=None):
            (tmp_path / "Default").mkdir()
            (tmp_path / "Default/Preferences").write_text(json.dumps(preferences or {}))
            options = launch_options(*_CHROMIUM_FLAGS) | {"reduced_motion": "reduce"}
            return contexts.enter_context(browser_type.launch_persistent_context(tmp_path, **options))

        yield launch


@pytest.fixture(scope="session")
def page_errors():
    return []


@pytest.fixture
def errors(page_errors):
    """Collect the page's errors. A test that provokes one on purpose removes it from this list."""
    yield page_errors
    found = page_errors.copy()
    page_errors.clear()
    assert found == []


def _open_tab(context, url, errors, *, worker, service_worker=False):
    page = context.new_page()
    page.set_default_timeout(TIMEOUT_MS)
    origin = url[: url.index("/", 8) + 1]
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("request", lambda request: origin in request.url or errors.append(request.url))
    scripts = [_SKIP_PAINTING, "" if worker else _NO_WORKER, "" if service_worker else _NO_SERVICE_WORKER]
    page.add_init_script(";".join(scripts))
    player = Player(page, url)
    player.install_clock()
    return player


@pytest.fixture(scope="session")
def server():
    with serve_site(ROOT / "dist") as server:
        yield server


@pytest.fixture
def new_tab(browser_context, server, errors, request):
    """Return a function that opens an empty tab. Its worker starts only if the test is marked `worker`."""
    players = []

    def make(context=None, url=server.url, *, service_worker=False):
        worker = bool(request.node.get_closest_marker("worker"))
        context = context or browser_context()
        players.append(_open_tab(context, url, errors, worker=worker, service_worker=service_worker))
        return players[-1]

    yield make
    for player in players:
        player.page.close()


@pytest.fixture
def visit(browser_context, new_tab):
    """Return a function that loads the site in a new tab, for a player with the given games and settings."""

    def start(*games, query="", touch=False, motion=False, script=None, storage=None, **settings):
        player = new_tab(browser_context(touch))
        player.fill_storage(stored(*games, **_SETTINGS | settings) | (storage or {}))
        if motion:
            player.page.emulate_media(reduced_motion="no-preference")
        if script:
            player.page.add_init_script(script)
        if query is not None:
            player.open(query)
        return player

    return start


@pytest.fixture(scope="session")
def running_tab(browser_context, page_errors):
    """Return a function that gives a device's running tab. It has its own origin, and so its own storage."""
    players = {}

    def get(touch):
        if touch not in players or players[touch].page.is_closed():
            players[touch] = _open_tab(browser_context(touch), server.url, page_errors, worker=True)
            players[touch].page.add_init_script(_ALLOW_PERSISTENCE)
            players[touch].fill_storage(stored())
            players[touch].open()
        return players[touch]

    with serve_site(ROOT / "dist") as server:
        yield get


@pytest.fixture
def play(running_tab, errors, request):
    """Return a function that gives the running tab the given games and settings, and opens the last game."""
    players, failures = set(), request.session.testsfailed

    def start(*games, touch=False, motion=False, storage=None, **settings):
        players.add(player := running_tab(touch))
        player.page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        player.resize(**DEVICES[touch]["viewport"])
        items, key = stored(*games, **_SETTINGS | settings) | (storage or {}), games[-1].attempt.key
        player.page.evaluate(_SWITCH_GAME, [json.dumps(items), str(button("", Resume(key)))])
        player.page.wait_for_function("key => history.state.attempt === key", arg=key)
        player.wait_for_drawing()
        return player

    yield start
    for player in players:
        if request.session.testsfailed > failures:  # Its state is unknown, so the next test gets a new one.
            player.page.close()
        else:
            player.press("Escape", "Escape")
