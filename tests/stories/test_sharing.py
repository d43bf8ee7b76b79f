"""These stories use the Share dialog."""

import pytest

from spider import format_moves, parse_sketch
from tests.stories.world import SITE
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import Command, Shared, ShowShare


def every_card(tab):
    return tab.game.start.sketch_of(tab.game.position)


def test_one_dialog_has_one_copy_button_on_each_of_its_pages(play):
    tab, copied = play(banked_game(4, 3, moves=2)).do(Command.MENU, "Share"), []
    for page in ("Game", "Position", "Text"):
        assert tab.do(page).buttons().count("Copy") == 1 and tab.view.dialog.name == "share"
        assert "Copied." in tab.do("Copy").dialog
        copied.append(tab.host.copied)
    link = f"{SITE}?suits=4&game=3"
    assert copied == [link, f"{link}&moves={format_moves(proof(4, 3)[:2])}", str(every_card(tab).as_seen())]


def test_the_text_of_a_position_gives_away_no_hidden_card_unless_asked(play):
    tab = play(banked_game(4, 3, moves=9))
    assert parse_sketch(tab.shared("Text")) == every_card(tab).as_seen() and not tab.game.attempt.helped
    tab.do(Command.SHARE, "Text", "Include the hidden cards, which counts as help", "Copy")
    assert parse_sketch(tab.host.copied) == every_card(tab) and tab.game.attempt.helped
    assert parse_sketch(tab.do("Leave out", "Copy").host.copied) == every_card(tab).as_seen()


@pytest.mark.parametrize("subject", [Shared.POSITION, Shared.TEXT])
def test_a_strict_game_shares_only_its_visible_cards(play, subject):
    tab = play(banked_game(4, 3, moves=9, strict=True)).do(ShowShare(subject, reveals=True), "Copy")
    assert "only the cards that you can see" in tab.dialog and "Include" not in tab.dialog
    copied = tab.host.copied
    given = parse_sketch(copied) if subject is Shared.TEXT else tab.world.visit(copied).game.start.given
    assert given == every_card(tab).as_seen() and not tab.game.attempt.helped and tab.world.records(4) == []


def test_a_link_that_lists_cards_opens_one_game_however_it_is_pasted(play):
    tab = play(banked_game(4, 3, moves=9, strict=True))
    link = tab.shared("Position")
    for spoilt in (link, link + ").", link.lower(), link.replace(",", "%2C")):
        assert tab.world.visit(spoilt).game.start.given == every_card(tab).as_seen()
    assert len(list(tab.session.data.games.saves())) == 2
    assert "cut short or damaged" in tab.world.visit(link[:-9]).message


def test_an_open_game_is_shared_as_one_with_every_card_and_no_help(play):
    tab = play(banked_game(4, 3, moves=2, open=True))
    assert tab.shared("Game") == f"{SITE}?suits=4&game=3&open=1"
    assert parse_sketch(tab.shared("Text")) == every_card(tab) and not tab.game.attempt.helped
    friend = play().world.visit(tab.shared("Position"))
    assert friend.view.scene.is_open and friend.game.position == tab.game.position
