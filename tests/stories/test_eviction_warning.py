"""These stories check the warning that a browser may delete the player's data."""

import pytest

from tests.helpers import FIXTURES
from tools.testing.sample_games import banked_game, proof
from web.core.ports import BrowserKind
from web.storage.device_store import Prompt
from web.ui.actions import Command


def visit(device, game, browser_kind, *, kept):
    tab = device(game).tab()
    tab.host.browser_kind, tab.host.persists_storage = browser_kind, kept
    return tab.open_address()


def test_safari_is_warned_of_once_there_is_something_to_lose_and_only_once(device):
    tab = visit(device, banked_game(), BrowserKind.SAFARI, kept=False)
    assert tab.play(proof(1, 1)[:19]).message == ""
    assert "Safari deletes" in tab.play(proof(1, 1)[19:20]).message
    assert tab.do("Not now").play(proof(1, 1)[20:25]).message == ""


def test_another_browser_is_warned_of_after_a_win_unless_it_keeps_storage(device):
    for kept in (True, False):
        tab = (
            visit(device, banked_game(moves=-3), BrowserKind.OTHER, kept=kept)
            .play(proof(1, 1)[-3:])
            .do(Command.NEW)
        )
        assert ("may delete" in tab.message) != kept
    assert {"Install the app", "Export"} <= set(tab.do("Keep them").buttons())


@pytest.mark.parametrize("source", ["this release", "version 2"])
def test_an_import_does_not_silence_the_warning(device, source):
    warned = visit(device, banked_game(1, 2, 19), BrowserKind.SAFARI, kept=False).play(proof(1, 2)[19:21])
    assert "Safari deletes" in warned.message
    old = (FIXTURES / "export-v2-reviewed.json").read_text()
    tab = visit(device, banked_game(1, 1, 19), BrowserKind.SAFARI, kept=False)
    tab.import_(old if source == "version 2" else warned.exported()).do(Command.CLOSE)
    assert "Safari deletes" in tab.play(proof(1, 1)[19:21]).message
    assert not tab.session.device.has_shown(Prompt.INSTALL)


def test_a_browser_may_ask_its_own_question_on_one_visit_only(device):
    first = device(banked_game()).visit().play(proof(1, 1)[:2])
    assert (first.host.prompts, first.reload().play(proof(1, 1)[2:4]).host.prompts) == (1, 0)
