"""These stories play open games, alone and beside other attempts at the same cards."""

import pytest

from spider import DEAL, deal, format_moves
from spider.game.daily import daily_number
from spider.game.records import Kind
from spider.verdict import Result, Verdict
from tests.helpers import dead_end
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game, proof
from web.table import words
from web.table.layout import Selection
from web.ui.actions import Command, NewGameForm, PlayDaily, Resume, TapCards
from web.worker.protocol import Solve

ORDINARY, OPEN = "?suits=1&game=5", "?suits=1&game=5&open=1"
LINE = proof(1, 5)


def totals(tab):
    stats = tab.world.tab().session.data.stats(1)
    return {kind: each[:2] for kind, each in stats.totals.items() if each.played}


@pytest.mark.parametrize("by_link", [True, False])
def test_a_link_or_new_opens_the_same_deal_with_every_card_shown(device, by_link):
    tab = device().visit(OPEN if by_link else "")
    if not by_link:
        assert "You can read every card" in tab.do(Command.NEW_DIALOG, NewGameForm(1, kind=Kind.OPEN)).dialog
        tab.do(NewGameForm(1, number="5", kind=Kind.OPEN, sent=True))
    assert tab.view.scene.faces() == [list(map(str, down + up)) for down, up in deal(1, 5).columns]
    assert tab.figure("game-label") == "Open game" and tab.view.address.startswith(OPEN + "#")
    assert tab.view.announced[-1].startswith("One suit, open game 5") and not tab.view.header.helped


def test_a_link_without_a_number_resumes_an_open_game_or_deals_one(device):
    world = device(banked_game(2, 1, moves=3))
    first = world.visit("?suits=2&open=1").play([DEAL]).game
    assert first.attempt.open and first.start.number != 1
    world.visit("?suits=2&game=1")
    assert world.visit("?suits=2&open=1").game.attempt.key == first.attempt.key


def test_a_covered_card_can_be_read_out_but_cannot_move(device):
    tab = device().visit(OPEN).do(TapCards(Selection(0, 2)))
    assert "still covered" in tab.message and not tab.view.scene.held and tab.figure("moves") == "0"
    column = tab.game.position.columns[0]
    assert words.column(0, column, is_open=True).count("of spades (face down)") == 5
    assert words.column(0, column).count("of spades") == 1


def test_its_hint_wins_by_itself_marks_nothing_and_the_win_has_records_of_its_own(device):
    tab = device(banked_game(1, 1, moves=None)).visit(OPEN).play([DEAL])
    for _ in range(300):
        if not tab.game.position.is_won:
            tab.do(Command.HINT, "Play it")
    assert (
        "open game 5" in tab.dialog and "Streak 1 Win rate 100%" in tab.dialog and not tab.game.attempt.helped
    )
    assert totals(tab) == {Kind.ORDINARY: (1, 1), Kind.OPEN: (1, 1)}
    assert "Analyse game 5" in tab.do("Statistics").buttons()
    assert "Analyse game 5" not in tab.do("Normal").buttons()


def test_its_hint_says_when_the_game_is_lost_and_when_it_cannot_tell(play):
    suits, number, moves = dead_end()
    lost = play(banked_game(suits, number, format_moves(moves), open=True)).do(Command.HINT)
    assert "cannot be won" in lost.message and not lost.game.attempt.helped
    tab = play(banked_game(2, 1, "deal deal", open=True))
    tab.worker.intercept = lambda ask: isinstance(ask.question, Solve) and Result(Verdict.UNKNOWN)
    assert tab.do(Command.HINT).message.startswith("No win was found.") and tab.view.scene.suggestion


def test_a_reload_a_bookmark_and_the_next_visit_each_resume_their_own_kind(device):
    world = device()
    ordinary, tab = world.visit(ORDINARY).play(LINE[:2]), world.visit(OPEN).play(LINE[:3])
    for again in (world.visit(), world.visit(tab.view.address), world.visit(OPEN), tab.reload()):
        assert (again.view.scene.is_open, again.figure("moves")) == (True, "3")
    for again in (world.visit(ordinary.view.address), world.visit(ORDINARY), ordinary.reload()):
        assert (again.view.scene.is_open, again.figure("moves")) == (False, "2")


def test_it_travels_in_an_export(play):
    exported = play(banked_game(1, 1, None, open=True), banked_game(1, 5, 3, open=True)).exported()
    tab = play(banked_game(2, 9)).import_(exported).do(Command.NEW_DIALOG, "One suit, open game 5")
    assert tab.view.scene.is_open and tab.figure("moves") == "3" and totals(tab) == {Kind.OPEN: (2, 1)}
    assert "Nothing was new" in tab.import_(exported).dialog


def test_playing_on_after_giving_up_stays_open_and_counts_once(play):
    tab = play(banked_game(1, 5, 3, open=True))
    tab.worker.intercept = lambda ask: SILENCE
    tab = tab.do(Command.GIVE_UP, "Give up", Command.BACK_TO_GAME).play(LINE[3:5]).reload()
    assert tab.view.scene.is_open and totals(tab) == {Kind.OPEN: (1, 0)}


@pytest.mark.parametrize("suits", [1, 4])
@pytest.mark.parametrize("moves", [0, 1])
def test_it_counts_as_help_for_a_later_attempt_at_any_suit_count(device, suits, moves):
    tab = device().visit(OPEN).play(LINE[:moves]).do(Command.NEW, *["Start a new game"] * moves)
    tab.world.wait(5)
    later = tab.world.visit(f"?suits={suits}&game=5")
    assert later.view.header.helped and "seen these cards in an open game" in later.message
    assert not tab.world.visit("?suits=1&game=1001").view.header.helped


def test_its_record_alone_is_enough_to_count_as_help(play):
    tab = play(game := banked_game(1, 5, None, open=True), banked_game(2, 1))
    tab.world.wait(5)
    tab.session.games.remove(game.attempt.key)
    assert tab.world.visit(ORDINARY).view.header.helped


def test_it_counts_as_help_for_the_daily_game_of_its_number(device):
    world = device()
    number = daily_number(world.date_of(world.now()), 1)
    assert world.visit(f"?suits=1&game={number}&open=1").do(PlayDaily(1)).view.header.helped


@pytest.mark.parametrize("is_told", [True, False])
@pytest.mark.parametrize(("moves", "link"), [(0, OPEN), (-1, OPEN), (-1, "?suits=4&game=5&open=1")])
def test_it_counts_as_help_for_an_earlier_attempt_in_another_tab(play, is_told, moves, link):
    first = play(banked_game(1, 5, moves))
    assert ("now counts as played with help" in first.world.visit(link).message) == bool(moves)
    if is_told:
        first.session.storage_changed()
        assert first.view.header.helped
    assert "You won with help" in first.play(LINE[moves:]).dialog and first.world.records(1) == ["helped"]


def test_it_leaves_an_earlier_win_alone(play):
    tab = play(game := banked_game(1, 5, None)).world.visit(OPEN)
    assert tab.world.records(1) == ["won"] and not tab.session.games.find(game.attempt.key).attempt.helped


@pytest.mark.parametrize("imported", [Kind.OPEN, Kind.ORDINARY])
@pytest.mark.parametrize("way_back", ["stays", "resumes", "reloads"])
def test_it_counts_as_help_whichever_of_the_two_games_is_imported(play, imported, way_back):
    ordinary, open_game = banked_game(1, 5, -1), banked_game(1, 5, 3, open=True)
    there, here = (open_game, ordinary) if imported is Kind.OPEN else (ordinary, open_game)
    tab = play(here).import_(play(there).exported()).do(Command.CLOSE)
    if way_back == "resumes" or imported is Kind.ORDINARY:
        tab.do(Resume(ordinary.attempt.key))
    tab = tab.reload() if way_back == "reloads" else tab
    assert tab.play(LINE[-1:]).world.records(1) == ["helped"]


def test_a_random_game_is_never_one_whose_cards_were_seen_in_open_play(play, monkeypatch):
    monkeypatch.setattr("web.features.dealing.prover.BANK_SIZE", 2)
    monkeypatch.setattr("random.choice", lambda numbers: numbers[0])
    tab = play(banked_game(1, 1, open=True)).do(Command.NEW_DIALOG, NewGameForm(2, sent=True))
    assert (tab.game.start.number, tab.view.header.helped) == (2, False)


@pytest.mark.parametrize("suits", [1, 4])
def test_the_cards_of_a_strict_game_are_opened_only_once_it_is_given_up(device, suits):
    world, link = device(banked_game(1, 5, 3, strict=True)), f"?suits={suits}&game=5&open=1"
    declined = world.visit(link)
    assert "Give up your strict game?" in declined.dialog and not declined.view.scene.is_open
    assert declined.do("Keep playing").game.attempt.is_restricted and not declined.session.data.open_numbers()
    assert world.visit(link).do("Give up").view.scene.is_open and world.records(1) == ["abandoned"]
