import random

import pytest

from spider import DEAL, Move, deal
from spider.errors import Unproven
from spider.game import tree as tree_module
from spider.game.attempt import Attempt
from spider.game.findings import Findings
from spider.game.game import Game
from spider.game.start import Start
from spider.game.tree import Tree
from spider.verdict import Verdict
from tests.helpers import run_of, table
from tools.testing.sample_games import banked_game, proof

ENDGAME = table(run_of("S", 13, 3), "2S", "AS", filler="")


def wandering_tree(seed):
    chance, tree = random.Random(seed), Tree(deal(1, seed + 1))
    for _ in range(150):
        if (moves := list(tree.current.position.legal_moves())) and chance.random() < 0.8:
            tree.play(chance.choice(moves))
        else:
            tree.go_to(chance.choice(list(tree.nodes())))
    return tree


def lines(tree):
    return [tuple(end.moves()) for end in tree.ends()]


@pytest.mark.parametrize("seed", range(10))
def test_a_tree_in_brief_keeps_every_line_and_the_order_in_which_they_were_visited(seed):
    tree = wandering_tree(seed)
    copy = Tree(tree.root.position)
    copy.add_branches(tree.branches())
    assert lines(copy) == lines(tree) and len(lines(tree)) > 5
    assert tree.ends()[0] is tree.current.end()


def test_past_the_limit_the_least_advanced_line_goes_but_never_the_current_one(monkeypatch):
    monkeypatch.setattr(tree_module, "MAX_LINES", 3)
    tree, line = Tree(deal(1, 1)), proof(1, 1)
    for moves in (line, (*line[:1], DEAL), (*line[:20], DEAL), (DEAL,)):
        tree.go_to(tree.root)
        for move in moves:
            tree.play(move)
    assert set(lines(tree)) == {line, (*line[:20], DEAL), (DEAL,)}


def test_no_numbered_game_exists_without_a_winning_line():
    for line in ((), proof(1, 1)[:-1], proof(1, 2)):
        with pytest.raises(Unproven):
            Game(Start.numbered(1, 1), Attempt("a"), line)
    game = banked_game()
    with pytest.raises(Unproven):
        game.offer_proof([DEAL])
    assert game.proof == proof(1, 1)


def test_findings_keep_to_the_line_that_they_began():
    findings = Findings(tree := Tree(ENDGAME))
    findings.add_win(ENDGAME, [Move(1, 0), Move(2, 0)])
    findings.add_win(ENDGAME, [Move(2, 1), Move(1, 0, 2)])
    assert findings.line_from(tree.root) == [Move(1, 0), Move(2, 0)]


def test_findings_cut_loops_and_join_known_lines():
    findings = Findings(tree := Tree(ENDGAME))
    aside = tree.play(Move(2, 5))
    findings.add_win(ENDGAME, [Move(2, 4), Move(4, 2), Move(1, 0), Move(2, 0)])
    findings.add_win(aside.position, [Move(5, 2), Move(2, 1), Move(1, 0, 2)])
    assert findings.line_from(aside) == [Move(5, 2), Move(1, 0), Move(2, 0)]


def test_findings_believe_no_line_unreplayed():
    with pytest.raises(Unproven):
        Findings(Tree(ENDGAME)).add_win(ENDGAME, [Move(1, 0)])


def test_a_win_passes_back_to_every_line_that_leads_to_it():
    findings = Findings(tree := Tree(ENDGAME))
    aside = tree.reach([Move(2, 5)])
    tree.reach([Move(2, 1), Move(1, 0, 2)])
    assert findings.verdicts(aside) == [Verdict.WON, Verdict.UNKNOWN]
    assert findings.line_from(tree.root) == [Move(2, 1), Move(1, 0, 2)]
