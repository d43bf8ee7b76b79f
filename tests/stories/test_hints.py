"""These stories check what the hint and the solver say."""

import re

import pytest

from solver.explain.mentions import Mention
from solver.fair import Aim, Purpose, ideas, view_of
from solver.fair import weights as hint_weights
from spider import DEAL, Move, deal, parse_card
from tests.helpers import ROOT, cards, table
from tools.testing.sample_games import banked_game, proof
from web.features.hint import words as reasons
from web.features.hint.controller import MOVES_THOUGHT_AHEAD
from web.formats import typed_json
from web.ui.actions import Command, SolverQuestion
from web.worker.jobs import Queue
from web.worker.protocol import Answer, Ask, EvaluateMoves, Failure, FindHints, Priority, Suggestion


def test_asking_again_offers_each_idea_and_then_the_best_again(play):
    tab = play(banked_game(2, 4))
    moves = [idea.move for idea in ideas(view_of(tab.game.position))]
    shown = [(tab.do(Command.HINT).message, tab.view.scene.suggestion) for _ in range(4)]
    assert [move for _, move in shown] == [*moves, moves[0]]
    assert [text.split()[0] for text, _ in shown] == ["Move", "Or:", "Or:", "Move"]
    assert sum(isinstance(ask.question, FindHints) for ask in tab.worker.asked) == 1


def test_the_idea_on_show_is_the_one_played_and_a_move_starts_afresh(play):
    tab = play(banked_game(2, 4)).do(Command.HINT, Command.HINT)
    second = tab.view.scene.suggestion
    assert tab.do("Play it").game.node.moves() == [second]
    assert tab.do(Command.HINT).view.scene.suggestion == ideas(view_of(tab.game.position))[0].move


def advised_positions(tab):
    return [ask.question.position for ask in tab.worker.asked if isinstance(ask.question, FindHints)]


def test_after_a_hint_the_next_is_ready_but_shows_only_when_asked_for(play):
    tab = play(banked_game(2, 4)).do(Command.HINT, "Play it")
    expected = [deal(2, 4), tab.game.position]
    assert advised_positions(tab) == expected and tab.view.scene.suggestion is None
    assert tab.do(Command.HINT).view.scene.suggestion == ideas(view_of(tab.game.position))[0].move
    assert advised_positions(tab) == expected


def test_the_worker_thinks_ahead_only_for_a_few_moves_after_a_hint(play):
    first, *line = proof(2, 4)
    tab = play(banked_game(2, 4)).play([first])
    assert advised_positions(tab) == []
    tab.do(Command.HINT).play(line[: MOVES_THOUGHT_AHEAD + 3])
    path = [node.position for node in tab.game.node.path()]
    assert advised_positions(tab) == path[1 : MOVES_THOUGHT_AHEAD + 2]


def test_the_worker_does_not_think_ahead_on_the_analysis_board(play):
    tab = play(banked_game(2, 4)).do(Command.HINT, Command.REVIEW).play(proof(2, 4)[:1])
    assert advised_positions(tab) == [deal(2, 4)]


def test_a_hint_that_was_made_ready_is_dropped_with_its_position(play):
    tab = play(banked_game(2, 4)).do(Command.HINT, "Play it", Command.UNDO)
    assert len(advised_positions(tab)) == 2
    assert tab.do(Command.HINT).view.scene.suggestion == ideas(view_of(deal(2, 4)))[0].move
    assert advised_positions(tab)[2:] == [deal(2, 4)]


def test_the_solver_says_what_its_move_is_for(play):
    tab = play(banked_game(4, 1)).ask_solver(SolverQuestion.WINNING_MOVE)
    assert re.fullmatch(
        r"Move the \w+[♠♥♦♣] from column \d+ to column \d+\. That .*\. You can win in \d+ moves\.",
        tab.message,
    )


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_every_move_of_a_win_has_words(suits):
    for number in range(1, 4):
        position, line = deal(suits, number), list(proof(suits, number))
        for index, move in enumerate(line):
            assert reasons.winning_move(position, line[index:]).startswith(("Move ", "In ", "Deal "))
            position = position.play(move)


def test_every_sentence_is_short_enough_for_a_phone():
    position, twin = table("KS 9H 8H", "TH"), Mention(parse_card("9H"), 8)
    later = (Aim.FINISH_RUN, Aim.TURN_CARD, Aim.EMPTY_COLUMN, Aim.JOIN_SUIT, Aim.PUT_IN_ORDER)
    for aim, moves in [*((aim, 1) for aim in reasons.RESULTS), *((aim, 9) for aim in later)]:
        purpose = Purpose(aim, cards("TH 9H"), twin.card, 9, moves, twin, twin)
        move = DEAL if aim.startswith("deal") else Move(0, 1, 2)
        assert len(reasons.suggested(position, Suggestion(move, purpose)).replace("\u2060", "")) <= 110


def test_the_weights_are_downloaded_once_and_again_only_after_a_failure(monkeypatch):
    monkeypatch.setattr(hint_weights, "_in_use", {})
    names = []

    def download(name):
        names.append(name)
        yield 0
        if len(names) == 1:
            raise OSError("offline")
        return (ROOT / "solver/data" / name).read_bytes()

    queue, last_reports = Queue(download), []
    for job in range(3):
        queue.receive(typed_json.dumps(Ask(job, Priority.INSTANT, FindHints(deal(2, 1)))))
        while queue:
            report = queue.run_slice()
        last_reports.append(type(report))
    assert (last_reports, names) == ([Failure, Answer, Answer], ["hint-2.bin"] * 2)


def test_a_review_downloads_the_weights_for_fewer_suits_when_its_line_finishes_one(monkeypatch):
    monkeypatch.setattr(hint_weights, "_in_use", {})
    monkeypatch.setattr(hint_weights, "get_data", lambda *_: None)  # The worker has no disk.

    def download(name):
        yield 0
        return (ROOT / "solver/data" / name).read_bytes()

    path = banked_game(2, 1, moves=None).node.path()
    last = max(node.depth for node in path if view_of(node.position).suits == 2)
    queue = Queue(download)
    queue.receive(
        typed_json.dumps(Ask(0, Priority.INSTANT, EvaluateMoves(path[last].position, (path[last + 1].move,))))
    )
    while queue:
        report = queue.run_slice()
    assert isinstance(report, Answer) and len(report.value.steps) == 1


def test_a_remark_that_covers_the_hint_takes_its_arrow_away_until_the_hint_is_back(play):
    tab = play(banked_game(1, 1, 3)).do(Command.HINT, Command.REDO)
    assert "nothing to redo" in tab.message and not tab.view.scene.suggestion
    tab.world.wait(10)
    assert "nothing to redo" not in tab.message and tab.view.scene.suggestion
