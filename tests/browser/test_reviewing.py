"""The review, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from spider import format_moves
from tests.browser.checks import data, dialog, figure_is, outcomes, says, violations
from tools.testing.sample_games import on_the_brink
from web.storage.reviews import reviewed_games

pytestmark = pytest.mark.worker


class Thumb:
    def __init__(self, player):
        self.player = player

    def press(self, name):
        self.player.page.wait_for_timeout(500)  # or it would be the second half of a double tap
        self.player.button(name).first.tap()

    def move(self, position, move):
        self.player.page.evaluate("() => new Promise((done) => setTimeout(requestAnimationFrame, 30, done))")
        self.player.tap_move(move, touch=True)


class Keys:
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


@pytest.mark.parametrize("hands", [Thumb, Keys])
def test_lose_read_why_retry_the_worst_move_and_win_from_the_last_winnable_position(play, hands):
    game, fatal = on_the_brink()
    player = play(game, touch=hands is Thumb, always_pick_up=True)
    hand, card = hands(player), player.page.locator("#review-text")
    for move in fatal:
        hand.move(game.position, move)
        game.play(move)
    says(player, "dead end")
    hand.press("Give up and review")
    hand.press("Give up")
    expect(card).to_contain_text(re.compile(r"costliest move was \d+.*could (still )?be won"))
    assert violations(player) == {}

    [(_, review)] = reviewed_games(data(player).games.saves())
    path, worst = game.node.path(), review.costliest
    hand.press("Retry it")
    position = path[worst - 1].position
    for move in review.marked[worst].better:
        hand.move(position, move)
        position = position.play(move)
    expect(card).to_contain_text("Well played")

    for name in ("Summary", "Last winnable", "Play from here"):
        hand.press(name)
    won, line, _ = review.turning_point
    figure_is(player, "moves", won)
    position = path[won].position
    for move in line:
        hand.move(position, move)
        position = position.play(move)
    expect(dialog(player)).to_contain_text("Won with help")
    assert outcomes(player) == ["abandoned", "helped"]


def test_a_link_opens_it_and_the_graph_is_a_slider(play):
    game, fatal = on_the_brink()
    line = [*game.node.moves(), *fatal]
    query = f"?suits={game.start.suits}&game={game.start.number}&moves={format_moves(line)}&review=7"
    player = play(query=query, theme="dark")
    slider = player.page.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuenow", "7")
    expect(slider).to_be_focused()
    player.press("ArrowRight")
    figure_is(player, "moves", 8)
    assert player.shows(game.node.path()[8].position) and player.page.locator(".played").count()
    player.page.get_by_label("Next move").click(click_count=3)
    figure_is(player, "moves", 11)

    box, mouse = slider.bounding_box(), player.page.mouse
    mouse.move(box["x"] + 1, box["y"] + 20)
    mouse.down()
    mouse.move(box["x"] + box["width"] * 20 / len(line), box["y"] + 200, steps=3)
    mouse.up()
    figure_is(player, "moves", 20)
    player.button("List of moves").click()
    assert violations(player) == {}
    player.press("Escape", "Escape")
    expect(player.page.locator("body")).to_have_attribute("data-mode", "game")
