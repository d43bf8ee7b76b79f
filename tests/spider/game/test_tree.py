"""These tests check the tree of moves, and that a numbered game needs a winning line."""

import random

import pytest

from spider import DEAL, deal
from spider.errors import Unproven
from spider.game import tree as tree_module
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.game.tree import Tree
from tools.testing.sample_games import banked_game, proof


def random_tree(seed):
    rng, tree = random.Random(seed), Tree(deal(1, seed + 1))
    for _ in range(150):
        if (moves := list(tree.current.position.legal_moves())) and rng.random() < 0.8:
            tree.play(rng.choice(moves))
        else:
            tree.go_to(rng.choice(list(tree.nodes())))
    tree.set_main_line(tree.current.end())
    return tree


def lines(tree):
    return [tuple(end.moves()) for end in tree.ends()]


@pytest.mark.parametrize("seed", range(4))
def test_branches_preserve_every_line_and_the_order_of_visits(seed):
    tree = random_tree(seed)
    copy = Tree(tree.root.position)
    copy.add_branches(tree.branches())
    assert lines(copy) == lines(tree) and len(lines(tree)) > 5
    assert tree.ends()[0] is tree.current.end()


def test_past_the_limit_the_least_advanced_line_goes_but_never_the_current_one(monkeypatch):
    monkeypatch.setattr(tree_module, "MAX_LINES", 3)
    tree, line = Tree(deal(1, 1)), proof(1, 1)
    for moves in (line, (*line[:1], DEAL), (*line[:30], DEAL), (DEAL,)):
        tree.go_to(tree.root)
        for move in moves:
            tree.play(move)
    assert set(lines(tree)) == {line, (*line[:30], DEAL), (DEAL,)}


def test_no_numbered_game_exists_without_a_winning_line():
    for line in ((), proof(1, 1)[:-1], proof(1, 2)):
        with pytest.raises(Unproven):
            Game(Start.numbered(1, 1), Attempt("a"), line)
    game = banked_game()
    with pytest.raises(Unproven):
        game.offer_proof([DEAL])
    assert game.proof == proof(1, 1)


def outline(tree):
    """Return all that a list of moves shows: the main line, and each node's comment and variations."""
    nodes = {tuple(n.moves()): (n.comment, [each.move for each in n.variations]) for n in tree.nodes()}
    return tree.main_end.moves(), nodes


def side_nodes(tree):
    return [node for node in tree.nodes() if node not in tree.main_end.path()]


def test_looking_around_and_exploring_leave_the_main_line_alone():
    tree = random_tree(1)
    before = outline(tree)
    for node in list(tree.nodes()):
        tree.go_to(node)
    assert outline(tree) == before
    for node in tree.main_end.path():
        tree.go_to(node)
        for move in list(node.position.legal_moves())[:1]:
            tree.play(move)
    assert tree.main_end.moves() == before[0] and tree.main_end.variations


def test_promoting_makes_a_whole_variation_the_main_line_and_leaves_redo_alone():
    tree = random_tree(2)
    node, redo = next(node for node in side_nodes(tree) if node.variations), lines(tree)
    tree.promote(node)
    assert node in tree.main_end.path()[:-1] and tree.root.variation_end() is tree.main_end
    assert lines(tree) == redo


def test_the_limit_spares_the_main_line_and_comments(monkeypatch):
    monkeypatch.setattr(tree_module, "MAX_LINES", 2)
    tree = Tree(deal(1, 1))
    main, commented, plain, last = list(tree.root.position.legal_moves())[:4]
    tree.set_main_line(tree.play(main))
    for move in (commented, plain, last):
        tree.go_to(tree.root)
        tree.set_comment(tree.play(move), "why" * (move == commented))
    assert [node.move for node in tree.root.variations] == [main, commented, last]
