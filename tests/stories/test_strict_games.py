"""These stories try each route by which a strict game might lose its meaning."""

import pytest

from spider import DEAL, format_moves
from spider.game.daily import daily_number
from spider.game.records import Kind
from spider.game.start import Start
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game, proof
from web.formats.links import Link
from web.storage.player_data import KEPT_UNPLAYED
from web.ui.actions import AnalyseGame, Command, NewGameForm, PlayDaily, Resume

LINE = proof(2, 5)
LINK = "?suits=2&game=5"


def strict_game(moves=4):
    return banked_game(2, 5, moves, strict=True)


def give_up(tab):
    tab.worker.intercept = lambda ask: SILENCE
    return tab.do(Command.GIVE_UP, "Give up", Command.BACK_TO_GAME)


def totals(tab):
    stats = tab.world.tab().session.data.stats(2)
    return {"strict": stats.totals[Kind.STRICT][:2], "ordinary": stats.totals[Kind.ORDINARY][:2]}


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
    assert "Nothing was new" in here.import_(exported).dialog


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


@pytest.mark.parametrize(("moves", "action"), [(3, Resume), (None, AnalyseGame)])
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
    assert "Played 1" in tab.do(Command.STATISTICS).dialog and "no games yet" not in tab.dialog
    tab.do(Command.CLOSE, Command.NEW, *["Start a new game"] * moves_after)
    assert tab.game.attempt.is_restricted and tab.game.start.number != 5


@pytest.mark.parametrize("suits", [1, 4])
def test_its_number_at_another_suit_count_needs_it_given_up_first(play, suits):
    tab = play(strict_game()).do(Command.NEW_DIALOG, NewGameForm(suits, number="5", sent=True))
    assert "Give up your strict game?" in tab.dialog


def test_it_is_never_a_number_that_was_played_at_another_suit_count(play, monkeypatch):
    monkeypatch.setattr("web.features.dealing.prover.BANK_SIZE", 2)
    monkeypatch.setattr("random.choice", lambda numbers: numbers[0])
    tab = play(banked_game(1, 1, 3)).do(Command.NEW_DIALOG, NewGameForm(2, kind=Kind.STRICT, sent=True))
    assert (tab.game.start.suits, tab.game.start.number) == (2, 2)


def test_importing_it_while_its_deal_is_on_the_table_needs_a_choice(device, play):
    exported = play(game := strict_game()).exported()
    tab = device().visit(LINK).import_(exported)
    assert "Give up your strict game?" in tab.dialog
    assert "Imported 1 unfinished game" in tab.do("Keep playing").dialog
    assert tab.game.attempt.key == game.attempt.key and tab.game.attempt.is_restricted


@pytest.mark.parametrize("lost_here", [True, False])
def test_the_review_of_a_loss_ends_where_its_record_does_after_an_import(device, lost_here):
    game = strict_game()
    loser, player = give_up(device(game).visit()), device(game).visit().play(LINE[4:9])
    here, there = (loser, player) if lost_here else (player, loser)
    here.worker.intercept = lambda ask: SILENCE
    assert here.import_(there.exported()).do(Command.CLOSE, Command.REVIEW).view.analysis.slider.most == 4


def test_an_imported_win_of_a_lost_game_is_a_replay_and_leaves_the_table_alone(device):
    game = strict_game()
    exported = device(game).visit().play(LINE[4:]).do(Command.CLOSE).exported()
    here = give_up(device(game).visit()).import_(exported)
    assert (
        "1 finished game" in here.dialog and "unfinished" not in here.dialog and here.figure("moves") == "4"
    )


def test_a_loss_is_stored_even_when_storage_is_full(play):
    tab = play(strict_game()).play(LINE[4:5])
    tab.world.fill_storage()
    assert give_up(tab.play(LINE[5:40])).reload().game.attempt.is_lost


@pytest.mark.parametrize("is_told", [True, False])
def test_a_second_tab_does_not_bring_back_a_game_that_was_erased(device, is_told):
    world = device(strict_game(moves=-2))
    first, second = world.visit(), world.visit()
    give_up(first)
    if is_told:
        second.session.storage_changed()
    first.do(Command.ERASE, Command.YES)
    second.do(Command.UNDO, Command.REDO).play(LINE[-2:])
    assert second.game.position.is_won and world.records(2) == []


def test_the_game_after_erasing_is_strict_like_the_one_that_was_continued(play):
    tab = give_up(play(strict_game())).play(LINE[4:]).do(Command.CLOSE, Command.ERASE, Command.YES)
    assert tab.game.attempt.is_restricted


def test_a_visit_after_it_was_dealt_over_elsewhere_deals_the_same_kind(device):
    game = strict_game()
    there = device(game).visit().do(Command.NEW, "Start a new game")
    dealt = device(game).visit().import_(there.exported()).world.visit().game
    assert dealt.start.suits == 2 and dealt.attempt.is_restricted


def test_games_that_were_dealt_and_never_played_do_not_pile_up(play):
    tab = play(strict_game(moves=0)).do(*[Command.NEW] * 8)
    tab.world.wait(5)
    assert len(list(tab.session.games.saves())) == KEPT_UNPLAYED[Kind.STRICT]
