"""Every browser test also checks that there was no console error and no request to another origin."""

import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT
from tools.testing.chromium import launch_options
from tools.testing.player import DESKTOP, PHONE, Player, serving, stored

PATIENCE_MS = 60_000  # generous, as no test measures time
expect.set_options(timeout=PATIENCE_MS)

_IDLE_WORKER = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def server():
    assert (ROOT / "dist/index.html").exists(), "run ./build.sh first"
    with serving(ROOT / "dist") as server:
        yield server


@pytest.fixture(scope="session")
def warm_contexts(browser_type, browser_type_launch_args, tmp_path_factory):
    """Reused from test to test, and on disk, where Chromium keeps the code that it has compiled.

    A fake clock stays with its context, and restamps every event, so set one only in a `fresh_context`.
    """
    options = browser_type_launch_args | {"reduced_motion": "reduce", "service_workers": "block"}
    contexts = {
        touch: browser_type.launch_persistent_context(tmp_path_factory.mktemp("profile"), **device, **options)
        for touch, device in ((False, DESKTOP), (True, PHONE))
    }
    yield contexts
    for context in contexts.values():
        context.close()


@pytest.fixture
def errors():
    """A test that provokes an error on purpose takes it out of this list."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_tab(server, errors, request):
    """Its worker never starts, which halves the cost of a page, unless the test is marked `worker`."""
    pages = []

    def make(context, url=server.url):
        page = context.new_page()
        pages.append(page)
        page.set_default_timeout(PATIENCE_MS)
        if not request.node.get_closest_marker("worker"):
            page.add_init_script(_IDLE_WORKER)
        origin = url[: url.index("/", 8) + 1]
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", lambda request: origin in request.url or errors.append(request.url))
        return Player(page, url)

    yield make
    for page in pages:
        page.close()


@pytest.fixture
def play(warm_contexts, new_tab):
    """Opens the site for a returning player who has these games and settings."""

    def start(*games, query="", touch=False, motion=False, script=None, storage=None, **settings):
        player = new_tab(warm_contexts[touch])
        player.seed(stored(*games, **settings) | (storage or {}))
        if motion:
            player.page.emulate_media(reduced_motion="no-preference")
        if script:
            player.page.add_init_script(script)
        if query is not None:
            player.open(query)
        return player

    return start


@pytest.fixture
def fresh_context(browser):
    """A browser that has never seen the site, with service workers allowed."""
    context = browser.new_context(**DESKTOP)
    yield context
    context.close()
