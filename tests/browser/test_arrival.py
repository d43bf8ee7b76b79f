"""Before Python is running, and when it cannot be."""

import gzip
import io
import zipfile

import pytest
from playwright.sync_api import expect

from spider import Move, deal
from spider.targets import best_targets
from tests.browser.checks import figure_is, says
from tests.helpers import ROOT
from tools.testing.sample_games import banked_game

PAGE_PACK_BUDGET, START_UP_MODULES_BUDGET = 280_000, 135


def hold_back_python(player):
    """Returns a function that lets it come."""
    held = []
    player.page.route(
        "**/pyodide.asm.wasm", lambda route: held.append(route) if not held else route.continue_()
    )

    def release():
        while not held:
            player.page.wait_for_timeout(50)
        held[0].continue_()
        player.wait_for("playing")

    return release


def test_a_newcomer_chooses_suits_and_taps_a_card_before_python_and_sees_the_move_made(
    warm_contexts, new_tab
):
    player = new_tab(warm_contexts[True])
    player.seed({})
    release = hold_back_python(player)
    player.page.goto(player.url)
    says(player, "Welcome")
    player.button("Two suits").tap()
    position = deal(2, int(player.text("game-number")))
    faces = player.page.locator(".column .ghost[data-face]").evaluate_all(
        "all => all.map(it => it.dataset.face)"
    )
    assert faces == [str(column.up[0]) for column in position.columns]

    source = next(column for column in range(10) if position.targets(column, 1))
    target = best_targets(position, source, 1)[0]
    for column in (source, target):  # The second tap counts only if the first picked the card up.
        player.tap(player.grip(column), touch=True)
    says(player, "Got it")
    expect(player.card(source, 0).or_(player.page.locator(".ghost.held")).first).to_be_visible()
    release()
    figure_is(player, "moves", 1)
    assert player.shows(position.play(Move(source, target)))


def test_keys_and_buttons_on_a_warm_start_apply_only_to_the_game_that_was_showing(play):
    player = play(banked_game(1, 2, moves=9), banked_game(1, 1, moves=5))
    for query, moves in (("", 3), ("?suits=1&game=2", 9)):
        player.page.wait_for_function("() => localStorage['spider.preview']")
        release = hold_back_python(player)
        player.page.goto(player.url + query)
        player.press("z")
        player.page.click("#undo")
        player.page.click("#menu")
        release()
        expect(player.page.locator("dialog[open]")).to_contain_text("Menu")
        assert player.text("moves") == str(moves)
        player.page.unroute("**/pyodide.asm.wasm")


def test_the_page_gets_no_search_and_starts_within_its_budgets(play):
    [pack] = (ROOT / "dist").glob("app-*/page.pack")
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(pack.read_bytes()))).namelist()
    assert not {"solver/search.pyc", "solver/beam.pyc", "solver/fair/engine/planner.pyc"} & set(names)
    assert not [
        name for name in names if name.startswith(("spider/formats/programs/", "web/features/editor/"))
    ]
    assert pack.stat().st_size < PAGE_PACK_BUDGET
    ours = (
        "import sys; ' '.join(name for name in sys.modules if name.startswith(('web', 'spider', 'solver')))"
    )
    loaded = play(banked_game()).page.evaluate("code => pyodide.runPython(code)", ours).split()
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
def test_webassembly_that_cannot_start_says_why(play, errors, script, served_as, cause):
    player = play(query=None, script=script)
    if served_as:
        player.page.route("**/*.wasm", lambda route: route.fulfill(content_type=served_as, body="\0asm"))
    player.page.goto(player.url)
    says(player, cause)
    errors.clear()


@pytest.mark.worker
@pytest.mark.parametrize("missing", ["worker.pack", "worker.py"])
def test_a_worker_that_cannot_load_is_reported_and_forgotten_once_it_can(play, errors, missing):
    player = play(banked_game(), query=None)
    player.page.route(f"**/{missing}", lambda route: route.abort())
    player.open()
    player.press("h")
    says(player, "solver could not run")
    player.page.unroute(f"**/{missing}")
    player.press("h")
    player.button("Play it").click()
    figure_is(player, "message", "")
    errors.clear()
