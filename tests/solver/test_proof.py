"""These tests check the replay that confirms a winning line."""

from solver.proof import proves
from spider import DEAL, deal
from tests.solver.positions import winning_line


def test_proves_refuses_illegal_and_unfinished_lines():
    position, line = deal(1, 1), winning_line(1, 1)
    assert proves(position, line)
    assert not proves(position, line[:-1])
    assert not proves(position, (*line, DEAL))
    assert not proves(deal(1, 2), line)
