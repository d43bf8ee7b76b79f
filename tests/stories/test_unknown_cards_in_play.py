"""These stories follow a game that is played elsewhere, naming its cards as they show."""

import re

from spider import DEAL, Move, deal, parse_card, parse_sketch
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.verdict import Result, Verdict
from tests.helpers import FIXTURES, run_of
from tests.stories.world import SILENCE
from tools.testing.sample_games import proof
from web.table.piles import Piles
from web.ui.actions import Command, Demonstrate, Demonstration, PickCard, PressKey
from web.ui.markup import action_of
from web.worker.protocol import FindTurningPoint, Solve

REAL = deal(4, 7)
TURNS_A_CARD = Move(3, 0, 1)


def seen(position):
    return Game(Start.entered(parse_sketch(str(position)).as_seen()), Attempt("followed"))


def follow(tab, real, move):
    """Makes the move, and answers each question from the real game."""
    after = real.play(move)
    tab.play([move])
    while found := re.match(r"What (was dealt to|turned over in) column (\d+)", tab.dialog):
        column = int(found[2]) - 1
        tab.do(PickCard(real.stock[column] if found[1] == "was dealt to" else after.columns[column].up[0]))
    return after


def faces(position):
    return [(len(down), up) for down, up in position.columns]


def test_a_game_is_followed_to_its_win_and_sets_no_record(device):
    real = deal(2, 3)
    tab = device(seen(real)).visit()
    for count, move in enumerate(proof(2, 3)):
        if count == 40:
            tab = tab.reload()
        real = follow(tab, real, move)
        assert faces(tab.view.scene.position) == faces(real)
    assert tab.game.position.is_won and tab.game.start.position == deal(2, 3)
    assert "sets no records" in tab.dialog and tab.world.records(2) == []
    assert len(list(tab.session.data.games.saves())) == 1


def test_naming_a_card_moves_no_other_on_the_board(play):
    tab, piles = play(seen(REAL)), Piles("SHDC")
    piles.arrange(tab.view.scene.position)
    hidden = [pile[:-1] for pile in piles.piles[:10]]

    def show_board(scene):
        piles.arrange(scene.position)
        assert [pile[: len(under)] for pile, under in zip(piles.piles, hidden, strict=False)] == hidden
        assert [piles.cards[number] for pile in piles.piles[:10] for number in pile] == [
            card for down, up in scene.position.columns for card in down + up
        ]

    tab.view.show_board = show_board
    follow(tab, follow(tab, REAL, TURNS_A_CARD), DEAL)
    assert tab.game.node.depth == 2


def test_no_stand_in_shows_and_closing_the_question_takes_the_move_back(play):
    tab = play(seen(REAL)).play([TURNS_A_CARD])
    assert (
        tab.dialog.startswith("What turned over in column 4?") and tab.view.scene.position.columns[3].up == ()
    )
    tab.do(Command.CLOSE)
    assert faces(tab.view.scene.position) == faces(REAL) and not tab.game.attempt.played


def test_a_row_that_is_half_named_goes_on_after_a_reload(play):
    tab = play(seen(REAL)).play([DEAL]).do(*map(PressKey, "jc9c2d"), "Back one card")
    tab = tab.reload().play([DEAL])
    assert tab.dialog.startswith("What was dealt to column 3?")
    assert faces(tab.do(*map(PickCard, REAL.stock[2:10])).game.position) == faces(REAL.play(DEAL))


def test_a_dealt_row_can_finish_a_run_and_turn_up_another_card(play):
    columns = [f"?x2 {run_of('S', 13, 2)}", "KS", "KS", "?x3 2S", "?x3 2S", "3S", "3S", "4S", "6S", "7S"]
    lines = [f"{number}: {cards}" for number, cards in enumerate(columns, 1)]
    sketch = parse_sketch("\n".join([*lines, "stock: ?x10", "suits: 1"]))
    tab = play(Game(Start.entered(sketch), Attempt("late"))).play([DEAL]).do(*map(PressKey, "a456789tjq"))
    assert tab.dialog.startswith("What turned over in column 1?")
    assert tab.do(PressKey("5")).game.position.columns[0].up == (parse_card("5S"),)


def test_a_card_that_is_used_up_is_refused_and_a_slip_is_corrected(play):
    tab = play(seen(REAL)).play([TURNS_A_CARD]).do(*map(PressKey, "5s"))
    tab.play([Move(3, 2, 1)]).do(*map(PressKey, "5s"))
    assert "Every 5 of spades has been seen already" in tab.dialog
    tab.do(*map(PressKey, "7d"), "Correct a card")
    [_, slip] = [named for name, named in tab._find_buttons() if name == "5 of spades"]
    tab.do(action_of(slip["data-action"], slip["data-value"]), *map(PressKey, "qh"), "Correct it")
    assert tab.message == "Corrected. 1 move no longer fits, and is taken back."
    assert faces(tab.reload().game.position) == faces(REAL.play(TURNS_A_CARD))


def test_undo_and_redo_do_not_ask_again(play):
    tab = play(seen(REAL))
    real = follow(tab, REAL, TURNS_A_CARD)
    assert not tab.do(Command.UNDO).play([TURNS_A_CARD]).dialog
    assert faces(tab.do(Command.UNDO, Command.REDO).game.position) == faces(real)


def test_a_second_tab_follows_the_names(play):
    first = play(seen(REAL))
    second = first.world.visit().play([TURNS_A_CARD])
    real = follow(first, REAL, TURNS_A_CARD)
    second.session.storage_changed()
    assert not second.dialog
    assert faces(follow(second, real, DEAL)) == faces(first.do(Command.TOUCH).game.position)
    assert len(list(first.session.data.games.saves())) == 1


def test_the_hint_is_that_of_the_real_game_and_the_badge_keeps_quiet(play):
    real, followed = play(Game(Start.entered(REAL), Attempt("real"))), play(seen(REAL), live_verdict=True)
    assert followed.do(Command.HINT).message == real.do(Command.HINT).message
    assert followed.view.badge == "" and not followed.game.attempt.helped


def test_every_arrangement_is_solved_when_they_are_few(play):
    sketch = parse_sketch((FIXTURES / "positions/unknown-endgame.txt").read_text())
    tab = play(Game(Start.entered(sketch), Attempt("end"))).do(Command.CAN_I_WIN, "Can it be won?")
    assert tab.message == "Yes: it can be won however the unknown cards lie (2 of 2)."


def test_a_sample_says_no_more_than_it_knows(play):
    tab = play(seen(deal(1, 7)))
    answers = [Result(Verdict.LOST), Result(Verdict.UNKNOWN), Result(Verdict.WON, (DEAL,))]
    tab.worker.intercept = lambda ask: (answers.pop() if answers else None) if ask.priority else SILENCE
    tab.do("Can it be won?").world.wait(1)
    assert tab.message == (
        "Seeing every card, the solver won 17 of the 20 arrangements that it tried. It proved that 1 cannot"
        " be won. It could not decide 2. It sees every card, so it wins more often than a player can."
    )
    tab.do("Look harder").world.wait(1)
    assert (
        "won 19 of the 20 arrangements that it tried. It proved that 1 cannot be won. It sees" in tab.message
    )
    assert tab.figure("game-number") == "Not proven"


def test_a_game_with_unknown_cards_gets_chances_but_no_verdict_and_no_new_card(device):
    tab = device(seen(REAL)).visit()
    follow(tab, REAL, TURNS_A_CARD)
    tab.do(Command.MENU, "Give up", "Give up")
    assert tab.pane("caption").endswith("%") and tab.attributes("data-candidate")
    assert "solver" not in tab.commentary and not tab.pane("known")
    assert "Use hidden cards" not in tab.buttons()
    assert not [ask for ask in tab.worker.asked if isinstance(ask.question, Solve | FindTurningPoint)]
    for attempt in (Command.DEAL, Demonstrate(Demonstration.PLAN, str(TURNS_A_CARD), "deal")):
        assert "not known" in tab.do(attempt).message and tab.shown.node.moves() == [TURNS_A_CARD]
    assert "not known" in tab.do(Demonstrate(Demonstration.BETTER, "", "deal")).message
