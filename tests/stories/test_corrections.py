"""These stories correct cards that were named wrongly, and check that no move is lost."""

import pytest

from spider import DEAL, parse_moves
from web.ui.actions import Command, PressKey

LINK = "?position=SHDC,,5x-KS,5x-5S,5x-6H,5x-QC,4x-9S,4x-3H,4x-2S,4x-5C,4x-9H,4x-AC,50x"


def typing(text):
    return map(PressKey, text)


def table(tab):
    return str(tab.game.start.sketch_of(tab.game.position))


@pytest.fixture
def tab(device):
    """Return a tab four moves into a game whose first move depends on the 6♥."""
    tab = device().visit(LINK)
    for move, card in zip(parse_moves("2-3 2-3 7-6 10-6"), ["4d", "kd", "kh", "qd"], strict=True):
        tab.play([move]).do(*typing(card))
    return tab


def correct(tab, name, card):
    return tab.do(Command.CORRECT, name, *typing(card))


def test_the_player_hears_how_many_moves_no_longer_fit_and_can_decline(tab):
    before = table(tab)
    assert "4 moves no longer fit" in correct(tab, "6 of hearts", "7h").dialog
    assert table(tab.do("Cancel")) == before and len(tab.session.games.under_way()) == 1


@pytest.mark.parametrize("way_back", ["undo", "reload and undo", "correct again"])
def test_changing_the_card_back_restores_every_move(tab, way_back):
    before = table(tab)
    assert correct(tab, "6 of hearts", "7h").do("Correct it").figure("moves") == "0"
    assert "undo" not in tab.view.header.disabled
    if way_back == "correct again":
        correct(tab, "7 of hearts", "6h")
    else:
        tab = (tab.reload() if "reload" in way_back else tab).do(Command.UNDO)
    assert (table(tab), tab.figure("moves")) == (before, "4")
    assert len(tab.session.games.under_way()) == 1


def test_the_game_as_it_was_is_listed_under_new(tab):
    correct(tab, "6 of hearts", "7h").do("Correct it", Command.NEW_DIALOG)
    assert tab.do("Four suits, your own position 4 moves").figure("moves") == "4"


def test_a_correction_that_breaks_no_move_asks_nothing_and_is_undone_before_the_moves(tab):
    before = table(tab)
    assert correct(tab, "9 of spades", "9d").message == "Corrected." and table(tab) != before
    assert len(tab.session.games.under_way()) == 1
    assert table(tab.do(Command.UNDO)) == before and tab.do(Command.UNDO).figure("moves") == "3"


def test_a_card_of_the_row_being_named_can_be_corrected_and_the_row_goes_on(tab):
    tab.play([DEAL]).do(*typing("jsjh8c"), "Correct a card", "jack of spades", *typing("jd"))
    assert tab.dialog.startswith("What was dealt to column 4?")
    tab.do(*typing("8d8h8s7c7d7h7s"))
    assert [str(column.up[-1]) for column in tab.game.position.columns[:4]] == ["JD", "JH", "8C", "8D"]


def test_two_cards_can_be_swapped(tab):
    tab.do(Command.CORRECT, "9 of spades", "Swap it", "9 of hearts")
    assert [str(tab.game.position.columns[index].up[-1]) for index in (4, 8)] == ["9H", "9S"]
    assert tab.figure("moves") == "4"


@pytest.mark.parametrize(
    "change", [[Command.CORRECT, "9 of spades", *typing("9d")], [Command.DEAL, *typing("ah")]]
)
def test_the_stored_game_survives_a_change_for_which_there_is_no_room(tab, change):
    tab.world.wait(5)
    tab.world.fill_storage()
    assert tab.do(*change).reload().figure("moves") == "4"


def test_an_export_from_before_a_correction_adds_nothing(tab):
    exported = tab.exported()
    assert "Nothing was new" in correct(tab, "9 of spades", "9d").import_(exported).dialog


def test_new_does_not_warn_about_a_game_that_a_correction_left_without_moves(tab):
    correct(tab, "6 of hearts", "7h").do("Correct it", Command.NEW_DIALOG)
    assert "0 moves" not in tab.dialog
