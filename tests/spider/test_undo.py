"""These tests check undo and redo in a `History`."""

import pytest

from spider import DEAL, History, IllegalMove, Move
from tests.helpers import run_of, table


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (table("3H | 7S", "8S"), Move(0, 1)),
        (table(stock="2C " * 10), DEAL),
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
