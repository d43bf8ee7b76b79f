import pytest

from spider import DEAL, History, IllegalMove, Move, Refusal, parse_move
from spider.tapping import best_targets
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
def test_a_shift_is_legal_or_refused_by_name(source, target, move, refusal):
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


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (table("3H | 7S", "8S"), Move(0, 1)),
        (table(stock=ROW), DEAL),
        (table("AS", "5H | " + run_of("S", 13, 2)), Move(0, 1)),
    ],
    ids=["turn", "deal", "lift"],
)
def test_undo_restores_the_position_and_its_legal_moves(position, move):
    history = History(position, [move])
    assert history.position != position
    history.undo()
    assert (history.position, history.cursor) == (position, 0)
    assert list(history.position.legal_moves()) == list(position.legal_moves())


def test_only_leaving_the_undone_line_forgets_it():
    history = History(table("7S", "8S", "8H", "6S"), [Move(0, 1), Move(3, 1)])
    history.seek(0)
    history.play(Move(0, 1))
    assert history.can_redo
    history.undo()
    history.play(Move(0, 2))
    assert history.moves == [Move(0, 2)]


def test_an_illegal_move_leaves_the_history_alone():
    history = History(table("7S", "8S"), [Move(0, 1)])
    history.undo()
    with pytest.raises(IllegalMove):
        history.play(Move(1, 0))
    assert (history.moves, history.cursor) == ([Move(0, 1)], 0)


@pytest.mark.parametrize(
    ("columns", "sensible"),
    [
        (["2H | 7S", "8H", "8S", ""], [2]),
        (["2H | 7S", "8S", "9S 8S"], [2, 1]),
        (["2H | 7S", "9H 8H", "8D", ""], [2, 1]),
        (["2H | 7S", "", ""], [1]),
        (["7S", ""], []),
        (["2H | 7S"], []),
        (["2H | AS", "3S 2S", run_of("S", 13, 2)], [2, 1]),
    ],
)
def test_where_a_tapped_card_goes(columns, sensible):
    position = table(*columns)
    assert best_targets(position, 0, 1) == sensible
