"""These tests check the simulated casual player."""

from spider import deal, replay
from tools.testing.casual import asked_position, casual_game


def test_a_casual_player_wins_some_easy_games_and_loses_others():
    endings = [replay(deal(1, number), casual_game(1, number)) for number in range(1, 6)]
    assert 0 < sum(ending.is_won for ending in endings) < len(endings)


def test_the_question_comes_in_the_second_half_of_the_game():
    line = casual_game(4, 3)
    second_half = [replay(deal(4, 3), line[:played]) for played in range(len(line) // 2, len(line))]
    assert asked_position(4, 3) in second_half
