"""These stories check that what has been proven stays known, and that nothing else is believed."""

import json

import pytest

from spider import format_moves, parse_moves
from spider.review import Review, Step, TurningPoint
from spider.verdict import Result, Verdict
from tests.helpers import FIXTURES, dead_end
from tests.stories import world
from tests.stories.world import SILENCE
from tools.testing.casual import casual_game
from tools.testing.sample_games import banked_game
from web.ui.actions import ChangeSetting, Command, Resume, SolverQuestion
from web.worker.protocol import EvaluateMoves, FindTurningPoint, Solve

MOVES = casual_game(4, 7)[:30]
[SAMPLE] = [
    game["reviews"][0]
    for game in json.loads((FIXTURES / "export-v2-reviewed.json").read_text())["games"]
    if "reviews" in game and game["number"] == 7
]
POINT = TurningPoint(18, parse_moves(SAMPLE["line"]), 27)  # as a long search finds it


def finding_nothing(tab):
    tab.worker.intercept = lambda ask: (
        ask.question.known
        if isinstance(ask.question, FindTurningPoint)
        else Result(Verdict.UNKNOWN)
        if isinstance(ask.question, Solve)
        else SILENCE
    )
    return tab


@pytest.fixture
def reviewed(play):
    tab = play(banked_game(4, 7, format_moves(MOVES), helped=True))
    steps = Review(0.5, tuple(Step(move, 0, 0, 0.5) for move in MOVES))
    tab.worker.intercept = lambda ask: {EvaluateMoves: steps, FindTurningPoint: POINT}.get(
        type(ask.question), SILENCE
    )
    assert "lost between moves 19 and 27" in tab.do(Command.REVIEW, "Evaluate").pane("known")
    return tab.do(Command.BACK_TO_GAME)


def test_take_me_back_knows_what_the_review_found_before_a_reload(reviewed):
    tab = finding_nothing(reviewed.reload())
    assert tab.do(ChangeSetting("live_verdict", True)).view.badge == "Cannot be won"
    assert tab.ask_solver(SolverQuestion.TAKE_BACK).figure("moves") == "18"


def test_an_imported_win_is_believed_and_an_imported_loss_is_not(reviewed, play):
    tab = play().import_(reviewed.exported())
    tab = finding_nothing(tab).do(Resume(reviewed.game.attempt.key), ChangeSetting("live_verdict", True))
    assert (
        tab.view.badge == "No win found" and tab.ask_solver(SolverQuestion.TAKE_BACK).figure("moves") == "18"
    )


def test_an_import_takes_back_no_loss_that_was_proven_here(reviewed):
    tab = reviewed.import_(reviewed.exported())
    assert (
        "Nothing was new" in tab.dialog and tab.reload().game.findings.verdict(tab.game.node) is Verdict.LOST
    )


@pytest.mark.parametrize("through_import", [False, True])
def test_a_winning_line_that_does_not_replay_is_ignored(reviewed, play, through_import):
    export = json.loads(reviewed.exported())
    [save] = export["games"]
    save["findings"]["wins"][0]["moves"] = format_moves(MOVES[:25])
    tab = play()
    if through_import:
        tab.import_(json.dumps(export))
    else:
        tab.world.storage.put(f"spider.game.{save['attempt']}", json.dumps(save))
    game = tab.do(Resume(save["attempt"])).game
    assert game.findings.turning_point(game.node).last_winnable < 18


def test_what_the_solver_found_on_each_of_two_lines_survives_a_reload(play):
    tab = play(banked_game(1, 1))
    for move in list(tab.game.position.legal_moves())[-2:]:
        assert "Yes" in tab.play([move]).ask_solver(SolverQuestion.WINNABLE).dialog
        tab.do(Command.CLOSE, Command.UNDO)
    game = tab.reload().game
    assert [game.findings.verdict(end) for end in game.tree.ends()] == [Verdict.WON] * 2


def test_no_arrow_shows_beside_a_dead_end(device):
    tab = device(tutorial_seen=False).visit(f"?suits=4&game=7&moves={format_moves(MOVES)}")
    for shown in (tab, tab.do(Command.HINT)):
        assert "useful move" in shown.message and shown.view.scene.suggestion is None


def test_a_dead_end_is_stated_flatly_only_when_every_move_was_tried(play, monkeypatch):
    suits, number, moves = dead_end()
    assert play(banked_game(suits, number)).play(moves).message.startswith("This is a dead end")
    monkeypatch.setattr("solver.fair.analysis.FALLBACK_BUDGET", 1)
    monkeypatch.setattr("tests.stories.world._reports", world._reports.__wrapped__)
    assert "there may still be one" in play(banked_game(4, 7, format_moves(MOVES))).message
