"""These stories try each route by which a strict game might lose its meaning."""

import pytest

from spider import DEAL, format_moves
from spider.game.daily import daily_number
from spider.game.start import Start
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game, proof
from web.formats.links import Link
from web.ui.actions import Command, NewGameForm, PlayDaily, Resume, ReviewGame

LINE = proof(2, 5)
LINK = "?suits=2&game=5"


def strict_game(moves=4):
    return banked_game(2, 5, moves, strict=True)


def give_up(tab):
    tab.worker.intercept = lambda ask: SILENCE
    return tab.do(Command.GIVE_UP, "Give up", Command.END_REVIEW)


def totals(tab):
    stats = tab.world.tab().session.data.stats(2)
    return {"strict": stats.strict[:2], "ordinary": stats.ordinary[:2]}


ONE_LOSS = {"strict": (1, 0), "ordinary": (0, 0)}


@pytest.mark.parametrize("is_told", [True, False])
def test_a_loss_stands_when_another_tab_plays_on_and_wins(device, is_told):
    world = device(strict_game(moves=-2))
    first, second = world.visit(), world.visit()
    give_up(first)
    if is_told:
        second.session.storage_changed()
        assert "You gave up" in second.message
    second.play(LINE[-2:])
    assert second.game.position.is_won and not second.game.attempt.strict
    assert totals(second) == ONE_LOSS and world.records(2) == ["abandoned"]


def test_a_loss_stands_when_the_other_tabs_winning_drag_had_begun_before_it(device):
    world = device(strict_game(moves=-1))
    first, second = world.visit(), world.visit()
    give_up(first)
    second.session.play(LINE[-1])
    assert totals(second) == ONE_LOSS and second.reload().game.attempt.is_lost


@pytest.mark.parametrize("replay_is_gone", [False, True])
@pytest.mark.parametrize("moves", [9, len(LINE)])
def test_an_import_does_not_revive_a_lost_game_and_its_moves_become_an_ordinary_game(
    device, moves, replay_is_gone
):
    game = strict_game()
    here, there = device(game).visit(), device(game).visit()
    exported = there.play(LINE[4:moves]).do(Command.CLOSE).exported()
    give_up(here).do(Command.NEW)
    if replay_is_gone:
        here.session.games.remove(game.attempt.key)
    here.import_(exported)
    assert totals(here) == ONE_LOSS and here.session.games.find(game.attempt.key).attempt.is_lost
    [kept] = [save for save in here.session.games.saves() if save.attempt.continues]
    assert kept.length == moves and not kept.attempt.strict
    assert "Nothing new" in here.import_(exported).dialog


def test_a_loss_on_another_device_ends_the_game_here_and_keeps_the_later_moves(device):
    game = strict_game()
    here, there = device(game).visit().play(LINE[4:9]), give_up(device(game).visit())
    here.import_(there.exported()).do(Command.CLOSE)
    assert totals(here) == ONE_LOSS and "You gave up" in here.message
    assert [save.length for save in here.session.games.under_way()] == [9]


@pytest.mark.parametrize(
    "link",
    [
        f"{LINK}&moves={format_moves(LINE[:2])}",
        f"{LINK}&moves={format_moves(LINE[:2])}&review=1",
        str(Link(2, position=Start.numbered(2, 5).given.after([DEAL]))),
    ],
)
def test_a_link_to_its_cards_needs_it_given_up_first(device, link):
    world = device(game := strict_game())
    declined = world.visit(link)
    assert "Give up your strict game?" in declined.dialog
    assert declined.do("Keep playing").game.attempt == declined.game.attempt._replace(
        key=game.attempt.key, ending=None
    )
    assert declined.view.header.mode == "game" and declined.game.node.depth == 4
    agreed = world.tab(link)
    agreed.worker.intercept = lambda ask: SILENCE
    assert not agreed.open_address().do("Give up").game.attempt.strict
    assert world.records(2) == ["abandoned"]


def test_new_with_its_number_needs_it_given_up_first(play):
    tab = play(strict_game(), other := banked_game(1, 1, 3))
    same_number = Command.NEW_DIALOG, NewGameForm(2, number="5", sent=True)
    assert tab.do(*same_number, "Keep playing").game.attempt.key == other.attempt.key
    assert tab.world.records(2) == []
    assert tab.do(*same_number, "Give up").game.start.number == 5 and tab.world.records(2) == ["abandoned"]


def test_a_daily_game_with_its_number_needs_it_given_up_first(device):
    world = device()
    world = device(banked_game(2, daily_number(world.date_of(world.now()), 2), 4, strict=True))
    assert "Give up your strict game?" in world.visit().do(PlayDaily(2)).dialog


@pytest.mark.parametrize(("moves", "action"), [(3, Resume), (None, ReviewGame)])
def test_an_imported_attempt_at_its_deal_needs_it_given_up_first(play, moves, action):
    copy = banked_game(2, 5, moves)
    tab = play(strict_game()).import_(play(copy).do(Command.CLOSE).exported())
    assert "Give up your strict game?" in tab.do(action(copy.attempt.key)).dialog
    assert tab.do("Keep playing").session.shown.attempt.is_restricted


def test_one_with_no_moves_stops_being_strict_once_its_cards_are_open(device):
    world = device(strict_game(moves=0))
    first = world.visit()
    assert not world.visit(f"{LINK}&moves={LINE[0]}").dialog
    first.play(LINE[:1])
    assert not first.game.attempt.strict and totals(first)["strict"] == (0, 0)


@pytest.mark.parametrize("moves_after", [0, 1])
def test_the_next_game_and_statistics_are_strict_after_giving_up(play, moves_after):
    tab = give_up(play(strict_game())).play(LINE[4 : 4 + moves_after]).reload()
    assert "Played 1" in tab.do(Command.STATISTICS).dialog and "No games yet" not in tab.dialog
    tab.do(Command.CLOSE, Command.NEW, *["Deal the new game"] * moves_after)
    assert tab.game.attempt.is_restricted and tab.game.start.number != 5
