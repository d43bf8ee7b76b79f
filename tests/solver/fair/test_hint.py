"""These tests cover the moves that the hint chooses."""

import gc
import random
from functools import cache
from itertools import islice, pairwise, product

import pytest

from solver.effort import map_yields, run_out
from solver.fair import Hint, RankedIdeas, Reason, autoplay, hint, ideas, think, think_longer, view_of
from solver.fair.engine import fallback
from solver.fair.engine.planner import Planner
from solver.fair.engine.reordering import is_sideways, merge_double_moves, turn_card_first
from solver.fair.engine.search_cache import search_cache_for
from solver.fair.engine.stacks import StackPool
from solver.fair.weights import weights_for
from spider import DEAL, History, Move, deal, replay
from tests.helpers import random_play, run_of, table
from tools.testing.sample_games import banked_game

ROW = "2H 2H 2D 2D 9H 9H 9D 9D 5D 5D"


def seeds(quick, total):
    """Return test parameters for `total` seeds, of which all but the first `quick` are marked slow."""
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, total))]


def hint_for(position):
    return hint(view_of(position))


def follow_hints(position, work_factor=1):
    """Return each position and its hint, to the end of the game. Fail on an illegal move or a repeat."""
    steps = {}
    while True:
        assert position not in steps
        move, _ = steps[position] = hint(view_of(position), work_factor)
        if move is None:
            return steps
        position = position.play(move)


@cache
def random_position(seed):
    return random_play(seed, moves=seed % 40)[2].position


@pytest.mark.parametrize("seed", range(20))
def test_shuffling_the_unseen_cards_never_changes_the_hint(seed, small_budgets):
    position = random_position(seed)
    for shuffle in range(3):
        other = view_of(position).sample(random.Random(shuffle))
        assert view_of(other) == view_of(position)
        assert hint_for(other) == hint_for(position)


def test_a_hint_does_not_depend_on_earlier_hints():
    first = hint_for(random_position(1))
    hint_for(random_position(2))
    next(think(view_of(random_position(3))), None)
    assert hint_for(random_position(1)) == first


@pytest.mark.parametrize("seed", seeds(quick=2, total=6))
def test_the_search_cache_changes_no_idea(seed, small_budgets):
    position = random_position(seed)
    line = list(islice(autoplay(position), 40))
    views = [view_of(each) for each in History(position, line).positions]
    for view, cached in zip(views, [ideas(view) for view in views], strict=True):
        search_cache_for.cache_clear()
        assert ideas(view) == cached


def test_a_repeated_search_evaluates_no_table_again():
    view = view_of(deal(4, 7))
    hint(view)
    evaluate = search_cache_for(weights_for(4).model, view.rows_left, view.unseen).value
    evaluated = evaluate.cache_info().misses
    hint(view)
    assert evaluate.cache_info().misses == evaluated > 0


def true_reasons(before, move):
    """Return whether each reason is true of the move, according to the rules engine."""
    after = before.play(move)
    source, target = before.columns[move.source], after.columns[move.target]
    return {
        Reason.FINISHES_RUN: after.runs_finished > before.runs_finished,
        Reason.TURNS_CARD: after.face_down < before.face_down,
        Reason.EMPTIES_COLUMN: move.source in after.gaps,
        Reason.BUILDS_SUIT: target.run > source.run,
        Reason.FILLS_GAP: before.rows_left > 0 and len(after.gaps) < len(before.gaps),
        Reason.ORDERS_CARDS: move.target not in before.gaps,
        Reason.PREPARES_DEAL: before.rows_left > 0,
        Reason.PREPARES_TURN: before.face_down > 0,
    }


@pytest.mark.parametrize("seed", seeds(quick=8, total=24))
def test_followed_hints_are_legal_have_true_reasons_and_never_cycle(seed, small_budgets):
    for position, (move, reason) in follow_hints(random_position(seed)).items():
        if move is None:
            assert reason is (Reason.WON if position.is_won else Reason.DEAD_END)
            assert not position.stock
        elif move == DEAL:
            assert reason is Reason.DEALS
        else:
            assert true_reasons(position, move).get(reason, True)
            assert reason not in (Reason.DEALS, Reason.DEAD_END, Reason.WON)


def test_a_run_is_split_to_fill_the_gap_before_a_deal():
    position = table(
        *["KS QS JS"] * 2, *["KH QH JH"] * 2, *["7C 6C"] * 2, *["3S 2S"] * 2, "KD", "", stock=ROW
    )
    move, reason = hint_for(position)
    assert (move.target, reason) == (9, Reason.FILLS_GAP)
    assert move.size < position.columns[move.source].run
    assert hint_for(position.play(move)) == Hint(DEAL, Reason.DEALS)


def test_the_hint_deals_when_too_few_cards_remain_to_fill_the_gaps():
    assert hint_for(table(run_of("S", 13, 5), stock=ROW, filler="")) == Hint(DEAL, Reason.DEALS)


def test_a_dead_end_is_reported_although_moves_are_legal():
    # The fives and the nine can be passed to and fro for ever.
    dead = table(
        "2C | KH 6S 5H", "2D | KH 6H", "AC | KS 6D 5D", "AD | KS TS 9H", "3C | KD TD", filler="AS | KC"
    )
    *_, (last, leaf) = follow_hints(dead).items()
    assert leaf == Hint(None, Reason.DEAD_END)
    assert list(last.legal_moves())


def test_a_won_game_has_no_hint():
    assert hint_for(table(filler="")) == Hint(None, Reason.WON)


def test_a_gap_is_used_to_move_a_sequence_of_mixed_suits():
    position = table("2C | 8S 7H", "2D | KH 9S", "", filler="AS | 2D KC AC")
    moves = list(islice(autoplay(position), 2))
    assert moves == [Move(0, 2), Move(0, 1)]


def test_a_run_is_split_before_a_dead_end_is_called():
    # Every card is face up, and the end of the long run is the tail of another.
    position = table(run_of("S", 13, 8), "KD " + run_of("S", 9, 1), filler="KC KC")
    assert hint_for(position) == Hint(Move(1, 0, 7), Reason.FINISHES_RUN)


@pytest.mark.parametrize("seed", range(20))
def test_the_fallback_tries_every_legal_move(seed):
    position = random_position(seed)
    whole_column_to_gap = {
        Move(source, gap, column.height)
        for source, column in enumerate(position.columns)
        for gap in position.gaps
    }
    expected = {
        move for move in position.legal_moves() if move != DEAL and move.target not in position.gaps[1:]
    }
    assert (
        set(fallback.legal_moves(StackPool().table_of(view_of(position)))) == expected - whole_column_to_gap
    )


def test_a_card_is_turned_before_a_move_that_can_wait():
    position = table("KH 9D 4S", "KD 5S", "2C 3C | 7H", "KS 8H", filler="AS | KC")
    waiting, turning = Move(0, 1), Move(2, 3)
    stacks = StackPool().table_of(view_of(position))
    assert turn_card_first(stacks, (waiting, turning)) == (turning,)


def test_a_move_that_the_turn_needs_stays_before_it():
    position = table("KH 8H 4S", "KD 5S", "2C 3C | 7H", filler="AS | KC")
    plan = (Move(0, 1), Move(2, 0))
    assert turn_card_first(StackPool().table_of(view_of(position)), plan) == plan


def merged(position, plan):
    pool = StackPool()
    return merge_double_moves(pool.table_of(view_of(position)), plan, pool)


def test_cards_that_a_plan_moves_twice_in_a_row_move_once():
    position = table("KH 3S", "KD 4H", "KS 4S", "KC 4D", filler="AS | KC")
    assert merged(position, (Move(0, 1), Move(1, 3), Move(3, 2), DEAL)) == (Move(0, 2), DEAL)


def test_a_move_that_finishes_a_run_is_not_merged_with_the_next():
    position = table("KH AS", "4D " + run_of("S", 13, 2), "KS 5H", filler="AS | KC")
    plan = (Move(0, 1), Move(1, 2))
    assert merged(position, plan) == plan


def test_no_plan_of_the_hint_moves_the_same_cards_twice_in_a_row(small_budgets):
    for position in History(deal(2, 4), list(islice(autoplay(deal(2, 4)), 100))).positions:
        plan = ideas(view_of(position), 1)[0].plan
        for before, (first, second) in zip(History(position, plan).positions, pairwise(plan), strict=False):
            if (second.source, second.size) == (first.target, first.size):
                assert before.play(first).runs_finished > before.runs_finished


def test_a_sideways_move_gains_no_order():
    position = table("KH 7S 6S 5S", "KD 6H", "KS 6D 5H", "KC 6C", "KC 9D 5C", filler="AS | KC")
    stacks = StackPool().table_of(view_of(position))
    split, shift, join, off_break = Move(0, 1), Move(2, 3), Move(2, 1), Move(4, 1)
    assert [is_sideways(stacks, move) for move in (split, shift, join, off_break)] == [
        True,
        True,
        False,
        False,
    ]


def test_a_run_is_not_split_before_a_turn_that_does_not_need_it():
    position = table(
        "KS",
        "6S 6S",
        "2H",
        "8S 6H 2H | 4S",
        "",
        f"8S 5H 5S | AH JH TH 9S 8S 7S {run_of('S', 13, 6)} 5H 4H 3H 2S AS 4H 3S 2S AS KH QH JS TS 9S",
        run_of("H", 13, 6),
        "KS QS",
        f"4S 3S 2S AS KS QS JS TS 9H 8H {run_of('S', 7, 1)}",
        "TS 9S",
        stock="JS 7H 5S 7S QS 3S 5S AH 3H 4S",
    )
    planner = Planner(view_of(position), weights_for(2).model)
    run_out(planner.plans())
    assert not planner.is_finished()
    split, join, turn = Move(8, 1, 5), Move(5, 7, 3), Move(3, 4)
    assert planner._reordered((split, turn), fills_gap=True) == (turn,)
    assert planner._reordered((join, turn), fills_gap=True) == (join, turn)


def test_face_up_endgames_are_played_to_a_win():
    position = table(
        run_of("S", 13, 8) + " " + run_of("H", 7, 1),
        run_of("H", 13, 8) + " " + run_of("S", 7, 1),
        filler="",
    )
    moves = list(autoplay(position))
    assert replay(position, moves).is_won
    assert len(moves) == 3


def can_make_progress(position):
    """Return whether brute force can turn a card or finish a run, or None if there is too much to try."""
    seen, pending = {position}, [position]
    while pending:
        before = pending.pop()
        for after in map(before.play, before.legal_moves()):
            if (after.face_down, after.runs_finished) != (position.face_down, position.runs_finished):
                return True
            if after not in seen:
                seen.add(after)
                pending.append(after)
        if len(seen) > 40:
            return None
    return False


def test_dead_ends_agree_with_brute_force(small_budgets):
    verdicts = set()
    for number in range(1, 91):
        position = replay(deal((1, 2, 4)[number % 3], number), [DEAL] * 5)
        if (alive := can_make_progress(position)) is not None:
            assert (hint_for(position).move is not None) == alive
            verdicts.add(alive)
    assert verdicts == {True, False}


def test_a_hint_leaves_nothing_for_the_garbage_collector(small_budgets):
    hint_for(deal(4, 7))
    gc.collect()
    gc.disable()
    try:
        hint_for(deal(4, 8))
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_search_yields_often():
    assert sum(1 for _ in think(view_of(banked_game(4, 1, moves=60).position))) > 100


def longer_answers(view, max_work_factor):
    """Return every answer that `think_longer` yields, and then the one that it returns."""
    yielded = []
    last = run_out(map_yields(think_longer(view, max_work_factor=max_work_factor), yielded.append))
    return [*filter(None, yielded), last]


def test_each_longer_answer_is_that_of_a_new_search_with_as_much_work(small_budgets):
    changes = 0
    for suits, moves in product((1, 2, 4), range(10, 90, 8)):
        view = view_of(banked_game(suits, 1, moves=moves).position)
        answers = longer_answers(view, 6)
        assert [answer.work_factor for answer in answers] == [1, 2, 4, 6][: len(answers)]
        for work_factor, found in answers:
            assert list(found) == ideas(view, work_factor=work_factor)
        assert list(answers[-1].ideas) == ideas(view, work_factor=6)
        changes += answers[0].ideas != answers[-1].ideas
    assert changes >= 10


def test_thinking_longer_stops_once_every_table_is_seen():
    view = view_of(deal(4, 7))
    assert longer_answers(view, 64) == [RankedIdeas(1, tuple(ideas(view)))]
    assert longer_answers(view_of(table(filler="")), 64) == [RankedIdeas(1, ())]


def test_hints_with_more_work_never_cycle(small_budgets):
    *_, last = follow_hints(random_position(4), work_factor=3).values()
    assert last.move is None


@pytest.mark.parametrize("work_factor", [0, 65])
def test_a_work_factor_out_of_range_is_refused(work_factor):
    with pytest.raises(ValueError, match="from 1 to 64"):
        hint(view_of(deal(4, 7)), work_factor)


def test_the_hint_wins_most_one_suit_games_in_few_moves(small_budgets):
    deals = [deal(1, number) for number in range(100_001, 100_007)]
    lines = [(position, list(autoplay(position))) for position in deals]
    wins = [len(moves) for position, moves in lines if replay(position, moves).is_won]
    assert len(wins) >= 4
    assert sum(wins) / len(wins) < 140
