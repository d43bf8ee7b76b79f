"""These tests cover the time before Python is running, and the ways in which it can fail to start."""

import gzip
import io
import zipfile

import pytest
from playwright.sync_api import expect

from spider import Move, deal
from spider.targets import best_targets
from tests.browser.checks import expect_message, expect_text
from tests.helpers import ROOT
from tools.testing.sample_games import banked_game

PAGE_PACK_BUDGET, START_UP_MODULES_BUDGET = 260_000, 160


def delay_python(player):
    """Hold up the download of Python, and return a function that lets it finish."""
    held = []
    player.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))

    def release():
        player.page.route("**/pyodide.asm.wasm", lambda route: route.continue_())
        for route in held:
            route.continue_()
        player.wait_for_state("playing")

    return release


def test_a_move_tapped_before_python_starts_is_played_once_it_has(browser_context, new_tab):
    player = new_tab(browser_context(touch=True))
    player.fill_storage({})
    release = delay_python(player)
    player.page.goto(player.url)
    expect_message(player, "Welcome")
    player.button("Two suits").tap()
    position = deal(2, int(player.text("game-number")))
    faces = player.page.locator(".column .ghost[data-face]").evaluate_all(
        "all => all.map(it => it.dataset.face)"
    )
    assert faces == [str(column.up[0]) for column in position.columns]

    source = next(column for column in range(10) if position.targets(column, 1))
    target = best_targets(position, source, 1)[0]
    for column in (source, target):  # The second tap counts only if the first picked the card up.
        player.tap(player.card_point(column), touch=True)
    expect_message(player, "still loading")
    expect(player.card(source, 0).or_(player.page.locator(".ghost.held")).first).to_be_visible()
    release()
    expect_text(player, "moves", 1)
    player.wait_for_position(position.play(Move(source, target)))


@pytest.mark.slow
def test_early_input_applies_only_to_the_game_that_was_showing(visit):
    player = visit(banked_game(1, 2, moves=9), banked_game(1, 1, moves=5))
    for query, moves in (("", 3), ("?suits=1&game=2", 9)):
        player.page.wait_for_function("() => localStorage['spider.preview']")
        release = delay_python(player)
        player.page.goto(player.url + query)
        player.press("z")
        player.page.click("#undo")
        player.page.click("#menu")
        release()
        expect(player.page.locator("dialog[open]")).to_contain_text("Menu")
        assert player.text("moves") == str(moves)
        player.page.unroute("**/pyodide.asm.wasm")


def test_the_last_board_shows_before_python_and_a_failed_download_can_be_retried(visit, errors):
    game = banked_game(2, 5, moves=40)
    player = visit(game, theme="dark")
    page = player.page
    page.wait_for_function("() => localStorage['spider.preview']")
    corners = "cards => cards.map(card => card.getBoundingClientRect()).flatMap(box => [box.x, box.y])"
    real = page.locator(".column .card").evaluate_all(corners)

    page.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.reload()
    expect_message(player, "could not be loaded")
    assert page.locator(".column .ghost").evaluate_all(corners) == pytest.approx(real, abs=1)
    assert player.text("moves") == "40" and "theme-dark" in page.locator("html").get_attribute("class")

    page.unroute("**/pyodide.asm.wasm")
    player.button("Try again").click()
    player.wait_for_state("playing")
    player.wait_for_position(game.position)
    assert not page.locator(".ghost").count()
    errors.clear()


def test_the_page_loads_no_search_code_and_stays_within_its_budgets(visit):
    [pack] = (ROOT / "dist").glob("app-*/page.pack")
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(pack.read_bytes()))).namelist()
    assert not {"solver/search.pyc", "solver/beam/__init__.pyc", "solver/fair/engine/planner.pyc"} & set(
        names
    )
    assert not [
        name for name in names if name.startswith(("spider/formats/programs/", "web/features/editor/"))
    ]
    assert pack.stat().st_size < PAGE_PACK_BUDGET
    ours = (
        "import sys; ' '.join(name for name in sys.modules if name.startswith(('web', 'spider', 'solver')))"
    )
    loaded = visit(banked_game()).page.evaluate("code => pyodide.runPython(code)", ours).split()
    assert "web.features.settings.views" not in loaded and len(loaded) <= START_UP_MODULES_BUDGET


@pytest.mark.parametrize(
    ("script", "served_as", "cause"),
    [
        (
            "WebAssembly.instantiateStreaming = async () => { throw new RangeError('Out of memory') }",
            "",
            "memory",
        ),
        ("", "text/plain", "application/wasm"),
    ],
    ids=["no memory", "wrong media type"],
)
def test_webassembly_that_cannot_start_says_why(visit, errors, script, served_as, cause):
    player = visit(query=None, script=script)
    if served_as:
        player.page.route("**/*.wasm", lambda route: route.fulfill(content_type=served_as, body="\0asm"))
    player.page.goto(player.url)
    expect_message(player, cause)
    errors.clear()


def test_a_browser_without_webassembly_is_told_so(visit):
    player = visit(query=None, script="delete window.WebAssembly")
    player.page.goto(player.url)
    expect_message(player, "needs WebAssembly")
    expect(player.button("Try again")).to_be_visible()


def test_the_site_includes_the_licences():
    licences = (ROOT / "dist/licenses.txt").read_text()
    assert all(
        name in licences
        for name in ("Mozilla Public", "Apache License", "CC0", "Open Font", "PYTHON SOFTWARE")
    )
