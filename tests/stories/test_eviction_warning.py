"""These stories check the warning that a browser may delete the player's data."""

import pytest

from spider import DEAL
from tests.helpers import FIXTURES
from tools.testing.sample_games import banked_game, proof
from web.core.ports import BrowserKind
from web.storage.device_store import Prompt
from web.ui.actions import Command, PressKey


def visit(device, game, browser_kind, *, kept):
    tab = device(game).tab()
    tab.host.browser_kind, tab.host.persists_storage = browser_kind, kept
    return tab.open_address()


def between_games(tab):
    return tab.play([DEAL]).do(Command.NEW, "Start a new game")


@pytest.mark.parametrize(
    "ending",
    [(Command.CLOSE,), ("New game",)],
    ids=["closes the win screen", "starts the next game"],
)
def test_the_warning_waits_for_the_end_of_a_game_and_stays_dismissed(device, ending):
    tab = visit(device, banked_game(), BrowserKind.SAFARI, kept=False)
    assert not any("Safari" in tab.play([move]).message for move in proof(1, 1))
    assert "Safari deletes" in tab.do(*ending).message
    assert "Safari" not in tab.do("Not now").message
    again = tab.world.tab()
    again.host.browser_kind, again.host.persists_storage = BrowserKind.SAFARI, False
    for each in (tab, again.open_address()):
        assert each.do(Command.NEW, Command.YES).play([DEAL]).do(Command.NEW, Command.YES).message == ""


def test_a_warning_that_is_ignored_leaves_with_the_next_move(device):
    tab = between_games(visit(device, banked_game(), BrowserKind.SAFARI, kept=False))
    assert "Safari deletes" in tab.message and tab.play([DEAL]).message == ""


def test_a_warning_leaves_when_another_game_opens(device):
    tab = visit(device, banked_game(), BrowserKind.SAFARI, kept=False).play(proof(1, 1))
    assert "Safari deletes" in tab.do(Command.CLOSE).message
    assert "Safari" not in tab.do("New game").message


@pytest.mark.parametrize("first", [[], [Command.CLOSE]], ids=["not yet shown", "showing"])
def test_the_warning_stays_out_of_the_editor(device, first):
    tab = visit(device, banked_game(moves=-1), BrowserKind.SAFARI, kept=False).play(proof(1, 1)[-1:])
    tab.do(*first, Command.ENTER_POSITION, Command.MENU, Command.CLOSE)
    assert "Safari" not in tab.do(*map(PressKey, "kkqqjj9988"), "Play").message
    assert "Correct a card" in tab.buttons()


def test_another_browser_is_warned_of_after_a_win_unless_it_keeps_storage(device):
    for kept in (True, False):
        tab = (
            visit(device, banked_game(moves=-3), BrowserKind.OTHER, kept=kept)
            .play(proof(1, 1)[-3:])
            .do(Command.NEW)
        )
        assert ("may delete" in tab.message) != kept
    assert {"Install the app", "Export"} <= set(tab.do("Protect them").buttons())


@pytest.mark.parametrize("source", ["this release", "version 2"])
def test_an_import_does_not_silence_the_warning(device, source):
    warned = between_games(visit(device, banked_game(1, 2), BrowserKind.SAFARI, kept=False))
    assert "Safari deletes" in warned.message
    old = (FIXTURES / "export-v2-reviewed.json").read_text()
    tab = visit(device, banked_game(1, 1), BrowserKind.SAFARI, kept=False)
    tab.import_(old if source == "version 2" else warned.exported()).do(Command.CLOSE)
    assert "Safari deletes" in between_games(tab).message
    assert not tab.session.device.has_shown(Prompt.INSTALL)


def test_a_browser_may_ask_its_own_question_on_one_visit_only(device):
    first = device(banked_game()).visit().play(proof(1, 1)[:2])
    assert (first.host.prompts, first.reload().play(proof(1, 1)[2:4]).host.prompts) == (1, 0)
