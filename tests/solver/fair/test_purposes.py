"""These tests check the purpose given for each move against the rules engine."""

import pytest

from solver.cli.sentences import sentence
from solver.fair import Aim, Purpose, ideas, purpose_of, view_of
from solver.fair.engine import budgets
from spider import DEAL, IllegalMove, Move, deal, parse_card, parse_moves, replay
from tests.helpers import cards, table
from tests.solver.explain.sentence_checks import verify
from tools.testing.sample_games import proof

ROW = "2H 2H 2D 2D 9H 9H 9D 9D 5D 5D"


def last_run(column):
    return column.up[len(column.up) - column.run :]


def move_reaches_aim(purpose, before, move, rest):
    aim, named, card, column, *_ = purpose
    after = before.play(move)
    source, target = before.columns[move.source], before.columns[move.target]
    moved, onto, under = source.up[-move.size :], target.up[-1:], source.up[: -move.size][-1:]
    turns = column == move.source and len(after.columns[column].down) < len(source.down)
    made = last_run(after.columns[move.target])
    match aim:
        case Aim.FINISH_RUN:
            return after.runs_finished > before.runs_finished and named == (target.up + moved)[-13:]
        case Aim.TURN_CARD:
            return turns and named == moved
        case Aim.EMPTY_COLUMN:
            return column in after.gaps and (column, named) == (move.source, moved)
        case Aim.JOIN_SUIT:
            return (named, (card,)) == (moved, onto) and len(made) > source.run
        case Aim.PUT_IN_ORDER:
            return (named, (card,)) == (moved, onto) and not moved[0].fits_on(under[0])
        case Aim.TURN_AND_MAKE_PLACE:
            [waiting, *_] = [index for index, each in enumerate(before.columns) if last_run(each) == named]
            had_place = set(before.targets(waiting, len(named))) - {move.source, *before.gaps}
            return turns and not had_place and move.target in after.targets(waiting, len(named))
        case Aim.TURN_AND_JOIN:
            return turns and named == made and len(made) > len(moved)
        case Aim.TURN_NEAR_GAP:
            return turns and sum(len(each.down) <= len(source.down) for each in before.columns) == 1
        case Aim.LENGTHEN_RUN:
            return named == made and len(made) > source.run
        case Aim.UNCOVER:
            return under == (card,)
        case Aim.FILL_GAP:
            return column in before.gaps and column not in after.gaps and DEAL in rest


def deal_is_explained(purpose, position):
    links = [move for move in position.legal_moves() if move != DEAL and move.target not in position.gaps]
    named = [
        move
        for move in links
        if position.columns[move.source].up[-move.size :] == purpose.cards
        and position.columns[move.target].up[-1] == purpose.card
    ]
    match purpose.aim:
        case Aim.DEAL_KEEPING_COLUMN:
            return any(move.source in position.play(move).gaps for move in named)
        case Aim.DEAL_KEEPING_SUITS_APART:
            return bool(named) and purpose.card.suit != purpose.cards[0].suit
        case Aim.DEAL_KEEPING_RUN:
            return any(move.size < position.columns[move.source].run for move in named)
        case Aim.DEAL_AT_LAST:  # whatever can move lies in order already
            ups = [(position.columns[move.source].up, move.size) for move in links]
            return all(size < len(up) and up[-size].fits_on(up[-size - 1]) for up, size in ups)
    return purpose.aim is Aim.DEAL_NOW


def check(position, line, purpose):
    if line[0] == DEAL:
        assert deal_is_explained(purpose, position)
    else:
        before = replay(position, line[: purpose.moves - 1])
        assert before.face_down == position.face_down and before.stock == position.stock
        assert move_reaches_aim(purpose, before, line[purpose.moves - 1], line[purpose.moves :])
    words = sentence(view_of(position), line[0], purpose)
    verify(words, position, line)


FEW_GAMES = [(1, 100_001), (2, 100_001), (4, 100_001), (4, 100_002)]
MORE_GAMES = [(2, 100_002), *((4, number) for number in range(100_003, 100_007))]


@pytest.mark.parametrize("games", [FEW_GAMES, pytest.param(FEW_GAMES + MORE_GAMES, marks=pytest.mark.slow)])
def test_over_whole_games_every_aim_is_reached_by_its_plan(games, small_budgets):
    aims = set()
    for suits, number in games:
        position = deal(suits, number)
        while found := ideas(view_of(position)):
            for idea in found:
                check(position, idea.plan, idea.purpose)
            aims.add(found[0].purpose.aim)
            position = position.play(found[0].move)
    assert Aim.DEAL_NOW not in aims
    assert len(aims) >= len(Aim) - 3


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_each_move_of_a_winning_line_has_a_true_purpose(suits):
    position, line = deal(suits, 5), proof(suits, 5)
    for index, move in enumerate(line):
        check(position, line[index:], purpose_of(view_of(position), line[index:]))
        position = position.play(move)


def test_a_parked_card_is_explained_by_what_it_frees():
    view = view_of(table("KD 6H 5H QS", "KS 7H", "", "2C | 9D", "TD"))
    purpose = purpose_of(view, parse_moves("1-3 1-2x2 4-5"))
    assert purpose[:5] == Purpose(Aim.JOIN_SUIT, cards("6H 5H"), parse_card("7H"), moves=2)[:5]
    assert sentence(view, Move(0, 2), purpose) == (
        "In 2 moves, the 6♥ can join the 7♥. First move the Q♠ from column 1 to an empty column."
    )


def test_a_move_gets_no_credit_for_what_does_not_need_it():
    view = view_of(table("KD 4S", "KS 5H", "2C | 9D", "TD"))
    assert purpose_of(view, parse_moves("1-2 3-4")) == Purpose(Aim.UNCOVER, card=parse_card("KD"))


def test_a_link_in_suit_is_played_before_a_deal(monkeypatch):
    monkeypatch.setattr(budgets, "PLAN_BUDGET", {4: 1})
    assert ideas(view_of(table("KD TH", "KS JH", stock=ROW)))[0].plan == (Move(0, 1), DEAL)


def test_a_ten_that_fits_its_jack_is_not_passed_over():
    line = "9-1,10-9,9-10x2,5-7,8-5,8-4,7-10x2,3-1,5-10,4-10,6-4,6-9,6-4,6-10,8-10,deal,6-9,9-4x2"
    assert ideas(view_of(replay(deal(2, 4), parse_moves(line))))[0].move != DEAL


def test_a_deal_says_why_it_passes_over_a_link():
    view = view_of(table("KD TH", "KS JC", stock=ROW))
    assert (
        sentence(view, DEAL, purpose_of(view, [DEAL]))
        == "Deal a row. Moving the 10♥ onto the J♣ would mix two suits."
    )


def test_an_illegal_line_is_refused():
    with pytest.raises(IllegalMove):
        purpose_of(view_of(table("5S", "9H")), [Move(0, 1)])
