"""These tests open links on the built site. The stories try every other kind of link."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from spider import format_moves
from tests.browser.checks import (
    expect_message,
    expect_text,
)
from tools.testing.sample_games import banked_game, proof


def test_a_bad_link_says_why_and_leaves_the_game_alone(visit):
    game = banked_game(1, 2, moves=3)
    player = visit(game, query="?suits=1&game=1&moves=<img src=x>")
    expect_message(player, "'<img' is not a move")
    player.wait_for_position(game.position)
    assert urlsplit(player.page.url).query == "suits=1&game=2"


def test_a_link_opens_a_position_as_helped_and_leaves_the_game_under_way(visit):
    game, moves = banked_game(2, 2, moves=3), proof(2, 9)[:7]
    link = f"?suits=2&game=9&moves={format_moves(moves)}"
    player = visit(game, query=link)
    player.wait_for_position(banked_game(2, 9, moves=7).position)
    assert player.page.is_visible("#helped")
    assert urlsplit(player.page.url).query == "suits=2&game=9"
    player.choose("menu", "Share", "Position")
    assert player.page.input_value("#shared") == player.url + link
    expect(player.button("Copy")).to_have_count(1)
    player.press("Escape")
    player.choose("new", "Two suits, game 2")
    player.wait_for_position(game.position)


def test_a_position_link_lays_out_its_cards(visit):
    player = visit(query="?position=S,SSSSSSS,KSQSJSTS9S8S7S6S5S4S,3S2S,AS")
    expect_text(player, "game-label", "Your own")
    assert player.columns() == [
        [rank + "S" for rank in ranks] for ranks in ("KQJT987654", "32", "A", *[""] * 7)
    ]
