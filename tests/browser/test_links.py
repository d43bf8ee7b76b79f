"""These tests open the links of docs/formats.md. The review and the languages test their own links."""

from datetime import date
from urllib.parse import urlsplit

import pytest

from spider import deal, format_moves
from spider.game.daily import daily_number
from tests.browser.checks import (
    expect_message,
    expect_text,
)
from tools.testing.sample_games import banked_game, proof


@pytest.mark.parametrize(
    ("query", "cause"),
    [("?suits=3&game=1", "1, 2 or 4"), ("?suits=1&game=1&moves=<img src=x>", "'<img' is not a move")],
)
def test_a_bad_link_says_why_and_leaves_the_game_alone(visit, query, cause):
    game = banked_game(1, 2, moves=3)
    player = visit(game, query=query)
    expect_message(player, cause)
    player.wait_for_position(game.position)
    assert urlsplit(player.page.url).query == "suits=1&game=2"


def test_a_link_opens_a_position_as_helped_and_leaves_the_game_under_way(visit):
    game, moves = banked_game(2, 2, moves=3), proof(2, 9)[:7]
    link = f"?suits=2&game=9&moves={format_moves(moves)}"
    player = visit(game, query=link)
    player.wait_for_position(banked_game(2, 9, moves=7).position)
    assert player.page.is_visible("#helped")
    assert urlsplit(player.page.url).query == "suits=2&game=9"
    player.reload()
    player.choose("menu", "Share")
    assert player.page.input_value("#link-position") == player.url + link

    player.open("?SUITS=2&amp;GAME=9&result=120-300).")
    expect_message(player, "120 moves and 5:00")
    expect_text(player, "moves", 0)
    player.choose("new", "Two suits, game 2")
    player.wait_for_position(game.position)


def test_a_link_with_only_a_suit_count_resumes_the_last_such_game(visit):
    game = banked_game(2, 5, moves=4)
    player = visit(game, banked_game(1, 1, moves=3), query="?suits=2")
    player.wait_for_position(game.position)


def test_a_daily_link_opens_that_dates_game(visit):
    number = daily_number(date(2026, 12, 25), 4)
    player = visit(query=f"?suits=4&game={number}&daily=2026-12-25")
    expect_text(player, "game-label", "Daily Dec 25")
    player.wait_for_position(deal(4, number))


def test_a_position_link_lays_out_its_cards(visit):
    player = visit(query="?position=S,SSSSSSS,KSQSJSTS9S8S7S6S5S4S,3S2S,AS")
    expect_text(player, "game-label", "Your own")
    assert player.columns() == [
        [rank + "S" for rank in ranks] for ranks in ("KQJT987654", "32", "A", *[""] * 7)
    ]
