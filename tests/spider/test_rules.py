"""These tests check which moves are legal and what they do."""

import pytest

from spider import DEAL, IllegalMove, Move, Refusal, parse_move
from tests.helpers import cards, run_of, table

ROW = "2C " * 10


@pytest.mark.parametrize(
    ("source", "target", "move", "refusal"),
    [
        ("7S", "8H", "1-2", None),
        ("7S 6S 5S", "8H", "1-2x3", None),
        ("7S 6S 5S", "7H", "1-2x2", None),
        ("7S 6S", "", "1-2x2", None),
        ("7S", "9S", "1-2", Refusal.WRONG_RANK),
        ("KS", "AS", "1-2", Refusal.WRONG_RANK),
        ("7S 6H", "8S", "1-2x2", Refusal.MIXED_SUITS),
        ("7S 5S", "8S", "1-2x2", Refusal.OUT_OF_ORDER),
        ("7S | 6S", "8S", "1-2x2", Refusal.FACE_DOWN),
        ("7S", "8S", "1-2x2", Refusal.NO_SUCH_CARDS),
        ("", "8S", "1-2", Refusal.NO_SUCH_CARDS),
        ("7S", "8S", "1-1", Refusal.SAME_COLUMN),
    ],
)
def test_a_move_is_legal_or_refused_with_its_reason(source, target, move, refusal):
    assert table(source, target).refusal(parse_move(move)) is refusal


@pytest.mark.parametrize("move", [Move(-1, 1), Move(0, 10), Move(0, 1, 0), Move(0, 1, -1)])
def test_a_move_off_the_table_is_refused(move):
    with pytest.raises(IllegalMove) as caught:
        table("7S", "8S").play(move)
    assert caught.value.reason is Refusal.NO_SUCH_CARDS


def test_an_uncovered_card_turns_over():
    assert table("2H 3H | 7S", "8S").play(Move(0, 1)) == table("2H | 3H", "8S 7S")


def test_a_finished_run_lifts_and_turns_what_it_uncovers():
    assert table("2S AS", "5H | " + run_of("S", 13, 3)).play(Move(0, 1, 2)) == table("", "5H")


def test_a_run_of_mixed_suits_stays():
    assert table("AH", run_of("S", 13, 2)).play(Move(0, 1)).columns[1].height == 13


def test_a_dealt_row_can_finish_several_runs():
    after = table(run_of("S", 13, 2), run_of("H", 13, 2), stock="AS AH " + "2C " * 8).play(DEAL)
    assert after == table("", "", filler="KC 2C")


def test_nine_cards_on_the_table_let_the_stock_deal():
    assert table("", stock=ROW).play(DEAL).columns[0].up == cards("2C")


def test_ten_cards_with_a_gap_do_not():
    assert table("", "9S 3S", stock=ROW).refusal(DEAL) is Refusal.GAP_UNFILLED


def test_a_spent_stock_does_not_deal():
    assert table().refusal(DEAL) is Refusal.STOCK_USED_UP


def test_a_king_moves_to_a_gap_after_the_last_row():
    assert table("3H | KS", "").play(Move(0, 1)) == table("3H", "KS")
