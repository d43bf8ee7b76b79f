"""These tests cover the analysis board, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from spider import format_moves
from tests.browser.checks import (
    dialog,
    expect_message,
    expect_text,
    find_accessibility_faults,
    stored_data,
    stored_outcomes,
)
from tools.testing.sample_games import banked_game, on_the_brink
from web.features.analysis.reviewed_games import reviewed_games


class TouchInput:
    """A touch input presses buttons and makes moves by tapping."""

    def __init__(self, player):
        self.player = player

    def press(self, name):
        self.player.button(name).first.tap()

    def move(self, position, move):
        self.player.wait_for_drawing()
        self.player.tap_move(move, touch=True)


class KeyboardInput:
    """A keyboard input reaches buttons with Tab, and makes moves with the column keys."""

    def __init__(self, player):
        self.player = player
        self.move = player.key_move

    def press(self, name):
        button = self.player.button(name).first
        expect(button).to_be_visible()
        for _ in range(80):
            if button.evaluate("it => it === document.activeElement"):
                return self.player.press("Enter")
            self.player.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.parametrize("input_type", [TouchInput, pytest.param(KeyboardInput, marks=pytest.mark.slow)])
def test_a_lost_game_is_reviewed_retried_and_won_from_the_last_winnable_position(play, input_type):
    game, fatal = on_the_brink()
    player = play(game, touch=input_type is TouchInput, always_pick_up=True)
    user, card = input_type(player), player.page.locator("#analysis-text")
    for move in fatal:
        user.move(game.position, move)
        game.play(move)
    expect_message(player, "dead end")
    user.press("Give up and analyse")
    expect(dialog(player)).to_contain_text("Give up this game?")
    user.press("Give up")
    expect(card).to_contain_text(re.compile(r"mistakes? was .*The solver, which can see"))
    assert find_accessibility_faults(player) == {}
    for part in ("#columns", "#analysis-slider", "#analysis .transport", "#analysis-buttons"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)

    [(_, review)] = reviewed_games(stored_data(player).games.saves())
    path, worst = game.node.path(), review.costliest
    user.press("See move")
    user.press("Try again")
    position = path[worst - 1].position
    for move in review.marked[worst].better:
        user.move(position, move)
        position = position.play(move)
    expect(player.page.locator("#exercise-text")).to_contain_text("Well played")
    expect(player.page.locator("#next-exercise")).to_be_focused()

    for name in ("Close", "Summary", "Go to the last winnable", "Play from here"):
        user.press(name)
    saved = next(save for save in stored_data(player).games.saves() if save.attempt.ending).restore()
    won, line, _ = saved.findings.turning_point(saved.node)
    expect_text(player, "moves", won)
    position = path[won].position
    for move in line:
        user.move(position, move)
        position = position.play(move)
    expect(dialog(player)).to_contain_text("changes no record")
    assert stored_outcomes(player) == ["abandoned"]


@pytest.mark.worker
@pytest.mark.slow
def test_a_link_opens_the_review_and_its_graph_is_a_slider(visit):
    game, fatal = on_the_brink()
    line = [*game.node.moves(), *fatal]
    query = f"?suits={game.start.suits}&game={game.start.number}&moves={format_moves(line)}&review=7"
    player = visit(query=query, theme="dark")
    slider = player.page.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuenow", "7")
    expect(slider).to_be_focused()
    player.press("ArrowRight")
    expect_text(player, "moves", 8)
    player.wait_for_position(game.node.path()[8].position)
    assert player.page.locator(".played").count()
    with player.quick_taps():
        player.page.get_by_label("Next move").click(click_count=3)
    expect_text(player, "moves", 11)

    box, mouse = slider.bounding_box(), player.page.mouse
    mouse.move(box["x"] + 1, box["y"] + 20)
    mouse.down()
    mouse.move(box["x"] + box["width"] * 20 / len(line), box["y"] + 200, steps=3)
    mouse.up()
    expect_text(player, "moves", 20)
    expect(player.page.locator("[data-candidate]").first).to_be_visible()
    assert find_accessibility_faults(player) == {}
    player.press("Escape")
    expect(player.page.locator("body")).to_have_attribute("data-mode", "game")


@pytest.mark.slow
def test_an_expert_points_at_moves_comments_on_a_variation_and_saves_a_picture(play):
    player = play(game := banked_game(2, 5, moves=2))
    page = player.page
    player.press("v")
    player.button("Evaluate").click()
    best = page.locator("[data-candidate][data-chance]").first
    best.hover()
    expect(page.locator(".hinted").first).to_be_visible()

    # A click on a card must not take the arrow keys away.
    player.tap(player.card_point(0, game.position.columns[0].height))
    player.press("ArrowLeft")
    expect_text(player, "moves", 1)
    player.press("End", "d")
    expect(page.locator("#analysis-text")).to_contain_text("Move 3 of a variation")
    player.button("Comment").click()
    page.keyboard.type("<b>d")
    player.press("Tab", "Enter")
    expect(page.locator("#analysis-text .comment")).to_have_text("<b>d")
    expect(page.locator("#analysis :focus")).to_have_count(1)
    page.click("[data-line='2']")
    player.wait_for_position(game.position)

    player.button("Save or share").click()
    with page.expect_download() as download:
        player.button("Save a picture").click()
    assert download.value.suggested_filename == "spider-2-5.png"
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
