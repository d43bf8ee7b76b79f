"""These stories check the win screen, and that every ending leads to the next game in one tap."""

import pytest

from spider import format_moves
from spider.game.records import Kind
from tests.helpers import dead_end
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import Command

KINDS = {Kind.ORDINARY: {}, Kind.OPEN: {"open": True}, Kind.STRICT: {"strict": True}}


def test_the_win_screen_shows_the_score_the_streak_and_the_win_rate(play):
    lost = banked_game(1, 2, moves=3)
    lost.give_up(0)
    tab = play(lost, banked_game(1, 3, moves=None), banked_game(1, 1, moves=-1))
    tab.world.wait(5)
    moves, text = len(proof(1, 1)), tab.play(proof(1, 1)[-1:]).dialog
    assert f"Moves {moves} Score {1300 - moves} " in text and "Streak 2 Win rate 67%" in text


def win(play, terms):
    return play(banked_game(2, 1, moves=-1, **terms)).play(proof(2, 1)[-1:])


def close_the_win_screen(play, terms):
    return win(play, terms).do(Command.CLOSE)


def reach_a_dead_end(play, terms):
    suits, number, moves = dead_end()
    return play(banked_game(suits, number, format_moves(moves), **terms))


def give_up(play, terms):
    tab = play(banked_game(2, 1, moves=3, **terms))
    tab.worker.intercept = lambda ask: SILENCE
    return tab.do(Command.GIVE_UP, "Give up", Command.BACK_TO_GAME)


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("end", [win, close_the_win_screen, reach_a_dead_end, give_up])
def test_one_tap_starts_the_next_game_of_the_same_kind_and_the_last_counts_once(play, end, kind):
    tab = end(play, KINDS[kind])
    game = tab.do("New game").game
    assert (game.start.suits, game.attempt.kind, game.attempt.played, tab.dialog) == (2, kind, False, "")
    assert len(tab.world.records(2)) == 1
