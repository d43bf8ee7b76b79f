"""These stories give two inputs within one frame, before the first one's deferred work has run."""

import pytest

from spider import deal, parse_sketch
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from web.table.layout import Selection
from web.ui.actions import ChooseCards, Command

PICK_UP, DROP = ChooseCards(Selection(3, 1)), ChooseCards(Selection(0, 1))


@pytest.mark.parametrize("second", [DROP, Command.DEAL])
def test_a_pick_up_is_not_described_once_the_question_about_an_unknown_card_has_replaced_it(play, second):
    tab = play(Game(Start.entered(parse_sketch(str(deal(4, 7))).as_seen()), Attempt("followed")))
    tab.session.dispatch(PICK_UP)
    tab.do(second)
    assert tab.dialog.startswith(("What turned over in column 4", "What was dealt to column 1"))
    assert "Picked up" not in tab.message
