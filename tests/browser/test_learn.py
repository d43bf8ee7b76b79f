"""This test covers Learn on the built site."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import dialog, expect_text, find_accessibility_faults
from tests.stories.puzzle_helpers import short_puzzle, wrong_move
from tools.testing.sample_games import banked_game


@pytest.mark.worker
def test_a_linked_puzzle_is_failed_and_solved_and_back_returns_to_the_game(visit):
    puzzle = short_puzzle()
    player = visit(banked_game(2, 5, 4), query=f"?puzzle={puzzle.number}", touch=True, always_pick_up=True)
    page, pane = player.page, player.page.locator("#puzzle")
    expect(pane).to_have_attribute("data-result", "open")
    expect(page.locator("body")).to_have_attribute("data-mode", "puzzle")
    player.key_move(puzzle.position, wrong_move(puzzle))
    expect(pane).to_have_attribute("data-result", "failed")
    expect(page.locator(".card.at-fault")).to_have_count(1)
    expect(player.button("Go back")).to_be_focused()
    assert find_accessibility_faults(player) == {}
    for part in ("#columns", "#exercise-task", "#exercise-buttons"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    player.press("Enter")
    expect(page.locator(".column:focus")).to_have_count(1)
    position = puzzle.position
    for move in puzzle.solution:
        player.key_move(position, move)
        position = position.play(move)
    expect(pane).to_have_attribute("data-result", "solved")
    expect(player.button("Next")).to_be_focused()
    assert page.url.endswith(f"?puzzle={puzzle.number}")

    page.go_back()
    expect(pane).to_be_hidden()
    expect_text(player, "moves", 4)
    player.choose("menu", "Learn")
    expect(dialog(player)).not_to_contain_text("which is 800")
    player.button("Start here").click()
    expect(pane).to_contain_text("Lesson 1")
