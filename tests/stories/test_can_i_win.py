"""These stories use Can I still win? and its badge, alone and together with the hint."""

import pytest

from spider import DEAL, parse_moves
from spider.verdict import Result, Verdict
from tests.helpers import dead_end, game_where
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game
from web.ui.actions import AskSolver, ChangeSetting, Command, SolverQuestion
from web.worker import efforts
from web.worker.protocol import Answer, FindTurningPoint

WINNABLE, TAKE_BACK = SolverQuestion.WINNABLE, SolverQuestion.TAKE_BACK


def test_out_of_a_dead_end_and_on_to_a_win_with_help(play):
    suits, number, moves = dead_end()
    tab = play(banked_game(suits, number)).play(moves)
    assert tab.buttons() == ["Take me back", "Give up and analyse", "New game"]
    assert "counts as played with help" in tab.do(Command.MENU, "Can I still win?").dialog
    assert not tab.game.attempt.helped
    assert "No, not from here" in tab.do("Ask the solver").dialog and tab.view.header.helped
    tab.do("Take me back")
    assert (
        f"You are {len(moves) - tab.game.node.depth} move" in tab.message
        and tab.game.node.end().depth == len(moves)
    )
    tab.do("Show the winning move")
    while "Play it" in tab.buttons():
        tab.do("Play it")
    assert "You won with help" in tab.dialog and tab.world.records(suits) == ["helped"]
    statistics = tab.do("Statistics").dialog
    assert all(figure in statistics for figure in ("Won 1", "Won with help 1", "Streak 0", "Best time –"))


@pytest.mark.parametrize("question", SolverQuestion)
def test_every_question_says_its_cost_first_and_declining_marks_nothing(play, question):
    tab = play(banked_game(1, 1, moves=3))
    for refusal in ("Not now", Command.CLOSE):
        assert "counts as played with help" in tab.do(AskSolver(question)).dialog
        tab.do(refusal)
    assert not (tab.dialog or tab.message or tab.worker.asked or tab.reload().game.attempt.helped)


def test_the_cost_is_said_once_a_game_and_one_panel_offers_the_move_and_the_solution(play):
    tab = play(banked_game(1, 1, moves=3)).do(Command.CAN_I_WIN, "Ask the solver", Command.CLOSE).reload()
    assert "Yes, you can still win" in tab.do(Command.CAN_I_WIN).dialog
    assert all(offer in tab.dialog for offer in ("Show the winning move", "Watch the solution"))
    tab.do(Command.CLOSE, Command.NEW, "Start a new game").play([DEAL])
    assert "counts as played with help" in tab.do(Command.CAN_I_WIN).dialog


def test_the_panel_closes_when_another_tab_moves(play):
    first = play(banked_game(1, 1, moves=3)).ask_solver(WINNABLE)
    first.world.visit().play([DEAL])
    first.session.storage_changed()
    assert not first.dialog and first.figure("moves") == "4"


def test_a_hint_can_be_played_and_marks_nothing(play):
    tab = play(banked_game(2, 1)).do(Command.HINT)
    move = tab.view.scene.suggestion
    assert tab.do("Play it").game.node.moves() == [move] and not tab.game.attempt.helped
    assert not tab.view.scene.suggestion and not tab.buttons()


def test_a_search_that_is_cancelled_marks_nothing_and_its_answer_goes_nowhere(play):
    tab = play(banked_game(2, 1, "deal"))
    tab.worker.intercept = lambda ask: SILENCE
    for question, cancel in ((WINNABLE, "Cancel"), (TAKE_BACK, "Cancel"), (WINNABLE, Command.DEAL)):
        assert "Searching for a win…" in tab.ask_solver(question).dialog
        tab.do(cancel).worker.say(Answer(tab.worker.asked[-1].job, Result(Verdict.LOST)))
        tab.world.wait()
        assert (tab.message, tab.dialog, tab.game.attempt.helped) == ("", "", False)


def needing(effort):
    """A worker that finds nothing with less effort than this."""

    def intercept(ask):
        if ask.question.effort < effort:
            return (
                ask.question.known if isinstance(ask.question, FindTurningPoint) else Result(Verdict.UNKNOWN)
            )
        return None

    return intercept


def test_the_badge_the_panel_and_take_me_back_agree(play):
    tab = play(banked_game(1, 1), live_verdict=True)
    tab.worker.intercept = needing(efforts.ASKED)
    assert tab.play([DEAL, DEAL]).view.badge == "No win found"
    assert (
        tab.ask_solver(TAKE_BACK).message.startswith("There is no need to go back")
        and tab.view.badge == "Winnable"
    )
    asked = len(tab.worker.asked)
    assert (
        "Yes" in tab.ask_solver(WINNABLE).dialog
        and tab.do(Command.CLOSE, Command.UNDO).view.badge == "Winnable"
    )
    assert len(tab.worker.asked) == asked


def test_take_me_back_says_what_is_only_undecided_and_looks_harder(play):
    tab = play(banked_game(1, 1, moves=2)).play([DEAL, DEAL])
    tab.worker.intercept = needing(efforts.ASKED + 1)
    assert "2 moves back, and can win from here. A later position may be" in tab.ask_solver(TAKE_BACK).message
    assert tab.do("Look harder").message.startswith("There is no need") and tab.figure("moves") == "4"


def test_four_suit_game_7_is_not_taken_back_from_a_position_that_can_be_won(play):
    moves = parse_moves("4-1,2-3,10-7,2-3,deal,2-6,2-6,9-1,2-4,deal,10-9,deal")
    tab = play(banked_game(4, 7)).play(moves)
    assert tab.ask_solver(TAKE_BACK).message.startswith("There is no need to go back")
    assert tab.do(ChangeSetting("live_verdict", True)).view.badge == "Winnable"


def test_whatever_follows_a_lost_position_is_lost_with_no_search(play):
    tab = play(banked_game(1, 1), live_verdict=True)
    assert (tab.view.badge, tab.game.attempt.helped) == ("Winnable", False)
    tab.worker.intercept = lambda ask: Result(Verdict.LOST)
    assert tab.play([DEAL, DEAL]).view.badge == "Cannot be won" and len(tab.worker.asked) == 1
    assert tab.game.attempt.helped


def test_watching_leaves_the_game_and_its_clock_alone(play):
    game = banked_game(2, 3, "deal deal")
    tab = play(game).ask_solver(SolverQuestion.WATCH_FROM_START)
    tab.world.wait(200)
    assert tab.view.scene.position.is_won and tab.view.header.state == "playing"
    assert tab.do("Close the analysis").view.scene.position == game.position and tab.figure("time") == "0:00"
    assert tab.world.records(2) == []


def test_a_touch_an_undo_and_new_each_stop_the_finish_which_is_no_help(play):
    tab = play(game_where(lambda p: not p.stock and not p.face_down and p.cards_on_table > 50, suits=4))
    for interruption in ([Command.TOUCH], [Command.UNDO], [Command.NEW, Command.CLOSE]):
        tab.do("Finish").world.wait(0.3)
        node = tab.do(*interruption).game.node
        tab.world.wait(5)
        assert tab.game.node is node
    tab.do("Finish").world.wait(60)
    assert tab.world.records(4) == ["won"]
