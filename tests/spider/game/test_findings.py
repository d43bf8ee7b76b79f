"""These tests check the cache of search results."""

import pytest

from spider import Move
from spider.errors import Unproven
from spider.game.findings import Findings
from spider.game.tree import Tree
from spider.verdict import Verdict
from tests.helpers import run_of, table

ENDGAME = table(run_of("S", 13, 3), "2S", "AS", filler="")


def test_a_second_win_does_not_replace_the_first():
    findings = Findings(tree := Tree(ENDGAME))
    findings.add_win(tree.root, [Move(1, 0), Move(2, 0)])
    findings.add_win(tree.root, [Move(2, 1), Move(1, 0, 2)])
    assert findings.line_from(tree.root) == [Move(1, 0), Move(2, 0)]


def test_findings_cut_loops_and_join_known_lines():
    findings = Findings(tree := Tree(ENDGAME))
    aside = tree.play(Move(2, 5))
    findings.add_win(tree.root, [Move(2, 4), Move(4, 2), Move(1, 0), Move(2, 0)])
    findings.add_win(aside, [Move(5, 2), Move(2, 1), Move(1, 0, 2)])
    assert findings.line_from(aside) == [Move(5, 2), Move(1, 0), Move(2, 0)]


def test_a_line_that_does_not_win_is_refused():
    with pytest.raises(Unproven):
        Findings(tree := Tree(ENDGAME)).add_win(tree.root, [Move(1, 0)])


def test_a_win_passes_back_to_every_line_that_leads_to_it():
    findings = Findings(tree := Tree(ENDGAME))
    aside = tree.add_line([Move(2, 5)])
    tree.add_line([Move(2, 1), Move(1, 0, 2)])
    assert findings.verdicts(aside) == [Verdict.WON, Verdict.UNKNOWN]
    assert findings.line_from(tree.root) == [Move(2, 1), Move(1, 0, 2)]
