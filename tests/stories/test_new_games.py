"""These stories deal new games, wait for proofs, and check par and the clock."""

import pytest

from solver.grades import Grade, games_graded
from spider import DEAL, Position, deal
from spider.errors import Unproven
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.verdict import Result, Verdict
from tests.helpers import ROOT, game_where
from tests.stories.world import HOUR, SILENCE
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import Command, NewGameForm
from web.worker import efforts
from web.worker.protocol import Partial, Shorten


def test_new_asks_first_and_ends_only_the_game_that_it_deals_over(play):
    tab = play(banked_game(1, 1, moves=3), banked_game(2, 1, moves=3), banked_game(1, 2, moves=3))
    assert "unfinished game (One suit, game 2)" in tab.do(Command.NEW).dialog
    assert tab.do("Keep playing").game.start.number == 2
    assert not tab.do(Command.NEW, "Start a new game").game.attempt.played
    assert tab.world.records(1) == ["abandoned"]
    tab.play([DEAL]).do(Command.NEW_DIALOG, NewGameForm(2), NewGameForm(2, sent=True))
    assert len(tab.session.data.games.under_way()) == 3 and tab.world.records(2) == []


def test_a_grade_is_kept_only_once_it_is_dealt(play):
    tab = play(banked_game()).do(Command.NEW_DIALOG, NewGameForm(4, "hard"), Command.CLOSE)
    assert tab.session.settings.grade == "any"
    tab.do(Command.NEW_DIALOG, NewGameForm(4, "hard", sent=True), Command.NEW)
    assert tab.game.start.number in games_graded((ROOT / "solver/data/grades-4.txt").read_text(), Grade.HARD)


@pytest.mark.parametrize("waited", [0, 1])
@pytest.mark.parametrize("second_thought", [Command.CLOSE, Command.MENU, Command.DEAL])
def test_a_slow_deal_that_is_cancelled_never_comes(play, waited, second_thought):
    tab = play(banked_game(1, 1, moves=3))
    tab.host.delay = 5
    tab.do(Command.NEW_DIALOG, NewGameForm(1, "easy", sent=True)).world.wait(waited)
    assert ("being downloaded" in tab.dialog) == bool(waited)
    tab.do(second_thought).world.wait(60)
    assert tab.game.start.number == 1 and tab.world.records(1) == []


def test_a_failed_download_says_so_and_ends_nothing(play):
    tab = play(banked_game(1, 1, moves=3))
    tab.host.is_online = False
    tab.do(Command.NEW_DIALOG, NewGameForm(1, "easy", sent=True))
    assert "could not be downloaded" in tab.message and tab.game.attempt.under_way


@pytest.mark.parametrize("way", [Command.NEW, Command.NEW_DIALOG])
def test_new_offers_finish_when_that_is_on_offer(play, way):
    tab = play(game_where(lambda p: not p.stock and not p.face_down and p.cards_on_table < 30))
    tab.do(way, "Finish").world.wait(20)
    assert "You won!" in tab.dialog and tab.world.records(2) == ["won"]


def test_a_proof_can_be_cancelled_can_fail_and_is_never_taken_on_trust(play, errors):
    tab, order = play(banked_game(2, 1, moves=4)), NewGameForm(2, number="5,000", sent=True)
    tab.worker.intercept = lambda ask: SILENCE
    tab.do(Command.NEW_DIALOG, order).world.wait(1)
    assert tab.view.header.state == "proving"
    assert tab.do("Cancel").view.header.state == "playing" and tab.worker.cancelled

    tab.worker.intercept = lambda ask: Result(Verdict.WON, (DEAL,)) if ask.priority else SILENCE
    assert tab.do(Command.NEW_DIALOG, order).game.start.number == 1
    assert isinstance(errors.pop(), Unproven)

    tab.worker.intercept = lambda ask: ask.question.position == deal(2, 5000) and Result(Verdict.UNKNOWN)
    assert "No way to win game 5000 was found" in tab.do(Command.NEW_DIALOG, order).dialog
    assert tab.do("Play game 5001").game.start.number == 5001 and tab.world.records(2) == ["abandoned"]


def test_par_has_its_effort_however_long_it_waits_and_keeps_each_partial_result(device):
    game = Game(Start.numbered(1, 5000), Attempt("a"), device().visit("?suits=1&game=5000").game.proof)
    tab = device(game).tab()
    tab.worker.intercept = lambda ask: SILENCE if isinstance(ask.question, Shorten) else None
    tab.open_address().world.wait(60)
    job, _, question = tab.worker.asked[-1]
    assert question.effort == efforts.PAR and not tab.worker.cancelled
    tab.worker.intercept = lambda ask: None
    shorter = tab.world.loop.run_until_complete(tab.session.solver.ask(question._replace(effort=9000), 1))
    tab.worker.say(Partial(job, shorter))
    assert len(tab.reload().game.proof) == len(shorter.moves) < len(game.proof)


def test_a_silent_worker_is_replaced_and_asked_again(play):
    tab = play(banked_game())
    post, tab.worker.post = tab.worker.post, lambda text: None
    tab.do(Command.HINT).world.wait(3)
    assert tab.message == "Thinking…"
    tab.worker.post = post
    tab.world.wait(5)
    assert tab.view.scene.suggestion and tab.worker.starts == 2


def test_the_clock_stops_for_a_dialog_a_hidden_page_and_a_sleeping_device(play):
    tab = play(banked_game())
    tab.world.wait(10.5)
    tab.do(Command.MENU).world.wait(100)
    tab.do(Command.CLOSE).session.set_hidden(True)
    tab.world.wait(100)
    tab.session.set_hidden(False)
    tab.world.loop._time += 8 * HOUR / 1000
    tab.world.wait(5)
    assert tab.play([DEAL]).do(Command.UNDO).reload().figure("time") == "0:15"


def test_a_game_can_begin_from_any_position_with_no_proof_and_sets_no_record(device):
    # With no card face down, the search for Finish shows at once that the position can be won.
    number = next(each for each in range(1, 20) if not banked_game(2, each, moves=-6).position.face_down)
    position: Position = banked_game(2, number, moves=-6).position
    tab = device(Game(Start.entered(position), Attempt("own"))).visit()
    assert (tab.game.position, tab.figure("game-number")) == (position, "Winnable")
    assert "Yes, you can still win" in tab.do(Command.CAN_I_WIN).dialog
    tab = tab.do(Command.CLOSE).play(proof(2, number)[-6:-3]).reload().play(proof(2, number)[-3:])
    assert "sets no records" in tab.dialog and tab.world.records(1) == tab.world.records(2) == []
