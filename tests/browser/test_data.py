"""A player's data survives closed tabs, other tabs, damage, full storage and faults."""

import json

import pytest
from playwright.sync_api import expect

from spider import DEAL
from tests.browser.checks import data, dialog, documents, figure_is, outcomes, says, statistics
from tests.helpers import FIXTURES, contents
from tools.testing.chromium import launch_options
from tools.testing.sample_games import banked_game
from web.storage.backup import MAX_IMPORT_BYTES

NO_GOODBYE = """for (const kind of ['pagehide', 'visibilitychange'])
    addEventListener(kind, (event) => event.stopImmediatePropagation(), true)"""


def test_a_tab_killed_in_mid_flight_loses_no_move_and_counts_no_win_twice(play, new_tab):
    game = banked_game(1, 1, moves=-2)
    player = play(game, motion=True, script=NO_GOODBYE)
    for move in game.proof[-2:]:
        player.drag(move)
        player.page.close()
        game.play(move)
        player = new_tab(player.page.context)
        player.page.add_init_script(NO_GOODBYE)
        player.open()
        assert player.shows(game.position)
    player.reload()
    assert outcomes(player) == ["won"]


def test_two_tabs_follow_one_game_and_keep_different_ones_apart(play, new_tab):
    one, two = banked_game(1, 1, moves=-2), banked_game(2, 2, moves=-1)
    first = play(two, one)
    second = new_tab(first.page.context)
    second.open()
    first.drag(one.proof[-2])
    figure_is(second, "moves", len(one.proof) - 1)

    second.choose("new", "Two suits, game 2")
    second.drag(two.proof[-1])
    first.drag(one.proof[-1])
    for tab in (first, second):
        tab.reload()
        tab.wait_for("won")
    assert [(tab.text("suits"), outcomes(tab)) for tab in (first, second)] == [
        (s, ["won", "won"]) for s in "12"
    ]


def test_damaged_data_is_set_aside_newer_data_is_left_and_the_rest_loads(play):
    game = banked_game(2, 1, moves=5)
    deep, newer = "[" * 200_000, '{"version":99,"moves":["from the future"]}'
    player = play(game, storage={"spider.game.bad": deep, "spider.game.new": newer, "spider.preview": "{"})
    assert player.shows(game.position)
    told = []
    for _ in range(2):
        expect(player.button("OK")).to_be_visible()
        told.append(player.text("message"))
        player.button("OK").click()
    assert "set aside" in " ".join(told) and "newer version" in " ".join(told)
    player.press("d")
    storage = player.storage()
    assert storage["spider.game.new"] == newer and "spider.game.bad" not in storage
    assert [text for key, text in storage.items() if key.startswith("spider.damaged.")] == [deep]
    assert all(key.startswith("spider.") for key in storage)


def test_with_storage_full_play_goes_on_and_saving_resumes(play):
    player = play(banked_game(1, 1))
    player.page.evaluate(
        """() => { localStorage.removeItem('spider.preview'); for (let size = 2 ** 22, n = 0; size >= 1; ) {
            try { localStorage.setItem(`filler${n++}`, 'x'.repeat(size)) } catch { size /= 2 } } }"""
    )
    player.press("d", "d")
    says(player, "Not saving")
    figure_is(player, "moves", 2)
    player.page.evaluate("() => localStorage.removeItem('filler0')")
    player.press("d")
    expect(player.page.locator("#message")).to_have_text("")
    assert documents(player, "game")[0]["cursor"] == 3


@pytest.mark.worker
def test_with_storage_blocked_play_and_the_worker_go_on(browser_type, new_tab, tmp_path):
    (tmp_path / "Default").mkdir()
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(block_site_data))
    with browser_type.launch_persistent_context(tmp_path, **launch_options()) as context:
        player = new_tab(context)
        player.open("?suits=1&game=5000")
        says(player, "Not saving")
        player.drag(DEAL)
        assert statistics(player)["Played"] == "1"


def test_export_and_import(play, tmp_path):
    stored = json.loads((FIXTURES / "storage-v1.json").read_text())
    player = play(storage=stored)
    figure_is(player, "game-number", 7)
    player.choose("menu", "Your data")
    with player.page.expect_download() as download:
        player.button("Export").click()
    download.value.save_as(good := tmp_path / "good.json")
    (cut := tmp_path / "cut.json").write_bytes(good.read_bytes()[:-20])
    (huge := tmp_path / "huge.json").write_bytes(b" " * (MAX_IMPORT_BYTES + 1))
    player.page.close()

    player = play(banked_game())
    player.choose("menu", "Your data")
    for path, note, changes in [
        (cut, "Nothing was imported. It is cut short", False),
        (huge, "over 20 MB", False),
        (good, "Imported 2 records. Imported 2 replays. Imported 1 game", True),
        (good, "Nothing new", False),
    ]:
        before = contents(data(player))
        with player.page.expect_file_chooser() as chooser:
            player.button("Import").click()
        chooser.value.set_files(path)
        expect(dialog(player)).to_contain_text(note)
        assert (contents(data(player)) != before) == changes
    player.press("Escape")
    player.choose("new", "Four suits, game 7")
    figure_is(player, "moves", 2)


@pytest.mark.worker
@pytest.mark.parametrize("fault", ["close()", "for (;;);"], ids=["dies", "hangs"])
def test_a_broken_worker_is_replaced_while_play_goes_on(play, fault):
    player = play(banked_game(1, 1))
    player.press("h")
    says(player, "move the|Deal")
    player.page.workers[0].evaluate(f"() => {{ onmessage = () => {{ {fault} }} }}")
    player.press("d", "h", "d")
    figure_is(player, "moves", 2)
    player.press("h")
    expect(player.page.locator("script[name^=solver]")).not_to_have_attribute("name", "solver-1")
    says(player, "move the|Deal")


def test_an_unexpected_error_shows_a_message_and_keeps_the_game(play, errors):
    game = banked_game(1, 1)
    player = play(game, motion=True)
    player.page.evaluate("() => { Element.prototype.append = () => { throw new Error('<b>broken</b>') } }")
    player.press("d")
    says(player, "Something went wrong.*<b>broken</b>")
    assert "broken" in errors.pop()
    player.reload()
    assert player.shows(game.position.play(DEAL))
