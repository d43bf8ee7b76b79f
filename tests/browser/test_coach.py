import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import dialog, documents, figure_is, outcomes, says, statistics
from tests.helpers import dead_end, game_where
from tools.testing.sample_games import banked_game

pytestmark = pytest.mark.worker


def test_out_of_a_dead_end_and_on_to_a_win_with_help(play):
    suits, number, moves = dead_end()
    player = play(query=f"?suits={suits}&game={number}")
    player.drag_all(moves)
    says(player, "dead end")
    expect(player.page.locator("#offers button")).to_have_text(
        ["Undo", "Take me back", "New", "Give up and review"]
    )

    player.choose("coach", "Can I still win?")
    expect(dialog(player)).to_contain_text("counts as won with help")
    assert not documents(player, "game")[0]["helped"]
    player.button("Use the coach").click()
    says(player, "cannot be won")
    expect(player.page.locator("#helped")).to_be_visible()
    player.button("Take me back").click()
    says(player, "Undid")
    undone = len(moves) - int(player.text("moves"))
    says(player, f"Undid {undone} move")
    expect(player.page.locator("#redo")).to_be_enabled()

    player.button("Show the winning move").click()
    says(player, "moves to the win")
    left = int(re.search(r"(\d+) moves to the win", player.text("message"))[1])
    player.button("Play it").focus()
    player.press(*["Enter"] * left)
    player.wait_for("won")
    expect(dialog(player)).to_contain_text("Won with help")
    figures = statistics(player)
    assert [figures[name] for name in ("Won", "Won with help", "Streak", "Best time")] == ["1", "1", "0", "–"]


def test_a_hint_marks_the_cards_and_can_be_played(play):
    player = play(banked_game(2, 1))
    player.page.click("#hint")
    expect(player.page.locator(".card.destination")).to_have_count(1)
    player.button("Play it").click()
    figure_is(player, "moves", 1)
    expect(player.page.locator(".hinted, #helped:visible")).to_have_count(0)


def test_the_verdict_can_stay_on_screen(play):
    suits, number, moves = dead_end()
    game = banked_game(suits, number, " ".join(map(str, moves)))
    player = play(game)
    expect(player.page.locator("#verdict")).to_be_hidden()
    player.choose("menu", "Settings")
    player.page.get_by_label("Always show if I can still win").check()
    player.press("Escape")
    figure_is(player, "verdict", "Cannot be won")
    player.press("r")
    figure_is(player, "verdict", "Winnable")
    assert documents(player, "game")[0]["helped"]


def test_watching_the_proof_leaves_the_game_alone_until_the_player_takes_over(play):
    game = banked_game(2, 3, "deal deal")
    player = play(game, help_explained=True)
    player.choose("coach", "from the deal", "Pause")
    at = int(player.text("moves"))
    player.button("Step").click()
    assert player.shows(banked_game(2, 3, at + 1).position)
    player.button("Close").click()
    assert player.shows(game.position)

    player.choose("coach", "from the deal", "Speed 1×", "Speed 2×")
    says(player, r"move \d\d")
    expect(player.page.locator("body")).to_have_attribute("data-mode", "replay")
    player.button("Take over").click()
    expect(player.page.locator("#offers button")).to_have_count(0)
    at = int(player.text("moves"))
    player.drag(game.proof[at])
    assert documents(player, "game")[0]["cursor"] == at + 1

    player.choose("coach", "from here")
    says(player, f"move {at + 2} of {len(game.proof)}")


def test_a_drag_stops_the_finish_which_is_no_help(play):
    game = game_where(lambda p: not p.stock and not p.face_down and 30 < p.cards_on_table < 45, suits=4)
    player = play(game)
    player.button("Finish").click()
    expect(player.page.locator("#moves")).not_to_have_text(str(game.node.depth))
    player.start_drag(max(range(10), key=lambda i: len(player.columns()[i])), 1, (700, 5))
    player.page.mouse.up()
    moves, cards = player.text("moves"), player.columns()
    player.page.wait_for_timeout(600)
    assert (player.text("moves"), player.columns()) == (moves, cards)
    player.button("Finish").click()
    player.wait_for("won")
    assert outcomes(player) == ["won"]
