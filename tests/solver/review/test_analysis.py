"""These tests check the review's costs, marks and turning point, and the `review` command."""

import json
import random
from functools import cache

import pytest

from solver.cli.main import main
from solver.effort import run_out
from solver.fair import autoplay, hint, view_of
from solver.proof import proves
from solver.review import Mark, Review, Step, TurningPoint, analyse, review
from solver.review.waste import wasted_moves
from solver.search import solve
from spider import DEAL, Column, History, IllegalMove, deal, format_moves, replay
from spider.review import LossCause
from spider.verdict import Verdict
from tests.helpers import dead_end
from tools.testing.casual import casual_game
from tools.testing.sample_games import proof

SEEDS = (1, 2, 3)


@cache
def reviewed(number):
    history = History(deal(4, number), casual_game(4, number)[:22])
    return history, review(history.positions[0], history.moves, effort=0)


@pytest.mark.parametrize("number", SEEDS)
def test_each_chance_is_the_one_before_less_cost_plus_luck_and_luck_needs_a_new_card(number):
    history, found = reviewed(number)
    assert found.moves == tuple(history.moves) and found.cost > 0
    for index, step in enumerate(found.steps):
        assert step.cost >= 0 and step.chance == pytest.approx(found.chances[index] - step.cost + step.luck)
        before, after = map(view_of, history.positions[index : index + 2])
        assert not step.luck or before.unseen != after.unseen


@pytest.mark.parametrize("number", SEEDS)
def test_cards_that_were_never_seen_change_nothing(number):
    history, found = reviewed(number)
    start, end = history.positions[0], history.position
    hidden = [card for column in end.columns for card in column.down] + list(end.stock)
    random.Random(number).shuffle(hidden)
    columns = tuple(
        Column((*(hidden.pop() for _ in last.down), *first.down[len(last.down) :]), first.up)
        for first, last in zip(start.columns, end.columns, strict=True)
    )
    other = start._replace(
        columns=columns, stock=(*start.stock[: len(start.stock) - len(end.stock)], *hidden)
    )
    assert other != start and review(other, history.moves, effort=0) == found


def test_a_move_that_the_hint_would_play_is_never_marked():
    marks = [(each, n, step) for each, found in map(reviewed, SEEDS) for n, step in found.marked.items()]
    assert marks
    for history, number, step in marks:
        assert step.better[0] == hint(view_of(history.positions[number - 1])).move != step.move
    own = [move for move, _ in zip(autoplay(deal(4, 1)), range(20), strict=False)]
    assert review(deal(4, 1), own, effort=0).cost == 0


def test_a_detour_costs_nothing_and_is_waste():
    line = proof(1, 5)
    history = History(deal(1, 5), line)
    for index, move in enumerate(line):
        before, after = history.positions[index : index + 2]
        back = move._replace(source=move.target, target=move.source)
        if move != DEAL and not after.refusal(back) and after.play(back) == before:
            break
    assert review(before, [move, back], effort=0).cost == 0
    longer = History(deal(1, 5), [*line[: index + 1], back, *line[index:]])
    assert len(wasted_moves(longer)) == len(wasted_moves(history)) + 2


def test_the_turning_point_is_proven_on_both_sides_and_arrives_after_the_steps():
    suits, number, moves = dead_end()
    *earlier, found = analyse(deal(suits, number), moves, effort=20_000)
    won, line, lost = found.turning_point
    assert won < lost and proves(replay(deal(suits, number), moves[:won]), line)
    assert run_out(solve(replay(deal(suits, number), moves[:lost]))).verdict is Verdict.LOST
    assert len({len(each.steps) for each in earlier}) > 2
    with pytest.raises(IllegalMove):
        review(deal(suits, number), [*moves, DEAL])


def test_a_losing_move_is_named_only_when_nothing_is_undecided():
    assert [TurningPoint(won, (), 5).losing_move for won in (4, 3, None)] == [5, None, None]
    assert TurningPoint(None, (), 0).losing_move is None


def test_a_loss_is_bad_luck_only_if_the_moves_were_judged_sound():
    def loss_cause(chance, cost):
        step = Step(DEAL, cost, cost - chance, 0, better=(DEAL,) * bool(cost))
        return Review(chance, (step,), TurningPoint(0, (), 1)).loss_cause

    assert [loss_cause(0.5, 0), loss_cause(0.5, 0.3), loss_cause(0.02, 0)] == [
        LossCause.BAD_LUCK,
        LossCause.PLAY,
        LossCause.NEITHER,
    ]


def test_each_mark_starts_at_its_threshold():
    assert [Step(DEAL, cost, 0, 0, (DEAL,)).mark for cost in (0.04, 0.05, 0.1, 0.15)] == [None, *Mark]


def test_the_command_prints_json_or_a_summary_a_graph_and_the_marks(capsys):
    number = next(seed for seed in SEEDS if reviewed(seed)[1].marked)
    history, found = reviewed(number)
    command = f"review --suits 4 --game {number} --seconds 0.01 --moves {format_moves(history.moves)}".split()
    assert main([*command, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert set(result) == {"suits", "game", "start", "last_winnable", "line", "first_lost", "steps"}
    assert [(step["cost"], step["mark"]) for step in result["steps"]] == [
        (s.cost, s.mark) for s in found.steps
    ]
    assert main(command) == 0
    text = capsys.readouterr().out
    assert text.splitlines()[1].startswith(("Your most common mistake was", "Your biggest mistake was"))
    assert "played: " in text and "with the better moves" in text
    assert f"Move {found.costliest}: " in text and "20% |#" in text and "better: " in text


def test_the_command_refuses_an_illegal_move_by_its_number(capsys):
    assert main(["review", "--suits", "4", "--game", "7", "--moves", "deal,1-2x5"]) == 2
    assert "move 2, 1-2x5, is illegal: " in capsys.readouterr().err
