"""These stories change the language."""

import pytest

from spider import DEAL
from tools.testing.sample_games import banked_game
from web.ui.actions import AnalyseGame, ChooseLanguage, Command


@pytest.fixture
def bilingual(device, made_up):
    def make(*games, **settings):
        world = device(*games, **settings)
        world.languages[made_up.tag] = made_up
        return world

    return make


def test_a_change_retranslates_what_stands_on_screen_and_leaves_the_game_alone(bilingual, made_up):
    tab = bilingual(banked_game(2, 5), tutorial_seen=False).visit().play([DEAL])
    english, node = (tab.message, tab.buttons(), tab.figure("game-label")), tab.game.node
    tab.do(Command.MENU, "Settings", "Language", made_up.tag.upper())
    assert tab.view.dialog.title == made_up.catalogue.find("Settings")
    tab.do(Command.CLOSE)
    assert not any(text.isascii() for text in (tab.message, *tab.buttons(), tab.figure("game-label")))
    assert tab.game.node is node and tab.reload().session.settings.language == made_up.tag

    tab = tab.world.visit().do(ChooseLanguage(made_up.tag), ChooseLanguage(""))
    assert (tab.message, tab.buttons(), tab.figure("game-label")) == english


def test_a_hint_is_retranslated_with_its_cards(bilingual, made_up):
    tab = bilingual(banked_game()).visit().do(Command.HINT, ChooseLanguage(made_up.tag))
    retranslated = tab.message
    assert not retranslated.isascii() and tab.do(Command.STOP_HINT, Command.HINT).message == retranslated


def test_the_editor_and_the_review_are_retranslated(bilingual, made_up):
    tab = bilingual(banked_game(moves=3, helped=True)).visit().do(Command.ENTER_POSITION)
    assert made_up.catalogue.find("Open a file") in tab.do(ChooseLanguage(made_up.tag)).view.editor.frame
    assert "Summary" not in tab.do(Command.LEAVE_EDITOR, AnalyseGame(evaluates=True)).commentary
    assert "Summary" in tab.do(ChooseLanguage("")).commentary


def test_a_language_that_cannot_be_loaded_is_not_chosen(bilingual, made_up):
    tab = bilingual(banked_game()).visit()
    tab.session.locale.is_online = False
    tab.do(Command.LANGUAGE, ChooseLanguage(made_up.tag))
    assert "could not be loaded" in tab.message and not tab.dialog and not tab.session.settings.language


def test_another_tab_follows(bilingual, made_up):
    world = bilingual(banked_game())
    one, other = world.visit(), world.visit()
    one.do(ChooseLanguage(made_up.tag))
    other.session.storage_changed()
    world.wait()
    assert other.session.locale.language is made_up


def test_a_link_to_an_unknown_language_names_those_that_there_are(bilingual):
    world = bilingual(banked_game())
    world.unknown_language = "xx"
    assert world.visit().message == "The link asks for the language 'xx', but the game has only en, ru-XA."
