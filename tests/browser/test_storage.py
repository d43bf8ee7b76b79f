"""These tests check that a player's data survives closed tabs, other tabs, damage and errors."""

import json

import pytest
from playwright.sync_api import expect

from spider import DEAL
from tests.browser.checks import (
    dialog,
    expect_message,
    expect_text,
    read_statistics,
    stored_data,
    stored_documents,
    stored_outcomes,
)
from tests.helpers import FIXTURES, contents
from tools.testing.sample_games import banked_game
from web.storage.backup import MAX_IMPORT_BYTES

SWALLOW_UNLOAD_EVENTS = """for (const kind of ['pagehide', 'visibilitychange'])
    addEventListener(kind, (event) => event.stopImmediatePropagation(), true)"""


@pytest.mark.slow
def test_a_tab_killed_during_a_move_loses_nothing_and_counts_its_win_once(visit, new_tab):
    game = banked_game(1, 1, moves=-2)
    player = visit(game, motion=True, script=SWALLOW_UNLOAD_EVENTS)
    for move in game.proof[-2:]:
        player.drag(move)
        player.page.close()
        game.play(move)
        player = new_tab()
        player.page.add_init_script(SWALLOW_UNLOAD_EVENTS)
        player.open()
        player.wait_for_position(game.position)
    player.reload()
    assert stored_outcomes(player) == ["won"]


def test_two_tabs_follow_one_game_and_save_different_games_separately(visit, new_tab):
    one, two = banked_game(1, 1, moves=-2), banked_game(2, 2, moves=-1)
    first = visit(two, one)
    second = new_tab()
    second.open()
    first.drag(one.proof[-2])
    expect_text(second, "moves", len(one.proof) - 1)

    second.choose("new", "Two suits, game 2")
    second.drag(two.proof[-1])
    first.drag(one.proof[-1])
    for tab in (first, second):
        tab.reload()
        tab.wait_for_state("won")
    assert [(tab.text("suits"), stored_outcomes(tab)) for tab in (first, second)] == [
        (s, ["won", "won"]) for s in "12"
    ]


def test_damaged_data_is_set_aside_newer_data_is_left_and_the_rest_loads(visit):
    game = banked_game(2, 1, moves=5)
    deep, newer = "[" * 200_000, '{"version":99,"moves":["from the future"]}'
    player = visit(game, storage={"spider.game.bad": deep, "spider.game.new": newer, "spider.preview": "{"})
    player.wait_for_position(game.position)
    notices = []
    for _ in range(2):
        expect(player.button("OK")).to_be_visible()
        notices.append(player.text("message"))
        player.button("OK").click()
    assert "set aside" in " ".join(notices) and "newer version" in " ".join(notices)
    player.press("d")
    storage = player.storage()
    assert storage["spider.game.new"] == newer and "spider.game.bad" not in storage
    assert [text for key, text in storage.items() if key.startswith("spider.damaged.")] == [deep]
    assert all(key.startswith("spider.") for key in storage)


def test_with_storage_full_play_goes_on_and_saving_resumes(visit):
    player = visit(banked_game(1, 1))
    player.page.evaluate(
        """() => { localStorage.removeItem('spider.preview'); for (let size = 2 ** 22, n = 0; size >= 1; ) {
            try { localStorage.setItem(`filler${n++}`, 'x'.repeat(size)) } catch { size /= 2 } } }"""
    )
    player.press("d", "d")
    expect_message(player, "not being saved")
    expect_text(player, "moves", 2)
    player.page.evaluate("() => localStorage.removeItem('filler0')")
    player.press("d")
    expect(player.page.locator("#message")).to_have_text("")
    assert stored_documents(player, "game")[0]["cursor"] == 3


@pytest.mark.worker
@pytest.mark.slow
def test_with_storage_blocked_play_and_the_worker_go_on(full_chromium, new_tab):
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    player = new_tab(full_chromium(block_site_data), service_worker=True)
    player.open("?suits=1&game=5000")
    expect_message(player, "not being saved")
    player.drag(DEAL)
    assert read_statistics(player)["Played"] == "1"


def test_export_and_import(visit, play, tmp_path):
    stored = json.loads((FIXTURES / "storage-v1.json").read_text())
    player = visit(storage=stored)
    expect_text(player, "game-number", 7)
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
        (good, "Imported 2 records. Imported 2 finished games. Imported 1 unfinished game", True),
        (good, "Nothing was new", False),
    ]:
        before = contents(stored_data(player))
        with player.page.expect_file_chooser() as chooser:
            player.button("Import").click()
        chooser.value.set_files(path)
        expect(dialog(player)).to_contain_text(note)
        assert (contents(stored_data(player)) != before) == changes
    player.press("Escape")
    player.choose("new", "Four suits, game 7")
    expect_text(player, "moves", 2)


def test_an_unexpected_error_shows_a_message_and_loses_no_move(visit, errors):
    game = banked_game(1, 1)
    player = visit(game, motion=True)
    player.page.evaluate("() => { Element.prototype.append = () => { throw new Error('<b>broken</b>') } }")
    player.press("d")
    expect_message(player, "Something went wrong.*<b>broken</b>")
    assert "broken" in errors.pop()
    player.reload()
    player.wait_for_position(game.position.play(DEAL))
