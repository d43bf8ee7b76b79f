"""These stories check the warning that a browser may delete the player's data."""

from tools.testing.sample_games import banked_game, proof
from web.core.ports import BrowserKind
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
