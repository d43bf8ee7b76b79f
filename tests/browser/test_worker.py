"""These tests cover the web worker that runs the solver and the hint."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    expect_message,
    expect_text,
)
from tools.testing.sample_games import banked_game
from web.worker.client import SILENT_SECONDS


@pytest.mark.worker
@pytest.mark.parametrize("missing", ["worker.pack", pytest.param("worker.py", marks=pytest.mark.slow)])
def test_a_worker_that_cannot_load_is_reported_until_it_can(visit, errors, missing):
    player = visit(banked_game(), query=None)
    player.page.route(f"**/{missing}", lambda route: route.abort())
    player.open()
    player.press("h")
    expect_message(player, "solver could not run")
    player.page.unroute(f"**/{missing}")
    player.press("h")
    player.button("Play it").click()
    expect_text(player, "message", "")
    errors.clear()


@pytest.mark.parametrize("fault", ["close()", "for (;;);"], ids=["dies", "hangs"])
def test_a_broken_worker_is_replaced_while_play_goes_on(play, fault):
    player = play(banked_game(1, 1))
    player.press("h")
    expect_message(player, "[Mm]ove the|Deal")
    script = player.page.locator("script[name^=solver]")
    old_name = script.get_attribute("name")
    player.page.workers[-1].evaluate(f"() => {{ onmessage = () => {{ {fault} }} }}")
    player.press("d", "h", "d")
    expect_text(player, "moves", 2)
    player.press("h")
    player.advance_clock(SILENT_SECONDS + 1)
    expect(script).not_to_have_attribute("name", old_name)
    expect_message(player, "[Mm]ove the|Deal")


def test_python_never_switches_stacks(play):
    player = play(banked_game())
    player.press("h")
    expect(player.button("Play it")).to_be_visible()
    can_switch = "() => pyodide.runPythonAsync('from pyodide.ffi import can_run_sync; can_run_sync()')"
    assert [scope.evaluate(can_switch) for scope in (player.page, player.page.workers[-1])] == [False, False]
