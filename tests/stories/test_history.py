"""These stories use Undo, earlier lines and strict games."""

from spider import DEAL, deal
from spider.game.records import Kind
from tests.helpers import dead_end, game_where
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import AskSolver, Command, NewGameForm, Seek, SolverQuestion


def lines_listed(tab):
    return sorted(map(int, tab.do(Command.REVIEW).attributes("data-line")))


def test_a_move_after_a_restart_keeps_the_whole_game_as_a_line(play):
    game = banked_game(2, 1, moves=40)
    tab = play(game).do(Command.RESTART).play([DEAL]).reload()
    assert lines_listed(tab) == [1, 40]
    assert f"{game.position.face_down} cards face down" in tab.pane("moves")
    assert tab.show_line(40).view.scene.position == game.position
    assert tab.do("Play from here").game.position == game.position and not tab.game.attempt.helped


def test_redo_follows_the_line_last_visited_across_a_reload(play):
    tab = play(banked_game(1, 1, moves=5)).do(*[Command.UNDO] * 3).play([DEAL, DEAL])
    tab = tab.do(Command.RESTART).reload().do(*[Command.REDO] * 9)
    assert tab.game.node.moves() == [*proof(1, 1)[:2], DEAL, DEAL]
    tab = tab.do(Command.REVIEW).show_line(5).do("Play from here", Command.RESTART)
    tab = tab.reload().do(*[Command.REDO] * 9)
    assert tab.game.node.moves() == list(proof(1, 1)[:5])


def test_one_tap_reverses_restart(play):
    tab = play(banked_game(1, 1, moves=12)).do(Command.RESTART)
    assert tab.figure("moves") == "0" and "undo" not in tab.view.header.disabled
    assert tab.do("Back to move 12").figure("moves") == "12"
    assert tab.do(Command.UNDO).figure("moves") == "11"


def test_taking_over_a_proof_keeps_the_moves_that_were_in_redo(play):
    tab = play(banked_game(2, 3, "deal deal deal")).do(Command.RESTART)
    tab.ask_solver(SolverQuestion.WATCH_FROM_START).do("Pause", Command.REDO, Command.REDO)
    assert tab.view.header.mode == "review" and "The solution: 2 of" in tab.commentary
    assert not tab.do(Command.DEAL, Command.UNDO).game.node.depth
    tab.do("Play from here")
    assert (tab.view.header.mode, tab.game.node.moves()) == ("game", list(proof(2, 3)[:2]))
    assert sorted(end.depth for end in tab.reload().game.tree.ends()) == [2, 3]


def test_every_line_is_listed(play):
    game = banked_game(1, 1, moves=45)
    for node in game.node.path():
        game.tree.add_branches([(0, (*node.moves(), move)) for move in list(node.position.legal_moves())[:1]])
    assert lines_listed(play(game)) == sorted(end.depth for end in game.tree.ends())
    assert len(game.tree.ends()) > 20


def test_a_strict_game_has_no_help_and_no_way_back_past_a_new_card(play):
    game = game_where(lambda position: position.gaps and position.stock)
    moves = game.node.moves()
    tab = play(banked_game(2, game.start.number, game.node.depth, strict=True), live_verdict=True)
    shuffle = next(
        m for m in game.position.legal_moves() if game.position.play(m).face_down == game.position.face_down
    )
    assert tab.play([shuffle]).do(Command.UNDO).game.node.moves() == moves
    tab.do(*[Command.UNDO] * len(moves))
    assert tab.game.node.shows_new_card and tab.game.node.depth and "cannot undo" in tab.message
    floor = tab.game.node
    for action in (Command.RESTART, Command.HINT, Command.CAN_I_WIN, AskSolver(SolverQuestion.TAKE_BACK)):
        assert "strict game" in tab.do(action).message
    assert tab.do(Command.REVIEW, Seek(0), "Play from here").game.node is floor
    assert "cannot undo" in tab.message
    tab.do("Close the analysis")
    assert {"undo", "restart", "hint"} <= tab.view.header.disabled
    assert not (tab.view.badge or tab.game.attempt.helped or tab.worker.asked)


def test_a_strict_dead_end_offers_no_help(play):
    suits, number, moves = dead_end()
    tab = play(banked_game(suits, number, strict=True)).play(moves)
    assert tab.buttons() == ["Give up and analyse", "New game"]


def test_each_suit_count_has_one_strict_game_with_records_of_its_own(play):
    tab = play(banked_game(1, 1, moves=None), banked_game(1, 2, "deal", strict=True), banked_game(2, 1))
    tab.do(Command.NEW_DIALOG, NewGameForm(1, kind=Kind.STRICT))
    assert "unfinished game (One suit, strict game 2)" in tab.dialog
    tab.do(NewGameForm(1, number="1", kind=Kind.STRICT, sent=True))
    number = tab.game.start.number
    assert number > 2 and tab.figure("game-label") == "Strict" and tab.game.position == deal(1, number)
    tab.play(proof(1, number)).do("Statistics")
    assert "Played 2 Won 1 Win rate 50% Streak 1" in tab.dialog
    assert "Played 1 Won 1 Win rate 100%" in tab.do("Normal").dialog
    assert tab.do(Command.NEW).game.attempt.strict
